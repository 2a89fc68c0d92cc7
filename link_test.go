package url_test

import (
	"regexp"
	"testing"
	"unicode/utf8"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/awkward"
)

func TestLink(t *testing.T) {
	for want, got := range map[string]url.URL{
		"https://example.com/users/Ada%20L?page=2&tag=a%26b#top": url.Link("https", "example.com", url.Parts{
			Path: url.Path{"users", "Ada L"}, Query: url.Params{url.P("page", 2), url.P("tag", "a&b")}, Fragment: "top",
		}),
		"https://example.com":           url.Link("https", "example.com", url.Parts{}),
		"https://example.com/":          url.Link("https", "example.com", url.Parts{}).JoinRaw("/"),
		"HTTP://Ex.com/a%2F%2F":         url.Link("HTTP", "Ex.com", url.Parts{Path: url.Path{"a//"}}),
		"https://xn--bcher-kva.example": url.Link("https", "bücher.example", url.Parts{}),
		"http://ada@[::1]:8080":         url.Link("http", "::1", url.Parts{User: "ada", Port: url.PortOf(8080)}),
		"redis://:p%40%3A%2F@h:0":       url.Link("redis", "h", url.Parts{Password: "p@:/", Port: url.PortOf(0)}),
		"s://h?tag=a&tag=b&v":           url.Link("s", "h", url.Parts{Query: append(url.Multi("tag", "a", "b"), url.Bare("v"))}),
		"/users/42/edit":                url.LinkPath("users", url.Text(42), "edit"),
		"/search?q=a%20%26%20b":         url.LinkPath("search").AddParams(url.P("q", "a & b")),
		"/":                             url.LinkPath(),
		"/%5Cevil.test":                 url.LinkPath(`\evil.test`),
		"/%252E%252E/..a/a..b/.%2Fa":    url.LinkPath("%2E%2E", "..a", "a..b", "./a"),
	} {
		isURL(t, got, want)
	}
}

func TestValuesWithNoSafeSpelling(t *testing.T) {
	api := url.MustParse("https://h/v1")
	isDead(t, url.Link("1x", "h", url.Parts{}), url.ErrScheme)
	isDead(t, url.Link("", "h", url.Parts{}), url.ErrScheme)
	for _, host := range []url.Host{"", "a/b", "a@b", "h:80", "0x7f.1"} {
		naming(t, host, func(t *testing.T) { isDead(t, url.Link("https", host, url.Parts{}), url.ErrHost) })
	}
	mentions(t, url.Link("https", "h:80", url.Parts{}).Err(), "port")
	for _, base := range []string{"https:", "HTTP:/", "ws://", "ftp://u@:1/a", "//", "///"} {
		naming(t, base, func(t *testing.T) {
			isDead(t, url.MustParse(base).Join("evil.test"), url.ErrHost)
			isDead(t, url.MustParse(base).JoinRaw("evil.test"), url.ErrHost)
		})
	}
	for _, dots := range []string{".", "..", "", "/", `\`, "./.", "../x", `a\..\b`, "x/..", "..;x"} {
		naming(t, dots, func(t *testing.T) {
			isDead(t, url.Link("https", "h", url.Parts{Path: url.Path{"a", dots}}), url.ErrPath)
			isDead(t, url.LinkPath(dots, "a"), url.ErrPath)
			isDead(t, api.Join("a", dots), url.ErrPath)
		})
	}
	for _, path := range []string{"..", "a/./b", "%2e%2E/a", "a/.%2e", "%2E", "..%2Fa", "a%5C..", "..;x", "..%3B", "/./a", "/.//./a", "a?b", "a#b", "a b", "%", `a\b`} {
		naming(t, path, func(t *testing.T) { isDead(t, api.JoinRaw(path), url.ErrPath) })
	}
}

var isUnsafeSegment = regexp.MustCompile(`(^|[/\\])\.\.($|[/\\;])|^(\.?[/\\])*\.?$`).MatchString

// linkProperty is the third law.
func linkProperty(t *testing.T, a, b string) {
	if !utf8.ValidString(a) || !utf8.ValidString(b) {
		awkward.Skip(t)
		return
	}
	path, query := url.Path{a, b}, url.Params{url.P(a, b), url.P(b, a)}
	u := url.Link("https", "h", url.Parts{User: a, Password: b, Path: path, Query: query, Fragment: a})
	local := url.LinkPath(path...)
	if isUnsafeSegment(a) || isUnsafeSegment(b) {
		isDead(t, u, url.ErrPath)
		isDead(t, local, url.ErrPath)
		return
	}
	isValid(t, u)
	user, password, _ := u.Authority().Credentials()
	equalLists(t, "the parts", []string{u.Scheme(), user, password, u.Authority().HostPort(), must(url.PercentDecode(u.Fragment()))},
		[]string{"https", a, b, "h", a})
	equalLists(t, "Segments", must(u.Segments()), path)
	equalLists(t, "Params", must(u.Params()), query)

	isURL(t, local, slowURL{path: u.Path()}.String())
	equal(t, "IsLocal", local.IsLocal(), true)
}

func TestLinkProperty(t *testing.T) { awkward.Check(t, linkProperty, anyText, anyText) }
func FuzzLink(f *testing.F)         { awkward.Fuzz(f, linkProperty, anyText, anyText) }
