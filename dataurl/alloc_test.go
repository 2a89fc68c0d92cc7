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
	for name, line := range map[string]string{"plain": line, "wrapped": line + "\r\n", "indented and escaped": "%2B" + line[1:] + "\n "} {
		text := "data:image/png;base64," + strings.Repeat(line, size/lineSize)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		d, err := dataurl.Parse(text)
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; err != nil || len(d.Bytes) != size/lineSize*lineSize || used > size*11/10 {
			t.Errorf("%s: got %d bytes and %v, with %d allocated", name, len(d.Bytes), err, used)
		}
	}
}
