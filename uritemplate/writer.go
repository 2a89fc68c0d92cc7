package uritemplate

import (
	"unicode/utf8"

	"stdurl.example/url/internal/percent"
)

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
