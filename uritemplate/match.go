package uritemplate

import (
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

// Match is the inverse of [Template.Expand]. It returns the values that give u, decoded
// and in the order of t, or else [ErrNoMatch]. For one template, its time is linear in u.
//
// Nothing of u is dropped: the values expand to u again. The two may differ only in
// how bytes are escaped, in what [url.URL.Normalize] does before the path, in the order
// of different keys, in "?a" for "?a=", and in empty pieces of the query. Also, a template
// without a fragment ignores u's, and one that begins with a single "/" ignores u's
// scheme and authority. So none of these match:
//
//   - a value that Expand refuses, such as one that climbs;
//   - a parameter that t does not name, or a second value for a variable without "*".
//     To ignore some, remove them first with [url.URL.WithoutParamsFunc];
//   - user info or a port that t has no place for;
//   - a value that is not UTF-8;
//   - an escape in a {+x} that its decoded value would not give again: in a path, "%2F",
//     "%3F", "%23", and "%25" before two hex digits. A {/x*} takes those.
//
// The variables of {?x} and {&x} are optional, and a parameter that t spells out, such
// as "?resource={uri}", is required. Only a variable with "*" gives a list. If the last
// variable of the query is a {?x*} and u has no key x, it takes every parameter that t
// does not name, as the member "x[key]".
//
// An earlier variable takes the most that leaves each later one a value, where it can:
// "{name}.{ext}" reads "a.tar.gz" as "a.tar" and "gz". If Expand refuses those values,
// no others are tried. The template "{+x}" gives the whole text of u, not decoded.
//
// Match gives an [*Error] with [ErrAmbiguous], whatever u is, if t has:
//
//   - a prefix modifier, a {;x*}, or a variable in the key of a parameter;
//   - two variables that nothing separates, or two that can each span segments;
//   - text after a {?x} that no "&" or "#" sets apart;
//   - more than 32 variables besides the {?x} and {&x} of its query.
func (t Template) Match(u url.URL) (url.Params, error) {
	p := t.get()
	m := p.matcher()
	if m.err != nil {
		return nil, new(*m.err) // a copy, as the caller may change it
	}
	var r reader
	r.template, r.matcher, r.allHarmless = p, m, m.hasShortcut
	if u.Err() != nil || !r.read(u) {
		return nil, ErrNoMatch
	}
	if !r.allHarmless || !p.hostIsHarmless(u) {
		if expanded, err := p.expand(r.vars); err != nil || !m.isSameURL(expanded, u) {
			return nil, ErrNoMatch
		}
	}
	return r.vars, nil
}

// A reader collects the values that a URL seems to have for a template. Each of its
// methods reads one part, and reports whether that has the template's shape.
type reader struct {
	template *parsed
	*matcher
	search      search
	vars        url.Params
	allHarmless bool // the values need not be expanded again to be sure of them
}

func (r *reader) read(u url.URL) bool {
	if r.template.isWholeURL() {
		r.vars = url.Params{{Key: r.template.names.list[0], Value: u.String()}}
		return true
	}
	return r.readBeforeQuery(u) && r.readQuery(u) && (r.fragment == nil || r.readPart(r.fragment, fragmentOf(u)))
}

// fragmentOf returns the fragment with its "#", or "" if u has none.
func fragmentOf(u url.URL) string {
	text := u.String()
	return text[chars.IndexOrEnd(text, '#'):]
}

func (r *reader) readBeforeQuery(u url.URL) bool {
	switch {
	case r.onlyPath:
		return r.readPart(&r.path, u.Path())
	case r.template.opensWithBase():
		return r.readFromBase(u)
	case r.fixedPrefix != "" && hasPrefixBeforePath(u, r.fixedPrefix):
		// The scheme and the authority are spelled as in the template, so only the path is left.
	case u.HasAuthority() != r.template.sample.hasAuthority() || !r.readPart(&r.scheme, u.Scheme()):
		return false
	case r.readsAuthorityAsSegment(u):
		text := u.Specific()[len("//"):]
		return r.readPart(r.authorityAndPath, text[:len(u.Authority().String())+len(u.Path())])
	case u.HasAuthority() && !r.readAuthority(u):
		return false
	}
	path := u.Path()
	if r.readPart(&r.path, path) {
		return true
	}
	// "https://h" and "https://h/" are one resource, and a template may have either.
	otherRoot := "/"
	if path == "/" {
		otherRoot = ""
	}
	return isWebRoot(u) && r.readPart(&r.path, otherRoot)
}

// hasPrefixBeforePath reports whether the scheme and the authority of u are exactly prefix.
func hasPrefixBeforePath(u url.URL, prefix string) bool {
	rest, ok := strings.CutPrefix(u.String(), prefix)
	return ok && (rest == "" || rest[0] == '/')
}

func isWebRoot(u url.URL) bool {
	return len(u.Path()) <= len("/") && u.HasAuthority() && locate.DefaultPort(u.Scheme()) != ""
}

func (m *matcher) readsAuthorityAsSegment(u url.URL) bool {
	return m.authorityAndPath != nil && !locate.IsWeb(u.Scheme(), true)
}

// readFromBase reads all before the query in one piece, for a template such as
// "{+base}/users". The base takes at least the scheme and the authority.
func (r *reader) readFromBase(u url.URL) bool {
	l := layoutOf(u.String())
	r.search.leastFirstEnd = l.pathStart
	if !r.readPart(&r.path, l.text[:l.pathEnd]) {
		return false
	}
	r.search.leastFirstEnd = 0
	if r.vars[0].Value == "" && l.pathEnd > 0 {
		r.vars[0].Value = "/" // Expand refuses an empty base, and does not double this one
	}
	return true
}

func (r *reader) readAuthority(u url.URL) bool {
	l := layoutOf(u.String())
	if !r.readPart(&r.user, l.at(l.user())) || !r.readPart(&r.password, l.at(l.password())) {
		return false
	}
	host := l.at(l.host())
	switch {
	case r.hostTakesPort:
		return r.readPart(&r.host, l.text[l.hostStart:l.pathStart])
	case len(r.host.steps) == 0:
		host = normalAddress(host)
	}
	if hasNoPort := len(r.port.steps) == 0 && r.port.tail == ""; hasNoPort {
		return l.portOrDefault() == locate.DefaultPort(l.scheme()) && r.readPart(&r.host, host)
	}
	return r.readPart(&r.host, host) && r.readPart(&r.port, l.portOrDefault())
}

// readPart reads any part but the query.
func (r *reader) readPart(p *pattern, text string) bool {
	return r.find(p, text, normalForm) && r.addFound(text, percent.PlusIsPlus)
}

// find searches a text for the values of a pattern.
func (r *reader) find(p *pattern, text string, how spelling) bool {
	if p.ignoreCase {
		text = lowerCase(text)
	}
	r.search.pattern, r.search.text, r.search.spelling = p, text, how
	return r.search.run()
}

// addFound adds the values that the last search found in a text.
func (r *reader) addFound(text string, d percent.Dialect) bool {
	for i := range r.search.steps {
		v, found := r.search.steps[i].variable, r.search.found[i]
		if found == absent {
			r.allHarmless = false
			continue
		}
		for rest, more := text[found.start:found.end], true; more; {
			item := rest
			if more = false; v.explode {
				item, rest, more = strings.Cut(rest, string(v.operator.separator))
			}
			if v.operator.named {
				_, item, _ = strings.Cut(item, "=")
			}
			if !r.add(v, r.template.names.list[v.nameIndex], item, d) {
				return false
			}
		}
	}
	return true
}

// add decodes one value of v, and adds it under a key. It fails if that is not UTF-8.
func (r *reader) add(v *variable, key, raw string, d percent.Dialect) bool {
	if v.isRepeat {
		return true // the expansion shows whether it agrees with the first
	}
	value := raw
	unchanged, ascii := percent.Inspect(raw, d)
	if !unchanged {
		value, _, ascii = percent.Decode(raw, 0, d, percent.KeepStrays)
	}
	if r.allHarmless && v.part <= url.PartPath {
		// An escape in a {+x} may be one that Expand does not write again, such as "%2F".
		r.allHarmless = v.isHarmless(value) && (unchanged || !v.operator.reserved)
	}
	if r.vars == nil {
		r.vars = make(url.Params, 0, len(r.template.names.list))
	}
	r.vars = append(r.vars, url.Param{Key: key, Value: value})
	return (ascii || utf8.ValidString(value)) && len(r.vars) <= limit.Params
}

// A rawParam is a parameter that is still encoded.
type rawParam struct{ key, value string }

// A groupedQuery holds the parameters of a query, grouped by the keys of a template.
type groupedQuery struct {
	params  []rawParam
	links   []int32 // for the chains through params
	byKey   []chain // in the order of matcher.keys
	unnamed chain   // those with any other key
}

// next removes the first parameter from one of g's chains, and returns it.
func (g *groupedQuery) next(c *chain) rawParam { return g.params[c.pop(g.links)] }

// queryRoom keeps a short groupedQuery on the stack.
type queryRoom struct {
	params [few]rawParam
	links  [few]int32
	byKey  [few]chain
}

// group walks a query once. It fails if that has too many parameters.
func (r *queryRoom) group(keys *nameList, text string, d percent.Dialect) (g groupedQuery, ok bool) {
	g = groupedQuery{params: r.params[:0], links: r.links[:0], byKey: r.byKey[:min(len(keys.list), few)]}
	if len(keys.list) > few {
		g.byKey = make([]chain, len(keys.list))
	}
	for piece := range query.All(text) {
		if len(g.params) == limit.Params {
			return g, false
		}
		g.params, g.links = append(g.params, rawParam{piece.Key(text), piece.Value(text)}), append(g.links, 0)
		if key, isNamed := keys.findEncoded(piece.Key(text), d); isNamed {
			g.byKey[key].add(len(g.params)-1, g.links)
		} else {
			g.unnamed.add(len(g.params)-1, g.links)
		}
	}
	return g, true
}

// readQuery hands each parameter of u to the template's parameters with its key, in
// order, and fails if any is left over.
func (r *reader) readQuery(u url.URL) bool {
	if len(r.parameters) == 0 {
		return strings.Trim(u.Query(), "&") == ""
	}
	var room queryRoom
	d := query.DialectOf(u.Scheme())
	g, ok := room.group(&r.keys, u.Query(), d)
	if !ok || g.unnamed.count > 0 && (r.catchAll == nil || g.byKey[r.catchAll.key].count > 0) {
		return false
	}
	for i := range r.parameters {
		p := &r.parameters[i]
		if !r.readParameter(p, &g, d) || p == r.catchAll && !r.readMembers(p.variable, &g, d) {
			return false
		}
	}
	return !slices.ContainsFunc(g.byKey, func(c chain) bool { return c.count > 0 })
}

// readParameter gives p the next parameter with its key, or all of them if it is a {?x*}.
func (r *reader) readParameter(p *parameter, g *groupedQuery, d percent.Dialect) bool {
	given, v := &g.byKey[p.key], p.variable
	if v == nil {
		if given.count == 0 {
			return false
		}
		// The best cut is where Expand would have made it: in "1,a%2Cb", at the comma. Failing
		// that, a literal matches in any spelling, as a form may have escaped it.
		raw := g.next(given).value
		return (r.find(&p.value, raw, normalForm) || r.find(&p.value, raw, anySpelling(d))) && r.addFound(raw, d)
	}
	for more := true; more && given.count > 0; more = v.explode {
		if !r.add(v, r.template.names.list[v.nameIndex], g.next(given).value, d) {
			return false
		}
	}
	return true
}

// readMembers gives v the parameters that the template does not name.
func (r *reader) readMembers(v *variable, g *groupedQuery, d percent.Dialect) bool {
	for g.unnamed.count > 0 {
		member := g.next(&g.unnamed)
		key := r.template.names.list[v.nameIndex] + "[" + percent.Decoded(member.key, d) + "]"
		if !utf8.ValidString(key) || !r.add(v, key, member.value, d) {
			return false
		}
		r.allHarmless = false // the key may be the name of another variable
	}
	return true
}

var (
	slash = chars.SetOf("/")

	// In a path, "%2C" and "," are the same text, but "%2F" is text and "/" a separator.
	pathSpelling = spelling{percent.PlusIsPlus, &slash}
	textSpelling = anySpelling(percent.PlusIsPlus)
)

// isSameURL reports whether an expansion is u again, apart from the differences that
// Match allows.
func (m *matcher) isSameURL(expanded, u url.URL) bool {
	return expanded == u ||
		(m.onlyPath || m.isSamePrefix(expanded, u)) &&
			(pathSpelling.equal(expanded.Path(), u.Path()) || isWebRoot(expanded) && isWebRoot(u)) &&
			m.isSameQuery(expanded.Query(), u.Query(), query.DialectOf(u.Scheme())) &&
			(m.fragment == nil || textSpelling.equal(fragmentOf(expanded), fragmentOf(u)))
}

// isSamePrefix compares the scheme and the authority.
func (m *matcher) isSamePrefix(expanded, u url.URL) bool {
	if !expanded.SchemeIs(u.Scheme()) || expanded.HasAuthority() != u.HasAuthority() {
		return false
	}
	if m.readsAuthorityAsSegment(u) {
		return textSpelling.equal(expanded.Authority().String(), u.Authority().String())
	}
	a, b := layoutOf(expanded.String()), layoutOf(u.String())
	return textSpelling.equal(a.at(a.user()), b.at(b.user())) &&
		textSpelling.equal(a.at(a.password()), b.at(b.password())) &&
		textSpelling.equal(lowerCase(normalAddress(expanded.Host())), lowerCase(normalAddress(u.Host()))) &&
		a.portOrDefault() == b.portOrDefault()
}

// isSameQuery reports whether two queries have the same values for each key, in order.
func (m *matcher) isSameQuery(textA, textB string, d percent.Dialect) bool {
	if textA == textB {
		return true
	}
	var roomA, roomB queryRoom
	a, okA := roomA.group(&m.keys, textA, d)
	b, okB := roomB.group(&m.keys, textB, d)
	isSameChain := func(inA, inB chain) bool {
		for inA.count > 0 && inB.count > 0 {
			if x, y := a.next(&inA), b.next(&inB); !anySpelling(d).equal(x.key, y.key) || !anySpelling(d).equal(x.value, y.value) {
				return false
			}
		}
		return inA.count == inB.count
	}
	return okA && okB && slices.EqualFunc(a.byKey, b.byKey, isSameChain) && isSameChain(a.unnamed, b.unnamed)
}
