package uritemplate

import (
	"strings"

	"stdurl.example/url"
	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/locate"
	"stdurl.example/url/internal/percent"
)

// A matcher is a template cut into the stretches that Match reads one by one.
type matcher struct {
	err *Error // if the template is ambiguous

	head       pattern // all before the query
	parameters []parameter
	fragment   pattern // with its "#"

	onlyPath   bool // the template begins with one "/"
	spanners   int  // variables that can span segments
	hasRepeats bool
}

// A parameter is one of the query, as the template has it.
type parameter struct {
	key     string    // decoded
	skip    int       // how many literal parameters before it have the same key
	named   *variable // for {?x}, or else
	value   pattern   // for a literal parameter
	keyless bool      // a variable stands in the key, so value covers that too
}

func (p *parsed) newMatcher() *matcher {
	m := &matcher{hasRepeats: len(p.variables) > len(p.names.list)}
	b := matcherBuilder{matcher: m, part: url.PartPath, keys: map[string]int{}}
	for i := range p.variables {
		v := &p.variables[i]
		b.addLiteral(v.before.inURL)
		if reason := b.addVariable(v, p.spansSegments(i)); reason != "" {
			return &matcher{err: p.errorAt(v, ErrAmbiguous, reason)}
		}
	}
	b.addLiteral(p.tail.inURL)
	b.endParameter()
	if len(m.head) > 0 {
		first := &m.head[0]
		m.onlyPath = !p.sample.hasAuthority() && (first.lead == "/" || strings.HasPrefix(first.literal, "/"))
		if p.hasFixedHost {
			first.literal = withNormalAuthority(first.literal)
		}
	}
	return m
}

func withNormalAuthority(literal string) string {
	_, _, end := locate.Authority(literal)
	return strings.TrimSuffix(url.MustParse(literal[:end]).Normalize().String(), "/") + literal[end:]
}

// spansSegments reports whether the value of variable i can hold a "/" of the path.
func (p *parsed) spansSegments(i int) bool {
	switch v := &p.variables[i]; {
	case v.part == url.PartPath:
		return v.operator.reserved || v.explode && v.operator.lead == '/'
	case !v.inAuthority() || !v.operator.reserved:
		return false
	case strings.HasSuffix(v.before.text, "//"): // the authority is a segment only outside the web
		scheme, isLiteral := strings.CutSuffix(v.before.text, "://")
		return i == 0 && isLiteral && !locate.IsWeb(scheme, true)
	default:
		return !strings.HasSuffix(v.before.text, ":") && !strings.HasSuffix(v.before.text, "@") && p.endsAuthority(i)
	}
}

// endsAuthority reports whether no "@" follows variable i in the authority.
func (p *parsed) endsAuthority(i int) bool {
	next := p.tail.text
	if i+1 < len(p.variables) {
		next = p.variables[i+1].before.text
	}
	return !strings.Contains(next[:chars.IndexAnyOrEnd(next, "/?#")], "@")
}

type matcherBuilder struct {
	*matcher
	part          url.Part // PartPath for the head, PartQuery or PartFragment
	open          pattern  // the literal parameter that is being read
	keys          map[string]int
	afterVariable bool
}

func (b *matcherBuilder) current() *pattern {
	switch b.part {
	case url.PartQuery:
		return &b.open
	case url.PartFragment:
		return &b.fragment
	}
	return &b.head
}

func (b *matcherBuilder) addLiteral(text string) {
	b.afterVariable = b.afterVariable && text == ""
	for b.part != url.PartFragment {
		delimiters := "?#"
		if b.part == url.PartQuery {
			delimiters = "&#"
		}
		end := chars.IndexAnyOrEnd(text, delimiters)
		if *b.current() = b.current().withLiteral(text[:end]); end == len(text) {
			return
		}
		if b.endParameter(); text[end] == '#' {
			b.part, b.fragment = url.PartFragment, pattern{{literal: "#"}}
		} else {
			b.part = url.PartQuery
		}
		text = text[end+1:]
	}
	b.fragment = b.fragment.withLiteral(strings.ReplaceAll(text, "#", "%23"))
}

// addVariable returns the reason if the template cannot be matched.
func (b *matcherBuilder) addVariable(v *variable, spans bool) (reason string) {
	o, s := v.operator, step{variable: v}
	switch {
	case o.isQuery():
		s.lead = "?&"
	case !v.first:
		s.lead = string(o.separator)
	case o.lead != 0:
		s.lead = string(o.lead)
	}
	if spans {
		b.spanners++
	}
	switch {
	case v.prefix > 0:
		return "has a prefix modifier, so a URL does not hold its whole value"
	case s.lead == "" && b.afterVariable:
		return "follows another with nothing between them, so a URL does not show where it begins"
	case b.spanners > 1:
		return "is the second that can span segments, so a URL does not show where it begins"
	}
	b.afterVariable = true

	if o.isQuery() && b.part != url.PartFragment {
		b.endParameter()
		key := percent.Decoded(v.name, percent.PlusIsPlus)
		b.part, b.parameters = url.PartQuery, append(b.parameters, parameter{key: key, skip: b.keys[key], named: v})
		return ""
	}
	if o.lead == '#' {
		b.endParameter()
		b.part = url.PartFragment
	}
	if b.part == url.PartPath && !spans && (!v.inAuthority() || !o.reserved) {
		s.stops = "/"
	}
	if o.named {
		s.stops += string(o.separator)
	}
	*b.current() = append(*b.current(), s)
	return ""
}

func (b *matcherBuilder) endParameter() {
	if len(b.open) == 0 {
		return
	}
	p := parameter{value: b.open, keyless: true}
	if key, value, hasValue := strings.Cut(b.open[0].literal, "="); hasValue || len(b.open) == 1 && key != "" {
		key = percent.Decoded(key, percent.PlusIsSpace)
		p = parameter{key: key, skip: b.keys[key], value: append(pattern{}.withLiteral(value), b.open[1:]...)}
		b.keys[key]++
	}
	b.parameters, b.open = append(b.parameters, p), nil
}
