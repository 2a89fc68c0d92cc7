package form_test

import (
	"testing"

	"stdurl.example/url"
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
	reads(t, `url:"f"`, lines{}, lines{Line: []int{1, 2}}, "f[l]1=2&f[l]0=1&f[l]x=3&f[n]0=4&f[p]0=5&fl]=7")
	roundTrips(t, `url:"a,numbered,brackets"`, []int{5, 6}, "a[]0=5&a[]1=6")
	var got lines
	same(t, "the error", form.Unmarshal("l7=1&l8=2&=3", &got), nil)
	same(t, "the fields", got, lines{Line: []int{2}, Seven: 1})
	refuses[[]int](t, `url:"a"`, form.ErrValue, "a", "a[]0=5", "a[0=5", "a[0]x=5")
}

func TestExactCaseComesFirst(t *testing.T) {
	type names struct{ ID, Id, IDS int } //nolint:revive // the two spellings are the point
	reads(t, `url:"a"`, names{}, names{ID: 1}, "a[ID]=1", "a[id]=1")
	reads(t, `url:"a"`, names{}, names{Id: 1}, "a[Id]=1")
}

func TestAnyCaseOutsideASCII(t *testing.T) {
	type sized struct{ Размер int }
	reads(t, `url:"a"`, sized{}, sized{5}, "a[размер]=5")
}

func TestDots(t *testing.T) {
	reads(t, ``, nil, []item{{SKU: "s", Tags: []string{"x"}}},
		"a.0.sku=s&a.0.tags.0=x", "a[0].sku=s&a.0[tags]=x", "a[].sku=s&a[].tags[]=x", "a.7.sku=s&a[7][tags].3=x")
	reads(t, ``, nil, &item{SKU: "s"}, "a.sku=s")
	reads(t, ``, nil, []int{1, 2}, "a.1=2&a.0=1")
	reads(t, ``, nil, map[string]string{"k": "v"}, "a.k=v")
	reads(t, ``, nil, map[string]string{"b.c.0": "v"}, "a.b.c.0=v", "a[b.c.0]=v")
	reads(t, ``, nil, map[string][]int{"b.c": {1}}, "a.b.c=1", "a.b.c.0=1", "a.b.c[]=1")
	reads(t, ``, nil, map[string]item{"b": {N: 1}}, "a.b.n=1", "a.b[n]=1", "a[b].n=1")
	refuses[map[string]int](t, ``, form.ErrValue, "A", "a.=1", "a.b]=1")
	refuses[[]item](t, ``, form.ErrValue, "A[3][n]", "a.3.n=x")

	var got struct {
		User  struct{ Name, Mail string } `url:"user"`
		Whole string                      `url:"user.Name"`
	}
	same(t, "the error", form.Unmarshal("user.Name=a&user.Mail=b", &got), nil)
	same(t, "a field with the whole name", []string{got.Whole, got.User.Name, got.User.Mail}, []string{"a", "", "b"})
}

func TestADotThatLeadsNowhereIsUnknown(t *testing.T) {
	for _, key := range []string{"q.dir", "a.dir", "a.", "a.0x", "a.0.dir", "a[].dir", "m[k].dir", "items.sku", "items.0.sku.dir", "filter.sku.dir", "filterx", "mx"} {
		var got everything
		same(t, "the error of "+key, form.Unmarshal(key+"=1", &got), nil)
		same(t, key, got, everything{Rest: url.Params{url.P(key, 1)}})
	}
}

func TestNumberedListsInAMap(t *testing.T) {
	roundTrips(t, `url:"m,numbered"`, map[string][]int{"k1": {5, 6}}, "m[k1]0=5&m[k1]1=6")
	roundTrips(t, `url:"m,numbered,brackets"`, map[string][]int{"k": {5}}, "m[k][]0=5")
}

func TestAKeyThatCanNameNoField(t *testing.T) {
	queries := []string{"a[][sku]=s", "a[0][sku]=s", "a[sku=s", "a[=s"}
	refuses[struct{ SKU string }](t, ``, form.ErrValue, "A", queries...)
	refuses[*item](t, ``, form.ErrValue, "A", queries...)
	refuses[[]item](t, ``, form.ErrValue, "A[0]", "a[0][sku=s", "a[0][1][sku]=s")
	roundTrips(t, ``, struct {
		First int `url:"0"`
	}{5}, "A[0]=5")
}

func TestOddNames(t *testing.T) {
	roundTrips(t, `url:"[]"`, []int{1}, "[]=1")
	type shared struct {
		List []int `url:"x"`
		One  int   `url:"x"`
	}
	reads(t, ``, shared{}, shared{List: []int{1}}, "a[x]=1")
	refuses[item](t, ``, form.ErrValue, "A", "a[nx=1")
	reads(t, `url:"m,numbered"`, nil, map[string][]int{"k1": {5}}, "m.k1=5")
	refuses[*map[string]item](t, ``, form.ErrValue, "A", "a[k=1", "a[]x=1")
	refuses[*[]item](t, ``, form.ErrValue, "A", "a[0]x=1")
}
