package form_test

import (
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
