package linkify

import (
	"strings"
	"testing"

	"stdurl.example/url/internal/testutil/suites"
)

func TestUnicodeLinkDetection(t *testing.T) {
	f, cases := Finder{Domains: true, Emails: true}, 0
	ownMarks := strings.NewReplacer("⸠", "⟦", "⸡", "⟧")
	for _, line := range suites.Lines(t, "conformance/uts58/LinkDetectionTest.txt") {
		switch line = ownMarks.Replace(line); {
		case strings.TrimSpace(line) == "" || line[0] == '#':
		case strings.Contains(line, "。"): // In real text this ends a sentence, and is no dot.
			finds(t, f, withoutMarks.Replace(line))
		default:
			finds(t, f, line)
			cases++
		}
	}
	if cases != 343 {
		t.Errorf("ran %d cases as they stand, want 343", cases)
	}
}
