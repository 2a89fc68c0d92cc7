package linkify

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"stdurl.example/url/internal/chars"
)

// An opening holds what stands straight before a link. Its counterpart closes the
// link, as in 'https://h/a' and _https://h/a_.
type opening uint8

const (
	singleQuote opening = 1 << iota
	doubleQuote
	wideQuote // a quotation mark outside ASCII
	angle     // Slack writes <https://h/?a=1|label>.
	underscore
	tilde
)

func (o opening) has(mark opening) bool { return o&mark != 0 }

// openingOf returns the opening that the text before a link ends in.
func openingOf(before string) (o opening) {
	switch last, _ := utf8.DecodeLastRuneInString(before); {
	case last == '\'':
		return singleQuote
	case last == '"':
		return doubleQuote
	case last == '<':
		return angle
	case isWideQuote(last):
		return wideQuote
	}
	for i := len(before) - 1; i >= 0; i-- {
		switch before[i] {
		case '_':
			o |= underscore
		case '~':
			o |= tilde
		case '*':
		default:
			return o
		}
	}
	return o
}

// isWideQuote reports whether r is a quotation mark outside ASCII. Languages pair those
// in many ways, so any of them closes any other.
func isWideQuote(r rune) bool { return r >= utf8.RuneSelf && unicode.In(r, unicode.Pi, unicode.Pf) }

// classAt is the function classAt for a link with this opening, in part p.
func (o opening) classAt(s string, p part) (r rune, size int, c class) {
	switch r, size, c = classAt(s); {
	case r == '"' && (o.has(doubleQuote) || len(s) == 1 || !chars.IsAlpha(s[1])),
		r == '\'' && o.has(singleQuote),
		r == '|' && (o.has(angle) || p <= path),
		o.has(wideQuote) && isWideQuote(r):
		c = hard
	case r == '_' && o.has(underscore), r == '~' && o.has(tilde):
		c = soft
	}
	return r, size, c
}

// trimHost removes from the end of a host's run the marks that belong to the text.
func (o opening) trimHost(run string) string {
	if o.has(underscore) {
		return strings.TrimRight(run, "._")
	}
	return strings.TrimRight(run, ".")
}
