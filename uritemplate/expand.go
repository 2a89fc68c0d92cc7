package uritemplate

import (
	"slices"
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
	text, _, err := t.get().expand(vars, nil)
	if err != nil {
		return "", err
	}
	return text, nil
}

// Expand returns what [Template.ExpandText] does, as a URL, with three mends:
//
//   - before any "#", {?x} and {&x} write "?" if no query has begun, and else "&";
//   - after the authority, "[", "]" and a second "#" are escaped;
//   - a final "/" of an opening {+base} is not doubled by a "/" that follows.
//
// What would go astray without a word is an [*Error] with [ErrValue]:
//
//   - a key that t does not name;
//   - in the path, an undefined or empty {x} or {+x}, an empty {/x}, and an undefined
//     {/x} that more path follows; but an empty {+x} may end the path;
//   - values that make a segment vanish or climb once it is decoded (see
//     [url.URL.Join]), though a {+x} may end the path with a "/";
//   - a {+x} that reaches outside its part. One that opens t may bring a whole scheme
//     and authority, and one straight after "//" a port. One straight after other host
//     text or after an opening {+base} has to begin with "/";
//   - in a web URL, an empty or undefined value in the host or the port, and a host
//     that [url.CheckHost] refuses. Under other schemes, as in "users://42/profile",
//     the authority counts as a first segment.
func (t Template) Expand(vars ...url.Param) (url.URL, error) {
	u, err := t.get().expandURL(vars)
	if err != nil {
		return url.URL{}, err
	}
	return u, nil
}

func (p *parsed) expandURL(vars url.Params) (url.URL, *Error) {
	var stack [few]span
	spans := stack[:min(len(p.variables), few)]
	if len(p.variables) > few {
		spans = make([]span, len(p.variables))
	}
	text, isHarmless, err := p.expand(vars, spans)
	if err != nil {
		return url.URL{}, err
	}
	if isHarmless {
		if u, err := url.Parse(text); err == nil {
			return u, nil
		}
	}
	return p.judge(text, spans)
}

// A span is where one variable's value stands in an expansion, after its lead.
type span struct {
	start, end int
	defined    bool
	empty      bool // the value is, or one that has a segment to itself
}

// expand is the one expansion. Given spans to fill, it is Expand's, and also reports
// whether the result is sure to pass judgment.
func (p *parsed) expand(vars url.Params, spans []span) (text string, isHarmless bool, err *Error) {
	if len(vars) > limit.Params {
		return "", false, tooLongError(ErrValue)
	}
	var room bindingRoom
	values, unused := room.bind(&p.names, vars)
	var w writer
	if w.mends = spans != nil; w.mends && unused >= 0 {
		return "", false, p.unusedError(vars[unused].Key)
	}
	if w.Limited = true; p.leastSize(&values) > limit.Text {
		return "", false, tooLongError(ErrValue)
	}

	isHarmless = p.isPlain
	for i := range p.variables {
		v := &p.variables[i]
		if v.first {
			w.literal(&v.before)
		}
		value := &values.slots[v.slot]
		s := span{start: w.Len(), defined: value.count > 0}
		switch {
		case value.isString():
			text := vars[value.first].Value
			w.lead(v.operator)
			s.start, s.empty = w.Len(), text == ""
			isHarmless = isHarmless && v.isHarmless(text)
			if i == 0 && w.mends && p.opensWithBase() && p.slashFollowsBase(&values) {
				text = strings.TrimSuffix(v.cut(text), "/")
			}
			w.item(v, v.cut(text))
		case !s.defined:
			isHarmless = isHarmless && v.part > url.PartPath
		case v.prefix > 0:
			return "", false, p.fault(v, ErrValue, "has a prefix modifier, and cannot be a list or an array")
		default:
			w.lead(v.operator)
			s.start, isHarmless = w.Len(), isHarmless && v.part > url.PartPath
			s.empty = w.composite(v, &values, value)
		}
		if s.end = w.Len(); w.mends {
			spans[i] = s
		}
	}
	if w.literal(&p.tail); w.TooLong() {
		return "", false, tooLongError(ErrValue)
	}
	return w.String(), isHarmless, nil
}

// leastSize adds up the values that are written whole. With it, a template that repeats
// a huge value is refused before any memory is spent.
func (p *parsed) leastSize(values *bindings) (size int64) {
	for i := range p.variables {
		if v := &p.variables[i]; v.prefix == 0 {
			size += values.slots[v.slot].size
		}
	}
	return size
}

// slashFollowsBase reports whether the first byte after the first variable is a "/".
func (p *parsed) slashFollowsBase(values *bindings) bool {
	for i := 1; i < len(p.variables); i++ {
		v := &p.variables[i]
		switch value := &values.slots[v.slot]; {
		case v.before.text != "":
			return v.before.text[0] == '/'
		case value.count == 0:
		case v.first && v.operator.isPlus():
			return value.isString() && strings.HasPrefix(values.vars[value.first].Value, "/")
		default:
			return v.operator.lead == '/'
		}
	}
	return strings.HasPrefix(p.tail.text, "/")
}

func (p *parsed) unusedError(key string) *Error {
	if name, _, ok := cutMember(key); ok {
		if slot, known := p.names.find(name); known {
			return &Error{Offset: -1, Name: p.names.list[slot], Err: ErrValue, reason: "is given both as a value and as an array; give one of the two"}
		}
		key = name
	}
	return &Error{Offset: -1, Name: key, Err: ErrValue, reason: "is not in the template; check its spelling, or add it to the URL with AddParams"}
}

// few is how many names, or values, are handled on the stack by trying each one.
const few = 16

// A nameIndex gives each name a slot, and finds it by a key.
type nameIndex struct {
	list    []string       // decoded, by slot
	decoded map[string]int // the slots of those
	written map[string]int // of the names that are written with escapes
}

func (x *nameIndex) add(written string) (slot int) {
	if x.decoded == nil {
		x.decoded, x.written = map[string]int{}, map[string]int{}
	}
	name := percent.Decoded(written, percent.PlusIsPlus)
	slot, known := x.decoded[name]
	if !known {
		slot, x.list = len(x.list), append(x.list, name)
		x.decoded[name] = slot
	}
	if name != written {
		x.written[written] = slot
	}
	return slot
}

func (x *nameIndex) find(key string) (slot int, ok bool) {
	if len(x.list) <= few {
		slot = slices.Index(x.list, key)
		ok = slot >= 0
	} else {
		slot, ok = x.decoded[key]
	}
	if !ok {
		slot, ok = x.written[key]
	}
	return slot, ok
}

// cutMember splits the key "name[member]".
func cutMember(key string) (name, member string, ok bool) {
	name, rest, _ := strings.Cut(key, "[")
	member, ok = strings.CutSuffix(rest, "]")
	return name, member, ok
}

// A binding is the value of one variable: a chain through the list of parameters.
type binding struct {
	first, count int32
	isArray      bool  // the parameters are members
	size         int64 // of their values
}

func (b *binding) isString() bool { return b.count == 1 && !b.isArray }

// bindings holds the value of each slot.
type bindings struct {
	vars  url.Params
	slots []binding
	next  []int32 // for each parameter, the next of the same variable
}

// bindingRoom is room on the stack for bindings.
type bindingRoom struct {
	slots [few]binding
	next  [few]int32
}

// bind sorts vars into slots. It also returns the first that it had no use for, or -1.
func (r *bindingRoom) bind(names *nameIndex, vars url.Params) (b bindings, unused int) {
	b, unused = bindings{vars, r.slots[:], r.next[:]}, -1
	if len(names.list) > few || len(vars) > few {
		b.slots, b.next = make([]binding, len(names.list)), make([]int32, len(vars))
	}
	for i := len(vars) - 1; i >= 0; i-- { // backwards, so that each chain runs forwards
		slot, isPlain := names.find(vars[i].Key)
		known := isPlain
		if !known {
			if name, _, ok := cutMember(vars[i].Key); ok {
				slot, known = names.find(name)
			}
		}
		if !known || !isPlain && b.slots[slot].count > 0 && !b.slots[slot].isArray {
			unused = i
			continue
		}
		value := &b.slots[slot]
		if isPlain && value.isArray { // the name itself wins over members
			unused, *value = int(value.first), binding{}
		}
		b.next[i] = value.first
		*value = binding{int32(i), value.count + 1, !isPlain, value.size + int64(len(vars[i].Value))}
	}
	return b, unused
}

// A writer writes an expansion, by RFC 6570 §3.
type writer struct {
	percent.Buffer
	mends          bool // as Expand does
	started        bool // the expression has written a value
	question, hash bool // which delimiters have been written
}

// literal writes what stands before an expression, or after the last.
func (w *writer) literal(l *literal) {
	w.started, w.question, w.hash = false, w.question || l.hasQuestion, w.hash || l.hasHash
	if w.mends {
		w.Write(l.mended)
	} else {
		w.Write(l.text)
	}
}

// lead writes what stands before a variable that is defined.
func (w *writer) lead(o *operator) {
	lead := o.lead
	switch {
	case w.started:
		lead = o.separator
	case w.mends && o.isQuery() && !w.hash:
		if lead = '?'; w.question {
			lead = '&'
		}
	}
	w.started, w.question, w.hash = true, w.question || lead == '?', w.hash || lead == '#'
	if lead != 0 {
		w.Byte(lead)
	}
}

// item writes a string, or one item of an exploded list.
func (w *writer) item(v *variable, text string) {
	if v.operator.named {
		w.Write(v.name)
		w.equals(v.operator, text)
	}
	w.encode(v.operator, text)
}

// composite writes a list or an array, and reports whether it leaves a segment empty.
func (w *writer) composite(v *variable, values *bindings, value *binding) (hasEmptySegment bool) {
	o, separator := v.operator, v.operator.separator
	if !v.explode {
		if separator = ','; o.named {
			w.Write(v.name)
			w.Byte('=')
		}
	}
	for n, i := int32(0), value.first; n < value.count && !w.TooLong(); n, i = n+1, values.next[i] {
		if n > 0 {
			w.Byte(separator)
		}
		switch text := values.vars[i].Value; {
		case value.isArray:
			_, member, _ := cutMember(values.vars[i].Key)
			if w.encode(o, member); v.explode {
				w.equals(o, text)
			} else {
				w.Byte(',')
			}
			w.encode(o, text)
		case v.explode:
			w.item(v, text)
			hasEmptySegment = hasEmptySegment || text == "" && separator == '/'
		default:
			w.encode(o, text)
		}
	}
	return hasEmptySegment
}

func (w *writer) equals(o *operator, value string) {
	if value != "" || o.lead != ';' {
		w.Byte('=')
	}
}

func (w *writer) encode(o *operator, s string) {
	if o.reserved {
		w.Mend(reservedEncoding, s)
	} else {
		w.Encode(percent.Unreserved, s)
	}
}

// cut applies any prefix modifier.
func (v *variable) cut(s string) string {
	if v.prefix == 0 {
		return s
	}
	return s[:prefixLength(s, v.prefix, v.operator.reserved)]
}

// prefixLength measures the first n characters of s, which may be in escapes.
func prefixLength(s string, n int, hasEscapes bool) int {
	for i, tail := 0, 0; i < len(s); {
		c, next := s[i], i+1
		if hasEscapes {
			c, next = percent.DecodeByte(s, i, percent.PlusIsPlus)
		}
		if tail++; utf8.RuneStart(c) || i == 0 || tail == utf8.UTFMax {
			if n, tail = n-1, 0; n < 0 {
				return i
			}
		}
		i = next
	}
	return len(s)
}
