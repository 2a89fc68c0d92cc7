package linkify

import (
	"strings"

	"stdurl.example/url"
	"stdurl.example/url/internal/chars"
)

// A scanner looks for a clue that every link has, "://" or a dot, and reads outwards
// from there.
type scanner struct {
	schemes         []string
	domains, emails bool

	text       string
	link       Link // the last one found
	searched   int  // No clue is left before this index.
	consumed   int  // The last address, whether a link or refused, ends here.
	nextScheme int  // the next "://", or the end of the text

	// These keep what searches for user info found. To repeat one for each name of
	// "www.a.b!www.a.b!…" would take quadratic time.
	nextAt           int // the next "@", or the end of the text
	localRun         int // where the characters of a local part begin before that "@"
	noUserinfoBefore int // No name that ends before this index can reach that "@".
}

// next sets s.link to the next link, and reports whether there is one.
func (s *scanner) next() bool {
	for {
		if s.nextScheme < s.searched {
			s.nextScheme = len(s.text)
			if i := strings.Index(s.text[s.searched:], schemeMark); i >= 0 {
				s.nextScheme = s.searched + i
			}
		}
		switch dot := s.nextDot(s.text[:s.nextScheme]); {
		case dot >= 0:
			if s.readWithoutScheme(dot) {
				return true
			}
		case s.nextScheme == len(s.text):
			return false
		case s.readWithScheme(s.nextScheme):
			return true
		}
	}
}

// nextDot returns the index of the next dot in text that a wanted name could hold, or -1.
func (s *scanner) nextDot(text string) int {
	anyName := s.domains || s.emails
	for dot := s.searched; ; dot++ {
		if dot += chars.IndexOrEnd(text[dot:], '.'); dot >= len(text)-1 {
			return -1
		}
		if anyName && mayBeginLabel.Has(text[dot+1]) || !anyName && endsInWWW(text[:dot]) {
			return dot
		}
	}
}

var mayBeginLabel = chars.AllBut(" \n.")

func endsInWWW(s string) bool {
	n := len(s)
	return n >= len("www") && s[n-1]|0x20 == 'w' && s[n-2]|0x20 == 'w' && s[n-3]|0x20 == 'w'
}

// consume rules out that any later link begins before end.
func (s *scanner) consume(end int) { s.searched, s.consumed = end, end }

// setLink sets s.link, and reports whether its URL is valid.
func (s *scanner) setLink(start, end int, absolute string) bool {
	u, err := url.ParseLenient(absolute)
	s.link.Start, s.link.End, s.link.URL = start, end, u
	return err == nil
}
