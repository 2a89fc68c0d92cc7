package linkify

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"stdurl.example/url/internal/chars"
)

// An opening holds what stands straight before a link. Its counterpart closes the
// link, as in 'https://h/a' and _https://h/a_.
type opening struct {
	quote, wideQuote  bool // "'", or a quotation mark outside ASCII
	doubleQuote       bool
	angle             bool // Slack writes <https://h/?a=1|label>.
	underscore, tilde bool
}

// openingOf returns the opening that the text before a link ends in.
func openingOf(before string) opening {
	last, _ := utf8.DecodeLastRuneInString(before)
	o := opening{quote: last == '\'', wideQuote: isWideQuote(last), doubleQuote: last == '"', angle: last == '<'}
	for i := len(before) - 1; i >= 0 && strings.IndexByte("*_~", before[i]) >= 0; i-- {
		o.underscore = o.underscore || before[i] == '_'
		o.tilde = o.tilde || before[i] == '~'
	}
	return o
}

// isWideQuote reports whether r is a quotation mark outside ASCII. Languages pair those
// in many ways, so any of them closes any other.
func isWideQuote(r rune) bool { return r >= utf8.RuneSelf && unicode.In(r, unicode.Pi, unicode.Pf) }

// classAt is the function classAt for a link with this opening, in part p.
func (o opening) classAt(s string, p part) (r rune, size int, c class) {
	switch r, size, c = classAt(s); {
	case r == '"' && (o.doubleQuote || len(s) == 1 || !chars.IsAlpha(s[1])),
		r == '\'' && o.quote,
		r == '|' && (o.angle || p <= path),
		o.wideQuote && isWideQuote(r):
		c = hard
	case r == '_' && o.underscore, r == '~' && o.tilde:
		c = soft
	}
	return r, size, c
}

// trimHost removes from the end of a host's run the marks that belong to the text.
func (o opening) trimHost(run string) string {
	if o.underscore {
		return strings.TrimRight(run, "._")
	}
	return strings.TrimRight(run, ".")
}
