// Package locate finds the scheme and the authority of any text, valid or not, as RFC 3986
// §3 cuts it. It also knows the web's schemes and their default ports.
package locate

import (
	"strings"

	"stdurl.example/url/internal/chars"
)

// SchemeLength returns how much of the start of s could be a scheme (§3.1).
func SchemeLength(s string) int {
	if s == "" || !chars.IsAlpha(s[0]) {
		return 0
	}
	return chars.Scheme.Span(s)
}

// SchemeEnd returns the length of a scheme and its colon at the start of s, or 0.
func SchemeEnd(s string) int {
	if n := SchemeLength(s); n > 0 && n < len(s) && s[n] == ':' {
		return n + len(":")
	}
	return 0
}

// Prefix returns where the scheme and its colon end, and where the "//" after them ends.
// For "https://h" that is 6 and 8; with no "//" the two are equal.
func Prefix(s string) (schemeEnd, end int) {
	if schemeEnd = SchemeEnd(s); strings.HasPrefix(s[schemeEnd:], "//") {
		return schemeEnd, schemeEnd + len("//")
	}
	return schemeEnd, schemeEnd
}

// Authority returns where the authority starts and ends. If there is none, all
// three results are equal.
func Authority(s string) (schemeEnd, start, end int) {
	if schemeEnd, start = Prefix(s); start == schemeEnd {
		return start, start, start
	}
	return schemeEnd, start, start + AuthorityChars.Span(s[start:])
}

// AuthorityChars are the bytes that do not end an authority.
var AuthorityChars = chars.AllBut("/?#")

// DefaultPort returns the default port of http, https, ws, wss or ftp, in any case, and ""
// for any other scheme.
func DefaultPort(scheme string) string {
	var folded [len("https")]byte
	if len(scheme) > len(folded) {
		return ""
	}
	for i := range len(scheme) {
		folded[i] = chars.Lower(scheme[i])
	}
	switch string(folded[:len(scheme)]) {
	case "http", "ws":
		return "80"
	case "https", "wss":
		return "443"
	case "ftp":
		return "21"
	}
	return ""
}

// IsWeb reports whether a URL has a scheme of the web, or an authority and no scheme.
func IsWeb(scheme string, hasAuthority bool) bool {
	return DefaultPort(scheme) != "" || scheme == "" && hasAuthority
}

// An Opening is what an address that a person typed begins with.
type Opening int

// The openings.
const (
	WithHost   Opening = iota // "example.com/x", "localhost:3000" or "[::1]:80"
	WithScheme                // "https://h", "mailto:a" or "tel:911"
	WithUser                  // "ada@h", and also "mailto:ada@h"
	WithPath                  // "/a", "./a", "?q", or nothing
)

// OpeningOf looks at the first segment of an address. A name, a colon and digits are
// a host and a port, unless they are a telephone number.
func OpeningOf(address string) Opening {
	first := address[:chars.IndexAnyOrEnd(address, `/\?#`)]
	name, rest, hasColon := strings.Cut(first, ":")
	isPort := rest != "" && strings.Trim(rest, chars.Digit) == "" && !strings.EqualFold(name, "tel") && !strings.EqualFold(name, "sms")
	switch {
	case strings.Contains(first, "@"):
		return WithUser
	case first == "" || first[0] == '.':
		return WithPath
	case !hasColon || isPort || first[0] == '[':
		return WithHost
	}
	return WithScheme
}

// Scheme returns the scheme of s without its colon, given what SchemeEnd has found.
func Scheme(s string, schemeEnd int) string { return s[:max(schemeEnd-len(":"), 0)] }
