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

// isWordRune reports whether r is a letter, a mark or a digit. An enclosing mark is
// none, as it makes an emoji of the digit that numbers an item of a list.
func isWordRune(r rune) bool {
	return unicode.IsLetter(r) || unicode.In(r, unicode.Mn, unicode.Mc) || unicode.IsDigit(r) || r == tibetanTsheg
}

var nameBytes = chars.SetOf(chars.Alpha + chars.Digit + ".-_")

func isNameRune(r rune) bool { return isRuneOf(r, &nameBytes) }

// isRuneOf reports whether r is in a set of ASCII, or belongs to a word outside ASCII.
func isRuneOf(r rune, ascii *chars.Set) bool {
	if r < utf8.RuneSelf {
		return ascii.Has(byte(r))
	}
	return isWordRune(r)
}

// isUnspaced reports whether r is of a script that puts no space between a word and a
// link. The kana signs in the string are listed by hand, because they are in neither
// unicode.Hiragana nor unicode.Katakana.
func isUnspaced(r rune) bool {
	return r >= utf8.RuneSelf && (strings.ContainsRune("ーｰﾞﾟ\u3099\u309a", r) || unicode.In(r,
		unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar))
}

// scriptsMeet reports whether a word ends between two neighbours, because one is an
// ASCII letter or digit and the other is unspaced.
func scriptsMeet(a, b rune) bool {
	ascii, other := min(a, b), max(a, b)
	return ascii < utf8.RuneSelf && alphanum.Has(byte(ascii)) && isUnspaced(other)
}

// nameEnd returns the end of the run of a name's characters that begins at text[i].
func nameEnd(text string, i int) int {
	if end := i + nameBytes.Span(text[i:]); end == len(text) || text[end] < utf8.RuneSelf {
		return end
	}
	for last := '.'; i < len(text); {
		r, size := utf8.DecodeRuneInString(text[i:])
		if !isNameRune(r) || scriptsMeet(last, r) {
			break
		}
		i, last = i+size, r
	}
	return i
}

// runStart returns the start of the name or the local part that ends text, given the ASCII
// that it may hold.
func runStart(text string, ascii *chars.Set) int {
	i := len(text)
	for next := '.'; i > 0; {
		r, size := utf8.DecodeLastRuneInString(text[:i])
		if !isRuneOf(r, ascii) || scriptsMeet(r, next) {
			break
		}
		i, next = i-size, r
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
	if host == "" || host[0] == '.' || host[0] == '-' || host[len(host)-1] == '-' ||
		chars.MayHaveDoubledMark(host) && (strings.Contains(host, "..") || strings.Contains(host, ".-") || strings.Contains(host, "-.")) {
		return "", false
	}
	checked, err := url.CheckHost(host)
	return checked, err == nil
}
