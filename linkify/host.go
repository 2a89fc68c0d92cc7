package linkify

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"stdurl.example/url"
	"stdurl.example/url/internal/chars"
)

// tibetanTsheg stands between the syllables of a Tibetan word.
const tibetanTsheg = '\u0f0b'

// isWordRune reports whether r is a letter, a mark or a digit.
func isWordRune(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsMark(r) || unicode.IsDigit(r) || r == tibetanTsheg
}

// nameEnd returns the end of the run of a name's characters that begins at text[i].
func nameEnd(text string, i int) int {
	for i < len(text) {
		r, size := utf8.DecodeRuneInString(text[i:])
		if !isWordRune(r) && r != '-' && r != '_' && r != '.' {
			break
		}
		i += size
	}
	return i
}

var ipv6Bytes = chars.SetOf(chars.Digit + "ABCDEFabcdef:.")

// hostEnd is nameEnd for a host that may also be an IPv6 address in brackets.
func hostEnd(text string, i int) int {
	if !strings.HasPrefix(text[i:], "[") {
		return nameEnd(text, i)
	}
	if end := i + len("[") + ipv6Bytes.Span(text[i+len("["):]); strings.HasPrefix(text[end:], "]") {
		return end + len("]")
	}
	return i
}

// checkHost is url.CheckHost, but also refuses a label that begins or ends in "-".
func checkHost(host string) (url.Host, bool) {
	for label := range strings.SplitSeq(strings.TrimSuffix(host, "."), ".") {
		if label == "" || label[0] == '-' || label[len(label)-1] == '-' {
			return "", false
		}
	}
	checked, err := url.CheckHost(host)
	return checked, err == nil
}
