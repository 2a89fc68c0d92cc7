package query

import (
	"iter"

	"stdurl.example/url/internal/chars"
)

// Encoded says which halves of a parameter need decoding, or a check that they are UTF-8.
type Encoded struct{ Key, Value bool }

// Scan is All for a caller that decodes. In "a=1&b=2&c=x+y", one search finds the "+",
// and so shows that the five halves before its own are plain.
func Scan(q string) iter.Seq2[Piece, Encoded] {
	return func(yield func(Piece, Encoded) bool) {
		next := -1 // the next encoded byte, which may be in a later parameter
		for p := range All(q) {
			if next < p.Start {
				next = chars.NextEncoded(q, p.Start)
			}
			inKey := next < p.KeyEnd
			if inKey {
				next = chars.NextEncoded(q, p.KeyEnd)
			}
			if !yield(p, Encoded{inKey, next < p.End}) {
				return
			}
		}
	}
}
