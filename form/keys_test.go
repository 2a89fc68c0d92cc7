package form_test

import (
	"testing"

	"stdurl.example/url/form"
)

func TestListWithBracketsInItsName(t *testing.T) {
	type filter struct {
		IDs  []int `url:"ids[],brackets"`
		Tag  int   `url:"tag"`
		Tags []int `url:"tag,brackets"`
	}
	roundTrips(t, `url:"f"`, filter{[]int{1, 2}, 3, []int{4}}, "f[ids[]][]=1&f[ids[]][]=2&f[tag]=3&f[tag][]=4")
	reads(t, `url:"f"`, filter{}, filter{IDs: []int{1}}, "f[ids[]]=1", "f[ids][]=1", "f[ids]=1")
}

func TestNumberedListsAndLongerNames(t *testing.T) {
	type lines struct {
		Line  []int `url:"l,numbered"`
		Seven int   `url:"l7"`
		Other int   `url:"n,numbered"`
		Plain []int `url:"p"`
	}
	reads(t, `url:"f"`, lines{}, lines{Line: []int{1, 2}}, "f[l]1=2&f[l]0=1&f[l]x=3&f[n]0=4&f[p]0=5&f[l=6&fl]=7&f[=8")
	roundTrips(t, `url:"a,numbered,brackets"`, []int{5, 6}, "a[]0=5&a[]1=6")
	var got lines
	same(t, "the error", form.Unmarshal("l7=1&l8=2&=3", &got), nil)
	same(t, "the fields", got, lines{Line: []int{2}, Seven: 1})
	refuses[[]int](t, `url:"a"`, form.ErrValue, "a", "a[]0=5", "a[0=5", "a[0]x=5")
}

func TestExactCaseComesFirst(t *testing.T) {
	type names struct{ ID, Id, IDS int } //nolint:revive,staticcheck // the two spellings are the point
	reads(t, `url:"a"`, names{}, names{ID: 1}, "a[ID]=1", "a[id]=1")
	reads(t, `url:"a"`, names{}, names{Id: 1}, "a[Id]=1")
}

func TestAnyCaseOutsideASCII(t *testing.T) {
	type sized struct{ Размер int }
	reads(t, `url:"a"`, sized{}, sized{5}, "a[размер]=5")
}
