package uritemplate

import (
	"slices"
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
	text, err := t.get().expand(vars, nil)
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
	spans := stack[:]
	if len(p.variables) > few {
		spans = make([]span, len(p.variables))
	}
	text, err := p.expand(vars, spans)
	if err != nil {
		return url.URL{}, err
	}
	return p.judge(text, spans[:len(p.variables)])
}

// A span is where one variable's value stands in an expansion, after its lead.
type span struct {
	start, end int
	defined    bool
	empty      bool // the value is, or one that has a segment to itself
}

// expand is the one expansion. Given spans to fill, it is Expand's.
func (p *parsed) expand(vars url.Params, spans []span) (string, *Error) {
	if len(vars) > limit.Params {
		return "", tooLongError(ErrValue)
	}
	var room bindingRoom
	values, unused := room.bind(&p.names, vars)
	mends := spans != nil
	if mends && unused >= 0 {
		return "", p.unusedError(vars[unused].Key)
	}
	var stack [256]byte
	out := stack[:0]
	if size := p.leastSize(&values); size > limit.Text {
		return "", tooLongError(ErrValue)
	} else if size > int64(len(stack)) {
		out = make([]byte, 0, size+size/2)
	}

	var at progress
	started := false // the expression has written a value
	for i := range p.variables {
		v := &p.variables[i]
		if v.first {
			out, started = at.appendLiteral(out, &v.before, mends), false
		}
		value := &values.slots[v.slot]
		s := span{start: len(out), defined: value.count > 0}
		if s.defined {
			if v.prefix > 0 && (value.count > 1 || value.isArray) {
				return "", p.fault(v, ErrValue, "has a prefix modifier, and cannot be a list or an array")
			}
			out, started = at.appendLead(out, v.operator, started, mends), true
			s.start = len(out)
			if out, s.empty = v.appendValue(out, &values, value); len(out) > limit.Text {
				return "", tooLongError(ErrValue)
			}
		}
		if mends {
			s.end = len(out)
			spans[i] = s
		}
	}
	if out = at.appendLiteral(out, &p.tail, mends); len(out) > limit.Text {
		return "", tooLongError(ErrValue)
	}
	if mends && p.opensWithBase() {
		out = withoutDoubledSlash(out, spans[:len(p.variables)])
	}
	return string(out), nil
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

func (p *parsed) leastSize(values *bindings) int64 {
	size := int64(p.literalSize)
	for i := range p.variables {
		if v := &p.variables[i]; v.prefix == 0 {
			size += values.slots[v.slot].size
		}
	}
	return size
}

// progress says which delimiters an expansion has written.
type progress struct{ question, hash bool }

func (at *progress) appendLiteral(out []byte, l *literal, mends bool) []byte {
	at.question, at.hash = at.question || l.hasQuestion, at.hash || l.hasHash
	if mends {
		return append(out, l.mended...)
	}
	return append(out, l.text...)
}

func (at *progress) appendLead(out []byte, o *operator, started, mends bool) []byte {
	lead := o.lead
	switch {
	case started:
		lead = o.separator
	case lead == 0:
		return out
	case mends && o.isQuery() && !at.hash:
		if lead = '?'; at.question {
			lead = '&'
		}
	}
	at.question, at.hash = at.question || lead == '?', at.hash || lead == '#'
	return append(out, lead)
}

func withoutDoubledSlash(out []byte, spans []span) []byte {
	end := spans[0].end
	if end == 0 || end == len(out) || out[end-1] != '/' || out[end] != '/' {
		return out
	}
	spans[0].start++
	for i := range spans {
		spans[i].start, spans[i].end = spans[i].start-1, spans[i].end-1
	}
	return slices.Delete(out, end-1, end)
}

// appendValue is RFC 6570 §3.2.1, for a variable that is defined.
func (v *variable) appendValue(out []byte, values *bindings, value *binding) (_ []byte, empty bool) {
	o := v.operator
	isSingle := value.count == 1 && !value.isArray
	if o.named && !v.explode && !isSingle {
		out = append(append(out, v.name...), '=')
	}
	for n, i := int32(0), value.first; n < value.count; n, i = n+1, values.next[i] {
		param := &values.vars[i]
		if n > 0 && v.explode {
			out = append(out, o.separator)
		} else if n > 0 {
			out = append(out, ',')
		}
		text := param.Value
		switch {
		case value.isArray:
			_, member, _ := cutMember(param.Key)
			if out = o.appendEncoded(out, member); v.explode {
				out = o.appendEquals(out, text)
			} else {
				out = append(out, ',')
			}
		case o.named && (isSingle || v.explode):
			out = o.appendEquals(append(out, v.name...), text)
		case text == "":
			empty = empty || isSingle || v.explode && o.lead == '/'
		}
		if v.prefix > 0 {
			text = text[:prefixLength(text, v.prefix, o.reserved)]
		}
		out = o.appendEncoded(out, text)
	}
	return out, empty
}

func (o *operator) appendEquals(out []byte, value string) []byte {
	if value == "" && o.lead == ';' {
		return out
	}
	return append(out, '=')
}

func (o *operator) appendEncoded(out []byte, s string) []byte {
	if o.reserved {
		return percent.AppendMended(out, reservedEncoding, s)
	}
	return url.UnreservedEncoding.AppendEncode(out, s)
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
