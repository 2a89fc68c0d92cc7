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
func PercentDecode(s string) (string, error) { return decode(s, percentOnly, utf8Text) }

// FormDecode is [PercentDecode] for a form or a query, where "+" is a space.
func FormDecode(s string) (string, error) { return decode(s, plusIsSpace, utf8Text) }

// Decode decodes the escapes in s, to any bytes. A bad one is [ErrEscape].
func (e *Encoding) Decode(s string) (string, error) { return decode(s, e.dialect(), anyBytes) }

// AppendDecode appends to dst what [Encoding.Decode] gives. On an error, it has
// appended what came before the bad escape.
func (e *Encoding) AppendDecode(dst []byte, s string) ([]byte, error) {
	if len(s) > maxText {
		return dst, tooLongError()
	}
	var out chunk
	for offset := 0; offset < len(s); {
		rest := s[offset:]
		written, read, _ := decodeInto(&out, rest, e.dialect())
		if read == 0 {
			return dst, escapeError(offset)
		}
		if written > cap(dst)-len(dst) {
			dst = slices.Grow(dst, max(written, decodedLength(rest)))
		}
		dst, offset = append(dst, out[:written]...), offset+read
	}
	return dst, nil
}

// A dialect says which bytes decoding changes. It is a bit of decodeTraits.
type dialect uint8

const (
	percentOnly dialect = 1 << iota
	plusIsSpace
	traitASCII = 1 << iota
)

// decodeTraits holds for each byte the dialects that leave it as it is, and
// whether it is ASCII.
var decodeTraits = func() (table [256]uint8) {
	for c := range table {
		if table[c] = uint8(percentOnly | plusIsSpace); c < utf8.RuneSelf {
			table[c] |= traitASCII
		}
	}
	table['%'] &^= uint8(percentOnly | plusIsSpace)
	table['+'] &^= uint8(plusIsSpace)
	return table
}()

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

// A result is what decoded bytes have to be.
type result bool

const (
	anyBytes result = false
	utf8Text result = true
)

func decode(s string, d dialect, want result) (string, error) {
	if len(s) > maxText {
		return "", tooLongError()
	}
	traits := sharedBits(&decodeTraits, s[:min(len(s), 16)]) // escapes mostly show early
	if traits&uint8(d) != 0 && len(s) > 16 {
		traits = sharedBits(&decodeTraits, s)
	}
	decoded, ascii := s, traits&traitASCII != 0
	if traits&uint8(d) == 0 {
		var err *ParseError
		if decoded, ascii, err = decodeChanging(s, d); err != nil {
			return "", err
		}
	}
	if ascii || want == anyBytes {
		return decoded, nil
	}
	return asError(checkUTF8(decoded, s))
}

func decodeChanging(s string, d dialect) (decoded string, ascii bool, err *ParseError) {
	var out chunk
	written, read, ascii := decodeInto(&out, s, d)
	switch {
	case read == len(s):
		return string(out[:written]), ascii, nil
	case len(s) <= chunkSize:
		return "", false, escapeError(read)
	}
	var long strings.Builder
	long.Grow(max(written, decodedLength(s)))
	long.Write(out[:written])
	restIsASCII, err := decodeOnto(&long, s[read:], d)
	if err != nil {
		return "", false, err.from(read)
	}
	return long.String(), ascii && restIsASCII, nil
}

func decodeOnto(b *strings.Builder, s string, d dialect) (allASCII bool, err *ParseError) {
	var out chunk
	allASCII = true
	for offset := 0; offset < len(s); {
		written, read, ascii := decodeInto(&out, s[offset:], d)
		if read == 0 {
			return false, escapeError(offset)
		}
		b.Write(out[:written])
		offset, allASCII = offset+read, allASCII && ascii
	}
	return allASCII, nil
}

// decodeInto decodes src until dst is full or an escape is not whole. It also
// reports whether the result is sure to be ASCII.
func decodeInto[S byteSeq](dst *chunk, src S, d dialect) (written, read int, ascii bool) {
	src = src[:min(len(src), chunkSize)] // decoding never lengthens
	var seen uint64
	for read < len(src) {
		if src[read] != '%' {
			// Take eight bytes at once, and keep those before any "%".
			word := wordAt(src, read)
			plain := bits.TrailingZeros64(findByte(word, '%')) / 8
			if d == plusIsSpace {
				word ^= findByte(word, '+') >> 7 * ('+' ^ ' ')
			}
			binary.LittleEndian.PutUint64(dst[written&(chunkSize-1):], word)
			plain = min(plain, len(src)-read)
			written, read, seen = written+plain, read+plain, seen|word
			continue
		}
		for {
			if uint(read+2) >= uint(len(src)) {
				return written, read, seen&topBits == 0
			}
			escape := src[read : read+3]
			c := hexPair(escape[1], escape[2])
			if c >= notHex {
				return written, read, false
			}
			dst[written&(chunkSize-1)] = byte(c)
			written, read, seen = written+1, read+len("%XX"), seen|uint64(c)
			if uint(read) >= uint(len(src)) || src[read] != '%' {
				break
			}
		}
	}
	return written, read, seen&topBits == 0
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
		return escapedByte(s, i), i + len("%XX")
	case c == '+' && d == plusIsSpace:
		c = ' '
	}
	return c, i + 1
}
