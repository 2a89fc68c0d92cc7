package form_test

import (
	neturl "net/url"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/form"
)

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
		"l[][sku]=A&l[][sku]=B&l[][qty]=2",
		"l[][sku]=A&l[][opts][][k]=1&l[][sku]=B&l[][opts][][k]=2",
		"l[][id]=1&l[][sku]=A&l[][id]=2&l[][qty]=2",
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
	isNotWritten(t, brackets, []option{{K: "1"}, {V: "2"}}, form.ErrValue, "l")
	isNotWritten(t, brackets, []option{{K: "1"}, {"2", "3"}, {V: "4"}}, form.ErrValue, "l")
	isNotWritten(t, brackets, []option{{}}, form.ErrValue, "l")
	isNotWritten(t, brackets, []*option{{K: "1"}, nil}, form.ErrValue, "l")
	isNotWritten(t, brackets, []item{{Tags: []string{"x", "y"}}}, form.ErrValue, "l")
	isNotWritten(t, brackets, []option{{K: "\xff"}}, url.ErrUTF8, "l[][k]")
}
