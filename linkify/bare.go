package linkify

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"stdurl.example/url/internal/chars"
)

// readWithoutScheme reads the address, if there is one, whose host has the dot at text[dot].
func (s *scanner) readWithoutScheme(dot int) bool {
	start := s.consumed + runStart(s.text[s.consumed:dot+1], &nameBytes)
	stop := nameEnd(s.text, start)
	s.searched = stop
	before, after := s.text[:start], s.text[stop:]
	switch isDomain := strings.HasSuffix(before, "@"); {
	case strings.HasPrefix(after, schemeMark), isDomain && !s.emails:
		return false
	case isDomain:
		return s.email(start-len("@"), stop)
	}
	start = stop - len(strings.TrimLeftFunc(s.text[start:stop], isDecoration))
	o := openingOf(s.text[:start])
	if !s.wantsName(o.trimHost(s.text[start:stop]), after) {
		s.skipRestOfWWW(o, s.text[start:stop], stop)
		return false
	}
	if isCode(before, after) || endsInsideWord(before, isInvisible) || s.skipIfBeforeAt(o, stop) {
		return false
	}
	a := o.readAddress(s.text, start, stop)
	s.consume(max(a.end, s.searched))
	if _, ok := checkHost(a.host); !ok {
		return false
	}
	return s.setLink(start, a.end, "https://"+s.text[start:a.end])
}

// isDecoration reports whether r, at the start of a name, belongs to the text before:
// it is Markdown's "_", or a mark such as ends many an emoji.
func isDecoration(r rune) bool { return r == '_' || unicode.IsMark(r) }

// isCode reports whether a name with these surroundings is a piece of a path, of encoded
// text or of a call, as in "/srv/www.example.com", "ex%61mple.com" and "log.info(x)".
func isCode(before, after string) bool {
	return endsInAny(before, `/\%`) || strings.HasPrefix(after, "(")
}

// wantsName reports whether a name with no scheme is one to find.
func (s *scanner) wantsName(name, after string) bool {
	if isWWW(name) {
		return true
	}
	tld := lastLabel(name)
	return s.domains && !isCapitalised(tld) && isTLD(tld) && (!containsFold(fileExtensions, tld) || beginsPath(after))
}

// isCapitalised reports whether word looks like the start of a sentence, as in "done.It".
func isCapitalised(word string) bool {
	first, size := utf8.DecodeRuneInString(word)
	second, _ := utf8.DecodeRuneInString(word[size:])
	return unicode.IsUpper(first) && unicode.IsLower(second)
}

// fileExtensions are the top-level domains that more often end the name of a file.
var fileExtensions = strings.Fields("cc java md mk ml mm mov pl pm ps py rs sh so tf zip")

// beginsPath reports whether s begins with a path, or with a port and a path.
func beginsPath(s string) bool {
	_, rest := cutPort(s)
	return strings.HasPrefix(rest, "/")
}

const www = "www."

func beginsWithWWW(s string) bool { return len(s) >= len(www) && strings.EqualFold(s[:len(www)], www) }

// isWWW reports whether name is "www" and at least two more labels.
func isWWW(name string) bool { return beginsWithWWW(name) && strings.Contains(name[len(www):], ".") }

// skipRestOfWWW refuses the rest of a name such as "www.東京2020.jp", whose first piece
// ends at text[stop] and is too short for a link.
func (s *scanner) skipRestOfWWW(o opening, piece string, stop int) {
	if !beginsWithWWW(piece) {
		return
	}
	if rest := restOfHost(piece, s.text, stop); rest >= 0 {
		s.consume(o.refusedAddress(s.text, rest).end)
	}
}

// skipIfBeforeAt reports whether the name that ends at text[stop] is no host after all, but
// a piece of a local part or of user info. It then moves on: to the domain of the email
// address, or past the whole address that has user info.
func (s *scanner) skipIfBeforeAt(o opening, stop int) bool {
	if s.nextAt < stop {
		if s.nextAt = stop + chars.IndexOrEnd(s.text[stop:], '@'); s.nextAt < len(s.text) {
			s.localRun = runStart(s.text[:s.nextAt], &localBytes)
		}
	}
	switch {
	case s.nextAt == len(s.text):
		return false
	case s.localRun < stop:
		s.searched = s.nextAt
		return true
	case stop < s.noUserinfoBefore, endsListItem(s.text[stop]):
		return false
	}
	if _, reach := o.readPart(s.text[:s.nextAt], stop, authority, stop); reach < s.nextAt {
		s.noUserinfoBefore = reach
		return false
	}
	s.consume(o.refusedAddress(s.text, stop).end)
	return true
}

// endsListItem reports whether c, after a name, may lead on to the next item of a list,
// as in "www.a.com,ada@b.com", or to a key's value, as in "user.email=ada@b.com". Outside
// ASCII, c may begin a word that needs no space.
func endsListItem(c byte) bool { return c == ',' || c == ';' || c == '=' || c > unicode.MaxASCII }
