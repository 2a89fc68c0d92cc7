package percent_test

import (
	"testing"

	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/percent"
)

func TestCutPrefix(t *testing.T) {
	slash := chars.SetOf("/")
	for _, c := range []struct {
		s, prefix string
		dialect   percent.Dialect
		rest      string
		found     bool
	}{
		{"abc", "ab", percent.PlusIsPlus, "c", true},
		{"%41b", "A", percent.PlusIsPlus, "b", true},
		{"A%2fb", "%41%2F", percent.PlusIsPlus, "b", true},
		{"a+b", "a%20", percent.PlusIsSpace, "b", true},
		{"a+b", "a%20", percent.PlusIsPlus, "a+b", false},
		{"a%2Fb", "a/", percent.PlusIsPlus, "a%2Fb", false},
		{"%41", "Ab", percent.PlusIsPlus, "%41", false},
	} {
		if rest, found := percent.CutPrefix(c.s, c.prefix, c.dialect, &slash); rest != c.rest || found != c.found {
			t.Errorf("CutPrefix(%q, %q) = %q, %v; want %q, %v", c.s, c.prefix, rest, found, c.rest, c.found)
		}
	}
}
