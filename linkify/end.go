package linkify

import (
	"strings"

	"stdurl.example/url/internal/chars"
)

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
	if end, ok := o.simpleTailEnd(text, i); ok {
		return end
	}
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

var (
	simpleBytes = chars.SetOf(chars.Alpha + chars.Digit + "/?#-_~%+=&@$" + simpleSoft)
	softBytes   = chars.SetOf(simpleSoft)
)

const simpleSoft = ".,:;!?*"

// simpleTailEnd is a shortcut for most tails. Without brackets and quotes, it does not
// matter where one part ends and the next begins.
func (o opening) simpleTailEnd(text string, i int) (end int, ok bool) {
	if i == len(text) || partBegunBy(rune(text[i])) == authority {
		return i, true
	}
	end = i + simpleBytes.Span(text[i:])
	if end < len(text) {
		if _, _, c := o.classAt(text[end:], fragment); c != hard && c != closeBracket {
			return 0, false
		}
	}
	for end > i && softBytes.Has(text[end-1]) {
		end--
	}
	return end, !o.has(underscore | tilde)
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
