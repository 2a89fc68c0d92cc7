package uritemplate

import (
	"strings"
	"unicode/utf8"

	"stdurl.example/url"
	"stdurl.example/url/internal/limit"
	"stdurl.example/url/internal/percent"
)

// ExpandText returns the expansion of t by RFC 6570, to the letter. It ignores a key
// that t does not name. A prefix modifier on a list or an array is [ErrValue].
//
// The result need not be a valid URL, or the one that was meant: an undefined {id}
// turns "/users/{id}" into the collection. To make a request, use [Template.Expand].
func (t Template) ExpandText(vars ...url.Param) (string, error) {
	p := t.get()
	var room bindingRoom
	values, err := room.bind(p, vars)
	if err != nil {
		return "", err
	}
	text, err := p.write(&values, asText, nil)
	if err != nil {
		return "", err
	}
	return text, nil
}

// Expand returns what [Template.ExpandText] does, as a URL, with three corrections:
//
//   - before any "#", {?x} and {&x} write "?" if no query has begun, and else "&";
//   - after the authority, "[", "]" and a second "#" are escaped;
//   - a final "/" of an opening {+base} is not doubled by a "/" that follows.
//
// Values that would lead to another resource than the template describes give an
// [*Error] with [ErrValue]:
//
//   - a key that t does not name;
//   - before the query, a value, an element or a member's name that is not empty and
//     that [url.URL.Join] would refuse, such as ".." or "/", whatever stands beside it.
//     The text of a {+x} is decoded for this test, and may be "/";
//   - in the path, an undefined or empty {x} or {+x}, an empty {/x}, and an undefined
//     {/x} that more path follows. But the path may end in an empty {+x}, or in an empty
//     last element of a {/x*};
//   - values that leave a segment empty, "." or "..". A {+x} may hold "//", except at
//     its own start and at the start of a web URL's path;
//   - a {+x} that leaves its part: the scheme, the user, the password, the host, the
//     port, the path or one parameter. One that is the whole host may bring a port, and
//     one that opens t a whole scheme and authority. In "https://h{+x}" and
//     "{+base}{+x}", x has to begin with "/";
//   - an undefined user or password;
//   - in a web URL, an empty or undefined value in the host or the port, and a host
//     that [url.CheckHost] refuses.
//
// Under other schemes, a variable that is the whole authority, as in
// "users://{id}/profile", is a first segment: it may hold "@" and ":", and as a {+x} also
// "/". A template that is only "{+x}" takes a query and a fragment too.
func (t Template) Expand(vars ...url.Param) (url.URL, error) {
	u, err := t.get().expand(vars)
	if err != nil {
		return url.URL{}, err
	}
	return u, nil
}

func (p *parsed) expand(vars url.Params) (url.URL, *Error) {
	var room bindingRoom
	values, err := room.bind(p, vars)
	switch {
	case err != nil:
		return url.URL{}, err
	case values.unused >= 0:
		return url.URL{}, p.unusedError(vars[values.unused].Key)
	case p.allHarmless(&values):
		text, err := p.write(&values, asURL, nil)
		if err != nil {
			return url.URL{}, err
		}
		// If the text is no good after all, the full checks find the variable at fault.
		if u, err := url.Parse(text); err == nil && p.hostIsHarmless(u) {
			return u, nil
		}
	}
	return p.expandAndCheck(&values)
}

// few is how many names or parameters fit on the stack, and are found faster by trying
// each one than with a map.
const few = 16

// A chain picks the entries with one key out of a list, without moving them. The list
// has a slice of links beside it, which holds the index of each entry's successor:
//
//	entries   a=1  b=2  a=3  a=4
//	links     2    -    3    -       the chain of a is {first: 0, last: 3, count: 3}
type chain struct{ first, last, count int32 }

func (c *chain) add(entry int, links []int32) {
	if c.count == 0 {
		c.first = int32(entry)
	} else {
		links[c.last] = int32(entry)
	}
	c.last, c.count = int32(entry), c.count+1
}

// pop removes the first entry, and returns its index.
func (c *chain) pop(links []int32) (entry int32) {
	entry, c.first, c.count = c.first, links[c.first], c.count-1
	return entry
}

// A binding is the value of one name: the parameters that the caller gave for it.
type binding struct {
	chain
	isArray bool  // their keys have the form "name[member]"
	size    int64 // the length of their values, added up
}

func (b *binding) isDefined() bool { return b.count > 0 }
func (b *binding) isString() bool  { return b.count == 1 && !b.isArray }
func (b *binding) isEmpty() bool   { return b.isString() && b.size == 0 }

// bindings are the caller's parameters, grouped by name.
type bindings struct {
	vars   url.Params
	links  []int32   // for the chains through vars
	byName []binding // in the order of parsed.names
	unused int       // the index of a parameter that belongs to no binding, or -1
}

func (b *bindings) of(v *variable) *binding { return &b.byName[v.nameIndex] }

// bindingRoom keeps the bindings of a few parameters on the stack.
type bindingRoom struct {
	links  [few]int32
	byName [few]binding
}

// bind groups vars by name. It refuses values that cannot be written at all, so a
// template that repeats a huge value fails before any memory is spent on it.
func (r *bindingRoom) bind(p *parsed, vars url.Params) (b bindings, err *Error) {
	if len(vars) > limit.Params {
		return b, tooLongError(-1, ErrValue, "there are more than 1,000,000 values")
	}
	b = bindings{vars, r.links[:], r.byName[:], -1}
	if len(vars) > few || len(p.names.list) > few {
		b.links, b.byName = make([]int32, len(vars)), make([]binding, len(p.names.list))
	}
	for i := range vars {
		if name, isMember, ok := p.names.findKey(vars[i].Key); ok {
			b.add(&b.byName[name], i, isMember)
		} else if b.unused < 0 {
			b.unused = i
		}
	}
	var leastSize int64
	for i := range p.variables {
		switch v := &p.variables[i]; {
		case v.maxLength == 0:
			leastSize += b.of(v).size
		case b.of(v).isDefined() && !b.of(v).isString():
			return b, p.errorAt(v, ErrValue, "has a prefix modifier, and cannot be a list or an array")
		}
	}
	if limit.Exceeded(leastSize) {
		return b, longExpansionError()
	}
	return b, nil
}

// add gives parameter i to a binding. Where a name has both members and a value of its
// own, the members are unused.
func (b *bindings) add(to *binding, i int, isMember bool) {
	if to.isDefined() && to.isArray != isMember {
		if isMember {
			b.unused = i
			return
		}
		b.unused, *to = int(to.first), binding{}
	}
	to.add(i, b.links)
	to.isArray, to.size = isMember, to.size+int64(len(b.vars[i].Value))
}

func (p *parsed) unusedError(key string) *Error {
	if name, _, ok := p.names.findKey(key); ok {
		return &Error{Offset: -1, Name: p.names.list[name], Err: ErrValue, reason: "is given both as a value and as an array; give one of the two"}
	}
	if name, _, ok := cutMember(key); ok {
		key = name
	}
	return &Error{Offset: -1, Name: key, Err: ErrValue, reason: "is not in the template; check its spelling, or add it to the URL with AddParams"}
}

// An output says whether an expansion gets the corrections that Expand describes.
type output bool

const (
	asText output = false
	asURL  output = true
)

// A span is where the value of a variable stands in a text, after its operator's lead.
type span struct{ start, end int }

// write returns the expansion. Unless spans is nil, it notes there where each variable went.
func (p *parsed) write(values *bindings, as output, spans []span) (string, *Error) {
	var w writer
	w.Limited, w.as = true, as
	for i := range p.variables {
		v := &p.variables[i]
		if v.isFirst {
			w.literal(&v.before)
		}
		value := values.of(v)
		if value.isDefined() {
			w.lead(v.operator)
		}
		start := w.Len()
		switch {
		case value.isString():
			text := v.truncate(values.vars[value.first].Value)
			if v.isBase && as == asURL && p.slashFollowsBase(values) {
				text = withoutFinalSlash(text)
			}
			w.item(v, text)
		case value.isDefined():
			w.listOrArray(v, values)
		}
		if spans != nil {
			spans[i] = span{start, w.Len()}
		}
	}
	if w.literal(&p.tail); w.TooLong() {
		return "", longExpansionError()
	}
	return w.String(), nil
}

// withoutFinalSlash removes a "/" that ends the path of a base. Those of "file://" are no
// part of a path.
func withoutFinalSlash(base string) string {
	if strings.HasSuffix(base, "://") {
		return base
	}
	return strings.TrimSuffix(base, "/")
}

// slashFollowsBase reports whether the first byte after the first variable is a "/".
func (p *parsed) slashFollowsBase(values *bindings) bool {
	for i := 1; i < len(p.variables); i++ {
		v := &p.variables[i]
		switch value := values.of(v); {
		case v.before.text != "":
			return v.before.text[0] == '/'
		case !value.isDefined():
		case v.isFirst && v.operator == plus:
			return value.isString() && strings.HasPrefix(values.vars[value.first].Value, "/")
		default:
			return v.operator.lead == '/'
		}
	}
	return strings.HasPrefix(p.tail.text, "/")
}

// A writer writes the pieces of an expansion, by RFC 6570 §3.
type writer struct {
	percent.Buffer
	as                    output
	hasValue              bool // the current expression has written a value
	hasQuery, hasFragment bool // a "?" or a "#" of the template has been written
}

// literal writes what stands before an expression, or after the last.
func (w *writer) literal(l *literal) {
	w.hasValue, w.hasQuery, w.hasFragment = false, w.hasQuery || l.hasQuestion, w.hasFragment || l.hasHash
	if w.as == asURL {
		w.Write(l.inURL)
	} else {
		w.Write(l.text)
	}
}

// lead writes what stands before a variable that is defined.
func (w *writer) lead(o *operator) {
	lead := o.lead
	switch {
	case w.hasValue:
		lead = o.separator
	case w.as == asURL && o.isQuery() && !w.hasFragment:
		if lead = '?'; w.hasQuery {
			lead = '&'
		}
	}
	w.hasValue, w.hasQuery, w.hasFragment = true, w.hasQuery || lead == '?', w.hasFragment || lead == '#'
	if lead != 0 {
		w.Byte(lead)
	}
}

// item writes a string, or one element of an exploded list.
func (w *writer) item(v *variable, text string) {
	if v.operator.named {
		w.Write(v.name)
		w.equals(v.operator, text)
	}
	w.encode(v.operator, text)
}

func (w *writer) listOrArray(v *variable, values *bindings) {
	o, separator := v.operator, v.operator.separator
	if !v.explode {
		if separator = ','; o.named {
			w.Write(v.name)
			w.Byte('=')
		}
	}
	for rest := *values.of(v); rest.count > 0 && !w.TooLong(); {
		switch param := &values.vars[rest.pop(values.links)]; {
		case rest.isArray:
			_, member, _ := cutMember(param.Key)
			if w.encode(o, member); v.explode {
				w.equals(o, param.Value)
			} else {
				w.Byte(',')
			}
			w.encode(o, param.Value)
		case v.explode:
			w.item(v, param.Value)
		default:
			w.encode(o, param.Value)
		}
		if rest.count > 0 {
			w.Byte(separator)
		}
	}
}

// equals writes the "=" after a name, which {;x} leaves out before an empty value.
func (w *writer) equals(o *operator, value string) {
	if value != "" || o.lead != ';' {
		w.Byte('=')
	}
}

func (w *writer) encode(o *operator, s string) {
	if o.reserved {
		w.Repair(reservedEncoding, s)
	} else {
		w.Encode(percent.Unreserved, s)
	}
}

// truncate applies a prefix modifier, such as that of {x:3}, if v has one.
func (v *variable) truncate(s string) string {
	if v.maxLength == 0 {
		return s
	}
	return s[:prefixLength(s, v.maxLength, v.operator.reserved)]
}

// prefixLength returns how many bytes the first n characters of s take. With hasEscapes,
// "%C3%A9" is one character. In text that is not UTF-8, one still ends after four bytes.
func prefixLength(s string, n int, hasEscapes bool) int {
	for i, size := 0, utf8.UTFMax; i < len(s); size++ {
		c, next := s[i], i+1
		if hasEscapes {
			c, next = percent.DecodeByte(s, i, percent.PlusIsPlus)
		}
		if utf8.RuneStart(c) || size == utf8.UTFMax {
			if n, size = n-1, 0; n < 0 {
				return i
			}
		}
		i = next
	}
	return len(s)
}
