// Package chars holds the character sets of RFC 3986, and the ways to read text
// several bytes at a time.
package chars

import "strings"

// The characters of RFC 3986 appendix A, under its own rule names.
const (
	Digit      = "0123456789"
	Alpha      = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
	Unreserved = Alpha + Digit + "-._~"
	SubDelims  = "!$&'()*+,;="
	PChar      = Unreserved + SubDelims + ":@"
)

// What each part may hold, apart from escapes.
var (
	Scheme   = SetOf(Alpha + Digit + "+-.")
	Userinfo = SetOf(Unreserved + SubDelims + ":")
	Host     = SetOf(Unreserved + SubDelims)
	Path     = SetOf(PChar + "/")
	Query    = SetOf(PChar + "/?") // and the fragment
)

// Digits holds the decimal digits.
var Digits = SetOf(Digit)

// Hex holds the hex digits, in both cases.
var Hex = SetOf(Digit + "ABCDEFabcdef")

// A Set holds 1 for each member, so that look-ups can be combined.
type Set [256]uint8

// SetOf returns the set of the bytes of members.
func SetOf(members string) (set Set) {
	for i := range len(members) {
		set[members[i]] = 1
	}
	return set
}

// AllBut returns the set of the bytes that are not in others.
func AllBut(others string) Set {
	set := SetOf(others)
	for c := range set {
		set[c] ^= 1
	}
	return set
}

// Has reports whether c is a member.
func (set *Set) Has(c byte) bool { return set[c] != 0 }

// HasAll reports whether s holds only members.
func (set *Set) HasAll(s string) bool { return SharedBits((*[256]uint8)(set), s) != 0 }

// Span returns the length of the longest prefix of s that holds only members.
func (set *Set) Span(s string) int {
	i := 0
	for i+8 <= len(s) && shared8((*[256]uint8)(set), s[i:i+8]) != 0 {
		i += 8
	}
	for i < len(s) && set.Has(s[i]) {
		i++
	}
	return i
}

// SharedBits returns the bits that t has for every byte of s.
//
// A mispredicted branch costs more than 16 look-ups do, so it has no early exit
// and reads blocks that overlap: of 10 bytes, 0-3, 4-7, 2-5 and 6-9.
func SharedBits(t *[256]uint8, s string) uint8 {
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

// IndexOrEnd returns the index of the first c in s, or else len(s).
func IndexOrEnd(s string, c byte) int {
	return int(min(uint(strings.IndexByte(s, c)), uint(len(s)))) // -1 is the largest uint
}

// IndexAnyOrEnd is IndexOrEnd for any of several bytes.
func IndexAnyOrEnd(s, set string) int { return int(min(uint(strings.IndexAny(s, set)), uint(len(s)))) }

// IsDigit reports whether c is an ASCII digit.
func IsDigit(c byte) bool { return c-'0' < 10 }

// IsAlpha reports whether c is an ASCII letter. The two cases differ in bit 0x20.
func IsAlpha(c byte) bool { return (c|0x20)-'a' < 26 }

// Lower returns c in lower case, if it is an ASCII letter.
func Lower(c byte) byte {
	if c-'A' < 26 {
		return c | 0x20
	}
	return c
}

// EqualFold reports whether s is name, which is ASCII, in any case. Equal lengths keep
// Unicode's folding out, by which "ſ" is an "s".
func EqualFold(s, name string) bool { return len(s) == len(name) && strings.EqualFold(s, name) }
