// Package percent is percent-encoding (RFC 3986 §2.1): one loop that encodes, one
// that decodes, and a buffer that builds a string with them.
package percent

import "stdurl.example/url/internal/chars"

// Size is the length of an escape.
const Size = len("%XX")

// ProbeLength is how many bytes to test first for one that encoding or decoding changes.
// If a text has such a byte, it mostly has one early, and the rest need not be read twice.
const ProbeLength = 16

const notHex = 0x100

var hexValues = func() (table [256]uint16) {
	for c := range table {
		table[c] = notHex
	}
	for value, c := range []byte("0123456789ABCDEF") {
		table[c], table[chars.Lower(c)] = uint16(value), uint16(value)
	}
	return table
}()

// hexPair returns the byte that two hex digits spell, or else notHex or more.
func hexPair(high, low byte) uint16 { return hexValues[high]<<4 | hexValues[low] }

// IsEscape reports whether the "%" at s[i] has two hex digits after it. One
// that has not is a stray.
func IsEscape(s string, i int) bool { return i+2 < len(s) && hexPair(s[i+1], s[i+2]) < notHex }

// Escaped returns the byte that the whole escape at s[i] stands for.
func Escaped(s string, i int) byte { return byte(hexPair(s[i+1], s[i+2])) }

// Next returns the index of the first "%" from i on, or else len(s).
func Next(s string, i int) int {
	if i == len(s) || s[i] == '%' { // escapes come in runs
		return i
	}
	return i + chars.IndexOrEnd(s[i:], '%')
}

// NextStray returns the index of the first stray "%" from i on, or else len(s).
func NextStray(s string, i int) int {
	for i = Next(s, i); IsEscape(s, i); {
		i = Next(s, i+Size)
	}
	return i
}
