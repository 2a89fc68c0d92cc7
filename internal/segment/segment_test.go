package segment_test

import (
	"slices"
	"strings"
	"testing"

	"stdurl.example/url/internal/segment"
)

func TestEveryShortValue(t *testing.T) {
	escape := strings.NewReplacer("/", "%2F", `\`, "%5c", ";", "%3B").Replace
	var extend func(value string)
	extend = func(value string) {
		pieces := strings.Split(strings.ReplaceAll(value, `\`, "/"), "/")
		climbs := slices.ContainsFunc(pieces, func(p string) bool { return p == ".." || strings.HasPrefix(p, "..;") })
		vanishes := !slices.ContainsFunc(pieces, func(p string) bool { return p != "" && p != "." })
		if segment.Climbs(value) != climbs || segment.Climbs("abcde/"+value) != climbs || segment.Vanishes(value) != vanishes ||
			segment.VanishesOnceDecoded(escape(value)) != vanishes {
			t.Fatalf("%q: want Climbs to be %v, and Vanishes %v", value, climbs, vanishes)
		}
		for _, path := range []string{escape(value), "a/" + escape(value) + "/b", "/" + strings.ReplaceAll(escape(value), ".", "%2e")} {
			if want := climbs || value == "."; segment.HasUnsafeDots(path) != want {
				t.Fatalf("HasUnsafeDots(%q) is not %v", path, want)
			}
		}
		for _, c := range `a./\;` {
			if len(value) < 7 {
				extend(value + string(c))
			}
		}
	}
	extend("")
}
