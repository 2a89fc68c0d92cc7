package url_test

import (
	"strconv"
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/awkward"
)

func TestDecomposeAndCompose(t *testing.T) {
	for text, c := range map[string]url.Components{
		"http://foo.com:80/index.html#top":             {Scheme: "http", Host: "foo.com", Port: "80", Path: "/index.html", Fragment: "top"},
		"http://foo.net/cgi-bin/query.cgi?keyword=foo": {Scheme: "http", Host: "foo.net", Path: "/cgi-bin/query.cgi", Query: "keyword=foo"},
		"ftp://anonymous@ftp.example.com/pub/foo":      {Scheme: "ftp", Userinfo: "anonymous", Host: "ftp.example.com", Path: "/pub/foo"},
		"mailto:a@foo.org":                             {Scheme: "mailto", Path: "a@foo.org"},
		"//www.foo.com/about/company.html":             {Host: "www.foo.com", Path: "/about/company.html"},
		"//zzz.org/search?key=%3fhelp":                 {Host: "zzz.org", Path: "/search", Query: "key=%3fhelp"},
		"//foo.jp/index.html#whatsnew":                 {Host: "foo.jp", Path: "/index.html", Fragment: "whatsnew"},
		"my@address":                                   {Path: "my@address"},
		"//yyy.jp:8080":                                {Host: "yyy.jp", Port: "8080"},
		"//[::1]:8080":                                 {Host: "[::1]", Port: "8080"},
		"//mylogin@yyy.jp":                             {Userinfo: "mylogin", Host: "yyy.jp"},
	} {
		naming(t, text, func(t *testing.T) {
			isURL(t, must(url.Compose(c)), text)
			equal(t, text, url.MustParse(text).Components(), c)
		})
	}
	isURL(t, must(url.Compose(url.Components{Scheme: "s", Path: "//evil.test"})), "s:/.//evil.test")
	isURL(t, must(url.Compose(url.Components{Path: "a:b"})), "./a:b")
}

func TestComposeErrors(t *testing.T) {
	for _, c := range []struct {
		parts  url.Components
		cause  error
		part   url.Part
		offset int
	}{
		{url.Components{Scheme: "https:"}, url.ErrScheme, url.PartScheme, 5},
		{url.Components{Scheme: "s", Userinfo: "a@b"}, url.ErrChar, url.PartUserinfo, 1},
		{url.Components{Scheme: "s", Host: "a/b"}, url.ErrChar, url.PartHost, 1},
		{url.Components{Scheme: "s", Host: "h:80"}, url.ErrChar, url.PartHost, 1},
		{url.Components{Scheme: "s", Host: "[::1]:80"}, url.ErrHost, url.PartHost, 5},
		{url.Components{Host: "h", Port: "8/"}, url.ErrPort, url.PartPort, 1},
		{url.Components{Host: "h", Port: "65536"}, url.ErrPort, url.PartPort, 0},
		{url.Components{Host: "h", Path: ".evil.test"}, url.ErrPath, url.PartPath, 0},
		{url.Components{Path: "/a?b"}, url.ErrChar, url.PartPath, 2},
		{url.Components{Path: "/a", Query: "b#c"}, url.ErrChar, url.PartQuery, 1},
		{url.Components{Fragment: "a%"}, url.ErrEscape, url.PartFragment, 1},
	} {
		naming(t, c.parts, func(t *testing.T) { isFault(t, errorOf(url.Compose(c.parts)), c.cause, c.part, c.offset) })
	}
}

func slowAccepts(c url.Components) bool {
	hasAuthority := c.Userinfo+c.Host+c.Port != "" || c.ForceUserinfo || c.ForceAuthority
	port, err := strconv.Atoi("0" + c.Port)
	return (c.Scheme == "" || only(c.Scheme[:1], letters) && only(c.Scheme, letters+digits+"+-.")) &&
		escapedOr(c.Userinfo, plain+":") && (escapedOr(c.Host, plain) || ipLiteral.MatchString(c.Host)) && err == nil && port <= 65535 &&
		(!hasAuthority || c.Path == "" || c.Path[0] == '/') &&
		escapedOr(c.Path, plain+":@/") && escapedOr(c.Query, plain+":@/?") && escapedOr(c.Fragment, plain+":@/?")
}

// composeProperty puts any text in each part in turn.
func composeProperty(t *testing.T, text, value string) {
	u, err := url.Parse(text)
	if err != nil {
		awkward.Skip(t)
		return
	}
	for i := range 7 {
		want := u.Components()
		*[]*string{&want.Scheme, &want.Userinfo, &want.Host, &want.Port, &want.Path, &want.Query, &want.Fragment}[i] = value
		composed, err := url.Compose(want)
		if equal(t, "Compose accepts it as the "+url.Part(i+1).String(), err == nil, slowAccepts(want)); err != nil {
			continue
		}
		isValid(t, composed)
		got := composed.Components()
		if guard := strings.TrimSuffix(got.Path, want.Path); !composed.HasAuthority() && (guard == "/." || guard == "./") {
			got.Path = want.Path
		}
		equalLists(t, "the parts",
			[]string{got.Scheme, got.Userinfo, got.Host, got.Port, got.Path, got.Query, got.Fragment},
			[]string{want.Scheme, want.Userinfo, want.Host, want.Port, want.Path, want.Query, want.Fragment})
	}
}

func TestComposeProperty(t *testing.T) { awkward.Check(t, composeProperty, reference, anyText) }
func FuzzCompose(f *testing.F)         { awkward.Fuzz(f, composeProperty, reference, anyText) }

func TestSpan(t *testing.T) {
	const full = "http://foo:bar@example.com:8080/search?q=word#results"
	for _, c := range []struct {
		text        string
		first, last url.Part
		want        string
	}{
		{full, url.PartScheme, url.PartScheme, "http"},
		{full, url.PartUserinfo, url.PartUserinfo, "foo:bar"},
		{full, url.PartHost, url.PartHost, "example.com"},
		{full, url.PartPort, url.PartPort, "8080"},
		{full, url.PartPath, url.PartPath, "/search"},
		{full, url.PartQuery, url.PartQuery, "q=word"},
		{full, url.PartFragment, url.PartFragment, "results"},
		{full, url.PartScheme, url.PartPort, "http://foo:bar@example.com:8080"},
		{full, url.PartHost, url.PartPort, "example.com:8080"},
		{full, url.PartUserinfo, url.PartPort, "foo:bar@example.com:8080"},
		{full, url.PartPath, url.PartQuery, "/search?q=word"},
		{full, url.PartPath, url.PartFragment, "/search?q=word#results"},
		{full, url.PartNone, url.Part(99), full},
		{full, url.PartQuery, url.PartHost, ""},
		{"http://h/p#f", url.PartUserinfo, url.PartQuery, "h/p"},
		{"http://h/p#f", url.PartQuery, url.PartFragment, "f"},
		{"http://h?q", url.PartPort, url.PartFragment, "?q"},
		{"mailto:a", url.PartScheme, url.PartPort, "mailto"},
		{"mailto:a", url.PartUserinfo, url.PartPort, ""},
		{"file:///a", url.PartScheme, url.PartPort, "file://"},
	} {
		equal(t, c.text+" from "+c.first.String()+" to "+c.last.String(), url.MustParse(c.text).Span(c.first, c.last), c.want)
	}
}

func TestSpecificAndRequestURI(t *testing.T) {
	for text, want := range map[string][2]string{
		"mailto:sclaus@north.pole": {"sclaus@north.pole", "sclaus@north.pole"},
		"/icons/new.gif":           {"/icons/new.gif", "/icons/new.gif"},
		"http://h":                 {"//h", "/"},
		"http://h?q#f":             {"//h?q#f", "/?q"},
		"http://h//a?":             {"//h//a?", "//a?"},
	} {
		u := url.MustParse(text)
		equal(t, text, [2]string{u.Specific(), u.RequestURI()}, want)
	}
}
