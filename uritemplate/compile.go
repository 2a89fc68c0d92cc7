package uritemplate

import (
	"cmp"
	"slices"
	"strings"

	"stdurl.example/url"
	"stdurl.example/url/internal/locate"
	"stdurl.example/url/internal/query"
)

// A matcher is a template cut into one pattern for each part of a URL. Match compares
// them one by one, so no value can take in the delimiter between two parts.
type matcher struct {
	err *Error // set if the template is ambiguous, and then nothing else is

	onlyPath    bool   // the template begins with one "/", so any scheme and authority will do
	fixedPrefix string // the scheme and the authority, if there is one and no variable is in them
	hasShortcut bool   // harmless values are sure to expand to the URL that they came from

	scheme, user, password, host, port, path pattern
	// hostTakesPort is set for a {+x} that stands for the host and any port.
	hostTakesPort bool
	// authorityAndPath is there if one variable is the whole authority. Outside the web it
	// takes the place of all those but the scheme, as the variable is a first segment.
	authorityAndPath *pattern

	keys       nameList // of the query
	parameters []parameter
	catchAll   *parameter // the final {?x*}, which takes the parameters with other keys

	fragment *pattern // with its "#", or nil if the template has none
}

// A parameter is one that the template's query has.
type parameter struct {
	key      int       // in matcher.keys
	variable *variable // for {?x} and {&x}, which are optional
	value    pattern   // for the others, such as "?q={x}" and "&v=1"
}

// compile cuts the template into patterns, at the places where its sample is cut into parts.
func (p *parsed) compile() *matcher {
	m, s := new(matcher), &p.sample
	if err := cmp.Or(p.findAmbiguity(), p.compileQuery(m)); err != nil {
		return &matcher{err: err}
	}
	m.onlyPath = s.pathStart == 0 && strings.HasPrefix(s.text, "/")
	hasRepeats := len(p.variables) > len(p.names.list) // only an expansion shows whether they agree
	m.hasShortcut = p.hasShortcut && !hasRepeats
	m.scheme = p.patternAt(span{0, len(s.scheme())}).ignoringCase()
	m.path = p.patternAt(span{s.pathStart, s.pathEnd})
	if s.hasAuthority() {
		p.compileAuthority(m)
	}
	if s.queryEnd < len(s.text) {
		m.fragment = new(p.patternAt(span{s.queryEnd, len(s.text)}))
	}
	return m
}

// findAmbiguity returns an error if no URL could show the value of some variable.
func (p *parsed) findAmbiguity() *Error {
	searched, spanning := 0, 0
	for i := range p.variables {
		v := &p.variables[i]
		if !v.isParameter() {
			searched++
		}
		if p.spansSegments(v) {
			spanning++
		}
		var reason string
		switch {
		case v.maxLength > 0:
			reason = "has a prefix modifier, so a URL does not hold its whole value"
		case v.explode && v.operator.lead == ';':
			reason = "has both ; and *, so a URL does not show which of its parameters are members"
		case i > 0 && v.isFirst && v.before.text == "" && v.operator.lead == 0:
			reason = "follows another with nothing between them, so a URL does not show where it begins"
		case spanning > 1:
			reason = "is the second that can span segments, so a URL does not show where it begins"
		case searched > maxSteps:
			reason = "is one too many: the limit is 32, not counting those of {?x} and {&x}"
		default:
			continue
		}
		return p.errorAt(v, ErrAmbiguous, reason)
	}
	return nil
}

// isParameter reports whether v is a {?x} or a {&x} of the query, and not of the fragment.
func (v *variable) isParameter() bool { return v.operator.isQuery() && v.part == url.PartQuery }

// spansSegments reports whether the value of v can hold a "/" that separates segments.
func (p *parsed) spansSegments(v *variable) bool {
	if v.part == url.PartPath {
		return v.operator == plus || v.explode && v.operator.lead == '/'
	}
	return v.isAuthority && v.operator == plus && !p.hasVariableBefore(p.sample.schemeEnd) && !p.sample.isWeb()
}

func (p *parsed) compileAuthority(m *matcher) {
	s := &p.sample
	if !p.hasVariableBefore(s.pathStart) {
		m.fixedPrefix = s.text[:s.pathStart]
	}
	m.user, m.password = p.patternAt(s.user()), p.patternAt(s.password())
	m.host, m.port = p.patternAt(s.host()).ignoringCase(), p.patternAt(s.port())
	if len(m.port.steps) == 0 {
		m.port.tail = locate.WithoutLeadingZeros(m.port.tail)
	}
	if len(m.host.steps) == 0 {
		m.host.tail = normalAddress(m.host.tail)
		return
	}
	v := m.host.steps[0].variable
	if m.hostTakesPort = v.isHostAndPort && v.operator == plus; v.isAuthority {
		m.authorityAndPath = new(p.patternAt(span{s.authorityStart, s.pathEnd}))
		// In "{scheme}://{+host}/v1/{+rest}" only rest spans segments, whatever the scheme is.
		if v.operator == plus && !slices.ContainsFunc(m.path.steps, func(s step) bool { return p.spansSegments(s.variable) }) {
			m.authorityAndPath.steps[0].stops = ""
		}
	}
}

// compileQuery lists the parameters of the template, which a URL may have in any order.
func (p *parsed) compileQuery(m *matcher) *Error {
	s := &p.sample
	start := min(s.pathEnd+len("?"), s.queryEnd)
	text, dialect := s.text[start:s.queryEnd], query.DialectOf(s.scheme())
	last := -1 // the parameter that has the last variable
	for piece := range query.All(text) {
		param := parameter{value: p.patternAt(span{start + piece.ValueStart(), start + piece.End})}
		switch inKey := p.variablesAt(span{start + piece.Start, start + piece.KeyEnd}); {
		case len(inKey) == 0:
			param.key = m.keys.add(piece.Key(text), dialect)
		case !inKey[0].isParameter():
			return p.errorAt(&inKey[0], ErrAmbiguous, "is in the key of a parameter, so a URL does not show which parameter is meant")
		case piece.End-piece.Start > len("x"):
			return p.errorAt(&inKey[0], ErrAmbiguous, "has text after it that no & or # sets apart, so a URL does not show where it ends")
		default:
			param.key, param.variable = m.keys.add(inKey[0].name, dialect), &inKey[0]
		}
		if param.variable != nil || len(param.value.steps) > 0 {
			last = len(m.parameters)
		}
		m.parameters = append(m.parameters, param)
	}
	if last >= 0 && m.parameters[last].variable != nil && m.parameters[last].variable.explode {
		m.catchAll = &m.parameters[last]
	}
	return nil
}

// variablesAt returns the variables that stand in a span of the sample.
func (p *parsed) variablesAt(at span) []variable {
	byPlace := func(v variable, offset int) int { return v.inSample - offset }
	first, _ := slices.BinarySearchFunc(p.variables, at.start, byPlace)
	end, _ := slices.BinarySearchFunc(p.variables, at.end, byPlace)
	return p.variables[first:end]
}

// patternAt returns the pattern for a span of the sample.
func (p *parsed) patternAt(at span) (result pattern) {
	variables := p.variablesAt(at)
	for i := range variables {
		v := &variables[i]
		result.steps = append(result.steps, p.stepFor(v, p.literalAt(at.start, v.sampleStart())))
		at.start = v.inSample + len("x")
	}
	result.tail = p.literalAt(at.start, at.end)
	return result
}

// literalAt returns text of the sample as Expand writes it.
func (p *parsed) literalAt(start, end int) string {
	switch text := p.sample.text[start:end]; {
	case start < p.sample.pathStart:
		return text
	case start == p.sample.queryEnd && text != "":
		return "#" + fragmentEncoding.Encode(text[len("#"):])
	default:
		return fragmentEncoding.Encode(text)
	}
}

// stepFor describes what an expansion of v can look like.
func (p *parsed) stepFor(v *variable, literal string) step {
	o, s := v.operator, step{literal: literal, variable: v}
	switch {
	case o.isQuery(): // in a fragment, where it has either lead
		s.leads = "?&"
	case !v.isFirst:
		s.leads = string(o.separator)
	case o.lead != 0:
		s.leads = string(o.lead)
	}
	if o.named {
		s.name, s.nonEmpty = v.name, o.lead == ';' // Expand writes ";x", and never ";x="
		if !v.explode {
			s.stops = string(o.separator)
		}
	}
	if v.part > url.PartPath {
		if s.leads != "" {
			s.absence = mayBeAbsent
		}
		return s
	}

	// Before the query, the search leaves out what Expand would refuse anyway.
	if v.isAuthority || !p.spansSegments(v) {
		s.stops += "/"
	}
	switch {
	case o == simple:
		s.nonEmpty = v.part != url.PartUserinfo
	case o.lead == '/':
		s.nonEmpty, s.absence = !v.explode, absentAtEnd
	case o.lead != 0:
		s.absence = mayBeAbsent
	}
	return s
}

func (p pattern) ignoringCase() pattern {
	for i := range p.steps {
		s := &p.steps[i]
		s.literal, s.name = lowerCase(s.literal), lowerCase(s.name)
	}
	p.tail, p.ignoreCase = lowerCase(p.tail), true
	return p
}

// portOrDefault returns the port that a client would connect to, or "" if none is known.
func (l *layout) portOrDefault() string {
	return cmp.Or(locate.WithoutLeadingZeros(l.at(l.port())), locate.DefaultPort(l.scheme()))
}

// normalAddress returns an IPv6 address in its normal form, and any other host as it is.
func normalAddress(host string) string {
	if strings.HasPrefix(host, "[") {
		if u, err := url.Parse("//" + host); err == nil {
			return u.Normalize().Host()
		}
	}
	return host
}
