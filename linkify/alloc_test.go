package linkify

import (
	"fmt"
	"testing"

	"stdurl.example/url"
)

var kept url.URL

func TestAllocations(t *testing.T) {
	for _, c := range []struct {
		text               string
		links, allocations int
	}{
		{"Nothing here: e.g. config.json, fmt.Println(x), 1.5, README.md, user@host, a..b.com, т.е. и.так 日本.語", 0, 0},
		{"javascript://h https://u@h http://-h http://.h http://a..b http://h:x http://h:65536 http://h:100000 http://[ icon@2x.png a..b@h.com", 0, 0},
		{"See https://example.com/a_(b)?c=%20#d, HTTP://192.0.2.1:80, http://[::1], ftp://u:p@h and mailto:a@h.com.", 5, 0},
		{"www.example.com/a", 1, 1},
		{"example.com", 1, 1},
		{"ada@example.com", 1, 1},
	} {
		links := 0
		allocations := testing.AllocsPerRun(10, func() {
			links = 0
			for link := range everything.All(c.text) {
				links, kept = links+1, link.URL
			}
		})
		if links != c.links || int(allocations) != c.allocations {
			t.Errorf("%q has %d links and takes %v allocations, want %d and %d", c.text, links, allocations, c.links, c.allocations)
		}
	}
}

func TestNewNumbersDoNotAllocate(t *testing.T) {
	var lines []string
	for i := range 11 { // AllocsPerRun warms up with one more run.
		lines = append(lines, fmt.Sprintf(`{"time":"2025-01-02T03:04:05.%dZ","seconds":0.%[1]d}`, 1000+i))
	}
	if n := testing.AllocsPerRun(10, func() { count(everything, lines[0]); lines = lines[1:] }); n != 0 {
		t.Errorf("a line of a log takes %v allocations", n)
	}
}
