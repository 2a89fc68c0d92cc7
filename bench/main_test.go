package main

import (
	"encoding/xml"
	neturl "net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/seeded"
)

// This checks that every benchmark runs, and nothing about their speed.
func TestRunsOnce(t *testing.T) {
	dir := t.TempDir()
	corpusFile, chart := filepath.Join(dir, "own.txt"), filepath.Join(dir, "chart.svg")
	if err := os.WriteFile(corpusFile, []byte("https://example.com/a\r\nnot a URL\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if err := run([]string{"-rounds=1", "-turn=0", "-chart", chart, corpusFile}, &out); err != nil {
		t.Fatal(err)
	}
	want := []string{"Parse | own.txt"}
	for _, j := range widthJobs {
		want = append(want, j.name)
	}
	for _, s := range shapes {
		want = append(want, s.name)
	}
	for _, name := range want {
		if !strings.Contains(out.String(), "| "+name+" |") {
			t.Errorf("there is no row for %s", name)
		}
	}
	var svg struct {
		Rects []struct{} `xml:"rect"`
	}
	if err := xml.Unmarshal(must(os.ReadFile(chart)), &svg); err != nil || len(svg.Rects) != 1+len(headlines) {
		t.Errorf("the chart has %d rectangles (%v), want a background and %d bars", len(svg.Rects), err, len(headlines))
	}
}

// A row compares nothing if its inputs take another path than it says.
func TestCorporaAreWhatTheyClaim(t *testing.T) {
	for _, c := range []struct {
		next  func(seeded.Generator) string
		valid bool
	}{{seeded.Generator.ShortLink, true}, {seeded.Generator.LongLink, true}, {seeded.Generator.Reference, true}, {seeded.Generator.InvalidLink, false}} {
		for _, text := range seeded.Generate(1000, c.next) {
			_, err := url.Parse(text)
			if _, stdErr := neturl.Parse(text); (err == nil) != c.valid || (stdErr == nil) != c.valid {
				t.Fatalf("%q gives %v and, in net/url, %v", text, err, stdErr)
			}
		}
	}
}

// These two run our side of each row alone, for profiles.

func BenchmarkWidth(b *testing.B) {
	for _, size := range sizes {
		samples := sync.OnceValue(func() []*sample {
			return seeded.Generate(size.count, func(g seeded.Generator) *sample { return newSample(g, size.bytes) })
		})
		for _, j := range widthJobs {
			b.Run(size.name+"/"+j.name, func(b *testing.B) { loop(b, each(samples(), j.ours)) })
		}
	}
}

func BenchmarkPackages(b *testing.B) {
	add := func(name, input string, j job) {
		b.Run(name+"/"+input, func(b *testing.B) {
			_, contenders := j()
			loop(b, contenders[0].pass)
		})
	}
	addTemplateJobs(add)
	addFormJobs(add)
}

func loop(b *testing.B, pass func()) {
	b.Helper()
	for b.Loop() {
		pass()
	}
}
