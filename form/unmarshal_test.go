package form_test

import (
	"cmp"
	"errors"
	"fmt"
	"net/netip"
	neturl "net/url"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"stdurl.example/url"
	"stdurl.example/url/form"
	"stdurl.example/url/internal/testutil/measure"
)

func TestUnmarshal(t *testing.T) {
	day := time.Date(2027, 1, 4, 0, 0, 0, 0, time.UTC)
	for _, c := range []struct {
		queries []string
		want    everything
	}{
		{[]string{"", "&&", "limit=&limit[]=&bit=&since=&tree=&filter=&m=&m[]=&link=&page[size]="}, everything{}},
		{[]string{"a=1&a=2", "a[]=1&a[]=2", "a[0]=1&a[1]=2", "a%5B%5D=1&a%5b%5d=2", "a[]=1&a=2", "a[999999999]=2&a[7]=1",
			"a[10]=2&a[009]=1&a[9]=1", "a=2&a[99999999999999999999999]=1"}, everything{A: []int{1, 2}}},
		{[]string{"words=a,b", "words=a%2C,b", "words=a&words[]=b"}, everything{Words: []string{"a", "b"}}},
		{[]string{"iids[]=1&iids[]=2", "iids=1&iids=2", "iids[1]=2&iids[0]=1"}, everything{IIDs: []int{1, 2}}},
		{[]string{"line10=b&line9=a", "line=a&line=b"}, everything{Lines: []string{"a", "b"}}},
		{[]string{"pair=7"}, everything{Pair: [2]int{7}}},
		{[]string{"items[][sku]=a&items[][n]=1&items[][tags][]=x&items[][tags][]=y&items[][sku]=b",
			"items[5][sku]=b&items[2][sku]=a&items[2][tags]=x&items[2][n]=1&items[2][tags]=y"},
			everything{Items: []item{{"a", 1, []string{"x", "y"}}, {SKU: "b"}}}},
		{[]string{"flag", "flag=on", "flag=yes", "flag=1", "flag=TRUE", "flag=t", "flag=0&flag=1"}, everything{Flag: true}},
		{[]string{"flag=off", "flag=F", "flag=no", "flag=0", "flag=1&flag=False", "flag="}, everything{}},
		{[]string{"bit", "bit=1"}, everything{Bit: new(true)}},
		{[]string{"limit=42", "limit=%2042%20", "limit=+42", "limit=%2B42", "limit=42&limit=42&limit="}, everything{Limit: 42}},
		{[]string{"ratio=1.5", "ratio=+15e-1"}, everything{Ratio: 1.5}},
		{[]string{"since=2027-01-04", "since=2027-01-04T00:00:00Z", "since=2027-01-04t00:00:00.000z"}, everything{Since: day}},
		{[]string{"day=2027-01-04+00:00"}, everything{Day: day}},
		{[]string{"stamp=1799020800000"}, everything{Stamp: &day}},
		{[]string{"q=100%", "q=100%25"}, everything{Q: "100%"}},
		{[]string{"page=2&page[size]=%2B3", "PAGE=2&page%5Bsize%5D=3"}, everything{Paging: Paging{2, new(uint8(3))}}},
		{[]string{"Q=a&tree[x]=1&items[0][x]&Skipped=s&limits=1"}, everything{Rest: url.Params{
			url.P("Q", "a"), url.P("tree[x]", 1), url.Bare("items[0][x]"), url.P("Skipped", "s"), url.P("limits", 1)}}},
		{[]string{"by[L2][n]=1&m[a b]=&tree[next][name]=x"}, everything{
			ByLevel: map[level]item{2: {N: 1}}, M: map[string]string{"a b": ""}, Tree: &node{Next: &node{Name: "x"}}}},
	} {
		for _, query := range c.queries {
			var got everything
			same(t, "the error of "+query, form.Unmarshal(query, &got), nil)
			same(t, query, got, c.want)
		}
	}
	for _, query := range []string{"since=2027-01-04T01:00:00+01:00", "since=2027-01-04T01:00:00%2B01:00"} {
		var got everything
		same(t, query, form.Unmarshal(query, &got) == nil && got.Since.Equal(day), true)
	}
	var got item
	same(t, "an unknown key", form.Unmarshal("x=%FF&%FF=1&sku=a", &got), nil)
	same(t, "the rest of that query", got.SKU, "a")
}

func TestBadValues(t *testing.T) {
	for query, want := range map[string]string{
		"limit=1,5":                  `the parameter "limit" has to be a whole number`,
		"limit=99999999999999999999": `the parameter "limit" has to be a whole number from -`,
		"page[size]=300":             `the parameter "page[size]" has to be a whole number from 0 to 255`,
		"ratio=1,5":                  `the parameter "ratio" has to be a number`,
		"ratio=1e400":                `the parameter "ratio" has to be a number`,
		"ratio=NaN":                  `the parameter "ratio" has to be a number`,
		"small=1e39":                 `the parameter "small" has to be a number`,
		"flag=QZ":                    `the parameter "flag" has to be true or false`,
		"limit[]=5":                  `the parameter "limit" has to be a single value`,
		"q=%FF":                      `the parameter "q" has to be text in UTF-8`,
		"a=1&a=QZ":                   `the parameter "a" has to be a whole number`,
		"a[x]=1":                     `the parameter "a" is a list`,
		"pair=1::2::3":               `the parameter "pair" has to have at most 2 elements`,
		"pair=QZ":                    `the parameter "pair" has to be a whole number`,
		"marked[]=QZ":                `the parameter "marked" has to be a valid level`,
		"link=QZ QZ":                 `the parameter "link" has to be a valid URL`,
		"std=%25QZ":                  `the parameter "std" has to be a URL`,
		"wait=30":                    `the parameter "wait" has to be a duration`,
		"since=2027-01-04T10:00":     `the parameter "since" has to be a time with its zone`,
		"day=QZ":                     `the parameter "day" has to be a time in the layout 2006-01-02 15:04`,
		"stamp=QZ":                   `the parameter "stamp" has to be a Unix time, in whole units of 1ms`,
		"filter=QZ":                  `the parameter "filter" has fields`,
		"filter[n]=QZ":               `the parameter "filter[n]" has to be a whole number`,
		"m=QZ":                       `the parameter "m" has members`,
		"by[x][n]=1":                 `the parameter "by[x]" has to be a valid level`,
	} {
		var got everything
		err := form.Unmarshal(query+"&words=good", &got)
		if !errors.Is(err, form.ErrValue) || !strings.HasPrefix(err.Error(), want) || strings.Contains(err.Error(), "QZ") {
			t.Errorf("%s gives %v, want %s", query, err, want)
		}
		same(t, query, got, everything{Words: []string{"good"}})
	}
	var got everything
	isFault(t, "two values", form.Unmarshal("limit=1&limit=2", &got), form.ErrRepeated, "limit")
	isFault(t, "two at one index", form.Unmarshal("a[1]=1&a[1]=2", &got), form.ErrRepeated, "a")
	isFault(t, "a bad element", form.Unmarshal("items[7][n]=x&items[7][sku]=a", &got), form.ErrValue, "items[7][n]")
	isFault(t, "a value for rest", form.Unmarshal("x=%FF", &got), form.ErrValue, "x")
	same(t, "the good fields", got.Items, []item{{SKU: "a"}})
}

func TestUnmarshalRefusesTypes(t *testing.T) {
	for _, v := range []any{nil, item{}, (*item)(nil), new(int), new(*item)} {
		isFault(t, fmt.Sprintf("%T", v), form.Unmarshal("", v), form.ErrType, "")
	}
	isFault(t, "a channel", form.Unmarshal("", new(struct{ A []chan int })), form.ErrType, "A")
	isFault(t, "an option", form.Unmarshal("", new(struct {
		A int `url:",x"`
	})), form.ErrType, "A")
	isFault(t, "a hidden pointer", form.Unmarshal("x=1", new(struct{ *inner })), form.ErrType, "inner")
	isFault(t, "a named hidden pointer", form.Unmarshal("i[x]=1", new(struct {
		*inner `url:"i"`
	})), form.ErrType, "inner")
	var oneWay struct {
		B box
		S url.Secret
		A any
	}
	same(t, "a type for writing, without its key", form.Unmarshal("s=QZ&a=1", &oneWay), nil)
	same(t, "the others", []any{oneWay.S.Reveal(), oneWay.A}, []any{"QZ", "1"})
	isFault(t, "with its key", form.Unmarshal("b=1", &oneWay), form.ErrType, "B")
}

func TestLimits(t *testing.T) {
	var got everything
	same(t, "32 levels", form.Unmarshal("tree"+strings.Repeat("[next]", 31)+"[name]=a", &got), nil)
	isFault(t, "33 levels", form.Unmarshal("tree"+strings.Repeat("[next]", 32)+"[name]=a", &got), url.ErrTooLong, "tree")
	same(t, "an unknown key", form.Unmarshal("x"+strings.Repeat("[next]", 99)+"=a", &got), nil)
	isFault(t, "too many", form.Unmarshal(strings.Repeat("a&", 1_000_001), &got), url.ErrTooLong, "")
	isFault(t, "too many decoded", form.UnmarshalParams(make(url.Params, 1_000_001), &got), url.ErrTooLong, "")
	isFault(t, "too many in one", form.Unmarshal("words="+strings.Repeat("a,", 1_000_001), &got), url.ErrTooLong, "words")

	var query strings.Builder
	for i := range 200 {
		fmt.Fprintf(&query, "items[%d][n]=x&", i)
	}
	same(t, "the number of errors", strings.Count(form.Unmarshal(query.String(), &got).Error(), "\n")+1, 100)
}

func TestDefaults(t *testing.T) {
	defaults := func() everything {
		return everything{Q: "q", Flag: true, Bit: new(true), Limit: 5, A: []int{7, 8}, M: map[string]string{"a": "1"}, Tree: &node{Name: "n"}}
	}
	shared := defaults()
	got, want := shared, defaults()
	same(t, "the error", form.Unmarshal("q=&flag=&bit=&limit=&a=9&m[b]=2&tree[kids][0][name]=k", &got), nil)
	want.Q, want.Flag, want.Bit, want.A, want.M["b"], want.Tree.Kids = "", false, nil, []int{9}, "2", []node{{Name: "k"}}
	same(t, "the result", got, want)
	same(t, "the shared defaults", shared, defaults())
	same(t, "the error", form.Unmarshal("a=", &got), nil)
	same(t, "an emptied list", len(got.A), 0)
}

// A code can only be read, and a label is its own text.
type (
	code  struct{ text string }
	label string
)

func (c *code) UnmarshalText(text []byte) error {
	c.text = string(text)
	return nil
}

func (l *label) UnmarshalText(text []byte) error {
	*l = label(text)
	return nil
}

func isCleared[T any](t *testing.T, before T) {
	t.Helper()
	reads(t, ``, before, *new(T), "a=", "a=&a=")
}

func isKept[T any](t *testing.T, before T) {
	t.Helper()
	reads(t, ``, before, before, "a=", "a")
}

func TestAnEmptyValue(t *testing.T) {
	now := time.Now()
	isCleared(t, &now)
	isCleared(t, now)
	isCleared(t, new(5))
	isCleared(t, new("x"))
	isCleared(t, new(true))
	isCleared(t, &item{SKU: "s"})
	isCleared(t, map[string]int{"k": 1})
	isCleared(t, url.LinkPath("a"))
	isCleared(t, neturl.URL{Path: "a"})
	isCleared(t, url.NewSecret("s"))
	isCleared(t, netip.IPv6Loopback())
	isCleared(t, label("x"))
	isCleared(t, optionalTime{&now})
	isKept(t, 5)
	isKept(t, 2.5)
	isKept(t, time.Second)
	isKept(t, level(3))
	isKept(t, code{"x"})
	isKept(t, mine(1))
	isKept(t, item{SKU: "s"})
	isKept[any](t, 5)

	reads(t, ``, &[]int{1}, nil, "a=", "a[]=")
	reads(t, ``, new(5), new(5), "a[]=")
	reads(t, ``, nil, new(1), "a=&a=1", "a=1&a=")
	reads(t, ``, "x", "x", "a[]=")
	reads(t, ``, map[string]int{"k": 1}, map[string]int{"k": 1}, "a[k]=", "a[j]=", "a[]=")
	reads(t, ``, map[string]int{"k": 1}, map[string]int{"j": 2}, "a=&a[j]=2", "a=&a[]=&a[j]=2")
	reads(t, ``, &map[string]int{"k": 1}, new(map[string]int(nil)), "a=&a[j]=")
	refuses[*time.Time](t, ``, form.ErrRepeated, "A", "a=2027-01-04&a=")
}

func TestAnOmittedStringPointerCanBeEmpty(t *testing.T) {
	for _, tags := range []string{`url:"a,omitempty"`, `url:"a,omitzero"`} {
		roundTrips(t, tags, new(""), "a=")
		roundTrips[*string](t, tags, nil, "")
		roundTrips(t, tags, map[string]*string{"k": nil}, "a[k]=")
		reads(t, tags, new(true), nil, "a=")
		reads(t, tags, new(currency("EUR")), nil, "a=")
	}
}

// A currency is a string whose zero is not written as empty.
type currency string

func (c currency) MarshalText() ([]byte, error) { return []byte(cmp.Or(c, "XXX")), nil }
func (*currency) UnmarshalText([]byte) error    { return nil }

// A Heavy takes 64 KiB, and can be asked for in a few bytes.
type Heavy struct {
	N       int64            `url:"n,omitempty"`
	Padding [64<<10 - 8]byte `url:"-"`
}

// numberedQuery repeats a parameter, with a new number for its "%d" each time.
func numberedQuery(format string, count int) string {
	var b strings.Builder
	for i := range count {
		b.WriteString(strings.ReplaceAll(format, "%d", strconv.Itoa(i)) + "&")
	}
	return b.String()
}

func TestMemoryIsBounded(t *testing.T) {
	for format, v := range map[string]any{
		"a=%d":           holding[[]Heavy](``, nil),
		"a[%d][n]=1":     holding[[]*Heavy](``, nil),
		"a[k%d][n]=1":    holding[map[string]Heavy](``, nil),
		"a[%d][k][n]=1":  holding[[]map[string]Heavy](``, nil),
		"a[%d][n]=2":     holding[[]struct{ *Heavy }](``, nil),
		"a[k%d][0][n]=1": holding[map[string][]Heavy](``, nil),
	} {
		query := numberedQuery(format, 2000) // 125 MiB
		var err error
		used := measure.Bytes(func() { err = form.Unmarshal(query, v) })
		if !errors.Is(err, url.ErrTooLong) || used > 35<<20 {
			t.Errorf("%s gives %.80v, and takes %d MiB", format, err, used>>20)
		}
	}
}

func TestTheBudgetGrowsWithTheText(t *testing.T) {
	const fit = 512 // in 32 MiB
	type rows struct {
		Rows []Heavy
		Note string
		Rest url.Params `url:",rest"`
	}
	for _, c := range []struct {
		value rows
		want  error
	}{
		{rows{Rows: make([]Heavy, fit+1)}, nil},
		{rows{Rows: make([]Heavy, fit+2)}, url.ErrTooLong},
		{rows{Rows: make([]Heavy, fit+2), Note: strings.Repeat("x", 4<<10)}, nil},
		{rows{Rows: make([]Heavy, fit+1), Rest: slices.Repeat(url.Params{{}}, 3000)}, url.ErrTooLong},
	} {
		if c.value.Rest != nil && strconv.IntSize < 64 {
			continue // There a Param is so small that its own text pays for it.
		}
		query := numberedQuery("Rows[%d]=", len(c.value.Rows)) + "Note=" + c.value.Note + strings.Repeat("&=", len(c.value.Rest)*2)
		params, _ := url.ParseQuery(query)
		_, err := form.Marshal(&c.value)
		for _, err := range []error{err, form.Unmarshal(query, new(rows)), form.UnmarshalParams(params, new(rows))} {
			if !errors.Is(err, c.want) {
				t.Errorf("%d rows in %d bytes give %v, want %v", len(c.value.Rows), len(query), err, c.want)
			}
		}
	}
}

func TestMarshalCountsPointersAndMaps(t *testing.T) {
	shared := new(Heavy)
	isNotWritten(t, ``, slices.Repeat([]*Heavy{shared}, 600), url.ErrTooLong, "")
	isNotWritten(t, ``, slices.Repeat([]map[int]Heavy{{1: {}}}, 300), url.ErrTooLong, "")
	roundTrips(t, ``, make([]map[int]Heavy, 600), strings.TrimSuffix(numberedQuery("A[%d]=", 600), "&"))
}

func TestUnmarshalParams(t *testing.T) {
	isFault(t, "no struct", form.UnmarshalParams(nil, 5), form.ErrType, "")
	got := everything{Flag: true}
	same(t, "the error", form.UnmarshalParams(url.Params{url.P("flag", ""), url.Bare("bit"), {Key: "q", Value: "x", Bare: true}}, &got), nil)
	same(t, "bare keys", got, everything{Bit: new(true), Q: "x"})
	same(t, "the error", form.UnmarshalParams(url.Params{{Key: "bit", Value: "0", Bare: true}}, &got), nil)
	same(t, "a bare key with a value", got.Bit, new(false))
	isFault(t, "a value", form.UnmarshalParams(url.Params{url.P("q", "\xff")}, &got), url.ErrUTF8, "q")
}

func TestFaultsInTheRest(t *testing.T) {
	count := func(query string) int { return strings.Count(form.Unmarshal(query, new(everything)).Error(), "\n") + 1 }
	isFault(t, "a key", form.Unmarshal("%FF=1", new(everything)), url.ErrUTF8, "\xff")
	same(t, "the errors of one key", count("x=%FF&x=%FE"), 1)
	same(t, "the errors of many keys", count(numberedQuery("x%d=%FF", 200)), 100)

	var got struct {
		Inner inner
		Rest  url.Params `url:",rest"`
	}
	same(t, "the error", form.Unmarshal("inner[y]=1", &got), nil)
	same(t, "an unknown key in a struct", got.Rest, url.Params{url.P("inner[y]", 1)})
}

func TestTheDepthOfAKey(t *testing.T) {
	type deep struct {
		Next *deep `url:"n"`
		List []int `url:"l"`
	}
	levels := "a" + strings.Repeat("[n]", 31)
	same(t, "an index after 32 levels", form.Unmarshal(levels+"[l][0]=1", holding(``, deep{})), nil)
	refuses[deep](t, ``, url.ErrTooLong, "A", levels+"[n][l]=1")
}
