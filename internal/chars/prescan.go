package chars

import (
	"math/bits"
	"strings"
)

// Marks says which bytes of interest occur in a text. One pass finds them all, and Parse
// then runs only the steps that they call for.
//
// Each byte of the word describes one stretch of the text. A mark is the same
// bit in all eight, so the marks of several stretches can simply be ORed.
type Marks uint64

// Parse asks only for the two exported marks. The others serve Survey itself.
const (
	markFirstNotHex Marks = Marks(everyByte) << iota
	markSecondNotHex
	MarkSuspect // a bracket, a bad escape, a second "#", or a byte that no URL may hold
	MarkColonOrAt
	markSlash
	markQuestionOrHash
	// These two say that a "%" in this pair needs the first or the second byte of the next
	// pair to be a hex digit. Shifted left by two, they land on that pair's markFirstNotHex
	// and markSecondNotHex, so one AND finds every bad escape in a block.
	markNeedsFirstHex
	markNeedsSecondHex

	markPercent = markNeedsFirstHex // which every "%" has
)

// unmarked holds for each byte the marks that it does not have. It serves text
// too short for a block, where any escape is left to a closer look.
var unmarked = func() (table [256]uint8) {
	special := [256]Marks{':': MarkColonOrAt, '@': MarkColonOrAt, '/': markSlash, '?': markQuestionOrHash, '#': markQuestionOrHash}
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

// Survey reads what follows a URL's scheme and its "//". It returns where the path would
// start if there were an authority, and where the path and the query end. Its marks can
// suspect valid text, but pass no bad text.
//
// A mispredicted branch costs as much as reading 40 bytes, so the usual lengths are read
// with no loop whose count depends on them.
func Survey(s string) (pathStart, pathEnd, queryEnd int, found Marks) {
	switch t, n := pairMarks, len(s); {
	case 8 <= n && n <= 64:
		// Byte k of the marks describes word k, so they also say which one word to search.
		at := spreadOver(n)
		found = marksOfWord(t, s, 0) | marksOfWord(t, s, at.start(1))<<8 |
			marksOfWord(t, s, at.start(2))<<16 | marksOfWord(t, s, at.start(3))<<24 |
			marksOfWord(t, s, at.start(4))<<32 | marksOfWord(t, s, at.start(5))<<40 |
			marksOfWord(t, s, at.start(6))<<48 | marksOfWord(t, s, n-8)<<56
		i := at.start(found.firstWord(markSlash))
		pathStart = i + word8(s[i:i+8]).Find('/').First()
		if found&(markQuestionOrHash|markPercent) == 0 {
			return pathStart, n, n, found
		}
		if found&markPercent != 0 {
			found = marksInOrder(s)
			break
		}
		// Mostly there is only one "?" or "#", so that the first is also the last.
		i, j := at.start(found.firstWord(markQuestionOrHash)), at.start(found.lastWord(markQuestionOrHash))
		pathEnd = i + word8(s[i:i+8]).questionOrHash().First()
		if pathEnd == j+word8(s[j:j+8]).questionOrHash().last() {
			if queryEnd = n; s[pathEnd] == '#' {
				queryEnd = pathEnd
			}
			return min(pathStart, pathEnd), pathEnd, queryEnd, found
		}
	case 64 < n && n <= 128:
		front, back := s[:64], s[n-64:] // which overlap
		for i := 0; i < 64; i += 16 {
			found |= marksOfWord(t, front, i) | marksOfWord(t, front, i+8) | marksOfWord(t, back, i) | marksOfWord(t, back, i+8)
		}
		if pathStart = IndexOrEnd(s, '/'); found&markPercent != 0 {
			found = marksInOrder(s)
		}
	default:
		pathStart, found = IndexOrEnd(s, '/'), marksInOrder(s)
	}
	if found&markQuestionOrHash == 0 {
		return pathStart, len(s), len(s), found
	}
	queryEnd = IndexOrEnd(s, '#')
	pathEnd = min(queryEnd, IndexOrEnd(s, '?'))
	if queryEnd < len(s) && strings.IndexByte(s[queryEnd+1:], '#') >= 0 {
		found |= MarkSuspect
	}
	return min(pathStart, pathEnd), pathEnd, queryEnd, found
}

// A spread places eight words evenly over a text of 8 to 64 bytes. Those of 29 bytes
// start at 0, 3, 6 and so on to 21. It is the step between two, in units of 1/65536.
type spread uint32

func spreadOver(length int) spread { return spread(length-8) * (1<<16/7 + 1) }

func (step spread) start(word int) int { return int(uint32(step) * uint32(word) >> 16) }

// firstWord returns the first of a spread's words that has a mark, or else the last.
func (m Marks) firstWord(mark Marks) int { return bits.TrailingZeros64(uint64(m&mark|1<<63)) / 8 }

func (m Marks) lastWord(mark Marks) int { return Flags(m & mark).last() }

func (w Word) questionOrHash() Flags { return w.Find('?') | w.Find('#') }

// marksInOrder also checks the escapes, for which it needs the pairs in order: each byte
// of a block's marks describes one pair of its 16 bytes. The last block overlaps the others.
func marksInOrder(s string) Marks {
	if len(s) < 16 {
		return Marks(^SharedBits(&unmarked, s))
	}
	t, last := pairMarks, s[len(s)-16:]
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

// marksOfWord returns the marks of s[i:i+8], all in one byte.
func marksOfWord(t *[1 << 16]uint8, s string, i int) Marks {
	s = s[i : i+8]
	return Marks(t[uint16(s[7])<<8|uint16(s[6])] | t[uint16(s[5])<<8|uint16(s[4])] |
		t[uint16(s[3])<<8|uint16(s[2])] | t[uint16(s[1])<<8|uint16(s[0])])
}

// fourPairs spells its look-ups out, or it would not be inlined.
func fourPairs(t *[1 << 16]uint8, s string) Marks {
	return Marks(t[uint16(s[7])<<8|uint16(s[6])])<<24 | Marks(t[uint16(s[5])<<8|uint16(s[4])])<<16 |
		Marks(t[uint16(s[3])<<8|uint16(s[2])])<<8 | Marks(t[uint16(s[1])<<8|uint16(s[0])])
}
