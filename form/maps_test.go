package form_test

import (
	"bytes"
	"testing"
	"time"

	"stdurl.example/url"
	"stdurl.example/url/form"
)

// A word is written in lower case, so two can be written alike.
type word string

func (w word) MarshalText() ([]byte, error) { return bytes.ToLower([]byte(w)), nil }

func TestMapKeys(t *testing.T) {
	roundTrips(t, ``, map[int]string{-1: "a", 7: "b"}, "A[-1]=a&A[7]=b")
	roundTrips(t, ``, map[uint8]int{7: 1}, "A[7]=1")
	roundTrips(t, ``, map[time.Month]int{time.May: 1}, "A[5]=1")
	reads(t, ``, map[int]int{1: 1, 2: 2}, map[int]int{1: 5, 2: 2}, "a[01]=5", "a[1]=5&a[1]=5")
	refuses[map[int]int](t, ``, form.ErrRepeated, "A[01]", "a[1]=5&a[01]=5")
	refuses[map[level]int](t, ``, form.ErrRepeated, "A[1]", "a[L1]=5&a[1]=6")
	refuses[map[uint8]int](t, ``, form.ErrValue, "A[256]", "a[256]=5")
	refuses[map[string]int](t, ``, form.ErrValue, "A", "a[%FF]=5", "a[]=5", "a[b[c]=5", "a[b]c=5", "a[b=5")
	refuses[map[float64]int](t, ``, form.ErrType, "A", "")
	isNotWritten(t, ``, map[word]int{"a": 1, "A": 2}, form.ErrValue, "A")
	isNotWritten(t, ``, map[string]int{"\xff": 1}, url.ErrUTF8, "A")
}

func TestMembersAreReadApart(t *testing.T) {
	reads(t, ``, nil, map[string]item{"x": {SKU: "s"}, "y": {N: 1}}, "a[x][sku]=s&a[y][n]=1")
	shared := map[string]item{"x": {SKU: "s"}}
	reads(t, ``, shared, map[string]item{"x": {SKU: "s", N: 1}}, "a[x][n]=1")
	same(t, "the default", shared, map[string]item{"x": {SKU: "s"}})
}
