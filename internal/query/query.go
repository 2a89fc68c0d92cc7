// Package query walks the parameters of a query or a form body. It is the one
// place that knows where "&" and "=" cut.
package query

import (
	"iter"
	"strings"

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
		for start := 0; start < len(q); start++ {
			if q[start] == '&' {
				continue
			}
			end := start + chars.IndexOrEnd(q[start:], '&')
			if !yield(Piece{start, start + chars.IndexOrEnd(q[start:end], '='), end}) {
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

// mayHaveMore goes by the length: a parameter takes a byte, and a separator.
func mayHaveMore(q string, most int) bool { return (len(q)+1)/2 > most }

// Find returns the first parameter whose key decodes to key. It starts at from,
// which is 0 or the End of an earlier parameter.
func Find(q string, from int, key string, d percent.Dialect) (Piece, bool) {
	for p := range All(q[from:]) {
		if p = (Piece{from + p.Start, from + p.KeyEnd, from + p.End}); KeyIs(p.Key(q), key, d) {
			return p, true
		}
	}
	return Piece{}, false
}

// KeyIs reports whether raw decodes to key.
func KeyIs(raw, key string, d percent.Dialect) bool {
	at := 0
	for i := range len(key) {
		if at == len(raw) {
			return false
		}
		var c byte
		if c, at = percent.DecodeByte(raw, at, d); c != key[i] {
			return false
		}
	}
	return at == len(raw)
}

// DialectOf says how the parameters of a URL with a scheme are decoded. Those of a
// mail or a text message are no form (RFC 6068 §5, RFC 5724).
func DialectOf(scheme string) percent.Dialect {
	if len(scheme) == len("mailto") && strings.EqualFold(scheme, "mailto") || len(scheme) == len("sms") && strings.EqualFold(scheme, "sms") {
		return percent.PlusIsPlus
	}
	return percent.PlusIsSpace
}
