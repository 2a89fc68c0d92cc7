package url

import (
	"log/slog"
	"slices"
	"strings"

	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/percent"
)

// hidden is what Redact writes in place of a secret.
const hidden = "xxxxx"

// Redact returns any text, valid or not, as it is safe to log. It writes "xxxxx"
// for user info, where even a lone name is often a token, and for the value of
// each secret key in a query, a fragment or a list such as "host=db password=pw".
//
// A key is secret when, decoded and in any case, it holds pass, pwd, secret, token,
// signature or credential, ends in key, or is sig, auth, authorization or jwt.
//
// A valid web URL is taken as it parses, so a log never shows a false host. In other
// text, a password that was not encoded may reach as far as the last "@", and Redact
// would rather hide too much. A secret in a path stays: keep such a URL in a [Secret].
func Redact(text string) string {
	if u, err := Parse(text); err == nil && u.isWeb() {
		return u.redact(text)
	}
	start, end := findUserinfo(text)
	return hide(text, start, end, secretFinder{text: text})
}

// Redacted returns [Redact] of the text of u.
func (u URL) Redacted() string {
	if u.isWeb() {
		return u.redact(u.text)
	}
	return Redact(u.text)
}

// redact is Redact for the text of a web URL, which may still have an empty port.
func (u URL) redact(text string) string {
	if !u.hasUserinfo() && u.pathEnd() == len(u.text) {
		return text
	}
	start, end := -1, -1
	if u.hasUserinfo() {
		start, end, _ = u.bounds(PartUserinfo)
	}
	return hide(text, start, end, secretFinder{text: text, at: u.pathEnd(), isWeb: true})
}

// hide replaces the secret values, and the user info unless its start is -1. The
// two are found apart and may overlap, as each can hold the other's delimiters.
func hide(text string, userinfoStart, userinfoEnd int, values secretFinder) string {
	valueStart, valueEnd := values.next()
	if userinfoStart < 0 && valueStart < 0 {
		return text
	}
	var b percent.Buffer
	b.Replace(text, 0, len(text))
	shown := -1 // from where the text is shown again
	for userinfoStart >= 0 || valueStart >= 0 {
		start, end := valueStart, valueEnd
		if userinfoStart >= 0 && (start < 0 || userinfoStart < start) {
			start, end, userinfoStart = userinfoStart, userinfoEnd, -1
		} else {
			valueStart, valueEnd = values.next()
		}
		if start > shown {
			b.Copy(max(shown, 0), start)
			b.Write(hidden)
		}
		shown = max(shown, end)
	}
	b.Resume(shown)
	return b.String()
}

// addressSchemes write an "@" after their colon with no password between.
var addressSchemes = []string{"mailto", "sip", "sips", "xmpp", "acct", "pkg", "urn", "tel", "sms", "data", "news"}

// findUserinfo returns all of a text that may be user info, or else -1.
func findUserinfo(text string) (start, end int) {
	first := strings.IndexByte(text, '@')
	if first < 0 {
		return -1, -1
	}
	last := strings.LastIndexByte(text, '@')
	if strings.HasPrefix(text, "//") {
		return findInAuthority(text, len("//"), last)
	}
	if i := strings.Index(text[:first], "://"); i >= 0 {
		return findInAuthority(text, i+len("://"), last)
	}
	name, _, hasColon := strings.Cut(text[:last], ":")
	isScheme := func(scheme string) bool { return strings.EqualFold(scheme, name) }
	if !hasColon || isRooted(text) || slices.ContainsFunc(addressSchemes, isScheme) {
		return -1, -1
	}
	return len(name) + len(":"), last
}

// findInAuthority is findUserinfo for an authority that begins at start.
func findInAuthority(text string, start, lastAt int) (int, int) {
	rest := text[start:lastAt]
	length := strings.IndexAny(rest, "/?#")
	if length < 0 {
		return start, lastAt
	}
	at := strings.LastIndexByte(rest[:length], '@')
	host := rest[at+1 : length]
	switch {
	case length == 0 && isRooted(rest): // as in "file:///C:/a@b"
	case strings.Contains(rest, ":") || chars.IsASCII(host) && validLength(PartHost, host) < len(host):
		return start, lastAt
	case at >= 0:
		return start, start + at
	}
	return -1, -1
}

// LogValue returns [URL.Redacted] for package slog, which calls it for a URL
// that is logged directly, but not for one inside a struct or a slice.
func (u URL) LogValue() slog.Value { return slog.StringValue(u.Redacted()) }

// Redacted returns the text of a with all of its user info as "xxxxx".
func (a Authority) Redacted() string {
	if !a.HasUserinfo() {
		return a.text
	}
	return hidden + "@" + a.HostPort()
}

// LogValue returns [Authority.Redacted] for package slog.
func (a Authority) LogValue() slog.Value { return slog.StringValue(a.Redacted()) }
