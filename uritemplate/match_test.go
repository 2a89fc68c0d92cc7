package uritemplate_test

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/internal/limit"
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
		{"db://{db}/{table}{?limit}", "db://Shop/a%2Fb?&l%69mit=1+2&", vars("db", "Shop", "table", "a/b", "limit", "1 2")},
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
		{"/map{;a}{;ab}{;c,d}", "/map;ab=2;d", vars("ab", "2", "d", "")},
		{"/x{;a}x{.b}", "/x;a=x.x", vars("a", "x.")},
		{"/{x}{;a}", "/p;a", vars("x", "p", "a", "")},
		{"/{a}/{a}{?a}", "/x/%78?a=x", vars("a", "x")},
		{"/w?resource={uri}&v=1{&rel*}", "/w?rel=a&v=%31&rel=b&resource=acct%3Aa", vars("uri", "acct:a", "rel", "a", "rel", "b")},
		{"/w?k={a}&k={b}{&k*}", "/w?k=1&k=2&k=3&k=4", vars("a", "1", "b", "2", "k", "3", "k", "4")},
		{"/w?flag&a+b=c+d", "/w?a%20b=c%20d&flag=", nil},
		{"/w", "/w?&", nil},
		{"/w?", "/w", nil},
		{"/w?q={+q}{&p}", "/w?p&q=a+b%2F", vars("q", "a b/", "p", "")},
		{"/w?q={a}{.b}", "/w?q=x", vars("a", "x")},
		{"/users{?id*}", "/users?role=admin", vars("id[role]", "admin")},
		{"/list{?page,more*}", "/list?z=1&page=2&a%5B%5D=&z=x+y", vars("page", "2", "more[z]", "1", "more[a[]]", "", "more[z]", "x y")},
		{"/list?a=1{&more*}&b=2", "/list?c=3&b=2&a=1", vars("more[c]", "3")},
		{"s3://{bucket}/{+key}", "s3://b/a//c", vars("bucket", "b", "key", "a//c")},
		{"/contents{/path*}", "/contents/dir/", vars("path", "dir", "path", "")},
		{"/contents{/path*}", "/contents/", vars("path", "")},
		{"/contents{/path*}", "/contents", nil},
		{"{+x}", "HTTPS://h/a%2Fb%FF?q=%26#f", vars("x", "HTTPS://h/a%2Fb%FF?q=%26#f")},
		{"{+base}/users", "/users", vars("base", "/")},
		{"{+base}/users", "file:///users", vars("base", "file://")},
		{"{+base}{.fmt}", "https://a.test/b", vars("base", "https://a.test/b")},
		{"{+base}/{a}{#f}", "https://h/b#c", vars("base", "https://h", "a", "b", "f", "c")},
		{"{+base}/a", "HTTP://%61da:%70w@%48:080/a", vars("base", "HTTP://ada:pw@H:080")},
		{"{+base}/a", "http://[0::A]/%61", vars("base", "http://[0::A]")},
		{"postgres://{user}:{pw}@{host}:{port}/{db}", "postgres://Ada:a:b%40@DB:05432/x", vars("user", "Ada", "pw", "a:b@", "host", "DB", "port", "5432", "db", "x")},
		{"https://{user}@h/", "https://@h/", vars("user", "")},
		{"s://{user}:{pw}@h/", "s://a:@h/", vars("user", "a", "pw", "")},
		{"s://h:00/{a}", "s://h:0/b", vars("a", "b")},
		{"s://ada@{+host}/a", "s://ada@h:1/a", vars("host", "h:1")},
		{"grpc://API.{region}/x", "grpc://%41pi.E%55/x", vars("region", "EU")},
		{"s://h{;Id}", "s://h;Id=A%20b", vars("Id", "A b")},
		{"s://{+x}", "s://ada@h:1/a/b", vars("x", "ada@h:1/a/b")},
		{"s://{x}/{+y}", "s://a%20@b/c%20d", vars("x", "a @b", "y", "c d")},
		{"{s}://{+x}", "s://a/b", vars("s", "s", "x", "a/b")},
		{"{s}://{+x}/v1/{+rest}", "s://a/v1/b/v1/c", vars("s", "s", "x", "a", "rest", "b/v1/c")},
		{"https://h{+path}", "https://h/a/b", vars("path", "/a/b")},
		{"https://h{/a}", "https://h/", nil},
		{"https://h/{+path}", "https://h?", vars("path", "")},
		{"https://{host}/", "https://h:0443/", vars("host", "h")},
		{"/{+a}", "/x%2Cy%25", vars("a", "x,y%")},
		{"/a#b#{c}", "/a#b%23x", vars("c", "x")},
		{"/a#/list{?tags*}", "/a#/list?tags=1&tags=%32", vars("tags", "1", "tags", "2")},
		{"/s?q=type:{a},{b}", "/s?q=type:1,x%2Cy", vars("a", "1", "b", "x,y")},
		{"/s?q=type:{a}", "/s?q=type%3Ax", vars("a", "x")},
		{"mailto:{to}{?subject}", "mailto:a@b?subject=1+1", vars("to", "a@b", "subject", "1+1")},
		{"/a{#b}", "/a#x/y", vars("b", "x/y")},
		{"/{a}/{a}", "/x/x#top", vars("a", "x")},
		{"https://{+a}.test:{b}/", "https://h.test:1/", vars("a", "h", "b", "1")},
		{"/{a}{.b}-{c}", "/1-2.3-", vars("a", "1", "c", "2.3-")},
		{"?k={a}-{b}", "?k=1-2-", vars("a", "1", "b", "2-")},
		{"{+base}{?q}", "?q=1", vars("base", "", "q", "1")},
		{"/{a}", "/%C3%A9", vars("a", "é")},
		{"{+s}://h/a", "https://H:443/a", vars("s", "https")},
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
		"/users/{id}":           {"/users", "/users/", "/users/a/b", "/Users/a", "/users/..", "/users/%2e", "/users/..%2Fa", "/users/%FF", "users/a"},
		"file:///{+path}":       {"file:///a/../b", "file:////b", "file:///a%2Fb", "file:///a%2541", "file:///a%3Fb", "file://h/a", "https:///a"},
		"https://{host}/a":      {"https://h:8443/a", "https://u@h/a", "http://h/a", "https://0x7f.1/a", "https://[::1]/a", "https://a,b/a"},
		"https://%61{x}/":       {"https://ab/"},
		"https://{+host}/a":     {"https://h/b/a", "https://u@h/a"},
		"s://ada@h/{a}":         {"s://ADA@h/1"},
		"/@{user}":              {"/@..%2Fetc"},
		"/files/v{+p}":          {"/files/v../x"},
		"/{a}-{b}":              {"/x-y-.."},
		"{a}/b":                 {"mailto:a/b"},
		"/a:{b}":                {"/a%3Ab"},
		"/{a}/{a}":              {"/x/y"},
		"/{a}{?a}":              {"/x?a=y", "/x"},
		"/w?resource={uri}&v":   {"/w?v", "/w?resource=a", "/w?resource=a&v=2", "/w?resource=%FF&v"},
		"db://t{?id}":           {"db://t?idd=1", "db://t?id=1&id=2", "db://t?id=1&x", "db://t?id=%FF", "db://tt", "db://t:1", "db://u@t"},
		"/a":                    {"/a?x", "a"},
		"/a{?x*}":               {"/a?x=1&y=2", "/a?%FF=1", "/a?y=%FF"},
		"/a{?x*,y}":             {"/a?z=1"},
		"/a?k=1{&x*}&j={y}":     {"/a?k=1&j=2&z=1"},
		"/a?x=1{&x*}":           {"/a?x=1&z=1"},
		"/a{?m%5Bk%5D,m*}":      {"/a?k=1"},
		"/a{?m*,m%5B*}":         {"/a?k=1"},
		"/a{?x}&k=1":            {"/a?k=1"},
		"/a?q={+q}":             {"/a?q=a%2Bb", "/a?q=%2541", "/a?q=a%26b"},
		"/a{;x}":                {"/a;x=", "/a;=1", "/a;xy", "/a;x=1;y=2"},
		"/a{#f}":                {"/a#%2541"},
		"/a#{?x*}":              {"/a#?x=1&y=2"},
		"grpc://api.{region}/x": {"grpc://api.eu@evil.test/x", "grpc://api.eu:1/x", "grpc:/x"},
		"s://{user}@h/":         {"s://a:b@h/", "s://h/", "s://@h/"},
		"s://{user}:{pw}@h/":    {"s://a@h/"},
		"s://ada@{host}/":       {"s://ada@h:1/"},
		"s://h:{port}/":         {"s://h/", "s://h:1"},
		"s://{+x}":              {"s://a%2Fb/c", "s://../a", "s:a"},
		"s://[v1.{x}]":          {"s://[v1.a:b]"},
		"docs://{+path}.md":     {"docs://a/b.md"},
		"s:{+x}":                {"s://h/a"},
		"//h/":                  {"//h", "https://h/"},
		"https://h:8443":        {"https://h", "https://h:8443/a"},
		"{+base}/a":             {"https://a", "s://a%40b/a", "s://a%3Ab@h/a", "s://u:%2541@h/a", "s://%2541/a", "s://h%3A1/a", "s%3Ab/a", "https://h/b//a"},
		"{+x}":                  {"https://h/../a", "https://0x7f.1/"},
		"/?k={a}0":              {"/?k=%20"},
		"/?k={a}20":             {"/?k=%20"},
		"s://h:0/a":             {"s://h/a"},
		"https://h/{a}":         {"/a"},
		"s://{a}/b":             {"s://x/y/b"},
		"x":                     {"y"},
		"/a#top":                {"/a", "/a#end"},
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

// Past a few names, the package finds them by maps and keeps them on the heap.
func TestManyVariables(t *testing.T) {
	for _, n := range []int{1, 15, 16, 17, 968} {
		template := uritemplate.MustParse(numbered("/{p#}", min(n, 32)) + numbered("{&%24q#}", n))
		var want url.Params
		for i, name := range template.Names() {
			want = append(want, url.P(name, i))
		}
		u, expandErr := template.Expand(want...)
		if got, err := template.Match(u); expandErr != nil || err != nil || !slices.Equal(got, want) {
			t.Errorf("%d variables give %d values, with %v and %v", len(want), len(got), expandErr, err)
		}
		if _, err := template.Match(u.AddParams(url.P("other", 1))); !errors.Is(err, uritemplate.ErrNoMatch) {
			t.Errorf("%d variables and another parameter give %v", len(want), err)
		}
		_, err := template.Expand(want[1:]...)
		isError(t, "a missing value", err, uritemplate.ErrValue, "p0", len("/{"))
	}
}

func TestTooManyValuesDoNotMatch(t *testing.T) {
	if testing.Short() {
		t.Skip("it reads two million values")
	}
	for template, text := range map[string]string{
		"{/a*}": strings.Repeat("/a", limit.Params+1),
		"{?a*}": "?" + strings.Repeat("a&", limit.Params+1),
	} {
		if got, err := uritemplate.MustParse(template).Match(url.MustParse(text)); !errors.Is(err, uritemplate.ErrNoMatch) {
			t.Errorf("%s gives %d values, %v", template, len(got), err)
		}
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
