package url

import (
	"encoding/binary"
	"slices"
)

// An Encoding is a percent-encoding: a choice of the bytes that stay as they
// are. Its methods work on any bytes, so they also serve text in a character
// set other than UTF-8. The zero Encoding keeps no byte.
type Encoding struct {
	stays   byteSet
	oneByte byteSet // those, and a form's space
	// Each byte's spelling, XOR its escape, so that zero stands for the escape.
	spellings [256]spelling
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
	e := new(Encoding)
	for _, c := range []byte(alpha + digit + keep) {
		if c != '%' && c < 0x80 {
			e.stays[c] = 1
			e.spell(c, c)
		}
	}
	return e
}

func (e *Encoding) spell(c, as byte) {
	e.oneByte[c], e.spellings[c] = 1, (1<<24|spelling(as))^escapes[c]
}

func newFormEncoding() *Encoding {
	e := NewEncoding("*-._")
	e.spell(' ', '+')
	return e
}

func (e *Encoding) isForm() bool { return e.oneByte[' '] > e.stays[' '] }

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
	// Text that needs an escape mostly shows it early.
	if e.stays.hasAll(s[:min(len(s), 16)]) && (len(s) <= 16 || e.stays.hasAll(s[16:])) {
		return s
	}
	if len(s) <= chunkSize {
		var out chunk
		if written, read := encodeInto(e, &out, 0, s); read == len(s) {
			return string(out[:written])
		}
	}
	b := buffer{unlike: true} // so the first pass only counts
	for b.pass() {
		b.encode(e, s)
	}
	return b.finish()
}

// AppendEncode appends the encoding of s to dst.
func (e *Encoding) AppendEncode(dst []byte, s string) []byte {
	var out chunk
	for s != "" {
		written, read := encodeInto(e, &out, 0, s)
		if written > cap(dst)-len(dst) {
			dst = slices.Grow(dst, int(e.encodedLength(s)))
		}
		dst, s = append(dst, out[:written]...), s[read:]
	}
	return dst
}

func (e *Encoding) encodedLength(s string) int64 {
	size, short := 3*int64(len(s)), &e.oneByte
	for ; len(s) >= 8; s = s[8:] {
		size -= 2 * int64(short[s[0]]+short[s[1]]+short[s[2]]+short[s[3]]+short[s[4]]+short[s[5]]+short[s[6]]+short[s[7]])
	}
	for i := range len(s) {
		size -= 2 * int64(short[s[i]])
	}
	return size
}

// A spelling is up to three bytes of text, and in the top byte their number.
// Which bytes get an escape is unpredictable, so it is faster to store a whole
// spelling for each than to branch.
type spelling uint32

// put stores s at dst[i], where i < chunkSize, and returns where its text ends.
func (s spelling) put(dst *chunk, i int) int {
	binary.LittleEndian.PutUint32(dst[i&(chunkSize-1):], uint32(s))
	return i + int(s>>24)
}

var escapes = func() (table [256]spelling) {
	const hex = "0123456789ABCDEF"
	for c := range table {
		table[c] = 3<<24 | spelling(hex[c&0xF])<<16 | spelling(hex[c>>4])<<8 | '%'
	}
	return table
}()

// encodeInto encodes src at dst[at], until dst is nearly full.
func encodeInto[S byteSeq](e *Encoding, dst *chunk, at int, src S) (end, read int) {
	for {
		batch := src[read:min(len(src), read+int(uint(chunkSize-at)/3))]
		for i := range len(batch) {
			c := batch[i]
			at = (e.spellings[c] ^ escapes[c]).put(dst, at)
		}
		if read += len(batch); read == len(src) || len(batch) == 0 {
			return at, read
		}
	}
}
