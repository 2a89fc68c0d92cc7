package uritemplate

import (
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"stdurl.example/url"
	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/limit"
	"stdurl.example/url/internal/locate"
	"stdurl.example/url/internal/percent"
	"stdurl.example/url/internal/query"
)

// Match is the inverse of [Template.Expand]: it returns the values that give u,
// decoded and in the order of t, or else [ErrNoMatch]. Its time is linear in u.
//
//   - Literals compare in normal form. A template that begins with one "/" ignores
//     u's scheme and authority, and one without a fragment ignores u's.
//   - The query is read as [url.URL.Params] reads it. The variables of {?x} and {&x}
//     are optional, a literal parameter such as "?resource={uri}" is required, any order
//     will do, and other parameters are ignored. Only {?x*} gives a list; otherwise the
//     first value wins.
//   - An earlier variable takes the most that leaves each later one a value, where it
//     can: "{name}.{ext}" reads "a.tar.gz" as "a.tar" and "gz". What Expand lets be
//     undefined may be absent. A variable that stands twice has to agree.
//   - Expanding the result gives the same decoded segments as u has. So what Expand
//     refuses does not match, nor does a {+x} that holds "%2F".
//
// It is [ErrAmbiguous] for a template with a prefix modifier, with two variables that
// nothing separates, or with two that can each span segments.
func (t Template) Match(u url.URL) (url.Params, error) {
	p := t.get()
	m := p.matcher()
	if m.err != nil {
		own := *m.err
		return nil, &own
	}
	if u.Err() != nil {
		return nil, ErrNoMatch
	}
	if vars, ok := p.match(m, u); ok {
		return vars, nil
	}
	if !m.onlyPath && u.HasAuthority() {
		for other := range otherSpellings(u) {
			if vars, ok := p.match(m, other); ok {
				return vars, nil
			}
		}
	}
	return nil, ErrNoMatch
}

// otherSpellings yields the URLs with u's normal form that a search cannot tell to be
// so: with another spelling of the port or of an address, and with "/" for no path.
func otherSpellings(u url.URL) iter.Seq[url.URL] {
	return func(yield func(url.URL) bool) {
		spellings := append(make([]url.URL, 0, 3), u)
		if _, hasPort := u.Port(); hasPort || strings.HasPrefix(u.Host(), "[") {
			normal := u.WithRaw(url.PartPath, "").Normalize().Components()
			if strings.HasPrefix(u.Host(), "[") {
				u = u.WithRaw(url.PartHost, normal.Host)
			}
			spellings = append(spellings, u.WithRaw(url.PartPort, normal.Port))
		}
		if port, ok := u.PortOrDefault(); ok {
			spellings = append(spellings, u.WithPort(url.PortOf(uint16(port))))
		}
		otherPath, hasOther := map[string]string{"": "/", "/": ""}[u.Path()]
		for i, spelling := range spellings {
			if i > 0 && spelling != spellings[i-1] && !yield(spelling) {
				return
			}
			if hasOther && locate.DefaultPort(u.Scheme()) != "" && !yield(spelling.WithRaw(url.PartPath, otherPath)) {
				return
			}
		}
	}
}

// A reading collects the values of one match.
type reading struct {
	*parsed
	vars       url.Params
	isHarmless bool               // Expand is sure to accept them, and to give the same segments
	seen       map[int]url.Params // by slot, only if a variable stands twice
}

func (p *parsed) match(m *matcher, u url.URL) (url.Params, bool) {
	if u.Err() != nil {
		return nil, false
	}
	r := reading{parsed: p, isHarmless: p.hasShortcut}
	if m.hasRepeats {
		r.seen = map[int]url.Params{}
	}
	text, head := u.Path(), rules{}
	if !m.onlyPath {
		authority := u.Authority()
		if head.schemeEnd = len(u.String()) - len(u.Specific()); u.HasAuthority() {
			head.pathStart = len("//") + len(authority.String())
		}
		head.pathStart += head.schemeEnd
		text = u.String()[:head.pathStart+len(text)]
		head.hostStart = head.pathStart - len(authority.HostPort())
		head.hostStops = locate.IsWeb(u.Scheme(), u.HasAuthority()) || p.variables != nil && p.variables[0].part == url.PartScheme && m.spanners > 0
	}
	if !r.read(m.head, text, head, percent.PlusIsPlus) {
		return nil, false
	}
	if p.opensWithBase() && r.vars[0].Value == "" && text != "" {
		r.vars[0].Value = "/" // Expand does not double it
	}
	ok := r.readQuery(m.parameters, u) &&
		(m.fragment == nil || r.read(m.fragment, fragmentOf(u), rules{}, percent.PlusIsPlus))
	return r.vars, ok && (r.isHarmless || p.expandsLike(r.vars, u, m.onlyPath))
}

// fragmentOf returns the fragment with its "#", if there is one.
func fragmentOf(u url.URL) string {
	text := u.String()
	return text[chars.IndexOrEnd(text, '#'):]
}

// expandsLike reports whether Expand accepts vars, and gives the segments of u.
func (p *parsed) expandsLike(vars url.Params, u url.URL, onlyPath bool) bool {
	back, err := p.expand(vars)
	if err != nil || !onlyPath && (!back.SchemeIs(u.Scheme()) || back.HasAuthority() != u.HasAuthority()) {
		return false
	}
	a, b := back.Path(), u.Path()
	return a == b || strings.Count(a, "/") == strings.Count(b, "/") && percent.Decoded(a, percent.PlusIsPlus) == percent.Decoded(b, percent.PlusIsPlus)
}

// read runs a search, and keeps the values that it finds.
func (r *reading) read(p pattern, text string, how rules, d percent.Dialect) bool {
	var stack [few]trial
	s := search{p, text, stack[:min(len(p), few)], how}
	if len(p) > few {
		s.trials = make([]trial, len(p))
	}
	if !s.run() {
		return false
	}
	for i := range s.trials {
		switch v, t := p[i].variable, &s.trials[i]; {
		case v == nil:
		case t.start == absent:
			r.isHarmless = r.isHarmless && v.part > url.PartPath
		case !r.addItems(v, text[t.start:t.end], d):
			return false
		}
	}
	return true
}

// addItems keeps a variable's value, or each item of its list. After a name, each
// has an "=" in front.
func (r *reading) addItems(v *variable, raw string, d percent.Dialect) bool {
	start := len(r.vars)
	for more := true; more; {
		item := raw
		if more = false; v.explode {
			item, raw, more = strings.Cut(raw, string(v.operator.separator))
		}
		if v.operator.named {
			_, item, _ = strings.Cut(item, "=")
		}
		if !r.add(v, item, d) {
			return false
		}
	}
	return r.agrees(v, start)
}

func (r *reading) add(v *variable, raw string, d percent.Dialect) bool {
	value := raw
	unchanged, ascii := percent.Inspect(raw, d)
	if !unchanged {
		value, _, ascii = percent.Decode(raw, 0, d, percent.KeepStrays)
	}
	r.isHarmless = r.isHarmless && (v.part > url.PartPath || v.isHarmless(value)) && (!v.operator.reserved || len(value) == len(raw))
	if r.vars == nil {
		r.vars = make(url.Params, 0, len(r.names.list))
	}
	r.vars = append(r.vars, url.Param{Key: r.names.list[v.nameIndex], Value: value})
	return (ascii || utf8.ValidString(value)) && len(r.vars) <= limit.Params
}

// agrees drops the values from start on if their variable has been read before, and
// reports whether they were the same.
func (r *reading) agrees(v *variable, start int) bool {
	if r.seen == nil || start == len(r.vars) {
		return true
	}
	values := r.vars[start:]
	earlier, ok := r.seen[v.nameIndex]
	if !ok {
		r.seen[v.nameIndex] = values
		return true
	}
	r.vars = r.vars[:start]
	return slices.Equal(earlier, values)
}

// A queryReader finds the values of a key in a query.
type queryReader struct {
	text    string
	dialect percent.Dialect
	byKey   map[string][]query.Piece // only for many keys, to keep a match linear
}

// values yields the values of key, still encoded, but for the first skip.
func (q *queryReader) values(key string, skip int) iter.Seq[string] {
	return func(yield func(string) bool) {
		var p query.Piece
		for i := 0; ; i++ {
			var found bool
			if q.byKey == nil {
				p, found = query.Find(q.text, p.End, key, q.dialect)
			} else if found = i < len(q.byKey[key]); found {
				p = q.byKey[key][i]
			}
			if !found || i >= skip && !yield(p.Value(q.text)) {
				return
			}
		}
	}
}

func (r *reading) readQuery(parameters []parameter, u url.URL) bool {
	if len(parameters) == 0 {
		return true
	}
	q := queryReader{text: u.Query(), dialect: query.DialectOf(u.Scheme())}
	if query.HasMore(q.text, limit.Params) {
		return false
	}
	if len(parameters) > few {
		q.byKey = map[string][]query.Piece{}
		for p := range query.All(q.text) {
			key := percent.Decoded(p.Key(q.text), q.dialect)
			q.byKey[key] = append(q.byKey[key], p)
		}
	}
	for i := range parameters {
		if !r.readParameter(&parameters[i], &q) {
			return false
		}
	}
	return true
}

func (r *reading) readParameter(p *parameter, q *queryReader) bool {
	start := len(r.vars)
	if p.keyless {
		for piece := range query.All(q.text) {
			if r.readValue(p.value, q.text[piece.Start:piece.End], q.dialect) {
				break
			}
			r.vars = r.vars[:start]
		}
		return true
	}
	for raw := range q.values(p.key, p.skip) {
		if p.named == nil {
			return r.readValue(p.value, raw, q.dialect)
		}
		if !r.add(p.named, raw, q.dialect) {
			return false
		}
		if !p.named.explode {
			break
		}
	}
	return p.named != nil && r.agrees(p.named, start)
}

// readValue prefers to cut raw where Expand would have: in "1,a%2Cb", at the comma.
// Failing that, a literal matches in any spelling, as a form may have escaped it.
func (r *reading) readValue(p pattern, raw string, d percent.Dialect) bool {
	start := len(r.vars)
	return r.read(p, raw, rules{}, d) || len(r.vars) == start && r.read(p, raw, rules{decodes: d}, d)
}
