package url_test

import (
	"slices"
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/awkward"
)

func TestOrigin(t *testing.T) {
	for text, want := range map[string]string{
		"HTTPS://u:p@H:443/a?b#c": "https://h", "http://h:08080/": "http://h:8080", "app://[::A]": "app://[::a]",
		"//h": "", "mailto:a@b": "", "file:///a": "", "http://u@:81/": "",
	} {
		naming(t, text, func(t *testing.T) { isURL(t, url.MustParse(text).Origin(), want) })
	}
}

func TestContains(t *testing.T) {
	for want, pairs := range map[bool][][2]string{
		true: {
			{"https://h/docs", "https://h/docs"}, {"https://h/docs/", "https://h/docs"}, {"https://h/docs?a#b", "https://u@h/docs/a?c"},
			{"https://h", "HTTPS://%48:0443/a"}, {"https://h/", "https://h"}, {"s://[::1]/a%2fb", "s://[0::1]/%61%2Fb/"},
			{"/", "/a"}, {"/", "/.//k"}, {"/.//k", "/.//k/a"}, {"file:/a", "file:///a/b"}, {"/a", "/a/b%2Fc/..d"},
		},
		false: {
			{"https://h/docs", "https://h/docs2"}, {"https://h/docs", "https://h/docs%2Fa"}, {"https://h/docs/a", "https://h/docs"},
			{"https://h", "http://h"}, {"https://a.test", "https://b.test"}, {"https://h", "https://h:444"}, {"https://h", "https://h.evil.test"}, {"https://h", "https://h@evil.test"},
			{"/a", "/a/../b"}, {"/a", "/a/%2e%2E"}, {"/a", "/a/..%2Fb"}, {"/a", "/a/..%5Cb"}, {"/a", "/a/..;/b"}, {"/a", "/a/./b"}, {"/a", "/A"},
			{"/", "//h/"}, {"/", "///h"}, {"/", "https:/a"}, {"https:/", "https:/a"}, {"/", ""}, {"", "/"}, {"a", "a/b"}, {"/", "a"},
			{"mailto:a", "mailto:a"}, {"/a/..", "/a/../b"}, {"/a+b", "/a%20b"}, {"/k", "/.//k"},
		},
	} {
		for _, pair := range pairs {
			equal(t, pair[0]+" contains "+pair[1], url.MustParse(pair[0]).Contains(url.MustParse(pair[1])), want)
		}
	}
	dead := url.LinkPath("..")
	equal(t, "the dead link contains itself", dead.Contains(dead) || dead.SameOrigin(dead), false)
}

func TestInDomain(t *testing.T) {
	for want, pairs := range map[bool][][2]string{
		true: {
			{"https://example.com", "example.com"}, {"ftp://u@A.b.Example.COM.:81/", "example.com"}, {"//a.example.com", "EXAMPLE.com."},
			{"//www.xn--bcher-kva.example", "Bücher.example"}, {"//XN--BCHER-KVA.example", "xn--bcher-kva.example"},
			{"//192.0.2.1", "192.0.2.1"}, {"//[0::A]", "::a"}, {"//[::1]:80", "[::1]"},
		},
		false: {
			{"//evilexample.com", "example.com"}, {"//example.com.evil.test", "example.com"}, {"//example.com@evil.test", "example.com"},
			{"//com", "example.com"}, {"//example.com..", "example.com"}, {"//.example.com", "example.com"}, {"//%65vil.com", "com"},
			{"//a%2F.example.com", "example.com"}, {"//xn--a.example.com", "example.com"}, {"example.com", "example.com"}, {"", ""},
			{"//a.example.com", ""}, {"//a.example.com.", "."}, {"//a.example.com", ".example.com"}, {"//example.com:80", "example.com:80"},
			{"//192.0.2.1", "0.2.1"}, {"//a.192.0.2.1", "192.0.2.1"}, {"//[::1]", "::2"}, {"//[::ffff:192.0.2.1]", "192.0.2.1"}, {"//h", "::1"},
			{"/a", "::1"},
		},
	} {
		for _, pair := range pairs {
			equal(t, pair[0]+" is in "+pair[1], url.MustParse(pair[0]).InDomain(url.Host(pair[1])), want)
		}
	}
}

func domainProperty(t *testing.T, a, b string) {
	labels := func(host string) []string { return strings.Split(strings.TrimSuffix(strings.ToLower(host), "."), ".") }
	for _, host := range []string{a, a + b, a + "." + b, b} {
		u, err := url.ParseLenient("//" + host)
		if err != nil {
			continue // a URL cannot have that host
		}
		domain, domainErr := url.CheckHost(b)
		want := domainErr == nil && errorOf(url.CheckHost(u.Host())) == nil
		if want {
			own, parent := labels(u.Normalize().Host()), labels(url.Link("s", domain, url.Parts{}).Normalize().Host())
			want = slices.Equal(own[max(len(own)-len(parent), 0):], parent)
		}
		equal(t, u.String()+" is in the domain", u.InDomain(url.Host(b)), want)
	}
}

func TestDomainProperty(t *testing.T) { awkward.Check(t, domainProperty, anyText, anyText) }

func originProperty(t *testing.T, a, b string) {
	u, uErr := url.Parse(a)
	v, vErr := url.Parse(b)
	if uErr != nil || vErr != nil {
		awkward.Skip(t)
		return
	}
	equal(t, "SameOrigin", u.SameOrigin(v), u.Origin() == v.Origin() && !u.Origin().IsZero())
	equal(t, "SameOrigin as its normal form", u.SameOrigin(u.Normalize()), !u.Origin().IsZero())
	if below := u.JoinRaw(v.Path()); u.Contains(u) && strings.HasPrefix(u.Path(), "/") && below.Err() == nil {
		equal(t, "contains "+below.String(), u.Contains(below) && u.Contains(below.Normalize()), true)
	}
	if u.Contains(v) {
		equal(t, "the origins", u.Origin(), v.Origin())
		above, below := slices.Collect(u.Normalize().RawSegments()), slices.Collect(v.Normalize().RawSegments())
		if n := len(above); n > 0 && above[n-1] == "" {
			above = above[:n-1]
		}
		equalLists(t, "the first segments", below[:min(len(above), len(below))], above)
	}
}

func TestOriginProperty(t *testing.T) { awkward.Check(t, originProperty, reference, reference) }
func FuzzOrigin(f *testing.F)         { awkward.Fuzz(f, originProperty, reference, reference) }
