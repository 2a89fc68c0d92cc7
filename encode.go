package url

import (
	"encoding/binary"
	"slices"
	"strings"
)

// An Encoding is a percent-encoding: a choice of the bytes that stay as they
// are. Its methods work on any bytes, so they also serve text in a character
// set other than UTF-8. The zero Encoding keeps no byte.
type Encoding struct {
	stays   byteSet
	literal [256]byte // what is written for each byte, or 0 for an escape
}

var (
	// UnreservedEncoding keeps letters, digits and -._~, which are safe in
	// every part of a URL.
	UnreservedEncoding = NewEncoding("-._~")

	// RFC2396Encoding also keeps !*'(), like JavaScript's encodeURIComponent.
	RFC2396Encoding = NewEncoding("-._~!*'()")

	// FormEncoding is application/x-www-form-urlencoded. It keeps letters,
	// digits and *-._, and is the only Encoding in which "+" is a space.
	FormEncoding = newFormEncoding()
)

var (
	segmentEncoding  = NewEncoding(pchar)
	fragmentEncoding = NewEncoding(pchar + "/?")
	userinfoEncoding = NewEncoding(unreserved + subDelims)
	// Servers split a query at & and =, some at ;, and read + as a space.
	queryPartEncoding = NewEncoding(unreserved + "!$'()*,:@/?")
)

// NewEncoding returns the encoding that keeps letters, digits and the bytes of
// keep. It never keeps "%", or a byte outside ASCII.
func NewEncoding(keep string) *Encoding {
	e := &Encoding{stays: setOf(alpha + digit)}
	for i := range len(keep) {
		if c := keep[i]; c != '%' && c < 0x80 {
			e.stays[c] = 1
		}
	}
	for c, stays := range e.stays {
		e.literal[c] = byte(c) * stays
	}
	return e
}

func newFormEncoding() *Encoding {
	e := NewEncoding("*-._")
	e.literal[' '] = '+'
	return e
}

func (e *Encoding) isForm() bool { return e.literal[' '] == '+' }

// EncodeSegment encodes s as one segment of a path. Letters, digits and
// -._~!$&'()*+,;=:@ stay. So do the segments "." and "..", which no encoding
// makes safe: to put a value in a path, use [URL.Join].
func EncodeSegment(s string) string { return segmentEncoding.Encode(s) }

// EncodeQueryPart encodes s as a key or a value of a query. Letters, digits
// and -._~!$'()*,:@/? stay. A space is %20, which every server reads as one.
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

// Encode returns the encoding of s, with hex digits in upper case.
func (e *Encoding) Encode(s string) string {
	staying := e.stays.count(s)
	if staying == len(s) {
		return s
	}
	var b buffer
	b.reserve(len(s) + 2*(len(s)-staying))
	b.encode(e, s)
	return b.finish()
}

// AppendEncode appends the encoding of s to dst.
func (e *Encoding) AppendEncode(dst []byte, s string) []byte {
	var chunk [256]byte
	for s != "" {
		written, read := encodeInto(e, chunk[:], s)
		if written > cap(dst)-len(dst) {
			dst = slices.Grow(dst, e.encodedLength(s))
		}
		dst, s = append(dst, chunk[:written]...), s[read:]
	}
	return dst
}

func (e *Encoding) encodedLength(s string) int {
	escaped := len(s) - e.stays.count(s)
	if e.isForm() {
		escaped -= strings.Count(s, " ")
	}
	return len(s) + 2*escaped
}

// wordSize is the room that storing an escape takes: one byte more than it has.
const wordSize = 4

// escapes holds "%XX" for each byte, ready to be stored as one word.
var escapes = func() (table [256]uint32) {
	const hex = "0123456789ABCDEF"
	for c := range table {
		table[c] = '%' | uint32(hex[c>>4])<<8 | uint32(hex[c&0xF])<<16
	}
	return table
}()

// encodeInto encodes src until dst is nearly full, and leaves rubbish in the
// rest of dst. Which bytes are escaped is unpredictable, so it stores a word
// for each one rather than branch.
func encodeInto[S byteSeq](e *Encoding, dst []byte, src S) (written, read int) {
	for ; read < len(src) && written+wordSize <= len(dst); read++ {
		c := src[read]
		word, size := escapes[c], len("%XX")
		if literal := e.literal[c]; literal|e.stays[c] != 0 { // NUL can stay, too
			word, size = uint32(literal), 1
		}
		binary.LittleEndian.PutUint32(dst[written:written+wordSize], word)
		written += size
	}
	return written, read
}
