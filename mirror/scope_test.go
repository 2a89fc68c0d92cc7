package mirror_test

import (
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/suites"
	"stdurl.example/url/mirror"
)

func TestInScope(t *testing.T) {
	for _, c := range []struct {
		cfg     mirror.ScopeConfig
		in, out []string
	}{
		{mirror.ScopeConfig{}, []string{"http://EX.com.:8080"}, []string{"https://a.ex.com/", "ftp://ex.com/", "/a"}},
		{mirror.ScopeConfig{IncludeSubdomains: true}, []string{"https://a.b.ex.com/"}, []string{"https://notex.com/", "https://ex.com.evil.test/"}},
		{
			mirror.ScopeConfig{ScopePrefix: "/docs"},
			[]string{"https://ex.com/docs", "https://ex.com/docs/a", "https://ex.com/%64ocs/"},
			[]string{"https://ex.com/docs2", "https://ex.com/docs%2Fa", "https://ex.com/docs/%2e%2e/a", "https://ex.com/"},
		},
		{mirror.ScopeConfig{ScopePrefix: "/docs/é 1/"}, []string{"https://ex.com/docs/%C3%A9%201"}, []string{"https://ex.com/docs"}},
		{
			mirror.ScopeConfig{ExcludePaths: []string{"", "/log out"}},
			[]string{"https://ex.com/a?/log%20out"}, []string{"https://ex.com/a/log%20out/b"},
		},
	} {
		for want, texts := range map[bool][]string{true: c.in, false: c.out} {
			for _, text := range texts {
				equal(t, text, mirror.InScope(page, url.MustParse(text), c.cfg), want)
			}
		}
	}
}

func TestSameSiteAndDomain(t *testing.T) {
	for _, c := range []struct {
		seed, host        string
		site, sub, domain bool
	}{
		{"ex.com", "EX.com.:1", true, true, true},
		{"0x7f.1", "127.0.0.1", true, true, true},
		{"apple.com", "developer.apple.com", false, true, true},
		{"www.apple.com", "images.apple.com", false, false, true},
		{"www.apple.com", "cdn-apple.com", false, false, false},
		{"www.apple.com", "ec.europa.eu", false, false, false},
		{"a.github.io", "b.github.io", false, false, false},
		{"co.uk", "a.co.uk", false, true, false},
		{"a.corp.internal", "b.corp.internal", false, false, false},
		{"1.2.3.4", "9.2.3.4", false, false, false},
		{"1.2.3.4", "a.1.2.3.4", false, false, false},
		{"[::ffff:1.2.3.4]", "[::ffff:9.2.3.4]", false, false, false},
		{"", "", false, false, false},
		{"", "a..", false, false, false},
	} {
		seed, u := url.MustParse("https://"+c.seed), url.MustParse("http://"+c.host)
		equal(t, c.seed+" and "+c.host,
			[3]bool{mirror.SameSite(seed, u, false), mirror.SameSite(seed, u, true), mirror.SameRegistrableDomain(seed, u)},
			[3]bool{c.site, c.sub, c.domain})
	}
}

// Each row has a host and its registrable domain, or null.
func TestPublicSuffixSuite(t *testing.T) {
	rows := 0
	for _, line := range suites.Lines(t, "conformance/publicsuffix/tests.txt") {
		host, domain, _ := strings.Cut(line, " ")
		if line == "" || strings.HasPrefix(line, "//") || host == "null" || host[0] == '.' {
			continue
		}
		rows++
		with := func(other string) bool { return mirror.SameRegistrableDomain(link(t, "//"+host), link(t, "//"+other)) }
		equal(t, host+" with itself", with(host), true)
		// The suite applies its default rule to a top-level domain that is not listed.
		if domain == "null" || strings.HasSuffix(host, ".example") {
			equal(t, host+" with a subdomain", with("sub."+host), false)
			continue
		}
		_, suffix, _ := strings.Cut(domain, ".")
		equal(t, host, [4]bool{with(domain), with("sub." + domain), with("other." + suffix), with(suffix)}, [4]bool{true, true, false, false})
	}
	equal(t, "counting the rows", rows, 73)
}

func TestExtAndLikelyPage(t *testing.T) {
	for ref, want := range map[string]struct {
		ext  string
		page bool
	}{
		"/a/clip.mp4?v=2": {".mp4", false}, "/a.tar.GZ": {".gz", false}, "/a%2Epdf": {".pdf", false}, "/f.woff2": {".woff2", false},
		"/f/report.pdf;jsessionid=AB.12": {".pdf", false}, "/a;b.pdf": {"", true}, "/a;b/c.pdf": {".pdf", false},
		"/a.pdf/": {"", true}, "/a.b/c": {"", true}, "/a.": {"", true}, "/?a.css": {"", true},
		"/a.html": {".html", true}, "/a.php": {".php", true}, "/v1.2": {".2", true}, "/a.b%2Fc": {".b%2fc", true},
	} {
		u := url.MustParse("https://ex.com" + ref)
		equal(t, ref, mirror.Ext(u), want.ext)
		equal(t, ref, mirror.LikelyPage(u), want.page)
	}
}
