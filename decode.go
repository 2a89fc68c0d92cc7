package url

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"strings"
	"unicode/utf8"
)

// PercentDecode decodes the escapes in s. A "+" stays. A bad escape is
// [ErrEscape], and a result that is not UTF-8 is [ErrUTF8].
func PercentDecode(s string) (string, error) { return asError(decodeText(s, percentOnly)) }

// FormDecode is [PercentDecode] for a form or a query, where "+" is a space.
func FormDecode(s string) (string, error) { return asError(decodeText(s, plusIsSpace)) }

// Decode decodes the escapes in s, to any bytes. A bad one is [ErrEscape].
func (e *Encoding) Decode(s string) (string, error) {
	if len(s) > maxText {
		return "", tooLongError()
	}
	if marksIn(s)&marks(e.dialect()) == 0 {
		return s, nil
	}
	return asError(decodeBytes(s, e.dialect()))
}

// AppendDecode appends to dst what [Encoding.Decode] gives. On an error, it has
// appended what came before the bad escape.
func (e *Encoding) AppendDecode(dst []byte, s string) ([]byte, error) {
	if len(s) > maxText {
		return dst, tooLongError()
	}
	var chunk [256]byte
	for offset := 0; offset < len(s); {
		rest := s[offset:]
		written, read := decodeInto(chunk[:], rest, e.dialect())
		if read == 0 {
			return dst, escapeError(offset)
		}
		if written > cap(dst)-len(dst) {
			dst = slices.Grow(dst, max(written, decodedLength(rest)))
		}
		dst, offset = append(dst, chunk[:written]...), offset+read
	}
	return dst, nil
}

// A dialect is the marks of the bytes that decoding changes.
type dialect marks

const (
	percentOnly = dialect(markPercent)
	plusIsSpace = dialect(markPercent | markPlus)
)

func (e *Encoding) dialect() dialect {
	if e.isForm() {
		return plusIsSpace
	}
	return percentOnly
}

// asError keeps a nil *ParseError from becoming an error that is not nil.
func asError[T any](result T, err *ParseError) (T, error) {
	if err != nil {
		return result, err
	}
	return result, nil
}

func escapeError(offset int) *ParseError { return &ParseError{Offset: offset, Err: ErrEscape} }

// decodedLength is exact if the escapes are whole.
func decodedLength(s string) int { return len(s) - 2*strings.Count(s, "%") }

func decodeText(s string, d dialect) (string, *ParseError) {
	if len(s) > maxText {
		return "", tooLongError()
	}
	found := marksIn(s)
	if found&(marks(d)|markRefused) == 0 {
		return s, nil
	}
	decoded := s
	if found&marks(d) != 0 {
		var err *ParseError
		if decoded, err = decodeBytes(s, d); err != nil {
			return "", err
		}
	}
	return checkUTF8(decoded, s)
}

func decodeBytes(s string, d dialect) (string, *ParseError) {
	var chunk [256]byte
	written, read := decodeInto(chunk[:], s, d)
	if read == len(s) {
		return string(chunk[:written]), nil
	}
	var long strings.Builder
	long.Grow(max(written, decodedLength(s)))
	long.Write(chunk[:written])
	if err := decodeOnto(&long, s[read:], d); err != nil {
		return "", err.from(read)
	}
	return long.String(), nil
}

func decodeOnto(b *strings.Builder, s string, d dialect) *ParseError {
	var chunk [256]byte
	for offset := 0; offset < len(s); {
		written, read := decodeInto(chunk[:], s[offset:], d)
		if read == 0 {
			return escapeError(offset)
		}
		b.Write(chunk[:written])
		offset += read
	}
	return nil
}

// decodeInto decodes src until dst is full or an escape is not whole, and
// leaves rubbish in the rest of dst.
func decodeInto[S byteSeq](dst []byte, src S, d dialect) (written, read int) {
	space := byte('%') // no other byte stands for a space
	if d == plusIsSpace {
		space = '+'
	}
	for read < len(src) && written < len(dst) {
		c := src[read]
		switch {
		case c == '%':
			if !isEscape(src, read) {
				return written, read
			}
			dst[written] = unhex(src[read+1], src[read+2])
			written, read = written+1, read+len("%XX")
		case c == space:
			dst[written] = ' '
			written, read = written+1, read+1
		case read+8 <= len(src) && written+8 <= len(dst):
			// Copy eight bytes, and keep those before the next special one.
			word := load64(src[read : read+8])
			binary.LittleEndian.PutUint64(dst[written:written+8], word)
			plain := bits.TrailingZeros64(findByte(word, '%')|findByte(word, space)) / 8
			written, read = written+plain, read+plain
		default:
			dst[written] = c
			written, read = written+1, read+1
		}
	}
	return written, read
}

// checkUTF8 passes decoded on, or says where in raw its first bad sequence is.
func checkUTF8(decoded, raw string) (string, *ParseError) {
	if utf8.ValidString(decoded) {
		return decoded, nil
	}
	offset := 0
	for {
		r, size := utf8.DecodeRuneInString(decoded)
		if r == utf8.RuneError && size == 1 {
			return "", &ParseError{Offset: offset, Err: ErrUTF8}
		}
		decoded = decoded[size:]
		for range size {
			_, offset = decodeByte(raw, offset, percentOnly)
		}
	}
}

// decodeValid decodes text from a URL, whose escapes are whole, to any bytes.
func decodeValid(s string) string {
	decoded, _ := UnreservedEncoding.Decode(s)
	return decoded
}

// decodeByte reads one byte at s[i], where the escapes are known to be whole.
func decodeByte(s string, i int, d dialect) (c byte, next int) {
	switch c = s[i]; {
	case c == '%':
		return unhex(s[i+1], s[i+2]), i + len("%XX")
	case c == '+' && d == plusIsSpace:
		c = ' '
	}
	return c, i + 1
}

// A pieceDecoder decodes the pieces of one text to UTF-8. All the pieces that
// change share one allocation.
type pieceDecoder struct {
	dialect dialect
	plain   bool // every piece is ASCII and decodes to itself
	size    int
	decoded strings.Builder
}

func newPieceDecoder(whole string, d dialect) pieceDecoder {
	return pieceDecoder{dialect: d, plain: marksIn(whole)&(marks(d)|markRefused) == 0, size: len(whole)}
}

func (p *pieceDecoder) decode(piece string) (string, *ParseError) {
	if p.plain {
		return piece, nil
	}
	return p.decodeMarked(piece)
}

func (p *pieceDecoder) decodeMarked(piece string) (string, *ParseError) {
	found := marksIn(piece)
	switch {
	case found&(marks(p.dialect)|markRefused) == 0:
		return piece, nil
	case found&marks(p.dialect) == 0:
		return checkUTF8(piece, piece)
	case p.decoded.Cap() == 0:
		p.decoded.Grow(p.size)
	}
	start := p.decoded.Len()
	if err := decodeOnto(&p.decoded, piece, p.dialect); err != nil {
		return "", err
	}
	return checkUTF8(p.decoded.String()[start:], piece)
}
