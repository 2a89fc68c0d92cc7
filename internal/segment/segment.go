// Package segment knows what dots and slashes do to a path: to one that RFC 3986
// resolves, and to one that a server decodes and then cleans.
package segment

import (
	"strings"

	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/percent"
)

// Some server takes each of these for a separator, even when it is escaped.
func isSeparator(c byte) bool { return c == '/' || c == '\\' }

// Climbs reports whether a server could read a value, not encoded, as leading
// out of its directory: a piece between separators is "..", or begins with
// "..;", as a servlet container drops all from the ";".
func Climbs(value string) bool {
	for i := 0; ; i++ {
		if i += chars.IndexOrEnd(value[i:], '.'); i == len(value) {
			return false
		}
		rest, isPair := strings.CutPrefix(value[i:], "..")
		if isPair && (i == 0 || isSeparator(value[i-1])) && (rest == "" || isSeparator(rest[0]) || rest[0] == ';') {
			return true
		}
	}
}

// Vanishes reports whether a server that cleans a path would leave nothing of a
// value, not encoded: every piece between separators is empty or ".".
func Vanishes(value string) bool {
	for i := range len(value) {
		if !isSeparator(value[i]) && (value[i] != '.' || i > 0 && value[i-1] == '.') {
			return false
		}
	}
	return true
}

// VanishesOnceDecoded is Vanishes for a segment as a URL writes it.
func VanishesOnceDecoded(raw string) bool {
	for i := 0; i < len(raw); {
		var c byte
		if c, i = percent.DecodeByte(raw, i, percent.PlusIsPlus); c != '.' && !isSeparator(c) {
			return false // without a copy
		}
	}
	return Vanishes(percent.Decoded(raw, percent.PlusIsPlus))
}

// HasUnsafeDots reports whether an encoded path has a segment that, decoded, is "." or
// climbs.
func HasUnsafeDots(path string) bool {
	if !hasEscapedDot(path) && (strings.IndexByte(path, '.') < 0 || !HasDots(path) && !strings.Contains(path, "..")) {
		return false
	}
	for raw := range strings.SplitSeq(path, "/") {
		if value := percent.Decoded(raw, percent.PlusIsPlus); value == "." || Climbs(value) {
			return true
		}
	}
	return false
}

func hasEscapedDot(path string) bool {
	for i := percent.Next(path, 0); i < len(path); i = percent.Next(path, i+1) {
		if i+2 < len(path) && percent.Escaped(path, i) == '.' {
			return true
		}
	}
	return false
}
