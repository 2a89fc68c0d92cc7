package chars

import "math/bits"

// BlockSize is how many bytes a Mask stands for.
const BlockSize = 64

// A Mask picks some bytes of a block, with a bit for each: in "a&b&", the "&" are
// 0b1010. Going through its bits has no branch on how far apart they are.
type Mask uint64

// QueryMasks picks, in the block of s that starts at i, each "&", each "=", and each
// byte that may not be its own decoding: "%", "+" and those outside ASCII.
func QueryMasks(s string, i int) (ampersands, equals, encoded Mask) {
	for shift := 0; shift < BlockSize && i+shift < len(s); shift += 8 {
		word := WordAt(s, i+shift)
		ampersands |= word.Find('&').mask() << (shift & 63)
		equals |= word.Find('=').mask() << (shift & 63)
		encoded |= word.encoded().mask() << (shift & 63)
	}
	return ampersands, equals, encoded
}

// PlainValueEnd returns the index of the first "&" from i on, or else len(s),
// unless a byte that QueryMasks takes for encoded comes first.
func PlainValueEnd(s string, i int) (end int, isPlain bool) {
	for ; i < len(s); i += 8 {
		word := WordAt(s, i)
		if stops := word.Find('&') | word.encoded(); stops != 0 {
			return i + stops.First(), s[i+stops.First()] == '&'
		}
	}
	return len(s), true
}

func (w Word) encoded() Flags { return Flags(^(w.unlike('%')&w.unlike('+'))|w) & topBits }

// mask gathers the flags in the lowest byte. Multiplying by the sum of 1<<7k, for k
// from 0 to 7, moves the flag of byte i to bit 56+i, and makes nothing else meet there.
func (f Flags) mask() Mask { return Mask(f * 0x0002040810204081 >> 56) }

// MaskAt returns the mask of byte i, which is empty past the block.
func MaskAt(i int) Mask { return 1 << uint(i) }

// First returns the index of the first byte that is picked.
func (m Mask) First() int { return bits.TrailingZeros64(uint64(m)) }

// UpToFirst picks all the bytes up to and with the first of m, or else all. Subtracting
// 1 flips just those bits: 0b0100 becomes 0b0011.
func (m Mask) UpToFirst() Mask { return m ^ (m - 1) }
