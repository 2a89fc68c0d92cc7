//go:build !race

package mirror_test

import (
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/measure"
	"stdurl.example/url/mirror"
)

var kept string

func TestAllocations(t *testing.T) {
	docs, css := link(t, "/docs/a/"), link(t, "//cdn.io/css/main.css")
	for _, c := range []struct {
		name string
		want float64
		run  func()
	}{
		{"LocalPath of a page", 1, func() { kept = localPath(docs, mirror.Page) }},
		{"LocalPath of an asset", 1, func() { kept = localPath(css, mirror.Asset) }},
		{"Key of a canonical link", 0, func() { kept = mirror.Key(link(t, "https://ex.com/a?b#c")) }},
		{"Key of a relative link", 1, func() { kept = mirror.Key(link(t, "../b")) }},
	} {
		equal(t, c.name, testing.AllocsPerRun(10, c.run), c.want)
	}
}

func TestMemoryOnDotSegments(t *testing.T) {
	for _, unit := range []string{"/./", "/a/.", "/%2E/a"} {
		ref := "a" + strings.Repeat(unit, 200_000)
		u := url.MustParse("https://ex.com/" + ref)
		for name, call := range map[string]func(){
			"Key": func() { kept = mirror.Key(u) }, "Normalize": func() { kept = link(t, ref).String() },
		} {
			if used := measure.Bytes(call); used > measure.Allowance(len(ref), len(kept)) {
				t.Errorf("%s of %q took %d bytes for %d", name, unit, used, len(ref))
			}
		}
	}
}
