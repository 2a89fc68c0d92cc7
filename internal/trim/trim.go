// Package trim removes what stands around a URL, and the line breaks inside one.
package trim

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/locate"
)

// Browser trims spaces and controls, as a browser does to an href. It also says
// where in s the result starts.
func Browser(s string) (text string, start int) {
	end := len(s)
	for start < end && s[start] <= ' ' {
		start++
	}
	for start < end && s[end-1] <= ' ' {
		end--
	}
	return s[start:end], start
}

// wrappers are what mail, chat and word processors put around a URL.
var wrappers = [...][2]string{{"<", ">"}, {`"`, `"`}, {"'", "'"}, {"“", "”"}, {"‘", "’"}}

// Typed is Browser for text that a person typed, pasted or saved. It also trims
// Unicode's white space, a byte order mark, zero-width characters and marks of direction,
// and one pair of brackets or quotes around a URL that has a scheme.
func Typed(s string) (text string, start int) {
	if text, start = invisibles(s); text == "" || chars.IsAlpha(text[0]) {
		return text, start
	}
	if inside, offset := Unwrapped(s); locate.SchemeEnd(inside) > 0 {
		return inside, offset
	}
	return text, start
}

// Unwrapped is Typed for text that is known to be an address, so that the brackets or
// quotes go even if it has no scheme.
func Unwrapped(s string) (text string, start int) {
	text, start = invisibles(s)
	for _, pair := range wrappers {
		rest, opens := strings.CutPrefix(text, pair[0])
		if inside, closes := strings.CutSuffix(rest, pair[1]); opens && closes {
			inside, offset := invisibles(inside)
			return inside, start + len(pair[0]) + offset
		}
	}
	return text, start
}

func invisibles(s string) (text string, start int) {
	text = strings.TrimLeftFunc(s, isInvisible)
	return strings.TrimRightFunc(text, isInvisible), len(s) - len(text)
}

func isInvisible(r rune) bool {
	return r <= ' ' || r >= utf8.RuneSelf && (unicode.IsSpace(r) || r == '\ufeff' || '\u200b' <= r && r <= '\u200d' || unicode.Is(unicode.Bidi_Control, r))
}

// Breaks are the bytes that a browser deletes anywhere in a URL, even in an escape.
const Breaks = "\t\n\r"

// HasBreaks reports whether s holds any of Breaks.
func HasBreaks(s string) bool {
	return strings.IndexByte(s, '\n') >= 0 || strings.IndexByte(s, '\r') >= 0 || strings.IndexByte(s, '\t') >= 0
}

// WithoutBreaks returns s without Breaks.
func WithoutBreaks(s string) string {
	if !HasBreaks(s) {
		return s
	}
	return string(AppendWithoutBreaks(make([]byte, 0, len(s)), s))
}

// AppendWithoutBreaks appends WithoutBreaks of s to dst.
func AppendWithoutBreaks(dst []byte, s string) []byte {
	for i := range len(s) {
		if !isBreak(s[i]) {
			dst = append(dst, s[i])
		}
	}
	return dst
}

// OffsetAmongBreaks returns where byte n of WithoutBreaks(s) is in s.
func OffsetAmongBreaks(s string, n int) int {
	for i := 0; i <= n && i < len(s); i++ {
		if isBreak(s[i]) {
			n++
		}
	}
	return n
}

func isBreak(c byte) bool { return c == '\t' || c == '\n' || c == '\r' }
