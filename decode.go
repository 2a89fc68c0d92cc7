package url

import (
	"strings"

	"stdurl.example/url/internal/limit"
	"stdurl.example/url/internal/percent"
)

// PercentDecode decodes the escapes in s. A "+" stays. A bad escape is
// [ErrEscape], and a result that is not UTF-8 is [ErrUTF8].
func PercentDecode(s string) (string, error) { return asError(decode(s, percent.PlusIsPlus, utf8Text)) }

// FormDecode is [PercentDecode] for a form or a query, where "+" is a space.
func FormDecode(s string) (string, error) { return asError(decode(s, percent.PlusIsSpace, utf8Text)) }

// Decode decodes the escapes in s, to any bytes. A bad one is [ErrEscape].
func (e *Encoding) Decode(s string) (string, error) { return asError(decode(s, e.dialect(), anyBytes)) }

// AppendDecode appends to dst what [Encoding.Decode] gives. On an error, it has
// appended what came before the bad escape.
func (e *Encoding) AppendDecode(dst []byte, s string) ([]byte, error) {
	if len(s) > limit.Text {
		return dst, tooLongError()
	}
	dst, read := percent.AppendDecoded(dst, s, e.dialect(), percent.StopAtStray)
	if read < len(s) {
		return dst, escapeError(read)
	}
	return dst, nil
}

func (e *Encoding) dialect() percent.Dialect {
	if e.plusIsSpace {
		return percent.PlusIsSpace
	}
	return percent.PlusIsPlus
}

// A result is what decoded bytes have to be.
type result bool

const (
	anyBytes result = false
	utf8Text result = true
)

func decode(s string, d percent.Dialect, want result) (string, *ParseError) {
	if len(s) > limit.Text {
		return "", tooLongError()
	}
	decoded, read, ascii := percent.Decode(s, d, percent.StopAtStray)
	if read < len(s) {
		return "", escapeError(read)
	}
	if want == utf8Text && !ascii {
		if i := percent.IndexNotUTF8(decoded, s); i >= 0 {
			return "", &ParseError{Offset: i, Err: ErrUTF8}
		}
	}
	return decoded, nil
}

// unescape decodes a part of a URL, whose escapes are whole, to any bytes.
func unescape(s string) string { return percent.Decoded(s, percent.PlusIsPlus) }

// A decodedText hands out the pieces of a text that was decoded in one go, which
// takes one allocation for them all.
type decodedText struct{ rest string }

// next returns the decoding of the next piece, and passes the delimiter after it.
func (t *decodedText) next(raw string) (piece string) {
	n := len(raw) - 2*strings.Count(raw, "%")
	piece, t.rest = t.rest[:n], t.rest[min(n+1, len(t.rest)):]
	return piece
}
