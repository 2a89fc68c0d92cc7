package url

import (
	"errors"

	"stdurl.example/url/internal/limit"
	"stdurl.example/url/internal/percent"
)

// PercentDecode decodes the escapes in s. A "+" stays. A bad escape is
// [ErrEscape], and a result that is not UTF-8 is [ErrUTF8].
func PercentDecode(s string) (string, error) { return decode(s, percent.PlusIsPlus, utf8Text) }

// FormDecode is [PercentDecode] for a form or a query, where "+" is a space.
func FormDecode(s string) (string, error) { return decode(s, percent.PlusIsSpace, utf8Text) }

// Decode decodes the escapes in s, to any bytes. A bad one is [ErrEscape].
func (e *Encoding) Decode(s string) (string, error) { return decode(s, e.dialect(), anyBytes) }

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

func decode(s string, d percent.Dialect, want result) (string, error) {
	if len(s) > limit.Text {
		return "", tooLongError()
	}
	unchanged, ascii := percent.Inspect(s[:min(len(s), percent.Early)], d)
	if unchanged && len(s) > percent.Early {
		unchanged, ascii = percent.Inspect(s, d)
	}
	decoded := s
	if !unchanged {
		var read int
		if decoded, read, ascii = percent.Decode(s, 0, d, percent.StopAtStray); read < len(s) {
			return "", escapeError(read)
		}
	}
	if want == utf8Text && !ascii {
		if err := utf8Error(decoded, s); err != nil {
			return "", err
		}
	}
	return decoded, nil
}

// utf8Error says where in raw the first bad sequence of its decoding is, if it has one.
func utf8Error(decoded, raw string) *ParseError {
	if i := percent.IndexNotUTF8(decoded, raw); i >= 0 {
		return &ParseError{Offset: i, Err: ErrUTF8}
	}
	return nil
}

// faultIn returns the error of a text that is known not to decode.
func faultIn(s string, d percent.Dialect, want result) *ParseError {
	_, err := decode(s, d, want)
	fault, _ := errors.AsType[*ParseError](err)
	return fault
}

// unescape decodes a part of a URL, whose escapes are whole, to any bytes.
func unescape(s string) string { return percent.Decoded(s, percent.PlusIsPlus) }
