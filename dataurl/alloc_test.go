//go:build !race

package dataurl_test

import (
	"strings"
	"testing"

	"stdurl.example/url/dataurl"
	"stdurl.example/url/internal/testutil/measure"
)

func TestLargeBodyTakesLittleMoreThanItsBytes(t *testing.T) {
	const size, lineSize = 50_000_000, 57
	line := strings.Repeat("+/9A", lineSize/3)
	const base64 = "data:image/png;base64,"
	for name, c := range map[string]struct{ start, line string }{
		"plain":                {base64, line},
		"wrapped":              {base64, line + "\r\n"},
		"indented and escaped": {base64, "%2B" + line[1:] + "\n "},
		"text with a stray":    {"data:image/svg+xml,", "%3C" + line[:lineSize-1] + "\n"},
	} {
		text := c.start + strings.Replace(strings.Repeat(c.line, size/lineSize), "%3C", "%", 1)
		var d dataurl.Data
		var err error
		if used := measure.Bytes(func() { d, err = dataurl.Parse(text) }); err != nil || len(d.Bytes) != size/lineSize*lineSize || used > size*11/10 {
			t.Errorf("%s: got %d bytes and %v, with %d allocated", name, len(d.Bytes), err, used)
		}
	}
}

func TestMemoryOnTheWorstBodies(t *testing.T) {
	for _, unit := range []string{"%", "%4", "%41", "%\n", "%41%"} {
		text := "data:," + strings.Repeat(unit, 1<<20)
		var d dataurl.Data
		if used := measure.Bytes(func() { d, _ = dataurl.Parse(text) }); len(d.Bytes) < 1<<20 || used > measure.Allowance(len(text), len(d.Bytes)) {
			t.Errorf("%d bytes of %q took %d, and gave %d", len(text), unit, used, len(d.Bytes))
		}
	}
}
