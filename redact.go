package url

import (
	"fmt"
	"io"
	"log/slog"
	"strings"

	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/redact"
)

// Redact returns any text, such as an error or a line of a log, with "xxxxx" in the
// place of each credential. All other text stays. It hides
//
//   - the user info of a URL, where even a lone name is often a token, and the password
//     in a word such as "root:pw@tcp(db)/x";
//   - each value in a URL's query, or in a fragment's key=value pairs, unless it is
//     plainly harmless: decoded, it has at most 15 bytes and no "=" or "@", and its
//     key is not secret;
//   - the value of a secret key elsewhere, as in "host=db password=pw";
//   - the path on hooks.slack.com, and the token in "/bot123:TOKEN" and
//     "/webhooks/123/TOKEN".
//
// A key is secret when, decoded and in any case, it holds pass, pwd, secret, token,
// signature or credential, or ends in key, or its last word is sig, auth, authorization,
// jwt, pw, psw, pin or otp. In a URL, code is secret too. Brackets do not count, so
// "user[pin]" and "api_key[]" are secret. These rules also hide some harmless text, such
// as the value in "max_tokens=64", and "ada" in "owner:ada@example.com".
//
// A password need not be encoded. Where its end is in doubt, as in
// "postgres://app:2024#Xy@db/x", the host is hidden too, so that a valid URL never shows a
// false one. A port that is not valid is hidden, since it may be the start of a password.
//
// Redact does not know JSON members, headers, flags such as "--password pw", or Oracle's
// "scott/pw@db". Nor can it find a password that reads as something else, as in
// "https://app:5/Xy@h", which has the host "app", nor the piece of one that a driver
// repeats in its message. Keep such text in a [Secret], and encode a password with
// [URL.WithCredentials].
func Redact(text string) string { return redact.Text(text) }

// Redacted returns [Redact] of the text of u.
func (u URL) Redacted() string {
	switch {
	case !u.hasNoSecretBeforeQuery():
	case u.pathEnd() == len(u.text):
		return u.text
	case u.isWeb():
		return redact.FromQuery(u.text, u.pathEnd(), u.queryEnd())
	}
	return Redact(u.text)
}

// hasNoSecretBeforeQuery reports whether the text before the query is sure to hold no
// secret, as it is in most links.
func (u URL) hasNoSecretBeforeQuery() bool {
	if u.hasOnlyHost() && u.HasAuthority() && redact.HasNoSecret(u.text[u.schemeEnd():u.pathEnd()]) {
		return true
	}
	// Before an "@", a port may be the start of a password.
	host := u.Host()
	return host != "" && !strings.Contains(u.text, "@") && (isIPv6Literal(host) || redact.HasNoSecret(host)) && redact.HasNoSecret(u.Path())
}

// LogValue returns [URL.Redacted] for package slog, which calls it for a URL
// that is logged directly, but not for one inside a struct or a slice.
func (u URL) LogValue() slog.Value { return slog.StringValue(u.Redacted()) }

// Redacted returns the text of a with all of its user info as "xxxxx".
func (a Authority) Redacted() string {
	if !a.HasUserinfo() {
		return a.text
	}
	return redact.Hidden + "@" + a.HostPort()
}

// LogValue returns [Authority.Redacted] for package slog.
func (a Authority) LogValue() slog.Value { return slog.StringValue(a.Redacted()) }

// Format prints u as fmt would print its text, but with "[redacted]" in the place of user
// info that may hold a password. The parsers of this package refuse that mark, so Sprintf
// in place of String fails loudly. A user name with no password stays, and so do the
// parameters, because templates print URLs through fmt and those links have to work.
//
// Package fmt calls no method on an unexported field, nor for %p and %w, and prints the
// whole text there. Only a [Secret] is safe in those places.
func (u URL) Format(f fmt.State, verb rune) {
	text := u.text
	if strings.Contains(text, "@") {
		text = redact.Passwords(text, redactedMark)
	}
	formatText(f, verb, text)
}

// Format prints a as [URL.Format] would.
func (a Authority) Format(f fmt.State, verb rune) {
	text := a.text
	if a.HasPassword() {
		text = redactedMark + "@" + a.HostPort()
	}
	formatText(f, verb, text)
}

// formatText prints text as fmt would a string.
func formatText(f fmt.State, verb rune, text string) {
	_, hasWidth := f.Width()
	_, hasPrecision := f.Precision()
	if verb != 's' && (verb != 'v' || f.Flag('#')) || hasWidth || hasPrecision {
		_, _ = fmt.Fprintf(f, fmt.FormatString(f, verb), text)
	} else {
		_, _ = io.WriteString(f, text)
	}
}

// checkNotRedacted refuses what [URL.Format] prints for a URL with a password. A reader
// that repairs would otherwise escape the brackets, and use them as the password. If
// followsColon is set, s stands after the colon of a scheme.
func checkNotRedacted(s string, followsColon bool) *ParseError {
	for i := 0; i < len(s); i++ {
		i += chars.IndexOrEnd(s[i:], '[')
		if strings.HasPrefix(s[i:], redactedMark) && (strings.HasSuffix(s[:i], "//") || strings.HasSuffix(s[:i], ":") || i == 0 && followsColon) {
			return newError(ErrChar, PartUserinfo, i, "the password was left out when this URL was printed; call String for its whole text")
		}
	}
	return nil
}
