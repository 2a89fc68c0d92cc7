//go:build large

package url_test

import (
	neturl "net/url"
	"runtime"
	"strings"
	"testing"

	"stdurl.example/url"
)

// These tests need a few GiB of memory: go test -tags large.

func TestTextThatGrowsPastTheLimit(t *testing.T) {
	defer runtime.GC()
	bars := strings.Repeat("|", maxText/3+1)
	refusesWithoutCopying(t, map[string]func() error{
		"ParseLenient": func() error { return errorOf(url.ParseLenient(bars)) },
		"LinkPath":     func() error { return url.LinkPath(bars).Err() },
	})
	isFault(t, errorOf(url.FromStd(&neturl.URL{Path: bars})), url.ErrTooLong, url.PartNone, -1)
}

func TestNoOffsetWrapsAtTheLimit(t *testing.T) {
	const short = "s://u@h:1/p?q#f"
	for _, letter := range "suh1pqf" {
		runtime.GC()
		before, after, _ := strings.Cut(short, string(letter))
		filler := strings.Repeat(strings.ReplaceAll(string(letter), "1", "0"), 1<<20)
		var text strings.Builder
		text.Grow(maxText)
		text.WriteString(before)
		for missing := maxText - len(short) + 1; missing > 0; missing -= len(filler) {
			text.WriteString(filler[:min(missing, len(filler))])
		}
		text.WriteString(after)

		c := url.MustParse(text.String()).Components()
		for i, part := range []string{c.Scheme, c.Userinfo, c.Host, c.Port, c.Path[1:], c.Query, c.Fragment} {
			want := 1
			if rune("suh1pqf"[i]) == letter {
				want = maxText - len(short) + 1
			}
			equal(t, "the length of part "+url.Text(i), len(part), want)
		}
	}
}
