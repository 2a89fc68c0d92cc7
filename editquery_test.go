package url_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/awkward"
)

func TestEdits(t *testing.T) {
	parse := url.MustParse
	isTracker := func(key string) bool { return strings.HasPrefix(key, "utm_") }
	for _, c := range []struct {
		got  url.URL
		want string
	}{
		{parse("?sig=a~b/c%2fd%20e&dl&page=1").WithParams(url.P("page", 2)), "?sig=a~b/c%2fd%20e&dl&page=2"},
		{parse("?a=1&b=2&%61=3#f").WithParams(url.P("c", 4), url.P("a", 5), url.P("d", 6), url.P("a", 7)), "?a=5&a=7&b=2&c=4&d=6#f"},
		{parse("?&a=1&&b&").WithParams(url.Bare("a")), "?&a&&b&"},
		{parse("/p#f").WithParams(url.P("a", 1)), "/p?a=1#f"},
		{parse("?a=1").AddParams(url.P("a", 2)), "?a=1&a=2"},
		{parse("?a=1&").AddParams(url.P("a", 2)), "?a=1&a=2"},
		{parse("?").AddParams(url.P("a", 2)), "?a=2"},
		{parse("?").AddParams(), "?"},
		{parse("?a=1&b=%7e&a").WithoutParams("a"), "?b=%7e"},
		{parse("/p?a=1&&b=2&#f").WithoutParams("a", "b"), "/p#f"},
		{parse("/p?&").WithoutParams("a", ""), "/p?&"},
		{parse("?%FF=1&a+b=2&c").WithoutParams("\xff", "a b"), "?c"},
		{parse("?utm%5Fa=1&id=2&utm_b").WithoutParamsFunc(isTracker), "?id=2"},
		{parse("/p?a#f").WithoutQuery(), "/p#f"},
		{parse("/p?").WithoutQuery(), "/p"},
		{parse("/p?q#old").WithFragment("a b#"), "/p?q#a%20b%23"},
		{parse("/p").WithFragment("/../a//./b/..?c/."), "/p#%2F../a%2F%2F./b%2F..?c%2F."},
		{parse("/p").WithFragment("/files/.env/.../"), "/p#/files/.env/.../"},
		{parse("/p").Join("a;b,c+d'").AddParams(url.P("a,b", "c'd")), "/p/a%3Bb%2Cc%2Bd'?a%2Cb=c%27d"},
		{parse("/p?q#").WithFragment(""), "/p?q"},
		{parse("s://u:p@h:1/a@b").WithoutUserinfo(), "s://h:1/a@b"},
		{parse("//@").WithoutUserinfo(), "//"},
	} {
		isURL(t, c.got, c.want)
	}
}

func TestWithoutParamsFuncAsksOnceForEachParameter(t *testing.T) {
	long := strings.Repeat("x", 1000)
	var asked []string
	u := url.MustParse("?a=" + long + "&&b+c&a=2").WithoutParamsFunc(func(key string) bool {
		repeated := slices.Contains(asked, key)
		asked = append(asked, key)
		return repeated
	})
	isURL(t, u, "?a="+long+"&&b+c")
	equalLists(t, "the keys", asked, []string{"a", "b c", "a"})
}

// slowEdit takes the keys out of a query, and puts the params in.
func slowEdit(query string, keys []string, params url.Params) string {
	var pieces []string
	for piece := range strings.SplitSeq(query, "&") {
		rawKey, _, _ := strings.Cut(piece, "=")
		key, _ := slowDecode(rawKey, true)
		if piece == "" || !slices.Contains(keys, key) {
			pieces = append(pieces, piece)
			continue
		}
		params = slices.DeleteFunc(slices.Clone(params), func(p url.Param) bool {
			if p.Key == key {
				pieces = append(pieces, url.Params{p}.Encode())
			}
			return p.Key == key
		})
	}
	if len(params) > 0 {
		if query == "" || strings.HasSuffix(query, "&") {
			pieces = pieces[:len(pieces)-1]
		}
		pieces = append(pieces, params.Encode())
	}
	return strings.Join(pieces, "&")
}

var beginsCleaned = regexp.MustCompile(`^/(/|\.\.?($|[/?]))`).MatchString

func slowFragment(text string) string {
	var fragment strings.Builder
	for i := range len(text) {
		if text[i] == '/' && beginsCleaned(text[i:]) {
			fragment.WriteString("%2F")
		} else {
			fragment.WriteString(url.EncodeFragment(text[i : i+1]))
		}
	}
	return fragment.String()
}

// editProperty is the fourth law. The keys to edit are a list with commas.
func editProperty(t *testing.T, text, keyList string) {
	u, err := url.Parse(text)
	if err != nil {
		awkward.Skip(t)
		return
	}
	keys := strings.Split(keyList, ",")
	var params url.Params
	for i, key := range keys {
		params = append(params, url.P(key, i))
	}
	added, set, removed := u.AddParams(params...), u.WithParams(params...), u.WithoutParams(keys...)
	for _, edited := range []url.URL{added, set, removed, u.WithoutQuery()} {
		sameBut(t, edited, u, takeQuery)
	}
	equal(t, "AddParams", added.Query(), slowEdit(u.Query(), nil, params))
	equal(t, "WithParams", set.Query(), slowEdit(u.Query(), keys, params))
	equal(t, "WithoutParamsFunc", u.WithoutParamsFunc(func(key string) bool { return slices.Contains(keys, key) }), removed)
	equal(t, "WithValues", u.WithValues(keys[0], "1", "2"), u.WithParams(url.Multi(keys[0], 1, 2)...))
	equal(t, "WithValues of none", u.WithValues(keys[0]), u.WithoutParams(keys[0], keys[0]))
	read := func(u url.URL) url.Params { return must(url.FormEncoding.ParseQuery(u.Query())) }
	old := read(u)
	equalLists(t, "Params.With", old.With(params...), read(set))
	equalLists(t, "Params.Without", old.Without(keys...), read(removed))
	equalLists(t, "the list itself", old, read(u))
	equal(t, "WithoutQuery has a query", u.WithoutQuery().HasQuery(), false)
	switch left := slowEdit(u.Query(), keys, nil); {
	case left == u.Query():
		equal(t, "WithoutParams", removed, u)
	case strings.Trim(left, "&") == "":
		equal(t, "WithoutParams", removed, u.WithoutQuery())
	default:
		equal(t, "WithoutParams", removed.Query(), left)
	}
	sameBut(t, u.WithFragment(keyList), u, func(_ url.Components, want *url.Components) {
		want.Fragment, want.ForceFragment = slowFragment(keyList), false
	})
	sameBut(t, u.WithoutUserinfo(), u, func(_ url.Components, want *url.Components) {
		want.Userinfo, want.ForceUserinfo = "", false
		want.ForceAuthority = u.HasAuthority() && u.Authority().HostPort() == ""
	})
}

func anyKeys(s awkward.Source) string {
	return s.Run(1+20*s.IntN(2), "a,", "a,", "b,", "aa,", ",", " ,", "é,", "&=,") + s.Pick("a", "b", s.Text())
}

func TestEditProperty(t *testing.T) { awkward.Check(t, editProperty, reference, anyKeys) }
func FuzzEdit(f *testing.F)         { awkward.Fuzz(f, editProperty, reference, anyKeys) }
