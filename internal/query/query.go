// Package query finds the parameters of a query or a form body, which it splits at each
// "&" and then at the first "=".
package query

import (
	"iter"

	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/percent"
)

// A Piece is where one parameter stands in a query.
//
//	a=1&key=value&b
//	    ^  ^     ^End
//	Start  KeyEnd
type Piece struct{ Start, KeyEnd, End int }

// Key returns the key, still encoded.
func (p Piece) Key(q string) string { return q[p.Start:p.KeyEnd] }

// Value returns the value, still encoded.
func (p Piece) Value(q string) string { return q[p.ValueStart():p.End] }

// ValueStart returns where the value starts.
func (p Piece) ValueStart() int { return min(p.KeyEnd+len("="), p.End) }

// Bare reports whether the parameter has no "=".
func (p Piece) Bare() bool { return p.KeyEnd == p.End }

// All yields each parameter of q. Nothing between two "&" is no parameter.
func All(q string) iter.Seq[Piece] {
	return func(yield func(Piece) bool) {
		equals := -1 // the next "=", which may be in a later parameter
		for start := 0; start < len(q); start++ {
			if q[start] == '&' {
				continue
			}
			// Each search gets all the rest, so that it need not branch on a short length.
			end := start + chars.IndexOrEnd(q[start:], '&')
			if equals < start {
				equals = start + chars.IndexOrEnd(q[start:], '=')
			}
			if !yield(Piece{start, min(equals, end), end}) {
				return
			}
			start = end
		}
	}
}

// HasMore reports whether q has more than most parameters.
func HasMore(q string, most int) bool {
	if !mayHaveMore(q, most) {
		return false
	}
	for range All(q) {
		if most--; most < 0 {
			break
		}
	}
	return most < 0
}

// mayHaveMore reports whether q is long enough to hold more than most parameters.
func mayHaveMore(q string, most int) bool { return (len(q)+1)/2 > most }

// Find returns the first parameter whose key decodes to key. It starts at from,
// which is 0 or the End of an earlier parameter.
func Find(q string, from int, key string, d percent.Dialect) (Piece, bool) {
	start, keyEnd, found := findKey(q, from, key, d)
	return Piece{start, keyEnd, keyEnd + chars.IndexOrEnd(q[keyEnd:], '&')}, found
}

// Lookup is Find from the start, for a caller that wants the value. It also reports
// whether that is plain, and so needs no decoding.
func Lookup(q, key string, d percent.Dialect) (p Piece, isPlain, found bool) {
	if p.Start, p.KeyEnd, found = findKey(q, 0, key, d); !found {
		return p, false, false
	}
	if p.End, isPlain = chars.PlainValueEnd(q, p.KeyEnd); !isPlain {
		p.End += chars.IndexOrEnd(q[p.End:], '&')
	}
	return p, isPlain, true
}

func findKey(q string, start int, key string, d percent.Dialect) (_, keyEnd int, found bool) {
	for ; start < len(q); start += chars.IndexOrEnd(q[start:], '&') + len("&") {
		// For "page", this passes over each of "a=1&b=2&c=3" with no closer look.
		if c := q[start]; key != "" && c != key[0] && c != '%' && c != '+' || c == '&' {
			continue
		}
		if keyEnd, found = matchKey(q, start, key, d); found {
			return start, keyEnd, true
		}
	}
	return len(q), len(q), false
}

// KeyIs reports whether a key as a query writes it decodes to key.
func KeyIs(raw, key string, d percent.Dialect) bool {
	_, ok := matchKey(raw, 0, key, d)
	return ok
}

// matchKey reports whether the key that starts at q[at] decodes to key, and where it ends.
func matchKey(q string, at int, key string, d percent.Dialect) (end int, ok bool) {
	for i := range len(key) {
		if at == len(q) {
			return 0, false
		}
		c, next := q[at], at+1
		if !literal.Has(c) {
			if c == '&' || c == '=' {
				return 0, false
			}
			c, next = percent.DecodeByte(q, at, d)
		}
		if at = next; c != key[i] {
			return 0, false
		}
	}
	return at, at == len(q) || q[at] == '=' || q[at] == '&'
}

var literal = chars.AllBut("&=%+")

// DialectOf says how the parameters of a URL with a scheme are decoded. Those of a
// mail or a text message are no form (RFC 6068 §5, RFC 5724).
func DialectOf(scheme string) percent.Dialect {
	if chars.EqualFold(scheme, "mailto") || chars.EqualFold(scheme, "sms") {
		return percent.PlusIsPlus
	}
	return percent.PlusIsSpace
}
