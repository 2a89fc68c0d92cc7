package dataurl

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
)

// Text returns d.Bytes as UTF-8. It reads them in the charset that d names, by
// the labels that browsers know, and as UTF-8 if that is US-ASCII or none.
// An unknown charset is an error, as are bytes that are not valid in it.
func (d Data) Text() (string, error) {
	const notInCharset = "the bytes are not text in the charset; name the right one, or use Bytes"
	label := d.Params["charset"]
	if label == "" || strings.EqualFold(label, "us-ascii") || strings.EqualFold(label, "utf-8") {
		if !utf8.Valid(d.Bytes) {
			return "", invalid(notInCharset)
		}
		return string(d.Bytes), nil
	}
	charset, err := htmlindex.Get(label)
	if err != nil {
		return "", invalid("the charset is not one that browsers know; use Bytes")
	}
	text, err := charset.NewDecoder().Bytes(d.Bytes)
	if err != nil {
		return "", invalid(notInCharset)
	}
	// A decoder writes U+FFFD for bad bytes. A real one encodes back to them.
	if bytes.ContainsRune(text, '\ufffd') {
		if back, err := charset.NewEncoder().Bytes(text); err != nil || !bytes.Equal(back, d.Bytes) {
			return "", invalid(notInCharset)
		}
	}
	return string(text), nil
}
