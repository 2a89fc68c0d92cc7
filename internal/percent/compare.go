package percent

import (
	"strings"

	"stdurl.example/url/internal/chars"
)

// CutPrefix is strings.CutPrefix for encoded texts, which it compares by what they
// decode to, so "%41b" begins with "A". A byte of distinct differs from its own
// escape: in a path, "%2F" is text and "/" is a separator.
func CutPrefix(s, prefix string, d Dialect, distinct *chars.Set) (rest string, found bool) {
	if rest, found = strings.CutPrefix(s, prefix); found {
		return rest, true
	}
	for rest = s; prefix != "" && rest != ""; {
		want, wantSize := DecodeByte(prefix, 0, d)
		got, gotSize := DecodeByte(rest, 0, d)
		if got != want || gotSize != wantSize && distinct.Has(got) {
			return s, false
		}
		prefix, rest = prefix[wantSize:], rest[gotSize:]
	}
	if prefix != "" {
		return s, false
	}
	return rest, true
}
