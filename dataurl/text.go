package dataurl

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
)

// byteOrderMarks has the charset that each mark stands for. x/text's BOMOverride
// does not say which charset it chose, and Text has to know that to
// tell bad bytes from a real U+FFFD.
var byteOrderMarks = [...]struct{ bytes, label string }{{"\xEF\xBB\xBF", "utf-8"}, {"\xFE\xFF", "utf-16be"}, {"\xFF\xFE", "utf-16le"}}

// Text returns d.Bytes as UTF-8. It reads them in the charset that d names, by
// the labels that browsers know, and as UTF-8 if that is US-ASCII or none.
// A byte order mark overrides the label, and is dropped.
// An unknown charset is an error, as are bytes that are not valid in it.
func (d Data) Text() (string, error) {
	const notInCharset = "the bytes are not text in the charset; name the right one, or use Bytes"
	label := d.Params["charset"]
	for _, mark := range byteOrderMarks {
		if rest, found := bytes.CutPrefix(d.Bytes, []byte(mark.bytes)); found {
			label, d.Bytes = mark.label, rest
			break
		}
	}
	if label == "" || strings.EqualFold(label, "utf-8") || strings.EqualFold(label, "us-ascii") || strings.EqualFold(label, "ascii") {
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
	// A decoder writes U+FFFD for bad bytes and gives no error. If the text really holds
	// that character, encoding it again gives the same bytes.
	if bytes.ContainsRune(text, '\ufffd') {
		if back, err := charset.NewEncoder().Bytes(text); err != nil || !bytes.Equal(back, d.Bytes) {
			return "", invalid(notInCharset)
		}
	}
	return string(text), nil
}
