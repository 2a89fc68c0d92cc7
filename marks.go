package url

import "encoding/binary"

// marks says which bytes of interest occur in a text. One pass finds them all,
// and a reader then runs only the steps that they call for.
type marks uint8

const (
	markRefused marks = 1 << iota // allowed nowhere in a URL
	markBracket
	markPercent
	markColon
	markAt
	markQuestion
	markHash
	markPlus
)

// lacks holds for each byte the marks that it does not have.
var lacks = func() (table [256]uint8) {
	special := [256]marks{
		'[': markBracket, ']': markBracket, '%': markPercent, ':': markColon,
		'@': markAt, '?': markQuestion, '#': markHash, '+': markPlus,
	}
	for c, m := range special {
		if m == 0 && !queryChars.has(byte(c)) {
			m = markRefused
		}
		table[c] = uint8(^m)
	}
	return table
}()

// pairLacks is lacks for two bytes at once, which halves the look-ups. URLs
// touch about a sixth of its 64 KiB.
var pairLacks = func() *[1 << 16]uint8 {
	table := new([1 << 16]uint8)
	for second := range 256 {
		for first := 0; first < 256; first += 8 {
			both := wordAt(lacks[:], first) & (everyByte * uint64(lacks[second]))
			binary.LittleEndian.PutUint64(table[second<<8|first:], both)
		}
	}
	return table
}()

// marksIn reads s in blocks that overlap, as sharedBits does.
func marksIn(s string) marks {
	if len(s) <= 16 {
		return marks(^sharedBits(&lacks, s))
	}
	t, last := pairLacks, s[len(s)-16:]
	lacking := sharedPairs(t, last) & sharedPairs(t, last[8:])
	for i := 0; i < len(s)-16; i += 16 {
		block := s[i : i+16]
		lacking &= sharedPairs(t, block) & sharedPairs(t, block[8:])
	}
	return marks(^lacking)
}

func sharedPairs(t *[1 << 16]uint8, s string) uint8 {
	return t[uint16(s[7])<<8|uint16(s[6])] & t[uint16(s[5])<<8|uint16(s[4])] &
		t[uint16(s[3])<<8|uint16(s[2])] & t[uint16(s[1])<<8|uint16(s[0])]
}
