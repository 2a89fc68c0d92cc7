package linkify

import (
	"strings"
	"testing"
)

var withoutMarks = strings.NewReplacer("⟦", "", "⟧", "")

// marked returns text with ⟦ and ⟧ around each link that f finds.
func marked(f Finder, text string) string {
	var b strings.Builder
	done := 0
	for link := range f.All(text) {
		b.WriteString(text[done:link.Start] + "⟦" + text[link.Start:link.End] + "⟧")
		done = link.End
	}
	return b.String() + text[done:]
}

// finds checks that f finds the marked links in each text, and no others.
func finds(t *testing.T, f Finder, texts ...string) {
	t.Helper()
	for _, want := range texts {
		if got := marked(f, withoutMarks.Replace(want)); got != want {
			t.Errorf("%+v found\n%q, want\n%q", f, got, want)
		}
	}
}

// leads checks that each text, a key of urls, has one link with the given URL.
func leads(t *testing.T, f Finder, urls map[string]string) {
	t.Helper()
	for text, want := range urls {
		var got []string
		for link := range f.All(text) {
			got = append(got, link.URL.String())
		}
		if len(got) != 1 || got[0] != want {
			t.Errorf("%q leads to %q, want %q", text, got, want)
		}
	}
}

func TestURLIsRepaired(t *testing.T) {
	leads(t, Finder{}, map[string]string{
		"HTTP://Example.COM/A":           "HTTP://Example.COM/A",
		"https://bücher.example/ä?q=[1]": "https://xn--bcher-kva.example/%C3%A4?q=%5B1%5D",
		"https://h.com/100%#a#b":         "https://h.com/100%25#a%23b",
	})
}

func TestSequenceStopsAndRestarts(t *testing.T) {
	links := All("http://a http://b http://c")
	for range 2 {
		hosts := ""
		for link := range links {
			if hosts += link.URL.Host(); len(hosts) == 2 {
				break
			}
		}
		if hosts != "ab" {
			t.Errorf("got the hosts %q, want a and b", hosts)
		}
	}
}
