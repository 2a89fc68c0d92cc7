package percent

import (
	"strings"
	"unicode/utf8"
)

// Pieces decodes pieces of one text, from left to right, into one allocation.
type Pieces struct {
	Text    string
	Dialect Dialect
	Strays  Strays

	decoded strings.Builder
	chunk   chunk
}

// Decode returns the decoding of Text[start:end]. It is not whole if a stray has
// stopped it.
func (p *Pieces) Decode(start, end int) (piece string, isWhole, isUTF8 bool) {
	if p.decoded.Cap() == 0 {
		p.decoded.Grow(len(p.Text) - start)
	}
	from := p.decoded.Len()
	read, ascii := decodeOnto(&p.decoded, &p.chunk, p.Text[:end], start, p.Dialect, p.Strays)
	piece = p.decoded.String()[from:]
	return piece, read == end, ascii || utf8.ValidString(piece)
}
