package query_test

import (
	"slices"
	"strings"
	"testing"

	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/percent"
	"stdurl.example/url/internal/query"
	"stdurl.example/url/internal/testutil/awkward"
)

func walkProperty(t *testing.T, q, key string) {
	var want, wantFound, found []query.Piece
	start := 0
	for piece := range strings.SplitSeq(q, "&") {
		if rawKey, _, _ := strings.Cut(piece, "="); piece != "" {
			want = append(want, query.Piece{Start: start, KeyEnd: start + len(rawKey), End: start + len(piece)})
			if percent.Decoded(rawKey, percent.PlusIsSpace) == key {
				wantFound = append(wantFound, want[len(want)-1])
			}
		}
		start += len(piece) + 1
	}
	if got := slices.Collect(query.All(q)); !slices.Equal(got, want) {
		t.Errorf("All gives %v, want %v", got, want)
	}
	var scanned []query.Piece
	isEncoded := func(s string) bool { return strings.ContainsAny(s, "%+") || !chars.IsASCII(s) }
	for p, encoded := range query.Scan(q) {
		if scanned = append(scanned, p); encoded != (query.Encoded{Key: isEncoded(p.Key(q)), Value: isEncoded(p.Value(q))}) {
			t.Errorf("Scan says %v of %v", encoded, p)
		}
	}
	if !slices.Equal(scanned, want) {
		t.Errorf("Scan gives %v, want %v", scanned, want)
	}
	for p, ok := query.Find(q, 0, key, percent.PlusIsSpace); ok; p, ok = query.Find(q, p.End, key, percent.PlusIsSpace) {
		found = append(found, p)
	}
	if !slices.Equal(found, wantFound) {
		t.Errorf("Find gives %v, want %v", found, wantFound)
	}
	if query.HasMore(q, len(want)) || !query.HasMore(q, len(want)-1) {
		t.Errorf("HasMore does not count %d", len(want))
	}
}

func anyQuery(s awkward.Source) string {
	return s.Query() + s.Pick("", "", s.Text()) + strings.Repeat("y", s.IntN(2)*s.IntN(70)) + s.Query()
}

func anyKey(s awkward.Source) string {
	return s.Pick("a", "a", "b", "aa", "", " ", "&", "=", "a=", "a&b", "é", "%", "+", "\x00", s.Text())
}

func TestWalkProperty(t *testing.T) { awkward.Check(t, walkProperty, anyQuery, anyKey) }
func FuzzWalk(f *testing.F)         { awkward.Fuzz(f, walkProperty, anyQuery, anyKey) }
