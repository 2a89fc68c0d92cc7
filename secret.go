package url

import (
	"fmt"
	"log/slog"
	"strings"
	"unique"

	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/locate"
)

// A Secret is a connection string, a webhook or any other address that must not
// reach a log. It is the type for a field of a program's settings: fmt, slog and
// encoding/json get at most its scheme, host and port, and only [Secret.Reveal]
// and [Secret.URL] give the rest.
//
// The text does not have to be a valid URL. Secrets with equal texts are ==, and
// the zero Secret has the empty text.
type Secret struct {
	// fmt calls no method on an unexported field, and prints a handle as an address.
	text unique.Handle[string]
}

// NewSecret returns text as a Secret.
func NewSecret(text string) Secret {
	if text == "" {
		return Secret{}
	}
	return Secret{unique.Make(text)}
}

// Reveal returns the whole text, for the driver or the client that needs it.
func (s Secret) Reveal() string {
	if s.IsZero() {
		return ""
	}
	return s.text.Value()
}

// URL returns what [Parse] makes of the text.
func (s Secret) URL() (URL, error) { return Parse(s.Reveal()) }

// IsZero reports whether the text is empty.
func (s Secret) IsZero() bool { return s == Secret{} }

// Equal reports whether s == t. It is there for go-cmp.
func (s Secret) Equal(t Secret) bool { return s == t }

// redactedMark stands for what is left out. No parser takes it for user info.
const redactedMark = "[redacted]"

var plainNameChars = chars.SetOf(chars.Alpha + chars.Digit + "-._")

// String returns what is sure to be harmless, as in "postgres://db:5432/[redacted]".
//
// Some services have a token in the place of the host. So outside the web's schemes, a
// host shows only if it has a port, is an IP address or localhost, or has a dot and no
// capital; "slack://TOKEN/b" gives "slack://[redacted]". Where it is not certain which
// text is the host, the result is only "[redacted]". The zero Secret gives "".
func (s Secret) String() string {
	if s.IsZero() {
		return ""
	}
	u, _ := s.URL()
	_, isAddress := u.Authority().Addr()
	isName := u.Host() != "" && plainNameChars.HasAll(u.Host())
	// An "@" further on could end a password that was not encoded.
	if !isAddress && !isName || strings.Contains(u.text[u.pathStart():], "@") {
		return redactedMark
	}
	prefix := u.text[:u.schemeEnd()+len("//")]
	if isAddress || isSurelyAServer(u) {
		return prefix + u.Authority().HostPort() + "/" + redactedMark
	}
	return prefix + redactedMark
}

// isSurelyAServer is false for a name that may be a token, as in "slack://TOKEN/b/c".
// A capital is a sign of one.
func isSurelyAServer(u URL) bool {
	name := u.Host()
	return locate.DefaultPort(u.Scheme()) != "" || u.hasPort() || name == "localhost" || strings.Contains(name, ".") && name == strings.ToLower(name)
}

// Format prints [Secret.String] under every verb.
func (s Secret) Format(f fmt.State, verb rune) { formatText(f, verb, s.String()) }

// LogValue returns [Secret.String] for package slog.
func (s Secret) LogValue() slog.Value { return slog.StringValue(s.String()) }

// MarshalText returns [Secret.String], as it cannot know whether the result will
// be stored or logged. To store a Secret, store what [Secret.Reveal] gives.
func (s Secret) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText sets s to text, less the white space around it. It refuses text
// that holds "[redacted]", so that a dump of the settings is never loaded.
func (s *Secret) UnmarshalText(text []byte) error {
	whole := string(text)
	if i := strings.Index(whole, redactedMark); i >= 0 {
		return newError(ErrChar, PartNone, i, "the text is a redacted copy of a secret; give the secret itself")
	}
	*s = NewSecret(strings.TrimSpace(whole))
	return nil
}
