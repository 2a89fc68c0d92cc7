//go:build !race

package dataurl_test

import (
	"runtime"
	"strings"
	"testing"

	"stdurl.example/url/dataurl"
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
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		d, err := dataurl.Parse(text)
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; err != nil || len(d.Bytes) != size/lineSize*lineSize || used > size*11/10 {
			t.Errorf("%s: got %d bytes and %v, with %d allocated", name, len(d.Bytes), err, used)
		}
	}
}
