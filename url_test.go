package url_test

import (
	"slices"
	"sync"
	"testing"

	"stdurl.example/url"
)

func TestParts(t *testing.T) {
	for text, want := range map[string]url.Components{
		"": {},
		"https://ada@example.com:8443/a/b%2Fc?x=1#top": {
			Scheme: "https", Userinfo: "ada", Host: "example.com", Port: "8443", Path: "/a/b%2Fc", Query: "x=1", Fragment: "top",
		},
		"../a?b":                {Path: "../a", Query: "b"},
		"./a:b":                 {Path: "./a:b"},
		"a:b":                   {Scheme: "a", Path: "b"},
		"HTTP://EX.com:0080":    {Scheme: "HTTP", Host: "EX.com", Port: "0080"},
		"http://h/?":            {Scheme: "http", Host: "h", Path: "/", ForceQuery: true},
		"file:///x#":            {Scheme: "file", Path: "/x", ForceAuthority: true, ForceFragment: true},
		"//@":                   {ForceUserinfo: true},
		"//:0":                  {Port: "0"},
		"//%41%2f":              {Host: "%41%2f"},
		"//[vF.a:b]:1":          {Host: "[vF.a:b]", Port: "1"},
		"?a?b/c#d?e/f":          {Query: "a?b/c", Fragment: "d?e/f"},
		"urn:isbn:0451450523":   {Scheme: "urn", Path: "isbn:0451450523"},
		"//h?a@b:c/d":           {Host: "h", Query: "a@b:c/d"},
		"mailto:a@b.example?cc": {Scheme: "mailto", Path: "a@b.example", Query: "cc"},
	} {
		u := url.MustParse(text)
		equal(t, text, u.Components(), want)
		equal(t, "String", u.String(), text)
	}
}

func TestEmptyPortLosesItsColon(t *testing.T) {
	for text, want := range map[string]string{
		"http://h:/": "http://h/", "//u:@[::1]:?q#f": "//u:@[::1]?q#f", "//:": "//", "s://://a": "s:////a",
	} {
		naming(t, text, func(t *testing.T) { isURL(t, url.MustParse(text), want) })
	}
	equal(t, "ParseAuthority", must(url.ParseAuthority("h:")), must(url.ParseAuthority("h")))
}

func TestZeroURL(t *testing.T) {
	equal(t, "the empty reference", url.MustParse(""), url.URL{})
	equal(t, "its authority", url.URL{}.Authority(), url.Authority{})
	equal(t, "its error", url.URL{}.Err(), nil)
}

func TestIsAbsAndIsLocal(t *testing.T) {
	for text, want := range map[string][2]bool{
		"https://h/": {true, false}, "urn:isbn:0451450523": {true, false}, "https:/a": {true, false},
		"/a": {false, true}, "/": {false, true}, "/.//h": {false, true},
		"//h/a": {}, "///h": {}, "a": {}, "": {}, "?/": {},
	} {
		u := url.MustParse(text)
		equal(t, text, [2]bool{u.IsAbs(), u.IsLocal()}, want)
	}
}

func TestSchemeIs(t *testing.T) {
	u := url.MustParse("HTTPS://h/")
	for name, want := range map[string]bool{"https": true, "HTTPS": true, "http": false, "httpſ": false, "": false} {
		equal(t, name, u.SchemeIs(name), want)
	}
}

func TestSegments(t *testing.T) {
	for text, want := range map[string][]string{
		"": nil, "//h": nil, "/": {""}, "/a/b%2Fc/": {"a", "b/c", ""}, "a/b": {"a", "b"},
		"/.//k": {"", "k"}, "./a:b": {"a:b"}, "//h/.//k": {".", "", "k"}, "s:./a:b": {".", "a:b"}, "./a": {".", "a"},
		"/a+b/%C3%A9?x": {"a+b", "é"},
	} {
		equalLists(t, text, must(url.MustParse(text).Segments()), want)
	}
}

func TestIteratorsStopWhenAsked(t *testing.T) {
	u := url.MustParse("/a/b?c=1&d=2")
	var seen []string
	for segment := range u.RawSegments() {
		seen = append(seen, segment)
		break
	}
	for key, value := range u.RawParams() {
		seen = append(seen, key, value)
		break
	}
	equalLists(t, "seen", seen, []string{"a", "c", "1"})
}

func TestCompare(t *testing.T) {
	a, b, upper := url.MustParse("/a"), url.MustParse("/b"), url.MustParse("/B")
	equalLists(t, "sorted", slices.SortedFunc(slices.Values([]url.URL{b, a, upper}), url.URL.Compare), []url.URL{upper, a, b})
	equal(t, "with itself", a.Compare(url.MustParse("/a")), 0)
}

func TestConcurrentUse(t *testing.T) {
	u := url.MustParse("HTTP://h/a/../b%7e?x=1")
	results := make([]url.URL, 8)
	var group sync.WaitGroup
	for i := range results {
		group.Go(func() { results[i] = u.Normalize().Join("é").WithParams(url.P("x", i)) })
	}
	group.Wait()
	for i, result := range results {
		isURL(t, result, "http://h/b~/%C3%A9?x="+url.Text(i))
	}
}

func TestRequestURI(t *testing.T) {
	for text, want := range map[string]string{
		"https://h/a?q#f": "/a?q", "https://h?q": "/?q", "/.//k?q": "//k?q", "s:/.//k": "//k", "//h/.//k": "/.//k", "./a:b": "./a:b", "/./k": "/./k",
	} {
		equal(t, "RequestURI of "+text, url.MustParse(text).RequestURI(), want)
	}
}

func TestEqual(t *testing.T) {
	a, b := url.MustParse("//h"), url.MustParse("//H")
	equalLists(t, "Equal", []bool{
		a.Equal(url.MustParse("//h")), a.Authority().Equal(a.Authority()), a.Equal(b), a.Authority().Equal(b.Authority()), url.PortOf(0).Equal(url.Port{}),
	}, []bool{true, true, false, false, false})
}
