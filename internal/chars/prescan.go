package chars

// Marks says which bytes of interest occur in a text. One pass finds them all,
// and the scanner then runs only the steps that they call for.
//
// Each byte of the word describes one pair of bytes in a block of 16. A mark is
// the same bit in all eight, so the blocks of a text can simply be ORed.
type Marks uint64

// The marks that a caller can ask for are exported.
const (
	markFirstNotHex Marks = Marks(everyByte) << iota
	markSecondNotHex
	MarkSuspect // a bracket, a bad escape, or a byte that no URL may hold
	MarkColonOrAt
	MarkQuestion
	MarkHash
	// What an escape needs of the next pair. Two bits up, these meet that
	// pair's first two marks, so a whole block is checked with no branch.
	markNeedsFirstHex
	markNeedsSecondHex
)

// unmarked holds for each byte the marks that it does not have. It serves text
// too short for a block, where any escape is left to a closer look.
var unmarked = func() (table [256]uint8) {
	special := [256]Marks{':': MarkColonOrAt, '@': MarkColonOrAt, '?': MarkQuestion, '#': MarkHash}
	for c, m := range special {
		if m == 0 && !Query.Has(byte(c)) {
			m = MarkSuspect
		}
		table[c] = uint8(^m)
	}
	return table
}()

// pairMarks holds the marks of any two bytes. URLs touch about a sixth of it.
var pairMarks = func() *[1 << 16]uint8 {
	var asFirst, asSecond [256]uint8
	for c, lacks := range unmarked {
		first, second := Marks(^lacks), Marks(^lacks)
		if c == '%' {
			first, second = markNeedsFirstHex, markNeedsFirstHex|markNeedsSecondHex
		}
		if !Hex.Has(byte(c)) {
			first, second = first|markFirstNotHex, second|markSecondNotHex
		}
		asFirst[c], asSecond[c] = uint8(first), uint8(second)
	}
	table := new([1 << 16]uint8)
	for second := range 256 {
		row := table[second<<8:]
		for first := 0; first < 256; first += 8 {
			(WordAt(asFirst[:], first) | everyByte*Word(asSecond[second])).Put(row[first:])
		}
		if !Hex.Has(byte(second)) {
			row['%'] |= uint8(MarkSuspect & 0xFF)
		}
	}
	return table
}()

// MarksIn reads s in blocks, with no early exit, as SharedBits does. The last
// block overlaps the others. It can suspect valid text, but passes no bad text.
func MarksIn(s string) Marks {
	if len(s) < 16 {
		return Marks(^SharedBits(&unmarked, s))
	}
	t, last := pairMarks, s[len(s)-16:]
	// Only the check of an escape needs the pairs in order. Without one, as in
	// "example.com/docs/guide", ORing their marks into one byte is enough.
	if len(s) <= 64 {
		found := anyOfFourPairs(t, last) | anyOfFourPairs(t, last[8:])
		for i := 0; i < len(s)-16; i += 16 {
			text := s[i : i+16]
			found |= anyOfFourPairs(t, text) | anyOfFourPairs(t, text[8:])
		}
		if Marks(found)&markNeedsFirstHex == 0 {
			return Marks(found)
		}
	}
	found := fourPairs(t, last) | fourPairs(t, last[8:])<<32
	// The pair before that block may start an escape that the loop only half sees.
	before := pair(t, s, max(len(s)-18, 0))
	unmet := (found<<2+before>>6)&found | found>>62 // nothing follows the last pair
	var needs Marks
	for i := 0; i < len(s)-16; i += 16 {
		text := s[i : i+16]
		block := fourPairs(t, text) | fourPairs(t, text[8:])<<32
		found |= block
		unmet |= (block<<2 + needs) & block
		needs = block >> 62
	}
	if unmet&(markFirstNotHex|markSecondNotHex) != 0 {
		found |= MarkSuspect
	}
	return found
}

func pair(t *[1 << 16]uint8, s string, i int) Marks { return Marks(t[uint16(s[i+1])<<8|uint16(s[i])]) }

func anyOfFourPairs(t *[1 << 16]uint8, s string) uint8 {
	return t[uint16(s[7])<<8|uint16(s[6])] | t[uint16(s[5])<<8|uint16(s[4])] |
		t[uint16(s[3])<<8|uint16(s[2])] | t[uint16(s[1])<<8|uint16(s[0])]
}

// fourPairs spells its look-ups out, or it would not be inlined.
func fourPairs(t *[1 << 16]uint8, s string) Marks {
	return Marks(t[uint16(s[7])<<8|uint16(s[6])])<<24 | Marks(t[uint16(s[5])<<8|uint16(s[4])])<<16 |
		Marks(t[uint16(s[3])<<8|uint16(s[2])])<<8 | Marks(t[uint16(s[1])<<8|uint16(s[0])])
}
