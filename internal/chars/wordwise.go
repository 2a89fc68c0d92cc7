package chars

import (
	"encoding/binary"
	"math/bits"
)

// Bytes lets one routine serve both strings and streams.
type Bytes interface{ string | []byte }

// A Word is eight bytes of text, with the first in its lowest byte.
type Word uint64

// Flags picks some bytes of a Word, by the top bit of each.
type Flags uint64

const (
	everyByte = 0x0101010101010101
	topBits   = everyByte << 7
	lowBits   = topBits - everyByte
)

// WordAt returns the bytes from s[i] on, with zeros past the end. Near the end
// it loads the last eight, and shifts away those before i.
func WordAt[S Bytes](s S, i int) (word Word) {
	if from := min(i, len(s)-8); from >= 0 {
		return Word(binary.LittleEndian.Uint64([]byte(s[from:from+8]))) >> (8 * (i - from) & 63)
	}
	for j := len(s) - 1; j >= i; j-- {
		word = word<<8 | Word(s[j])
	}
	return word
}

// Put stores w in the first eight bytes of dst.
func (w Word) Put(dst []byte) { binary.LittleEndian.PutUint64(dst, uint64(w)) }

// Find flags the bytes that are c, which is ASCII.
func (w Word) Find(c byte) Flags { return Flags(^(w.unlike(c) | w) & topBits) }

// unlike sets the top bit of each byte whose other seven bits are not c. XOR turns
// those that are into zero, and adding 0x7F carries into the top bit of all the rest:
//
//	"a&b"     61 26 62
//	XOR '&'   47 00 44
//	+ 7F      C6 7F C3
func (w Word) unlike(c byte) Word { return (w&lowBits ^ everyByte*Word(c)) + lowBits }

// NotASCII flags the bytes outside ASCII.
func (w Word) NotASCII() Flags { return Flags(w & topBits) }

// Replace turns each byte that is old into c. A flag, moved down to 1, times
// old XOR c is the difference between the two.
func (w Word) Replace(old, c byte) Word { return w ^ Word(w.Find(old))>>7*Word(old^c) }

// First returns the index of the first byte that is flagged, or else 8.
func (f Flags) First() int { return bits.TrailingZeros64(uint64(f)) / 8 }

// last returns the index of the last byte that is flagged, given that one is.
func (f Flags) last() int { return int(uint(bits.Len64(uint64(f))-1) / 8) }

// IndexPair returns the index of the first a that has b after it, from i on, or
// else len(s). Neither may be NUL. It steps by 7, so that each pair lies whole in
// some word.
func IndexPair(s string, i int, a, b byte) int {
	for ; i < len(s)-1; i += 7 {
		word := WordAt(s, i)
		if found := unlikePair(word, word>>8, a, b).Find(0); found != 0 {
			return i + found.First()
		}
	}
	return len(s)
}

// unlikePair has a zero in each byte where word has a and next has b.
func unlikePair(word, next Word, a, b byte) Word {
	return (word ^ everyByte*Word(a)) | (next ^ everyByte*Word(b))
}

// IsASCII reports whether s has no byte outside ASCII.
func IsASCII(s string) bool {
	var seen Word
	for i := 0; i < len(s); i += 8 {
		seen |= WordAt(s, i)
	}
	return seen.NotASCII() == 0
}

// LacksEscapeAndSlashDot is a quick test that a valid URL has no "%" and no "/.". It is
// false for any text under 17 or over 81 bytes, so false means only that the caller has to
// look. At those lengths, one pass with no early exit beats two searches: 40 bytes are
// read as 0-16, 16-32 and 23-39, each word beside the one that starts a byte later.
func LacksEscapeAndSlashDot(s string) bool {
	if len(s) < 17 || len(s) > 81 {
		return false
	}
	last := s[len(s)-17:]
	lacks := withoutEscapeOrSlashDot(last) & withoutEscapeOrSlashDot(last[8:])
	for i := 0; i < len(s)-17; i += 16 {
		block := s[i : i+17]
		lacks &= withoutEscapeOrSlashDot(block) & withoutEscapeOrSlashDot(block[8:])
	}
	return lacks&topBits == topBits
}

// withoutEscapeOrSlashDot has the top bit of each of 8 bytes that starts neither "%" nor "/.".
func withoutEscapeOrSlashDot(s string) Word {
	word := word8(s)
	return (unlikePair(word, word8(s[1:]), '/', '.') + lowBits) & (word ^ everyByte*'%' + lowBits)
}

func word8(s string) Word { return Word(binary.LittleEndian.Uint64([]byte(s[:8]))) }

// MayHaveDoubledMark is false of most host names, and true of all with ".." or "--".
// Setting two bits turns each of , - . / into "/", so one search finds them all.
func MayHaveDoubledMark(name string) bool {
	var pairs Flags
	for i := 0; i < len(name)-1; i += 7 {
		marks := (WordAt(name, i) | 3*everyByte).Find('/')
		pairs |= marks & (marks >> 8)
	}
	return pairs != 0
}

// LacksColonEqualsAndKS reports whether ASCII of 9 bytes or more has no ":", no "=", and
// no "ks" in any case. Package redact looks for those, and "ks" stands for "hooks". It has
// no early exit, and reads each word beside the one that starts a byte later.
func LacksColonEqualsAndKS(s string) bool {
	if len(s) < 9 {
		return false
	}
	lacks := withoutColonEqualsOrKS(s[len(s)-9:]) & word8(s[len(s)-8:]).unlike(':') & word8(s[len(s)-8:]).unlike('=')
	for i := 0; i < len(s)-9; i += 8 {
		lacks &= withoutColonEqualsOrKS(s[i : i+9])
	}
	return lacks&topBits == topBits
}

func withoutColonEqualsOrKS(s string) Word {
	const lower = everyByte * 0x20
	word := word8(s)
	return (unlikePair(word|lower, word8(s[1:])|lower, 'k', 's') + lowBits) & (word ^ everyByte*':' + lowBits) & (word ^ everyByte*'=' + lowBits)
}
