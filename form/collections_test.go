package form_test

import (
	"bytes"
	"net/netip"
	neturl "net/url"
	"testing"
	"time"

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

type option struct {
	K string `url:"k,omitempty"`
	V string `url:"v,omitempty"`
}

type line struct {
	Qty  int      `url:"qty,omitempty"`
	SKU  string   `url:"sku,omitempty"`
	Opts []option `url:"opts,brackets"`
	Main *option  `url:"main,omitempty"`
}

// The results are those of Rack 2.2's parse_nested_query.
func TestRowsWithoutIndexes(t *testing.T) {
	for query, want := range map[string][]line{
		"l[][opts][][k]=1&l[][opts][][k]=2":                       {{Opts: []option{{K: "1"}, {K: "2"}}}},
		"l[][sku]=a&l[][opts][][k]=1&l[][sku]=b&l[][opts][][k]=2": {{SKU: "a", Opts: []option{{K: "1"}}}, {SKU: "b", Opts: []option{{K: "2"}}}},
		"l[][qty]=1&l[][sku]=a&l[][sku]=b&l[][qty]=2":             {{Qty: 1, SKU: "a"}, {Qty: 2, SKU: "b"}},
		"l[][qty]=1&l[][qty]=2&l[][sku]=b":                        {{Qty: 1}, {Qty: 2, SKU: "b"}},
		"l[][main][k]=1&l[][main][v]=2&l[][main][k]=3":            {{Main: &option{"1", "2"}}, {Main: &option{K: "3"}}},
		"l[][main][k]=1&l[][main]=&l[][sku]=a":                    {{Main: &option{K: "1"}}, {SKU: "a"}},
		"l[][sku]=a&l[]=&l[][qty]=1":                              {{SKU: "a"}, {}, {Qty: 1}},
	} {
		reads(t, `url:"l"`, nil, want, query)
	}
	reads(t, `url:"l"`, nil, []line{{Qty: 2}, {Qty: 1}}, "l[][qty]=1&l[5][qty]=2")
}

func TestUnknownKeysSplitRows(t *testing.T) {
	reads(t, `url:"l"`, nil, []line{{SKU: "a"}, {Qty: 2}}, "l[][id]=1&l[][sku]=a&l[][id]=2&l[][qty]=2&l[][id]=3")
	reads(t, `url:"l"`, &[]line{{}}, &[]line{{}}, "l[][id]=1")
	reads(t, `url:"l"`, nil, []line{{SKU: "a"}}, "l[0][sku]=a&l[0][opts][][id]=1&l[1][opts][][id]=1")
	reads(t, `url:"l"`, nil, map[string][]line{"x": {{Qty: 1}}}, "l[x][][qty]=1&l[y][][id]=1")
	refuses[[]line](t, `url:"l,required"`, form.ErrRequired, "l", "l[][id]=1&l[][sku]=")

	var got everything
	same(t, "the error", form.Unmarshal("x=0&items[][id]=1&items[][sku]=a&items[][id]=2&items[][n]=2", &got), nil)
	same(t, "the rows and the rest", got, everything{
		Items: []item{{SKU: "a"}, {N: 2}}, Rest: url.Params{url.P("x", 0), url.P("items[][id]", 1), url.P("items[][id]", 2)},
	})
}

func TestRowsWhoseOrderIsLost(t *testing.T) {
	read := func(query string) ([]line, error) {
		values, _ := neturl.ParseQuery(query)
		var got struct {
			L []line `url:"l"`
		}
		err := form.UnmarshalParams(url.ParamsOf(values).With(url.P("csrf", "x")), &got)
		return got.L, err
	}
	for query, want := range map[string][]line{
		"l[][sku]=A&l[][qty]=1&l[][sku]=B&l[][qty]=2":                         {{SKU: "A", Qty: 1}, {SKU: "B", Qty: 2}},
		"l[].sku=A&l[].qty=&l[].sku=B&l[].qty=2":                              {{SKU: "A"}, {SKU: "B", Qty: 2}},
		"l[][sku]=A&l[][qty]=1&l[][opts][][k]=1&l[][opts][][k]=2":             {{SKU: "A", Qty: 1, Opts: []option{{K: "1"}, {K: "2"}}}},
		"l[][opts][][v]=1&l[][opts][][k]=2&l[][opts][][v]=3&l[][opts][][k]=4": {{Opts: []option{{"2", "1"}, {"4", "3"}}}},
	} {
		got, err := read(query)
		same(t, "the error of "+query, err, nil)
		same(t, query, got, want)
	}
	for _, query := range []string{
		"l[][sku]=A&l[][sku]=B&l[][qty]=2", "l[][main][k]=1&l[][main]=&l[][sku]=B", "l[][sku]=A&l[]=&l[][qty]=1",
		"l[][sku]=A&l[][opts][][k]=1&l[][sku]=B&l[][opts][][k]=2",
		"l[][id]=1&l[][sku]=A&l[][id]=2&l[][qty]=2", "l[][opts][][k]=1&l[][opts]=",
	} {
		got, err := read(query)
		isFault(t, query, err, form.ErrValue, "l")
		same(t, query, got, nil)
	}
}

func TestParamsThatAreNotSortedKeepTheirOrder(t *testing.T) {
	for _, query := range []string{"l[][sku]=A&l[][sku]=B&l[][qty]=2", "l[].sku=A&l[].sku=B&l[].qty=2"} {
		params, _ := url.ParseQuery(query)
		var got struct{ L []line }
		same(t, "the error of "+query, form.UnmarshalParams(params, &got), nil)
		same(t, query, got.L, []line{{SKU: "A"}, {SKU: "B", Qty: 2}})
	}
}

func TestRowsAndMembersWithNothingToWrite(t *testing.T) {
	roundTrips(t, `url:"l"`, []line{{Qty: 1}, {}, {Qty: 3}}, "l[0][qty]=1&l[1]=&l[2][qty]=3")
	roundTrips(t, `url:"l"`, []*line{nil}, "l[0]=")
	roundTrips(t, `url:"l"`, []map[string]int{nil, {"k": 1}}, "l[0]=&l[1][k]=1")
	roundTrips(t, `url:"m"`, map[string]line{"k": {}}, "m[k]=")
	roundTrips(t, `url:"m,brackets"`, map[string][]int{"k": nil}, "m[k]=")
}

func TestWritingRowsWithoutIndexes(t *testing.T) {
	const brackets = `url:"l,brackets"`
	roundTrips(t, brackets, []line{{Opts: []option{{K: "1"}, {K: "2"}}}}, "l[][opts][][k]=1&l[][opts][][k]=2")
	roundTrips(t, brackets, []*option{{K: "1"}, {"2", "3"}}, "l[][k]=1&l[][k]=2&l[][v]=3")
	roundTrips(t, brackets, []map[string]int{{"k": 1}, {"k": 2}}, "l[][k]=1&l[][k]=2")
	roundTrips(t, brackets, []struct {
		V, K int `url:",omitempty"`
	}{{1, 0}, {2, 3}, {0, 4}}, "l[][V]=1&l[][V]=2&l[][K]=3&l[][K]=4")
	roundTrips(t, brackets, []option{{K: "1"}, {"2", "3"}, {V: "4"}, {V: "5"}}, "l[][k]=1&l[][k]=2&l[][v]=3&l[][v]=4&l[][v]=5")
	isNotWritten(t, brackets, []option{{K: "1"}, {V: "2"}}, form.ErrValue, "l")
	isNotWritten(t, brackets, []option{{K: "1"}, {"2", "3"}, {V: "4"}}, form.ErrValue, "l")
	isNotWritten(t, brackets, []option{{}}, form.ErrValue, "l")
	isNotWritten(t, brackets, []*option{{K: "1"}, nil}, form.ErrValue, "l")
	isNotWritten(t, brackets, []item{{Tags: []string{"x", "y"}}}, form.ErrValue, "l")
	isNotWritten(t, brackets, []option{{K: "\xff"}}, url.ErrUTF8, "l[][k]")
}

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

func TestElementsBehindPointersAndInterfaces(t *testing.T) {
	same(t, "a row", written(t, holding(``, []*any{new(any(inner{1}))})), "A[0][X]=1")
	isNotWritten(t, ``, []any{make(chan int)}, form.ErrType, "A")
	var loop any
	loop = &loop
	isNotWritten(t, ``, []any{loop}, url.ErrTooLong, "A")
}

func TestEmptyRowsWhoseOrderIsLost(t *testing.T) {
	var got struct{ L []line }
	same(t, "the error", form.UnmarshalParams(url.Params{url.P("l[]", ""), url.P("l[]", "")}, &got), nil)
	same(t, "the rows", got.L, []line{{}, {}})
}

func TestAMapInAMap(t *testing.T) {
	roundTrips(t, ``, map[string]map[string]int{"x": {"y": 1}}, "A[x][y]=1")
	reads[map[string]int](t, ``, nil, nil, "a[k]=")
}
