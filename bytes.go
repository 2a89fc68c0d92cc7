package url

import "strings"

// The characters of RFC 3986 appendix A, under its own rule names.
const (
	digit      = "0123456789"
	alpha      = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
	unreserved = alpha + digit + "-._~"
	subDelims  = "!$&'()*+,;="
	pchar      = unreserved + subDelims + ":@"
)

// What each part may hold, apart from escapes.
var (
	schemeChars   = setOf(alpha + digit + "+-.")
	userinfoChars = setOf(unreserved + subDelims + ":")
	hostChars     = setOf(unreserved + subDelims)
	pathChars     = setOf(pchar + "/")
	queryChars    = setOf(pchar + "/?") // and the fragment

	unreservedChars = setOf(unreserved)
	dottedDigits    = setOf(digit + ".")
	hexDigits       = setOf(digit + "ABCDEFabcdef")
)

// A byteSet holds 1 for each member, so that look-ups can be combined.
type byteSet [256]uint8

func setOf(members string) (set byteSet) {
	for i := range len(members) {
		set[members[i]] = 1
	}
	return set
}

func (set *byteSet) has(c byte) bool { return set[c] != 0 }

func (set *byteSet) hasAll(s string) bool { return sharedBits((*[256]uint8)(set), s) != 0 }

// span returns the length of the longest prefix of s that holds only members.
func (set *byteSet) span(s string) int {
	i := 0
	for i+8 <= len(s) && shared8((*[256]uint8)(set), s[i:i+8]) != 0 {
		i += 8
	}
	for i < len(s) && set.has(s[i]) {
		i++
	}
	return i
}

// sharedBits returns the bits that t has for every byte of s. A mispredicted
// branch costs more than 16 look-ups do, so it reads in blocks that overlap,
// and has no early exit.
func sharedBits(t *[256]uint8, s string) uint8 {
	switch n := len(s); {
	case n > 16:
		bits := shared8(t, s[n-16:]) & shared8(t, s[n-8:])
		for i := 0; i < len(s)-16; i += 16 {
			block := s[i : i+16]
			bits &= shared8(t, block) & shared8(t, block[8:])
		}
		return bits
	case n >= 4:
		inset := n / 8 * 4
		return shared4(t, s[:4]) & shared4(t, s[inset:inset+4]) & shared4(t, s[n-inset-4:n-inset]) & shared4(t, s[n-4:n])
	case n > 0:
		return t[s[0]] & t[s[n/2]] & t[s[n-1]]
	}
	return 0xFF
}

func shared4(t *[256]uint8, s string) uint8 { return t[s[3]] & t[s[2]] & t[s[1]] & t[s[0]] }

func shared8(t *[256]uint8, s string) uint8 {
	return t[s[7]] & t[s[6]] & t[s[5]] & t[s[4]] & t[s[3]] & t[s[2]] & t[s[1]] & t[s[0]]
}

// cutByte is strings.Cut without the cost of a separator of any length.
func cutByte(s string, c byte) (before, after string, found bool) {
	if i := strings.IndexByte(s, c); i >= 0 {
		return s[:i], s[i+1:], true
	}
	return s, "", false
}

// indexOrEnd returns the index of the first c in s, or else len(s).
func indexOrEnd(s string, c byte) int {
	return int(min(uint(strings.IndexByte(s, c)), uint(len(s))))
}

func isDigit(c byte) bool { return c-'0' < 10 }
func isAlpha(c byte) bool { return (c|0x20)-'a' < 26 }

func lower(c byte) byte {
	if c-'A' < 26 {
		return c | 0x20
	}
	return c
}

const notHex = 0x100

var hexValues = func() (table [256]uint16) {
	for c := range table {
		table[c] = notHex
	}
	for value, c := range []byte("0123456789ABCDEF") {
		table[c], table[lower(c)] = uint16(value), uint16(value)
	}
	return table
}()

// hexPair returns the byte that two hex digits spell, or else notHex or more.
func hexPair(high, low byte) uint16 { return hexValues[high]<<4 | hexValues[low] }

// isEscape reports whether the "%" at s[i] has two hex digits after it.
func isEscape(s string, i int) bool { return i+2 < len(s) && hexPair(s[i+1], s[i+2]) < notHex }

// escapedByte returns the byte that the whole escape at s[i] stands for.
func escapedByte(s string, i int) byte { return byte(hexPair(s[i+1], s[i+2])) }

// nextPercent returns the index of the first "%" from i on, or else len(s).
func nextPercent(s string, i int) int {
	if i == len(s) || s[i] == '%' { // escapes come in runs
		return i
	}
	return i + indexOrEnd(s[i:], '%')
}

func isASCII(s string) bool {
	for i := range len(s) {
		if s[i] >= 0x80 {
			return false
		}
	}
	return true
}
