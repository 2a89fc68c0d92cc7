package url

import (
	"unicode/utf8"

	"stdurl.example/url/internal/chars"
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
