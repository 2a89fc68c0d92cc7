//go:build !race

package linkheader_test

import (
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/measure"
	"stdurl.example/url/linkheader"
)

func TestAllocations(t *testing.T) {
	base := url.MustParse("https://h/items")
	for field, want := range map[string]float64{
		`<https://h/1>; rel="first", <https://h/2>; rel=prev, <https://h/4>; rel="next last"`: 0,
		`<?page=2>; rel="next"`: 1,
		`<https://h/a>; rel=preload; as=font; crossorigin, <https://h/b>; rel=next; title="b"`: 1,
	} {
		got := testing.AllocsPerRun(10, func() {
			links, _ := linkheader.Parse(base, field)
			if _, ok := links.Find("next"); !ok {
				t.Fatalf("%s has no next page", field)
			}
		})
		// Counting coverage makes Parse too large to inline, which costs one more.
		if got != want && (testing.CoverMode() == "" || got != want+1) {
			t.Errorf("reading %s took %v allocations, want %v", field, got, want)
		}
	}

	given, field := links{link("/2", "next", url.P("title", "More")), link("/9", "last")}, ""
	if got := testing.AllocsPerRun(10, func() { field, _ = given.Encode() }); got != 1 {
		t.Errorf("writing %s took %v allocations, want 1", field, got)
	}
}

func TestMemoryIsLinear(t *testing.T) {
	base := url.MustParse("https://h/items")
	for _, shape := range repetitiveFields {
		used := func(n int) int64 {
			field := shape.start + strings.Repeat(shape.unit, n) + shape.end
			return measure.Bytes(func() { _, _ = linkheader.Parse(base, field) })
		}
		if short, long := used(2_000), used(16_000); long > 16*short+4<<10 {
			t.Errorf("%q took %d bytes, and eight times as much of it %d", shape, short, long)
		}
	}
}
