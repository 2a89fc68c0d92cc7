package chars_test

import (
	"strings"
	"testing"

	"stdurl.example/url/internal/chars"
)

func TestEveryByteAtEveryPlaceInAWord(t *testing.T) {
	plain := chars.SetOf("a")
	for length := 1; length <= 40; length++ {
		for i := range length {
			for c := range 256 {
				text := []byte(strings.Repeat("a", length))
				text[i] = byte(c)
				s := string(text)
				word := chars.WordAt(s, i/8*8)
				if got := word.Find('&').First(); (got == i%8) != (c == '&') {
					t.Fatalf("in %q, Find gives %d", s, got)
				}
				if chars.IsASCII(s) != (c < 0x80) || plain.HasAll(s) != (c == 'a') || plain.Span(s) != length-len(strings.TrimLeft(s, "a")) {
					t.Fatalf("in %q, IsASCII is %v, HasAll %v and Span %d", s, chars.IsASCII(s), plain.HasAll(s), plain.Span(s))
				}
				if got, want := chars.IndexPair(s, 0, '/', 'a'), strings.Index(s+"/a", "/a"); got != want {
					t.Fatalf("in %q, IndexPair gives %d, want %d", s, got, want)
				}
			}
		}
	}
}

func TestLacksColonEqualsAndKS(t *testing.T) {
	for length := 9; length < 40; length++ {
		for i := range length {
			for piece, want := range map[string]bool{":": false, "=": false, "ks": false, "KS": false, "k": true, "sk": true} {
				text := strings.Repeat("a", i) + piece + strings.Repeat("a", length-i-1)
				if got := chars.LacksColonEqualsAndKS(text); got != want {
					t.Errorf("LacksColonEqualsAndKS(%q) = %v", text, got)
				}
			}
		}
	}
}
