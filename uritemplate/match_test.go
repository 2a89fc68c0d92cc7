package uritemplate_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/uritemplate"
)

func TestMatch(t *testing.T) {
	for _, c := range []struct {
		template, text string
		want           url.Params
	}{
		{"file:///{+path}", "file:///a%20b/c.txt", vars("path", "a b/c.txt")},
		{"file:///{+path}", "file:///", vars("path", "")},
		{"file://{+path}", "file:///etc/hosts", vars("path", "/etc/hosts")},
		{"users://{id}/profile", "USERS://Ada@b.test/profile#top", vars("id", "Ada@b.test")},
		{"db://{db}/{table}{?limit}", "db://Shop/a%2Fb?x=%FF&limit=1+2&limit=3", vars("db", "Shop", "table", "a/b", "limit", "1 2")},
		{"db://{db}/{table}{?limit}", "db://shop/orders", vars("db", "shop", "table", "orders")},
		{"/following{/other_user}", "https://h/following", nil},
		{"/following{/other_user}", "https://h/f%6Fllowing/ada", vars("other_user", "ada")},
		{"v1/{+name}:cancel", "v1/a/b:c:cancel", vars("name", "a/b:c")},
		{"{+base}/users/{user%2Did}{?%24select}", "https://h/v1/users/7?$select=a,b", vars("base", "https://h/v1", "user-id", "7", "$select", "a,b")},
		{"{+base}{/id}", "https://h", vars("base", "https://h")},
		{"{protocol}://{+host}/v1/{+rest}", "https://h:443/v1/a/v1/b", vars("protocol", "https", "host", "h:443", "rest", "a/v1/b")},
		{"https://h:{port}/", "https://H", vars("port", "443")},
		{"https://{host}{?q}", "https://h:443/?q", vars("host", "h", "q", "")},
		{"HTTPS://[0::1]:0443/é/{a}", "https://[::0:1]/%c3%a9/1", vars("a", "1")},
		{"//{host}/a", "//h/a", vars("host", "h")},
		{"/{name}.{ext}", "/a.tar.gz", vars("name", "a.tar", "ext", "gz")},
		{"/{id}{.fmt}", "/7.json", vars("id", "7", "fmt", "json")},
		{"/{id}{.fmt}", "/7", vars("id", "7")},
		{"/{a}2{b}", "/x2y%20z", vars("a", "x", "b", "y z")},
		{"{/dirs*}{/file}", "/a/b/c", vars("dirs", "a", "dirs", "b", "file", "c")},
		{"/{a,b}/{c*}", "/1,2/3,4%2C", vars("a", "1", "b", "2", "c", "3", "c", "4,")},
		{"/map{;a*}{;b*}{;c,d}", "/map;a=1;a;b=2;b=3;d", vars("a", "1", "a", "", "b", "2", "b", "3", "d", "")},
		{"/{a}/{a}{?a}", "/x/%78", vars("a", "x")},
		{"/w?resource={uri}&v=1{&rel*}", "/w?rel=a&v=%31&x&rel=b&resource=acct%3Aa", vars("uri", "acct:a", "rel", "a", "rel", "b")},
		{"/s?q=type:{a},{b}", "/s?q=type:1,x%2Cy", vars("a", "1", "b", "x,y")},
		{"/s?q=type:{a}", "/s?q=type%3Ax", vars("a", "x")},
		{"/s?{key}={value}", "/s?flag&a=b", vars("key", "a", "value", "b")},
		{"mailto:{to}{?subject}", "mailto:a@b?subject=1+1", vars("to", "a@b", "subject", "1+1")},
		{"/a{#b}", "/a#x/y", vars("b", "x/y")},
		{"/a{#b}", "/a", nil},
		{"/a#/list{?page,size}", "/a#/list?size=2", vars("size", "2")},
	} {
		if got, err := uritemplate.MustParse(c.template).Match(url.MustParse(c.text)); err != nil || !slices.Equal(got, c.want) {
			t.Errorf("%s on %s gives %v, %v; want %v", c.template, c.text, got, err, c.want)
		}
	}
}

func TestNoMatch(t *testing.T) {
	for template, texts := range map[string][]string{
		"/users/{id}":         {"/users", "/users/", "/users/a/b", "/Users/a", "/users/..", "/users/%2e", "/users/..%2Fa", "/users/%FF", "users/a"},
		"file:///{+path}":     {"file:///a/../b", "file:////b", "file:///a%2Fb", "file:///a%2541", "file:///a%3Fb", "file://h/a", "https:///a"},
		"https://{host}/a":    {"https://h:8443/a", "https://u@h/a", "http://h/a", "https://0x7f.1/a"},
		"https://{+host}/a":   {"https://h/b/a", "https://u@h/a"},
		"s://ada@h/{a}":       {"s://ADA@h/1"},
		"/@{user}":            {"/@..%2Fetc"},
		"/files/v{+p}":        {"/files/v../x"},
		"/{a}-{b}":            {"/x-y-.."},
		"{a}/b":               {"mailto:a/b"},
		"/a:{b}":              {"/a%3Ab"},
		"/{a}/{a}":            {"/x/y"},
		"/{a}{?a}":            {"/x?a=y"},
		"/w?resource={uri}&v": {"/w?v", "/w?resource=a", "/w?resource=a&v=2", "/w?resource=%FF&v"},
		"/a#top":              {"/a", "/a#end"},
	} {
		for _, text := range texts {
			if got, err := uritemplate.MustParse(template).Match(url.MustParse(text)); got != nil || !errors.Is(err, uritemplate.ErrNoMatch) {
				t.Errorf("%s on %s gives %v, %v", template, text, got, err)
			}
		}
	}
	if got, err := uritemplate.MustParse("{+a}").Match(url.LinkPath("..")); !errors.Is(err, uritemplate.ErrNoMatch) {
		t.Errorf("the dead link gives %v, %v", got, err)
	}
}

func TestAmbiguous(t *testing.T) {
	for _, template := range []string{"/{x:2}", "/{a}{x}", "/{/a}{+x}", "/{+a}/b/{+x}", "{+a}/b{/x*}", "db://{+a}/{+x}", "?{a}{x}"} {
		_, err := uritemplate.MustParse(template).Match(url.MustParse("/a"))
		isError(t, template, err, uritemplate.ErrAmbiguous, "x", strings.Index(template, "x"))
	}
}

// A quadratic search would not finish these before the test's time is up.
func TestLargeInputs(t *testing.T) {
	const size = 1 << 20
	for template, unit := range map[string]string{
		"/{a}-{b}-{c}-{d}x": "1-", "/{+a}/{b}.{c}/x": "a.a/", "/{+a}{.b}{.c}{.d}{/e}{/f}/x": ".a", "/a{;b*}{;c}x": ";b=1", "/a?q={a}-{b}x": "1-",
	} {
		start := template[:strings.IndexByte(template, '{')]
		if _, err := uritemplate.MustParse(template).Match(url.MustParse(start + strings.Repeat(unit, size/len(unit)))); !errors.Is(err, uritemplate.ErrNoMatch) {
			t.Errorf("%s gives %v", template, err)
		}
	}
	var path, query strings.Builder
	var inPath, inQuery url.Params
	for i := range 50_000 {
		fmt.Fprintf(&path, "/{p%d}", i)
		fmt.Fprintf(&query, "{&q%d}", i)
		inPath, inQuery = append(inPath, url.P("p"+url.Text(i), i)), append(inQuery, url.P("q"+url.Text(i), i))
	}
	template, want := uritemplate.MustParse(path.String()+query.String()), slices.Concat(inPath, inQuery)
	u, expandErr := template.Expand(want...)
	if got, err := template.Match(u); expandErr != nil || err != nil || !slices.Equal(got, want) {
		t.Errorf("got %d values, with %v and %v", len(got), expandErr, err)
	}
}

func TestConcurrentUse(t *testing.T) {
	template := uritemplate.MustParse("/{a}{?b}")
	var group sync.WaitGroup
	for i := range 8 {
		group.Go(func() {
			want := url.Params{url.P("a", i), url.P("b", i)}
			u, _ := template.Expand(want...)
			if got, err := template.Match(u); !slices.Equal(got, want) {
				t.Errorf("got %v, %v; want %v", got, err, want)
			}
		})
	}
	group.Wait()
}
