package uritemplate

import (
	"strings"

	"stdurl.example/url"
	"stdurl.example/url/internal/limit"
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
