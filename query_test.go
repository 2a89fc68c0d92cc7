package url_test

import (
	"errors"
	"math"
	neturl "net/url"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/awkward"
)

func TestParseQuery(t *testing.T) {
	for query, want := range map[string]url.Params{
		"":                              nil,
		"a=1&b=two+words&b=%C3%A4&flag": {url.P("a", 1), url.P("b", "two words"), url.P("b", "ä"), url.Bare("flag")},
		"&a=1&&b=2&":                    {url.P("a", 1), url.P("b", 2)},
		"a=1&b=hello+world&c=%26":       {url.P("a", 1), url.P("b", "hello world"), url.P("c", "&")},
		"foo=abc&bar":                   {url.P("foo", "abc"), url.Bare("bar")},
		"a=b&a=c":                       {url.P("a", "b"), url.P("a", "c")},
		"a&b":                           {url.Bare("a"), url.Bare("b")},
		"a=1;b=2==&=&c=":                {url.P("a", "1;b=2=="), url.P("", ""), url.P("c", "")},
		"ids[]=é #":                     {url.P("ids[]", "é #")},
	} {
		equalLists(t, query, must(url.ParseQuery(query)), want)
	}
	equalLists(t, "two separators", must(url.ParseQuerySep("a=1;b&;c=%3B", "&;")), url.Params{url.P("a", 1), url.Bare("b"), url.P("c", ";")})
	equalLists(t, "an & that is text", must(url.ParseQuerySep("a=1&b;c", ";")), url.Params{url.P("a", "1&b"), url.Bare("c")})
	equalLists(t, "no separator", must(url.ParseQuerySep("a=1&b", "")), url.Params{url.P("a", "1&b")})
}

func TestParseQueryErrors(t *testing.T) {
	for _, c := range []struct {
		query  string
		cause  error
		offset int
		words  string
	}{
		{"a%=1", url.ErrEscape, 1, "column 2: a % in the key of parameter 1 needs"},
		{"a=1&&b=%4&c", url.ErrEscape, 7, "the value of parameter 2"},
		{"a&b&+%FF=1", url.ErrUTF8, 5, "the key of parameter 3 is not UTF-8"},
		{"a=b\xff", url.ErrUTF8, 3, "the value of parameter 1"},
	} {
		_, err := url.ParseQuery(c.query)
		naming(t, c.query, func(t *testing.T) {
			isFault(t, err, c.cause, url.PartQuery, c.offset)
			mentions(t, err, c.words)
		})
	}
}

func TestParamsEncode(t *testing.T) {
	for _, c := range []struct {
		params      url.Params
		query, form string
	}{
		{nil, "", ""},
		{url.Params{url.P("q", "a&b"), url.P("page", 2)}, "q=a%26b&page=2", "q=a%26b&page=2"},
		{url.Params{url.P("foo", "abc"), url.Bare("bar")}, "foo=abc&bar", "foo=abc&bar="},
		{url.Params{url.Bare(""), {Key: "a", Value: "1", Bare: true}}, "=&a=1", "=&a=1"},
		{
			url.Params{url.P("name", "Ada Lovelace"), url.P("role", "analyst & author"), url.P("lang", "English")},
			"name=Ada%20Lovelace&role=analyst%20%26%20author&lang=English", "name=Ada+Lovelace&role=analyst+%26+author&lang=English",
		},
	} {
		equal(t, "Encode", c.params.Encode(), c.query)
		equal(t, "EncodeForm", c.params.EncodeForm(), c.form)
	}
}

func TestParamsLookup(t *testing.T) {
	params := must(url.ParseQuery("b=1&a=2&b=3&c"))
	for key, want := range map[string][]string{"b": {"1", "3"}, "c": {""}, "d": nil} {
		equalLists(t, key, params.GetAll(key), want)
		first, ok := params.Get(key)
		equal(t, "found", ok, want != nil)
		equal(t, "the first", first, append(want, "")[0])
	}
	values := params.Values()
	values.Add("a", "4") // must not overwrite the value of another key
	if want := (neturl.Values{"a": {"2", "4"}, "b": {"1", "3"}, "c": {""}}); !reflect.DeepEqual(values, want) {
		t.Errorf("Values = %v, want %v", values, want)
	}
	equal(t, "ParamsOf", url.ParamsOf(values).Encode(), "a=2&a=4&b=1&b=3&c=")
}

func TestParam(t *testing.T) {
	u := url.MustParse("/?bad=%FF&pages=1&p%61ge=2&page=3&a+b=c+d&flag&=e&x%3Dy=z#page=4&f=5")
	for key, want := range map[string]string{"page": "2", "a b": "c d", "flag": "", "": "e", "x=y": "z"} {
		equal(t, key, must(u.Param(key)), want)
	}
	for _, key := range []string{"pag", "a+b", "f", "x", "pages=1"} {
		equal(t, key, errorOf(u.Param(key)), url.ErrNoParam)
	}
}

func TestParseQueryToAnyBytes(t *testing.T) {
	equalLists(t, "as a form", must(url.FormEncoding.ParseQuery("q=%D6%D0+a")), url.Params{url.P("q", "\xd6\xd0 a")})
	equalLists(t, "with a plus", must(url.UnreservedEncoding.ParseQuery("q=%D6%D0+a")), url.Params{url.P("q", "\xd6\xd0+a")})
	isFault(t, errorOf(url.FormEncoding.ParseQuery("a&b=%")), url.ErrEscape, url.PartQuery, 4)
}

// The example is from RFC 5849 §3.4.1.3.2.
func TestEncodeSorted(t *testing.T) {
	params := must(url.ParseQuery("b5=%3D%253D&a3=a&c%40=&a2=r%20b&c2&a3=2+q"))
	equal(t, "EncodeSorted", params.EncodeSorted(), "a2=r%20b&a3=2%20q&a3=a&b5=%3D%253D&c%40=&c2=")
	equal(t, "the first key afterwards", params[0].Key, "b5")
	awkward.Check(t, func(t *testing.T, a, b string) {
		want := []string{url.PercentEncode(a), url.PercentEncode(b)}
		slices.Sort(want)
		equal(t, "by key", url.Params{url.Bare(a), url.Bare(b)}.EncodeSorted(), want[0]+"=&"+want[1]+"=")
		equal(t, "by value", url.Multi("k", a, b).EncodeSorted(), "k="+want[0]+"&k="+want[1])
	}, anyText, anyText)
}

func TestPlusInAMessage(t *testing.T) {
	for _, start := range []string{"mailto:a@b", "SMS:+1555"} {
		u := url.MustParse(start + "?a+b=1+1%202")
		equalLists(t, start, must(u.Params()), url.Params{url.P("a+b", "1+1 2")})
		equal(t, start, must(u.Param("a+b")), "1+1 2")
		isURL(t, u.WithParams(url.P("a+b", "+ ")), start+"?a%2Bb=%2B%20")
		isURL(t, u.WithoutParams("a b"), u.String())
		isURL(t, u.WithoutParamsFunc(func(key string) bool { return key == "a+b" }), start)
	}
}

func slowParseQuery(query, separators string) (params url.Params, ok bool) {
	for _, separator := range []byte(separators[1:]) {
		query = strings.ReplaceAll(query, string([]byte{separator}), separators[:1])
	}
	for piece := range strings.SplitSeq(query, separators[:1]) {
		rawKey, rawValue, hasValue := strings.Cut(piece, "=")
		key, badKey := slowDecode(rawKey, true)
		value, badValue := slowDecode(rawValue, true)
		if badKey >= 0 || badValue >= 0 || !utf8.ValidString(key) || !utf8.ValidString(value) {
			return nil, false
		}
		if piece != "" {
			params = append(params, url.Param{Key: key, Value: value, Bare: !hasValue})
		}
	}
	return params, true
}

func queryProperty(t *testing.T, query, separators string) {
	separators += "&"
	want, ok := slowParseQuery(query, separators)
	params, err := url.ParseQuerySep(query, separators)
	equal(t, "accepted", err == nil, ok)
	equalLists(t, "ParseQuerySep", params, want)
	equalLists(t, "Encode, read back", must(url.ParseQuery(params.Encode())), want)
	equal(t, "EncodeForm, read back", must(url.ParseQuery(params.EncodeForm())).EncodeForm(), params.EncodeForm())

	u, err := url.Parse("?" + query)
	if want, ok = slowParseQuery(u.Query(), "&"); err != nil || !ok {
		return
	}
	equalLists(t, "Params", must(u.Params()), want)
	i := 0
	for rawKey, rawValue := range u.RawParams() {
		equal(t, "RawParams", url.P(must(url.FormDecode(rawKey)), must(url.FormDecode(rawValue))), url.P(want[i].Key, want[i].Value))
		i++
	}
	equal(t, "the number of RawParams", i, len(want))
	for _, p := range append(want, url.Bare(separators)) {
		got, err := u.Param(p.Key)
		first, found := want.Get(p.Key)
		equal(t, "Param", got, first)
		equal(t, "absent", errors.Is(err, url.ErrNoParam), !found)
	}
}

func anyQuery(s awkward.Source) string      { return s.Query() + s.Pick("", "", s.Text()) }
func anySeparators(s awkward.Source) string { return s.Pick("", "", ";", "=%") }

func TestQueryProperty(t *testing.T) { awkward.Check(t, queryProperty, anyQuery, anySeparators) }
func FuzzQuery(f *testing.F)         { awkward.Fuzz(f, queryProperty, anyQuery, anySeparators) }

func TestText(t *testing.T) {
	type name string
	equalLists(t, "the texts", []string{
		url.Text("a b"), url.Text(name("n")), url.Text(true), url.Text(int8(-8)), url.Text(uint64(math.MaxUint64)),
		url.Text(float32(0.1)), url.Text(1e21), url.Text(time.Second), url.Text(uintptr(7)),
	}, []string{"a b", "n", "true", "-8", "18446744073709551615", "0.1", "1000000000000000000000", "1000000000", "7"})
}
