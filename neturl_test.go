package url_test

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	neturl "net/url"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/awkward"
)

func TestFromStd(t *testing.T) {
	for want, std := range map[string]*neturl.URL{
		"":                              {},
		"/.//evil.test/x":               must(neturl.ParseRequestURI("//evil.test/x")),
		"/a%2Fb/c%7Cd?ids%5B%5D=%25":    must(neturl.ParseRequestURI("/a%2Fb/c|d?ids[]=%")),
		"*":                             must(neturl.ParseRequestURI("*")),
		"/a%21#%27":                     must(neturl.Parse("/a%21#%27")),
		"https://xn--bcher-kva.de:1/?":  must(neturl.Parse("https://bücher.de:1/?")),
		"//a%2541":                      must(neturl.Parse("//a%2541")),
		"file:///a":                     must(neturl.Parse("file:///a")),
		"file:/a":                       must(neturl.Parse("file:/a")),
		"/new%3F":                       {Path: "/new?", RawPath: "/stale%2F"},
		"./a:b":                         {Path: "a:b"},
		"s:a":                           {Scheme: "s", Path: "a"},
		"s://h/.evil.test":              {Scheme: "s", Host: "h", Path: ".evil.test"},
		"s://a%40:@h?a%23b#%25":         {Scheme: "s", Host: "h", User: neturl.UserPassword("a@", ""), RawQuery: "a#b", Fragment: "%"},
		"mailto:a%20b%3F@c":             {Scheme: "mailto", Opaque: "a b?@c"},
		"http://h/%2f/":                 {Scheme: "http", Host: "h", Opaque: "/%2f/"},
		"http://example.com/%2f/?query": {Scheme: "http", Host: "h", Opaque: "//example.com/%2f/", RawQuery: "query"},
	} {
		isURL(t, must(url.FromStd(std)), want)
	}
	mentions(t, errorOf(url.FromStd(nil)), "nil")
	for _, text := range []string{"db://app:/Xy@h/x", "db://app:?Xy@h/x", "db://app:#Xy@h/x"} {
		isFault(t, errorOf(url.FromStd(must(neturl.Parse(text)))), url.ErrPort, url.PartPort, len("app:"))
	}
	isURL(t, must(url.FromStd(must(neturl.Parse("db://h:/a%40b")))), "db://h/a%40b")
	isFault(t, errorOf(url.FromStd(&neturl.URL{Scheme: "a b"})), url.ErrScheme, url.PartScheme, 1)
	isFault(t, errorOf(url.FromStd(&neturl.URL{Host: "a@b"})), url.ErrChar, url.PartHost, 1)
	isFault(t, errorOf(url.FromStd(&neturl.URL{Host: "[fe80::1%en0]"})), url.ErrHost, url.PartHost, 8)
}

func TestStdRefusesWhatItCannotHold(t *testing.T) {
	for text, offset := range map[string]int{"http://u@[v1.x]/": 9, "http://a%C3%A9%41/": 14, "///a": -1, "file://": -1} {
		naming(t, text, func(t *testing.T) { isFault(t, errorOf(url.MustParse(text).Std()), url.ErrHost, url.PartHost, offset) })
	}
}

func TestStdKeepsTheSpellingOfAnAsterisk(t *testing.T) {
	for _, text := range []string{"*", "*?", "%2A", "%2a#f", "/*"} {
		equal(t, "String", must(url.MustParse(text).Std()).String(), text)
		stdProperty(t, text, "")
	}
}

// An IPvFuture address, or an escape of ASCII other than "%".
var isBeyondStd = regexp.MustCompile(`^\[[vV]|%([013-7].|2[^5])`).MatchString

func stdProperty(t *testing.T, text, _ string) {
	if std, err := neturl.Parse(text); err == nil {
		if u, err := url.FromStd(std); err == nil {
			isValid(t, u)
		} else if fault, _ := errors.AsType[*url.ParseError](err); fault.Part != url.PartHost && fault.Part != url.PartPort {
			t.Errorf("only a host or a port is beyond repair, but FromStd gives %v", err)
		}
	}
	u, err := url.Parse(text)
	if err != nil {
		awkward.Skip(t)
		return
	}
	std, err := u.Std()
	isEmpty := u.HasAuthority() && u.Authority().String() == "" && (!u.IsAbs() || u.Path() == "")
	if equal(t, "Std refuses it", err != nil, isEmpty || isBeyondStd(u.Host())); err != nil {
		awkward.Skip(t)
		return
	}
	// Here net/url is the judge of its own fields, but it mixes up "*" and "%2A".
	if want, err := neturl.Parse(u.String()); err == nil && want.Path != "*" && !reflect.DeepEqual(std, want) {
		t.Errorf("Std = %#v, want %#v", *std, *want)
	}
	if strings.Contains(u.Host(), "%") {
		return // it comes back in IDNA form
	}
	sameBut(t, must(url.FromStd(std)), u, func(got url.Components, want *url.Components) {
		want.Scheme, want.ForceFragment = strings.ToLower(want.Scheme), false
		gotUserinfo, _ := slowDecode(got.Userinfo, false)
		if wantUserinfo, _ := slowDecode(want.Userinfo, false); gotUserinfo == wantUserinfo {
			want.Userinfo = got.Userinfo
		}
	})
}

func TestStdProperty(t *testing.T) { awkward.Check(t, stdProperty, anyInput, nothing) }
func FuzzStd(f *testing.F)         { awkward.Fuzz(f, stdProperty, anyInput, nothing) }

func get(t *testing.T, client *http.Client, target *neturl.URL) string {
	t.Helper()
	response, err := client.Do((&http.Request{URL: target}).WithContext(t.Context()))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	return string(must(io.ReadAll(response.Body)))
}

func TestFromStdKeepsARequestsMeaning(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.WriteString(w, must(url.FromStd(r.URL)).String())
	}))
	defer server.Close()
	for _, c := range []struct {
		target neturl.URL
		want   string
	}{
		{neturl.URL{Path: "//evil.test/x"}, "/.//evil.test/x"},
		{neturl.URL{Opaque: "/a%2Fb/c|d", RawQuery: "ids[]=1+%2b"}, "/a%2Fb/c%7Cd?ids%5B%5D=1+%2b"},
	} {
		c.target.Scheme, c.target.Host = "http", server.Listener.Addr().String()
		equal(t, "the request", get(t, server.Client(), &c.target), c.want)
	}
}

func TestOddFieldsOfNetURL(t *testing.T) {
	for want, std := range map[string]neturl.URL{
		"s:a": {Scheme: "s", Opaque: "a", Host: "h"}, "/a": {Path: "/a", RawPath: "/a%zz"}, "//%25a": {Host: "%a"}, "%5Bredacted%5D": {Path: "[redacted]"},
		"s:a%5Bredacted%5D": {Scheme: "s", Opaque: "a[redacted]"},
	} {
		isURL(t, must(url.FromStd(&std)), want)
	}
	equal(t, "the host", must(url.MustParse("//%25%80").Std()).Host, "%\x80")
}
