package linkify

import (
	"iter"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"stdurl.example/url/internal/testutil/suites"
)

// dataRows yields the two fields of each row in one of Unicode's data files.
func dataRows(t *testing.T, file string) iter.Seq2[string, string] {
	lines := suites.Lines(t, "conformance/uts58/"+file)
	return func(yield func(string, string) bool) {
		for _, line := range lines {
			line, _, _ = strings.Cut(line, "#")
			if key, value, ok := strings.Cut(line, ";"); ok && !yield(strings.TrimSpace(key), strings.TrimSpace(value)) {
				return
			}
		}
	}
}

func codePoint(t *testing.T, hex string) rune {
	t.Helper()
	n, err := strconv.ParseInt(hex, 16, 32)
	if err != nil {
		t.Fatal(err)
	}
	return rune(n)
}

func TestClassesAgreeWithUnicode(t *testing.T) {
	names := map[string]class{"Include": include, "Soft": soft, "Open": openBracket, "Close": closeBracket}
	classes := make([]class, unicode.MaxRune+1)
	for r := range classes {
		classes[r] = hard
	}
	for span, name := range dataRows(t, "LinkTerm.txt") {
		ends := strings.Split(span, "..")
		for r, last := codePoint(t, ends[0]), codePoint(t, ends[len(ends)-1]); r <= last; r++ {
			classes[r] = names[name]
		}
	}
	for i, want := range classes {
		r := rune(i)
		switch {
		case unicode.Is(unicode.Cs, r):
			continue // UTF-8 cannot hold a surrogate.
		case strings.ContainsRune("`<\\。、，；：！？（｜“”\u200b\ufeff\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069", r):
			want = hard
		case r == '*', r == '|':
			want = soft
		case unicode.Is(unicode.Cn, r):
			want = include
		}
		if _, _, got := classAt(string(r)); got != want {
			t.Errorf("%#U has class %d, want %d", r, got, want)
		}
	}
}

func TestBracketsAgreeWithUnicode(t *testing.T) {
	pairs := 0
	for closing, opening := range dataRows(t, "LinkBracket.txt") {
		if opening == "003C" {
			continue // "<" ends a link, so it is never open.
		}
		pairs++
		if got := partner(codePoint(t, closing)); got != codePoint(t, opening) {
			t.Errorf("U+%s closes %U, want U+%s", closing, got, opening)
		}
	}
	if pairs != 63 {
		t.Errorf("read %d pairs, want 63", pairs)
	}
}
