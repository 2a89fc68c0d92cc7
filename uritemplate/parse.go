package uritemplate

import (
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"stdurl.example/url"
	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/limit"
	"stdurl.example/url/internal/locate"
	"stdurl.example/url/internal/percent"
)

// Parse reads a template. An error is an [*Error] with [ErrSyntax], for the first
// byte at fault. An apostrophe is a literal, as in the RFC's own examples.
func Parse(s string) (Template, error) {
	p, err := parse(s)
	if err != nil {
		return Template{}, err
	}
	return Template{p}, nil
}

func parse(s string) (*parsed, *Error) {
	if len(s) > limit.Text || strings.Count(s, "{") > limit.Params {
		return nil, tooLongError(ErrSyntax)
	}
	p := &parsed{text: s}
	for i := 0; ; {
		end := i + chars.IndexOrEnd(s[i:], '{')
		text, err := parseLiteral(s, i, end)
		if err != nil {
			return nil, err
		}
		if end == len(s) {
			p.tail = text
			break
		}
		if i, err = p.parseExpression(end, text); err != nil {
			return nil, err
		}
	}
	p.outline()
	p.matcher = sync.OnceValue(p.newMatcher)
	return p, nil
}

// uriChars are the bytes that a URL may hold somewhere.
const uriChars = chars.PChar + "/?#[]%"

var (
	literalChars     = chars.SetOf(uriChars)
	reservedEncoding = percent.Keeping(uriChars)
)

func parseLiteral(s string, start, end int) (literal, *Error) {
	text := s[start:end]
	for i, r := range text {
		switch {
		case r == '}':
			return literal{}, syntaxError(start+i, "this } closes no expression; write it as %7D")
		case r == '%' && !percent.IsEscape(text, i):
			return literal{}, syntaxError(start+i, "a % needs two hex digits after it, or has to be written as %25")
		case r < utf8.RuneSelf && !literalChars.Has(byte(r)), r >= utf8.RuneSelf && !isInternational(r):
			return literal{}, syntaxError(start+i, "this character is not allowed in a template, and has to be percent-encoded")
		}
	}
	text = reservedEncoding.Encode(text)
	return literal{text: text, hasQuestion: strings.Contains(text, "?"), hasHash: strings.Contains(text, "#")}, nil
}

// isInternational is ucschar and iprivate of RFC 3987. A byte that is not UTF-8
// reads as U+FFFD, which is neither.
func isInternational(r rune) bool {
	return r >= 0xA0 && (r < 0xFFF0 || r > 0xFFFF) && (r < 0xE0000 || r > 0xE0FFF) && !unicode.Is(unicode.Noncharacter_Code_Point, r)
}

// parseExpression reads the expression whose "{" is at open, and returns its end.
func (p *parsed) parseExpression(open int, before literal) (end int, err *Error) {
	s := p.text[:open+chars.IndexOrEnd(p.text[open:], '}')]
	if len(s) == len(p.text) {
		return 0, syntaxError(open, "the expression is not closed, and has to end in }")
	}
	v, i := variable{before: before, operator: simple, first: true}, open+len("{")
	if o := operators[p.text[i]]; o != nil {
		v.operator, i = o, i+1
	}
	for ; ; v, i = (variable{operator: v.operator}), i+len(",") {
		if i, err = v.parse(s, i); err != nil {
			return 0, err
		}
		if len(p.variables) == limit.Params {
			return 0, tooLongError(ErrSyntax)
		}
		v.slot = p.names.add(v.name)
		if p.variables = append(p.variables, v); i == len(s) {
			return i + len("}"), nil
		}
	}
}

var (
	nameChars  = chars.SetOf(chars.Alpha + chars.Digit + "_.%")
	digitChars = chars.SetOf(chars.Digit)
)

// parse reads a name and its modifier, which a "," or the end of s has to follow.
func (v *variable) parse(s string, start int) (end int, err *Error) {
	end = start + nameChars.Span(s[start:])
	v.name, v.offset = s[start:end], start
	if stray := percent.NextStray(v.name, 0); stray < len(v.name) {
		return 0, syntaxError(start+stray, "a % needs two hex digits after it, or has to be written as %25")
	}
	rest := s[end:]
	if rest != "" && !strings.ContainsAny(rest[:1], ",:*") {
		return 0, syntaxError(end, "a name has only letters, digits, _ and dots; write this character as "+escapeOf(rest))
	}
	if v.name == "" {
		return 0, syntaxError(start, "the name of a variable is missing here")
	}
	if i := strings.Index("."+v.name+".", ".."); i >= 0 {
		return 0, syntaxError(start+min(i, len(v.name)-1), "a dot has to stand inside a name, and alone; write this one as %2E")
	}
	if number, ok := strings.CutPrefix(rest, ":"); ok {
		number = number[:digitChars.Span(number)]
		if number == "" || number[0] == '0' || len(number) > len("9999") {
			return 0, syntaxError(end+len(":"), "the length after a colon has to be a number from 1 to 9999")
		}
		v.prefix, _ = strconv.Atoi(number)
		end += len(":") + len(number)
	} else if v.explode = strings.HasPrefix(rest, "*"); v.explode {
		end++
	}
	if end < len(s) && s[end] != ',' {
		return 0, syntaxError(end, "a variable has one modifier at most; a comma or the } has to follow it")
	}
	return end, nil
}

// escapeOf returns the first character of s in escapes.
func escapeOf(s string) string {
	_, size := utf8.DecodeRuneInString(s)
	return new(url.Encoding).Encode(s[:size])
}

// outline works out which part of a URL each variable is in, from a sample
// expansion in which every value is "a".
func (p *parsed) outline() {
	var b strings.Builder
	starts := make([]int, len(p.variables)) // of each value
	ends := make([]int, len(p.variables))   // of the literal before it
	for i, v := range p.variables {
		b.WriteString(v.before.text)
		ends[i] = b.Len()
		if v.operator.isQuery() {
			b.WriteByte('?')
		} else if v.operator.lead != 0 {
			b.WriteByte(v.operator.lead)
		}
		starts[i] = b.Len()
		b.WriteByte('a')
	}
	b.WriteString(p.tail.text)

	sample := cut(b.String())
	p.hasAuthority = sample.hasAuthority()
	spellsUpTo := func(end int) bool { return len(starts) == 0 || starts[0] >= end }
	if p.hasScheme = sample.schemeEnd > 0 && (p.hasAuthority || spellsUpTo(sample.schemeEnd)); !p.hasScheme && !p.hasAuthority {
		sample.schemeEnd, sample.pathStart = 0, 0 // "{name}:cancel" is a path
	}
	if p.hasAuthority && spellsUpTo(sample.pathStart) {
		u, _ := url.Parse(sample.text[:sample.pathStart])
		p.hostIsSound = isSoundHost(u)
	}
	for i := range p.variables {
		v := &p.variables[i]
		v.part = sample.partAt(starts[i])
		p.mend(&v.before, sample.pathStart-ends[i])
	}
	p.mend(&p.tail, sample.pathStart-len(sample.text))
	p.isPlain = p.hasPlainShape(sample.isWeb())
}

// mend escapes the brackets that a literal has in the path or later. The path
// starts at an offset from the literal's end.
func (p *parsed) mend(l *literal, pathStart int) {
	keep := min(max(len(l.text)+pathStart, 0), len(l.text))
	l.mended = l.text[:keep] + bracketEncoding.Encode(l.text[keep:])
}

var bracketEncoding = percent.Keeping(chars.PChar + "/?#%")

func isSoundHost(u url.URL) bool {
	_, err := url.CheckHost(u.Host())
	return err == nil
}

// A layout is a text and where its parts lie. The text need not be valid.
type layout struct {
	text                                 string
	schemeEnd, authorityStart, pathStart int
	pathEnd, queryEnd                    int
}

func cut(text string) (l layout) {
	l.text, l.queryEnd = text, chars.IndexOrEnd(text, '#')
	l.pathEnd = chars.IndexOrEnd(text[:l.queryEnd], '?')
	l.schemeEnd, l.authorityStart, l.pathStart = locate.Authority(text)
	return l
}

func (l *layout) hasAuthority() bool { return l.authorityStart > l.schemeEnd }

func (l *layout) isWeb() bool {
	return locate.IsWeb(l.text[:max(l.schemeEnd-len(":"), 0)], l.hasAuthority())
}

func (l *layout) partAt(i int) url.Part {
	switch {
	case i < l.schemeEnd:
		return url.PartScheme
	case i < l.pathStart:
		return url.PartHost
	case i <= l.pathEnd:
		return url.PartPath
	case i <= l.queryEnd:
		return url.PartQuery
	}
	return url.PartFragment
}
