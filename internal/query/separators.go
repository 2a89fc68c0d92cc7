package query

import (
	"strings"

	"stdurl.example/url/internal/chars"
)

// Reseparate rewrites q for All and Scan, which split only at "&". With the separator ";",
// the query "a=1&2;b=3" gives the text "a=1&2&b=3" and the shape "a=1_2&b=3". The caller
// finds the parameters in shape, and reads their bytes from text.
//
// It copies nothing, and is not ok, if q has more than most parameters.
func Reseparate(q, separators string, most int) (text, shape string, ok bool) {
	set := chars.SetOf(separators)
	if mayHaveMore(q, most) && countRuns(q, &set) > most {
		return "", "", false
	}
	text = q
	isPlain := set.Has('&') || !strings.Contains(q, "&")
	for i := range len(separators) {
		if c := separators[i]; set.Has(c) {
			set[c], text = 0, strings.ReplaceAll(text, separators[i:i+1], "&")
		}
	}
	if isPlain {
		return text, text, true
	}
	masked := []byte(text)
	for i := range len(q) {
		if q[i] == '&' {
			masked[i] = '_'
		}
	}
	return text, string(masked), true
}

// countRuns counts the runs of bytes that are not in the set.
func countRuns(s string, set *chars.Set) (n int) {
	for i := range len(s) {
		if !set.Has(s[i]) && (i == 0 || set.Has(s[i-1])) {
			n++
		}
	}
	return n
}
