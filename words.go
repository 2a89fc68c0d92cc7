package url

import "encoding/binary"

// These helpers look at eight bytes at a time, as one word.

// byteSeq lets one routine serve both strings and streams.
type byteSeq interface{ string | []byte }

// findByte sets the top bit of each byte of word that is c, and no other bit.
func findByte(word uint64, c byte) uint64 {
	word ^= everyByte * uint64(c)
	return ^((word&^topBits + ^topBits) | word) & topBits
}

// nonZero sets the top bit of each byte of ASCII that is not zero.
func nonZero(word uint64) uint64 { return word + ^topBits }

const (
	everyByte uint64 = 0x0101010101010101
	topBits          = everyByte << 7
)

func word8(s string) uint64 { return binary.LittleEndian.Uint64([]byte(s[:8])) }

// wordAt returns the bytes from s[i] on, with zeros past the end.
func wordAt[S byteSeq](s S, i int) (word uint64) {
	if from := min(i, len(s)-8); from >= 0 {
		return binary.LittleEndian.Uint64([]byte(s[from:from+8])) >> (8 * (i - from) & 63)
	}
	for j := len(s) - 1; j >= i; j-- {
		word = word<<8 | uint64(s[j])
	}
	return word
}
