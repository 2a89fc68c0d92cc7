package url

import (
	"math/bits"
	"strings"
)

// A pieceDecoder decodes the pieces of one text to UTF-8, from left to right.
// All the pieces that change share one allocation.
type pieceDecoder struct {
	text    string
	dialect dialect
	err     *ParseError // of the last piece that failed, with its offset in text

	plainEnd int // from the last piece up to here, text is its own decoding
	decoded  strings.Builder
}

func (p *pieceDecoder) decode(start, end int) string {
	if end <= p.plainEnd {
		return p.text[start:end]
	}
	return p.decodeAhead(start, end)
}

func (p *pieceDecoder) decodeAhead(start, end int) string {
	piece := p.text[start:end]
	if p.plainEnd = plainEnd(p.text, max(start, p.plainEnd), p.dialect); end <= p.plainEnd {
		return piece
	}
	if p.decoded.Cap() == 0 {
		p.decoded.Grow(len(p.text) - start)
	}
	from := p.decoded.Len()
	ascii, err := decodeOnto(&p.decoded, piece, p.dialect)
	decoded := p.decoded.String()[from:]
	if err == nil && !ascii {
		decoded, err = checkUTF8(decoded, piece)
	}
	if err != nil {
		p.err = err.from(start)
	}
	return decoded
}

// plainEnd returns the index of the first byte from i on that decoding changes
// or that is not ASCII, or else len(s).
func plainEnd(s string, i int, d dialect) int {
	for ; i < len(s); i += 8 {
		word := wordAt(s, i)
		stops := word&topBits | findByte(word, '%')
		if d == plusIsSpace {
			stops |= findByte(word, '+')
		}
		if stops != 0 {
			return i + bits.TrailingZeros64(stops)/8
		}
	}
	return len(s)
}
