package chars_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"stdurl.example/url/internal/chars"
)

// longest is past the lengths that Survey reads in a way of their own.
const longest = 150

// checkSurvey holds Survey against a reading of one byte at a time.
func checkSurvey(t *testing.T, s string) {
	t.Helper()
	isBad := strings.Count(s, "#") > 1
	for i := range len(s) {
		isEscape := s[i] == '%' && i+2 < len(s) && chars.Hex.HasAll(s[i+1:i+3])
		isBad = isBad || !isEscape && s[i] != '#' && !chars.Query.Has(s[i])
	}
	pathStart, pathEnd, queryEnd, found := chars.Survey(s)
	got := [...]int{pathStart, pathEnd, queryEnd}
	if want := [...]int{chars.IndexAnyOrEnd(s, "/?#"), chars.IndexAnyOrEnd(s, "?#"), chars.IndexAnyOrEnd(s, "#")}; got != want {
		t.Fatalf("%q is cut at %v, want %v", s, got, want)
	}
	if got, want := found&chars.MarkColonOrAt != 0, strings.ContainsAny(s, ":@"); got != want {
		t.Fatalf("in %q, MarkColonOrAt is %v", s, got)
	}
	// Only an escape in a short text may be suspected for nothing.
	if got := found&chars.MarkSuspect != 0; got != isBad && (isBad || len(s) >= 18 || !strings.Contains(s, "%")) {
		t.Fatalf("in %q, MarkSuspect is %v", s, got)
	}
}

func TestSurveyOfEachPieceAtEachPlace(t *testing.T) {
	pieces := []string{"", "/", "?", "#", ":", "@", "[", " ", "\xAF", "%", "%4", "%41", "%4x", "%x1", "%%41", "##", "?#", "#?", "\xBF\xA3/#"}
	for length := range longest {
		for i := range length + 1 {
			for _, piece := range pieces {
				for _, filler := range []string{"a", "x"} { // one is a hex digit
					checkSurvey(t, strings.Repeat(filler, i)+piece+strings.Repeat(filler, length-i))
				}
			}
		}
	}
}

func TestSurveyOfSeveralPieces(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 50_000 {
		text := []byte(strings.Repeat("a", 1+random.IntN(longest)))
		for range random.IntN(5) {
			text[random.IntN(len(text))] = "//??##%:x"[random.IntN(9)]
		}
		if random.IntN(4) == 0 {
			text[random.IntN(len(text))] = byte(random.Uint32())
		}
		checkSurvey(t, string(text))
	}
}
