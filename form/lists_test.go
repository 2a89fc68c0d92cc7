package form_test

import (
	"net/netip"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/form"
)

func TestEmptyElementsKeepTheirPlace(t *testing.T) {
	roundTrips(t, `url:"q"`, []string{"4", "", "9"}, "q=4&q=&q=9")
	roundTrips(t, `url:"q"`, []string{"", ""}, "q=&q=")
	roundTrips(t, `url:"q"`, &[]string{"", ""}, "q=&q=")
	roundTrips(t, `url:"q,brackets"`, []*int{nil, new(5)}, "q[]=&q[]=5")
	roundTrips(t, `url:"q,numbered"`, []string{""}, "q0=")
	roundTrips(t, `url:"q"`, []any{nil, "x"}, "q=&q=x")
	roundTrips(t, `url:"q"`, [2]netip.Addr{1: netip.IPv6Loopback()}, "q=&q=::1")
	reads(t, `url:"q"`, nil, []string{"4", "", "9"}, "q[2]=9&q[1]=&q[0]=4", "q=4&q&q=9", "q=&q=9&q[7]=4&q[x]=")
	reads(t, `url:"q"`, nil, []bool{true, false, true}, "q&q=&q=1", "q[0]=0&q[1]=1&q[0]=1&q[1]=0&q[2]")
	reads(t, `url:"q"`, nil, []*bool{new(true)}, "q", "q[]")
	refuses[[]int](t, `url:"q"`, form.ErrValue, "q", "q=4&q=&q=9", "q=&q=", "q[0]=", "q[0][x]=1")
	refuses[[]level](t, `url:"q"`, form.ErrValue, "q", "q=L4&q=")
	refuses[[]string](t, `url:"q"`, url.ErrUTF8, "q", "q=%FF", "q[0]=%FF")
}

func TestALoneEmptyValueClearsAList(t *testing.T) {
	reads(t, ``, []int{1}, nil, "a=", "a[]=", "a")
	reads(t, ``, []string{"x"}, nil, "a=", "a[]=")
	reads(t, ``, [2]int{1, 2}, [2]int{}, "a=")
	reads(t, ``, []item{{}}, nil, "a=", "a[]=", "a=&a=")
	reads(t, ``, []item{{}, {}}, []item{{N: 1}}, "a=&a[0][n]=1")
}

func TestABadElementLeavesTheList(t *testing.T) {
	for _, query := range []string{"a=1&a=x", "a[0]=1&a[1]=x", "a=1&a="} {
		got := struct{ A []int }{[]int{7}}
		isFault(t, query, form.Unmarshal(query, &got), form.ErrValue, "A")
		same(t, query, got.A, []int{7})
	}
	refuses[[1]item](t, ``, form.ErrValue, "A", "a[0][n]=1&a[1][n]=2")
	refuses[[]item](t, ``, form.ErrValue, "A[0]", "a=x", "a[]=x", "a[00]=x")
}

func TestDelimitedLists(t *testing.T) {
	reads(t, `url:"l,comma"`, nil, []int{1, 2}, "l=1,,2,", "l[]=&l[]=1&l[]=2", "l=2&l[0]=1")
	reads(t, `url:"l,comma"`, []int{1}, nil, "l=,")
	reads(t, `url:"l,comma"`, nil, []bool{true}, "l")
	roundTrips(t, `url:"l,comma"`, []int(nil), "")
	same(t, "one empty element", written(t, holding(`url:"l,comma"`, []string{""})), "l=")
	isNotWritten(t, `url:"l,comma"`, []string{"a", ""}, form.ErrValue, "l")
	isNotWritten(t, `url:"l,space"`, []*int{nil, nil}, form.ErrValue, "l")
	roundTrips(t, `url:"l,comma"`, []inner{{1}, {2}}, "l[0][X]=1&l[1][X]=2")
	refuses[[]string](t, `url:"l,comma"`, url.ErrUTF8, "l", "l=a,%FF")
	refuses[[]string](t, `url:"l,comma"`, form.ErrValue, "l", "l[0][x]=a")
}
