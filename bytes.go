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

// A byteSet holds 1 for each member, so that members can be counted by adding.
type byteSet [256]uint8

func setOf(members string) (set byteSet) {
	for i := range len(members) {
		set[members[i]] = 1
	}
	return set
}

func (set *byteSet) has(c byte) bool { return set[c] != 0 }

// span returns the length of the longest prefix of s that holds only members.
func (set *byteSet) span(s string) int {
	i := 0
	for i+8 <= len(s) && set.count8(s[i:i+8]) == 8 {
		i += 8
	}
	for i < len(s) && set.has(s[i]) {
		i++
	}
	return i
}

// count returns how many bytes of s are members.
func (set *byteSet) count(s string) (n int) {
	for ; len(s) >= 8; s = s[8:] {
		n += int(set.count8(s))
	}
	for i := range len(s) {
		n += int(set[s[i]])
	}
	return n
}

func (set *byteSet) count8(s string) uint8 {
	return set[s[7]] + set[s[6]] + set[s[5]] + set[s[4]] + set[s[3]] + set[s[2]] + set[s[1]] + set[s[0]]
}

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

var marksOf = func() (table [256]marks) {
	for c := range table {
		if !queryChars.has(byte(c)) {
			table[c] = markRefused
		}
	}
	table['['], table[']'] = markBracket, markBracket
	table['%'], table[':'], table['@'] = markPercent, markColon, markAt
	table['?'], table['#'], table['+'] = markQuestion, markHash, markPlus
	return table
}()

// marksIn reads s in blocks, the last of which overlaps the one before. It has
// no early exit, as a mispredicted branch costs more than a block does.
func marksIn(s string) (found marks) {
	t := &marksOf
	switch n := len(s); {
	case n >= 16:
		found = marksIn8(t, s[n-16:]) | marksIn8(t, s[n-8:])
		for ; len(s) > 16; s = s[16:] {
			found |= marksIn8(t, s[8:16]) | marksIn8(t, s)
		}
	case n >= 8:
		found = marksIn8(t, s) | marksIn8(t, s[n-8:])
	default:
		for i := range n {
			found |= t[s[i]]
		}
	}
	return found
}

func marksIn8(t *[256]marks, s string) marks {
	return t[s[7]] | t[s[6]] | t[s[5]] | t[s[4]] | t[s[3]] | t[s[2]] | t[s[1]] | t[s[0]]
}

// byteSeq lets one routine serve both strings and streams.
type byteSeq interface{ string | []byte }

// load64 reads eight bytes, the first lowest. It compiles to one instruction.
func load64[S byteSeq](s S) uint64 {
	return uint64(s[7])<<56 | uint64(s[6])<<48 | uint64(s[5])<<40 | uint64(s[4])<<32 |
		uint64(s[3])<<24 | uint64(s[2])<<16 | uint64(s[1])<<8 | uint64(s[0])
}

// findByte sets the top bit of the first byte of word that is c, and of no
// byte before it.
func findByte(word uint64, c byte) uint64 {
	const ones = 0x0101010101010101
	word ^= ones * uint64(c)
	return (word - ones) &^ word & (ones << 7)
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

// isEscape reports whether the "%" at s[i] has two hex digits after it.
func isEscape[S byteSeq](s S, i int) bool {
	return i+2 < len(s) && hexDigits[s[i+1]]&hexDigits[s[i+2]] != 0
}

// unhex returns the byte that two hex digits spell. Only letters have bit 6.
func unhex(high, low byte) byte {
	return (high+high>>6*9)<<4 | (low+low>>6*9)&0xF
}

func isASCII(s string) bool {
	for i := range len(s) {
		if s[i] >= 0x80 {
			return false
		}
	}
	return true
}
