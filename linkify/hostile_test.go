package linkify

import (
	"strings"
	"testing"
)

var everything = Finder{Schemes: []string{"*"}, Domains: true, Emails: true}

// A shape is text that would show a quadratic step: a unit, repeated between two ends.
type shape struct {
	start, unit, end string
	links            int // in all, or if it is -1, one for each unit
}

var hostileShapes = []shape{
	{"", "a.", "", 0},
	{"", ".", "", 0},
	{"", "a...", "", 0},
	{"", "é.", "", 0},
	{"", "www.", "", 0},
	{"", "www.日", "", 0},
	{"", "a.com\u200b", "a.com", 0},
	{"http://h", "\u200b", "", 1},
	{"", "a@", "", 0},
	{"", "a.b+", "@", 0},
	{"", "a.com@!", "", 0},
	{"", "a.com!", " @", -1},
	{"", "a.com!", "", -1},
	{"", "a.py?", "", 0},
	{"", "a@h.com,", "", -1},
	{"", "_", "a.com", 1},
	{"", "a-", "://", 0},
	{"", "://", "", 0},
	{"", "http://[", "", 0},
	{"", "http://a,", "", -1},
	{"ftp://", "a,", "", 1},
	{"", "(", "", 0},
	{"http://h/", "(", "", 1},
	{"http://h/", "(/", "", 1},
	{"http://h/", ",", "", 1},
	{"http://", "a@", "", 0},
	{"http://", "é", "", 0},
}

func (s shape) text(size int) (text string, links int) {
	units := size / len(s.unit)
	if links = s.links; links < 0 {
		links = units
	}
	return s.start + strings.Repeat(s.unit, units) + s.end, links
}

func count(f Finder, text string) (links int) {
	for range f.All(text) {
		links++
	}
	return links
}

func testHostileShapes(t *testing.T, size int) {
	for _, s := range hostileShapes {
		if text, want := s.text(size); count(everything, text) != want {
			t.Errorf("%+v has %d links, want %d", s, count(everything, text), want)
		}
	}
}

func TestHostileShapes(t *testing.T) { testHostileShapes(t, 5000) }

// Time is linear if both sizes are read at the same rate.
func BenchmarkHostile(b *testing.B) {
	for _, s := range hostileShapes {
		for name, size := range map[string]int{"10kB": 1e4, "1MB": 1e6} {
			b.Run(s.start+s.unit+s.end+"/"+name, func(b *testing.B) {
				text, _ := s.text(size)
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					count(everything, text)
				}
			})
		}
	}
}
