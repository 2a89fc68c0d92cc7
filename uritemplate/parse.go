package uritemplate

import (
	"slices"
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

// maxVariables is the most variables that a template may have, counting repeats. An
// expansion is at most that many copies of a value, however short the template is.
const maxVariables = 1000

// Parse reads a template. An error is an [*Error] with [ErrSyntax], for the first
// byte at fault. An apostrophe is a literal, as in the RFC's own examples.
//
// A template may have 1,000 variables, counting repeats. The error for one with more
// is also [url.ErrTooLong].
func Parse(s string) (Template, error) {
	p, err := parse(s)
	if err != nil {
		return Template{}, err
	}
	return Template{p}, nil
}

func parse(s string) (*parsed, *Error) {
	if limit.Exceeded(len(s)) {
		return nil, tooLongError(-1, ErrSyntax, "the template is longer than 1 GiB")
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
	p.placeVariables()
	p.matcher = sync.OnceValue(p.compile)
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
	v, i := variable{before: before, operator: simple, isFirst: true}, open+len("{")
	if o := operators[p.text[i]]; o != nil {
		v.operator, i = o, i+1
	}
	for ; ; v, i = (variable{operator: v.operator}), i+len(",") {
		if i, err = v.parse(s, i); err != nil {
			return 0, err
		}
		if len(p.variables) == maxVariables {
			return 0, tooLongError(v.offset, ErrSyntax, "a template may have 1,000 variables at most, counting repeats")
		}
		known := len(p.names.list)
		v.nameIndex = p.names.add(v.name, percent.PlusIsPlus)
		v.isRepeat = v.nameIndex < known
		if p.variables = append(p.variables, v); i == len(s) {
			return i + len("}"), nil
		}
	}
}

var nameChars = chars.SetOf(chars.Alpha + chars.Digit + "_.%")

// parse reads a name and its modifier, which a "," or the end of s has to follow.
func (v *variable) parse(s string, start int) (end int, err *Error) {
	end = start + nameChars.Span(s[start:])
	v.name, v.offset = s[start:end], start
	if stray := percent.NextStray(v.name, 0); stray < len(v.name) {
		return 0, syntaxError(start+stray, "a % needs two hex digits after it, or has to be written as %25")
	}
	rest := s[end:]
	if v.name != "" && strings.HasPrefix(rest, "=") { // as in Google's "{name=projects/*}"
		return 0, syntaxError(end, "a variable takes no pattern or default after =; for a value with slashes, write {+name}")
	}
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
		number = number[:chars.Digits.Span(number)]
		if number == "" || number[0] == '0' || len(number) > len("9999") {
			return 0, syntaxError(end+len(":"), "the length after a colon has to be a number from 1 to 9999")
		}
		v.maxLength, _ = strconv.Atoi(number)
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

// placeVariables works out which part of a URL each variable is in.
func (p *parsed) placeVariables() {
	p.sample = layoutOf(p.sampleText())
	if !p.spellsPrefix() {
		p.sample.removePrefix()
	}
	for i := range p.variables {
		v := &p.variables[i]
		if p.isPathAfterHost(v) {
			// Its value will begin with "/", so the sample has that in place of its letter.
			v.followsHost = true
			p.sample = layoutOf(p.sample.text[:v.inSample] + "/" + p.sample.text[v.inSample+1:])
		}
	}
	s := &p.sample
	for i := range p.variables {
		v := &p.variables[i]
		v.part = s.partAt(v.inSample)
		v.isBase = v.inSample == 0 && v.operator == plus && !s.hasScheme()
		v.followsBase = p.opensWithBase() && v.inSample == len("x") && v.isFirst && v.operator == plus
		v.isHostAndPort = v.part == url.PartHost && v.inSample == s.hostStart && v.inSample+1 == s.pathStart
		v.isAuthority = v.isHostAndPort && s.hostStart == s.authorityStart
		v.before.escapeBrackets(v.sampleStart(), s.pathStart)
	}
	p.tail.escapeBrackets(len(s.text), s.pathStart)
	p.hasFixedHost = s.hasAuthority() && !p.hasVariableBefore(s.pathStart) && isValidHost(s.text[s.hostStart:s.hostEnd])
	p.hasOpenWebHost = s.isWeb() && !p.hasFixedHost
	p.hasShortcut = p.allowsShortcut()
}

// sampleText writes the template with an "x" for each value, and notes where each is.
func (p *parsed) sampleText() string {
	var b strings.Builder
	hasQuery := false
	for i := range p.variables {
		v := &p.variables[i]
		b.WriteString(v.before.text)
		switch hasQuery = hasQuery || v.before.hasQuestion; {
		case v.operator.isQuery() && hasQuery:
			b.WriteByte('&')
		case v.operator.isQuery():
			b.WriteByte('?')
			hasQuery = true
		case v.operator.lead != 0:
			b.WriteByte(v.operator.lead)
		}
		v.inSample = b.Len()
		b.WriteByte('x')
	}
	b.WriteString(p.tail.text)
	return b.String()
}

// sampleStart returns where v starts in the sample, with its operator's lead.
func (v *variable) sampleStart() int {
	if v.operator.lead == 0 {
		return v.inSample
	}
	return v.inSample - 1
}

func (p *parsed) hasVariableBefore(offset int) bool {
	return len(p.variables) > 0 && p.variables[0].inSample < offset
}

// spellsPrefix reports whether the template means the scheme and the authority that its
// sample has. It does not in "{name}:cancel" and "/{/dir}", which are paths.
func (p *parsed) spellsPrefix() bool {
	if !p.sample.hasAuthority() {
		return !p.hasVariableBefore(p.sample.schemeEnd)
	}
	return !slices.ContainsFunc(p.variables, func(v variable) bool {
		return v.operator.lead == '/' && v.inSample == p.sample.authorityStart
	})
}

// isPathAfterHost reports whether v is a {+x} that stands straight after text of the host
// or the port, and so has to bring the path, as in "https://h{+path}". Otherwise a value
// such as ".evil.test" would lengthen the host. One that stands between two pieces of a
// name, as in "https://api.{+x}.test", is plainly meant to be in the host.
func (p *parsed) isPathAfterHost(v *variable) bool {
	s := &p.sample
	if v.operator != plus || !v.isFirst || v.inSample <= s.hostStart || v.inSample >= s.pathStart {
		return false
	}
	switch s.text[v.inSample-1] {
	case ':':
		return false
	case '.', '-':
		return v.inSample+1 >= s.hostEnd
	}
	return true
}

// escapeBrackets sets l.inURL, given where in the sample l ends and the path starts.
// Brackets before the path stay, as they enclose an IPv6 address.
func (l *literal) escapeBrackets(end, pathStart int) {
	start := end - len(l.text)
	keep := min(max(pathStart-start, 0), len(l.text))
	l.inURL = l.text[:keep] + bracketEncoding.Encode(l.text[keep:])
}

// These two escape the delimiters that a template may hold but a URL may not.
var (
	bracketEncoding  = percent.Keeping(chars.PChar + "/?#%")
	fragmentEncoding = percent.Keeping(chars.PChar + "/?%")
)

// A layout is a text and where its parts lie. Unlike a url.URL, it need not be valid.
//
//	https://ada@example.com:8443/a/b?x=1#top
//	      ^ ^   ^          ^    ^   ^   ^queryEnd
//	      | |   hostStart  |    |   pathEnd
//	      | authorityStart |    pathStart
//	      schemeEnd        hostEnd
type layout struct {
	text                               string
	schemeEnd                          int
	authorityStart, hostStart, hostEnd int
	pathStart, pathEnd, queryEnd       int
}

func layoutOf(text string) (l layout) {
	l.text, l.queryEnd = text, chars.IndexOrEnd(text, '#')
	l.pathEnd = chars.IndexOrEnd(text[:l.queryEnd], '?')
	l.schemeEnd, l.authorityStart, l.pathStart = locate.Authority(text)
	l.hostStart = l.authorityStart + strings.LastIndexByte(text[l.authorityStart:l.pathStart], '@') + 1
	l.hostEnd = l.pathStart
	hostAndPort := text[l.hostStart:l.pathStart]
	if colon := strings.LastIndexByte(hostAndPort, ':'); colon >= 0 && !strings.Contains(hostAndPort[colon:], "]") {
		l.hostEnd = l.hostStart + colon
	}
	return l
}

// removePrefix makes the prefix, which is the scheme and the authority, count as the start
// of the path.
func (l *layout) removePrefix() { *l = layout{text: l.text, pathEnd: l.pathEnd, queryEnd: l.queryEnd} }

func (l *layout) scheme() string     { return locate.Scheme(l.text, l.schemeEnd) }
func (l *layout) hasScheme() bool    { return l.schemeEnd > 0 }
func (l *layout) hasAuthority() bool { return l.authorityStart > l.schemeEnd }
func (l *layout) hasEmptyPort() bool { return l.hostEnd+len(":") == l.pathStart }
func (l *layout) isWeb() bool        { return locate.IsWeb(l.scheme(), l.hasAuthority()) }

// The four parts of an authority. The password keeps its ":" and the "@", so that a URL
// without a password, or without any user info, differs from one where it is empty.

func (l *layout) user() span {
	userinfo := l.text[l.authorityStart:l.hostStart]
	return span{l.authorityStart, l.authorityStart + max(strings.IndexAny(userinfo, ":@"), 0)}
}
func (l *layout) password() span { return span{l.user().end, l.hostStart} }
func (l *layout) host() span     { return span{l.hostStart, l.hostEnd} }
func (l *layout) port() span     { return span{min(l.hostEnd+len(":"), l.pathStart), l.pathStart} }

func (l *layout) at(s span) string { return l.text[s.start:s.end] }

// partAt returns the part that byte i is in.
func (l *layout) partAt(i int) url.Part {
	switch {
	case i < l.schemeEnd:
		return url.PartScheme
	case i < l.hostStart:
		return url.PartUserinfo
	case i < l.hostEnd:
		return url.PartHost
	case i < l.pathStart:
		return url.PartPort
	case i < l.pathEnd:
		return url.PartPath
	case i < l.queryEnd:
		return url.PartQuery
	}
	return url.PartFragment
}
