package query

import (
	"strings"

	"stdurl.example/url/internal/chars"
)

// Reseparate prepares a query with other separators for the walker, which knows
// only "&". In text, each separator has become one. In shape, also, an "&" that
// was no separator is masked: cut by shape, and read from text.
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
