package url

import (
	"bytes"
	"errors"
	"io"
	"math"
	"slices"
	"unicode/utf8"

	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/limit"
	"stdurl.example/url/internal/percent"
)

// An Encoding is a percent-encoding: a choice of the bytes that stay as they
// are. Its methods work on any bytes, so they also serve text in a character
// set other than UTF-8. The zero Encoding keeps no byte.
type Encoding struct {
	table       percent.Table
	plusIsSpace bool
}

var (
	// UnreservedEncoding keeps letters, digits and -._~, which are safe in
	// every part of a URL.
	UnreservedEncoding = &Encoding{table: *percent.Unreserved}

	// RFC2396Encoding also keeps !*'(), like JavaScript's encodeURIComponent.
	RFC2396Encoding = NewEncoding("-._~!*'()")

	// FormEncoding is application/x-www-form-urlencoded. It keeps letters,
	// digits and *-._, and is the only Encoding in which "+" is a space.
	FormEncoding = newFormEncoding()
)

var (
	segmentEncoding  = percent.Keeping(chars.PChar)
	fragmentEncoding = percent.Keeping(chars.PChar + "/?")
	userinfoEncoding = percent.Keeping(chars.Unreserved + chars.SubDelims)
	// Servers split a query at & and =, some at ;, and read + as a space. A Link
	// header is split at a comma, and a browser respells an apostrophe.
	queryPartEncoding = percent.Keeping(chars.Unreserved + "!$()*:@/?")
)

// NewEncoding returns the encoding that keeps letters, digits and the bytes of
// keep. It never keeps "%", or a byte outside ASCII.
func NewEncoding(keep string) *Encoding {
	e := new(Encoding)
	for _, c := range []byte(chars.Alpha + chars.Digit + keep) {
		if c != '%' && c < utf8.RuneSelf {
			e.table.Respell(c, c)
		}
	}
	return e
}

func newFormEncoding() *Encoding {
	e := NewEncoding("*-._")
	e.table.Respell(' ', '+')
	e.plusIsSpace = true
	return e
}

// Encode returns the encoding of s, with hex digits in upper case.
func (e *Encoding) Encode(s string) string { return e.table.Encode(s) }

// AppendEncode appends the encoding of s to dst.
func (e *Encoding) AppendEncode(dst []byte, s string) []byte { return e.table.Append(dst, s) }

// EncodeSegment encodes s as one segment of a path. Letters, digits and
// -._~!$&'()*+,;=:@ stay. So do the segments "." and "..", which no encoding
// makes safe: to put a value in a path, use [URL.Join].
func EncodeSegment(s string) string { return segmentEncoding.Encode(s) }

// EncodeQueryPart encodes s as a key or a value of a query. Letters, digits
// and -._~!$()*:@/? stay. A space is %20, which every server reads as one.
func EncodeQueryPart(s string) string { return queryPartEncoding.Encode(s) }

// EncodeFragment encodes s as a fragment. Letters, digits and
// -._~!$&'()*+,;=:@/? stay.
func EncodeFragment(s string) string { return fragmentEncoding.Encode(s) }

// EncodeUserinfo encodes s as a user name or a password. Letters, digits and
// -._~!$&'()*+,;= stay.
func EncodeUserinfo(s string) string { return userinfoEncoding.Encode(s) }

// EncodeForm encodes s as a browser does a form's field. Letters, digits and
// *-._ stay, and a space is "+".
func EncodeForm(s string) string { return FormEncoding.Encode(s) }

// PercentEncode encodes every byte of s but letters, digits and -._~.
func PercentEncode(s string) string { return UnreservedEncoding.Encode(s) }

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
	if limit.Exceeded(len(s)) {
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

// A decodeTarget is what decoded bytes have to be.
type decodeTarget bool

const (
	anyBytes decodeTarget = false
	utf8Text decodeTarget = true
)

func decode(s string, d percent.Dialect, want decodeTarget) (string, error) {
	if limit.Exceeded(len(s)) {
		return "", tooLongError()
	}
	unchanged, ascii := percent.Inspect(s[:min(len(s), percent.ProbeLength)], d)
	if unchanged && len(s) > percent.ProbeLength {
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
		if err := checkUTF8(decoded, s); err != nil {
			return "", err
		}
	}
	return decoded, nil
}

// checkUTF8 says where in raw the first bad sequence of its decoding is, if it has one.
func checkUTF8(decoded, raw string) *ParseError {
	if i := percent.IndexNotUTF8(decoded, raw); i >= 0 {
		return &ParseError{Offset: i, Err: ErrUTF8}
	}
	return nil
}

// decodingError returns the error of a text that is known not to decode.
func decodingError(s string, d percent.Dialect, want decodeTarget) *ParseError {
	_, err := decode(s, d, want)
	fault, _ := errors.AsType[*ParseError](err)
	return fault
}

// decodeBytes decodes a part of a URL, whose escapes are whole, to any bytes.
func decodeBytes(s string) string { return percent.Decoded(s, percent.PlusIsPlus) }

// A stream's buffer starts small, and grows if there is much to do.
const minStreamBuffer, maxStreamBuffer = 256, 16 << 10

// NewEncoder returns a writer that encodes what it is given onto w, in constant
// memory. It holds nothing back, so there is nothing to close.
func (e *Encoding) NewEncoder(w io.Writer) io.Writer { return &encoder{encoding: e, w: w} }

type encoder struct {
	encoding *Encoding
	w        io.Writer
	err      error // it sticks, as half an escape may have been written
	out      []byte
}

func (e *encoder) Write(p []byte) (int, error)       { return encodeStream(e, p) }
func (e *encoder) WriteString(s string) (int, error) { return encodeStream(e, s) }

func encodeStream[S chars.Bytes](e *encoder, src S) (n int, err error) {
	for n < len(src) && e.err == nil {
		read := min(len(src)-n, maxStreamBuffer/percent.Size)
		e.out = percent.Append(slices.Grow(e.out[:0], percent.Size*read), &e.encoding.table, src[n:n+read])
		var written int
		if written, e.err = e.w.Write(e.out); written < len(e.out) {
			read = decodedLength(e.out[:written])
			if e.err == nil {
				e.err = io.ErrShortWrite
			}
		}
		n += read
	}
	return n, e.err
}

// decodedLength returns how many bytes an encoded text stands for. An escape that is cut
// off does not count, so "a%20%2" gives 2.
func decodedLength(encoded []byte) int {
	if i := bytes.LastIndexByte(encoded, '%'); i >= 0 && i+percent.Size > len(encoded) {
		encoded = encoded[:i]
	}
	return len(encoded) - 2*bytes.Count(encoded, []byte("%"))
}

// NewDecoder returns a reader that decodes what r gives, in constant memory.
// An escape that is bad, or cut short by the end of r, is [ErrEscape] with its
// offset in the stream.
func (e *Encoding) NewDecoder(r io.Reader) io.Reader { return &decoder{dialect: e.dialect(), r: r} }

type decoder struct {
	dialect percent.Dialect
	r       io.Reader
	err     error
	offset  int64  // of pending, in the stream
	pending []byte // the part of buffer that is not yet decoded
	buffer  []byte
	wasFull bool // the last read filled the whole buffer
}

func (d *decoder) Read(p []byte) (n int, err error) {
	for len(p) > 0 {
		switch n = d.decodePending(p); {
		case n > 0:
			return n, nil
		case len(d.pending) >= percent.Size, len(d.pending) > 0 && errors.Is(d.err, io.EOF):
			return 0, escapeError(int(min(d.offset, math.MaxInt-1)))
		case d.err != nil:
			return 0, d.err
		case d.fill() == 0 && d.err == nil:
			return 0, nil
		}
	}
	return 0, nil
}

func (d *decoder) decodePending(p []byte) (n int) {
	for n < len(p) && len(d.pending) > 0 {
		// Decoding never lengthens, so this much is sure to fit.
		src := d.pending[:min(len(d.pending), len(p)-n)]
		if d.pending[0] == '%' && len(src) < percent.Size {
			src = d.pending[:min(len(d.pending), percent.Size)]
		}
		filled, read := percent.AppendDecoded(p[:n], src, d.dialect, percent.StopAtStray)
		if read == 0 {
			break
		}
		n = len(filled)
		d.pending, d.offset = d.pending[read:], d.offset+int64(read)
	}
	return n
}

// fill reads more after what is pending, which is at most the start of an escape.
func (d *decoder) fill() (n int) {
	if d.buffer == nil || d.wasFull && len(d.buffer) < maxStreamBuffer {
		d.buffer = make([]byte, max(4*len(d.buffer), minStreamBuffer))
	}
	kept := copy(d.buffer, d.pending)
	n, d.err = d.r.Read(d.buffer[kept:])
	d.pending, d.wasFull = d.buffer[:kept+n], kept+n == len(d.buffer)
	return n
}
