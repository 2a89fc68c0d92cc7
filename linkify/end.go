package linkify

import "strings"

// A part is a part of a URL after its scheme.
type part uint8

const (
	authority part = iota
	path
	query
	fragment
)

// partBegunBy returns the part that r is the delimiter of. Any other character gives
// the authority, which no part leads on to.
func partBegunBy(r rune) part {
	switch r {
	case '/':
		return path
	case '?':
		return query
	case '#':
		return fragment
	}
	return authority
}

// tailEnd reads the path, the query and the fragment that begin at text[i], and
// returns where they end. If there are none, that is i.
func (o opening) tailEnd(text string, i int) int {
	end := i
	for i < len(text) {
		p := partBegunBy(rune(text[i]))
		if p == authority {
			break
		}
		end, i = o.readPart(text, i, p, end)
	}
	return end
}

// maxBrackets is how many brackets UTS 58 lets a link have open at once.
const maxBrackets = 125

// readPart reads one part from text[i] on, for a link that so far ends at end. It
// returns the link's new end, and the index of the character that stopped it: the
// delimiter of a later part, or one that ends the link.
func (o opening) readPart(text string, i int, p part, end int) (newEnd, stop int) {
	var brackets [maxBrackets]rune
	depth := 0
	for i < len(text) {
		r, size, c := o.classAt(text[i:], p)
		switch {
		case c == hard, partBegunBy(r) > p:
			return end, i
		case c == openBracket:
			if depth == maxBrackets {
				return end, i
			}
			brackets[depth] = r
			depth++
		case c == closeBracket:
			if depth == 0 || brackets[depth-1] != partner(r) {
				return end, i
			}
			depth--
		case p.dividesAt(text[i:]):
			depth = 0
		}
		if i += size; c != soft {
			end = i
		}
	}
	return end, i
}

// dividesAt reports whether s begins with a separator within p, across which no
// brackets match.
func (p part) dividesAt(s string) bool {
	switch p {
	case path:
		return s[0] == '/'
	case query:
		return s[0] == '=' || s[0] == '&'
	}
	return p == fragment && strings.HasPrefix(s, ":~:")
}
