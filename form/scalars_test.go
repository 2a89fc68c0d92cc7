package form_test

import (
	"bytes"
	neturl "net/url"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/form"
)

// A size is written as empty when it is unknown, which is not its zero.
type size int

const unknownSize size = -1

func (s size) MarshalText() ([]byte, error) {
	return bytes.TrimPrefix([]byte(url.Text(s)), []byte("-1")), nil
}
func (*size) UnmarshalText([]byte) error { return nil }

// Bytes are their own text, whatever they are.
type rawBytes []byte

func (b rawBytes) MarshalText() ([]byte, error) { return b, nil }

type rawName string

func (n rawName) String() string { return string(n) }

func TestMarshalRefusesTextThatWouldNotReadBack(t *testing.T) {
	roundTrips(t, ``, size(0), "A=0")
	isNotWritten(t, ``, unknownSize, form.ErrValue, "A")
	isNotWritten(t, ``, rawBytes("\xff"), url.ErrUTF8, "A")
	isNotWritten(t, ``, rawName("\xff"), url.ErrUTF8, "A")
	for _, u := range []neturl.URL{{Host: "a b"}, {RawQuery: "a#b"}, {Scheme: "a", Opaque: "b "}, {RawQuery: "\xff"}} {
		isNotWritten(t, ``, u, form.ErrValue, "A")
	}
}

func TestAURLAsItWasTyped(t *testing.T) {
	reads(t, ``, url.URL{}, url.MustParse("https://h/a%20b?%7Bx%7D"), "a=https://h/a b?{x}")
	reads(t, ``, url.URL{}, url.MustParse("http://h/100%25"), "a=http://h/100%25")
	refuses[url.URL](t, ``, form.ErrValue, "A", "a=a b", "a=https://a b/")
}
