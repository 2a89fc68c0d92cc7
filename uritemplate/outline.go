package uritemplate

import (
	"strings"

	"stdurl.example/url"
	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/locate"
	"stdurl.example/url/internal/percent"
)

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
