package mirror_test

import (
	"errors"
	"net/netip"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/awkward"
	"stdurl.example/url/internal/testutil/suites"
	"stdurl.example/url/mirror"
)

var page = url.MustParse("https://ex.com/docs/a/page?q=1")

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s gives %#v, want %#v", what, got, want)
	}
}

// link returns where a link on the test page leads.
func link(t *testing.T, ref string) url.URL {
	t.Helper()
	u, err := mirror.Normalize(page, ref)
	if err != nil {
		t.Fatalf("Normalize(%q): %v", ref, err)
	}
	return u
}

func TestNormalize(t *testing.T) {
	for ref, want := range map[string]string{
		"\t ../b c#f\n":                  "https://ex.com/docs/b%20c",
		"\u00a0a\u200b":                  "https://ex.com/docs/a/%C2%A0a%E2%80%8B",
		"<https://o.test>":               "https://ex.com/docs/a/%3Chttps://o.test%3E",
		"git@h:a":                        "https://ex.com/docs/a/git@h:a",
		"192.0.2.7:80":                   "https://ex.com/docs/a/192.0.2.7:80",
		"my_app://cb":                    "https://ex.com/docs/a/my_app://cb",
		"%7e?sig=%7e%2f|":                "https://ex.com/docs/a/~?sig=%7e%2f%7C",
		"//o.test/%7e?%7e":               "https://o.test/~?%7e",
		"?":                              "https://ex.com/docs/a/page?",
		"HTTP://U:p@EX.com:80":           "http://U:p@ex.com/",
		"https://[::1]:443/":             "https://[::1]/",
		"/web/2020/https://o.test/x":     "https://ex.com/web/2020/https://o.test/x",
		"/a%2fb/%7e":                     "https://ex.com/a%2Fb/~",
		"///o.test/x":                    "https://o.test/x",
		`/\/` + "\t[::1]":                "https://[::1]/",
		"https:a:b":                      "https://ex.com/docs/a/a:b",
		"https:/a":                       "https://ex.com/a",
		"http:o.test":                    "http://o.test/",
		"%2e%2E/../x":                    "https://ex.com/x",
		"//Bücher.example":               "https://xn--bcher-kva.example/",
		"//b%C3%BCcher.example.":         "https://xn--bcher-kva.example./",
		"//0x7f.1":                       "https://127.0.0.1/",
		"//192.0.2.010.":                 "https://192.0.2.8/",
		"//3221225985":                   "https://192.0.2.1/",
		`https://ex.com\@evil.test/`:     "https://ex.com/@evil.test/",
		"https://ex.com@a@evil.test:444": "https://ex.com%40a@evil.test:444/",
	} {
		equal(t, ref, link(t, ref).String(), want)
	}
}

func TestNormalizeRefuses(t *testing.T) {
	for cause, refs := range map[error][]string{
		mirror.ErrNotCrawlable: {"", " \n", "#top", " #a b", "mailto:a@b", "tel:1", "data:,a", "javascript:f(1, 2)", "javascript://a b", "ftp://h/", `C:\a`},
		url.ErrHost:            {"https://../x", "//", "http:", "//u@/x", "//[v1.x]", "//%5B%3A%3A1%5D", "//1.2.3.256", "//1.2.3.4.5", "//a%2Fb", "//09", "//o.test\u00a0"},
		url.ErrPort:            {"//h:x", "///h:99999"},
	} {
		for _, ref := range refs {
			if u, err := mirror.Normalize(page, ref); !errors.Is(err, cause) {
				t.Errorf("Normalize(%q) = %q, %v; want %v", ref, u, err, cause)
			}
		}
	}
	for base, cause := range map[url.URL]error{{}: mirror.ErrNotCrawlable, url.MustParse("https:"): url.ErrHost, url.LinkPath(".."): url.ErrPath} {
		if u, err := mirror.Normalize(base, "a"); !errors.Is(err, cause) {
			t.Errorf("on %q: got %q, %v; want %v", base, u, err, cause)
		}
	}
}

func TestErrorsPointIntoTheCallersText(t *testing.T) {
	offset := func(_ url.URL, err error) int {
		fault, _ := errors.AsType[*url.ParseError](err)
		return fault.Offset
	}
	equal(t, "extra slashes", offset(mirror.Normalize(page, " ////h:x")), 7)
	equal(t, "an empty label", offset(mirror.Normalize(page, "https://a..b/")), 10)
	equal(t, "a host in escapes", offset(mirror.Normalize(page, "https://a%20b/")), -1)
	equal(t, "a seed", offset(mirror.ParseSeed("  a b.test")), 3)
}

func TestErrorsHoldNoneOfAPassword(t *testing.T) {
	for _, ref := range []string{"https://tok^en/x@h", "https://tok%5Een/x@h"} {
		if _, err := mirror.Normalize(page, ref); err == nil || strings.Contains(err.Error(), "^") {
			t.Errorf("%q gives %v", ref, err)
		}
	}
}

func TestDeadLinkHasAnAnswer(t *testing.T) {
	dead := url.LinkPath("..")
	equal(t, "Key", mirror.Key(dead), dead.String())
	equal(t, "InScope", mirror.InScope(dead, dead, mirror.ScopeConfig{ExcludePaths: []string{"a"}}), false)
	equal(t, "LocalPath is hashed", strings.Contains(localPath(dead, mirror.Asset), "~"), true)
}

func TestParseSeed(t *testing.T) {
	for arg, want := range map[string]string{
		"example.com":                    "https://example.com/",
		"\t Example.com/docs#a\n":        "https://example.com/docs",
		"\ufeff<https://ex.com/a>\u00a0": "https://ex.com/a",
		"localhost:3000/x":               "https://localhost:3000/x",
		"[::1]:8080":                     "https://[::1]:8080/",
		"192.0.2.1:8080":                 "https://192.0.2.1:8080/",
		"bücher.example":                 "https://xn--bcher-kva.example/",
		"//ex.com":                       "https://ex.com/",
		"https://example.com/docs":       "https://example.com/docs",
		"HTTP://u:p@ex.com":              "http://u:p@ex.com/",
		"ex.com/r?to=https://o.test":     "https://ex.com/r?to=https://o.test",
		"ex.com?to=a@b:c":                "https://ex.com/?to=a@b:c",
	} {
		u, err := mirror.ParseSeed(arg)
		equal(t, arg, u.String(), want)
		equal(t, arg, err, nil)
	}
	for _, arg := range []string{"", "/docs", "./docs", "?q", "mailto:a@b", "a@b.test", "ftp://ex.com", "ex.com:x", "javascript:f()", "my_app://x", "tel:911"} {
		if u, err := mirror.ParseSeed(arg); !errors.Is(err, mirror.ErrNotCrawlable) {
			t.Errorf("ParseSeed(%q) = %q, %v; want ErrNotCrawlable", arg, u, err)
		}
	}
}

func normalizeProperty(t *testing.T, baseText, ref string) {
	base, err := url.Parse(baseText)
	if err != nil {
		base = page
	}
	key := url.MustParse(mirror.Key(base))
	equal(t, "the key of the key", mirror.Key(key), key.String())
	equal(t, "Ext", mirror.Ext(base), mirror.Ext(key))
	equal(t, "SameSite", mirror.SameSite(base, page, true), mirror.SameSite(key, page, true))
	equal(t, "SameRegistrableDomain", mirror.SameRegistrableDomain(page, base), mirror.SameRegistrableDomain(page, key))
	equal(t, "InScope", mirror.InScope(page, base, mirror.ScopeConfig{ScopePrefix: "a"}), mirror.InScope(page, key, mirror.ScopeConfig{ScopePrefix: "a"}))
	equal(t, "LocalPath", mirror.LocalPath("h", base, mirror.Asset, ""), mirror.LocalPath("h", key, mirror.Asset, ""))

	u, err := mirror.Normalize(base, ref)
	seed, seedErr := mirror.ParseSeed(ref)
	for u, err := range map[url.URL]error{u: err, seed: seedErr} {
		if err != nil {
			equal(t, "a refusal", u, url.URL{})
			continue
		}
		equal(t, "its text", url.MustParse(u.String()), u)
		equal(t, "a second reading", link(t, u.String()), u)
		equal(t, "URL.Normalize", u.Normalize().WithoutQuery().WithFragment(""), u.WithoutQuery())
		equal(t, "Key", mirror.Key(u), u.Normalize().WithoutUserinfo().String())
		host, _ := url.CheckHost(u.Host())
		equal(t, "CheckHost", string(host), u.Host())
	}
}

func TestNormalizeProperty(t *testing.T) {
	awkward.Check(t, normalizeProperty, awkward.Source.Any, awkward.Source.Any)
}

func FuzzNormalize(f *testing.F) {
	awkward.Fuzz(f, normalizeProperty, awkward.Source.Any, awkward.Source.Any)
}

var escape = regexp.MustCompile(`%[0-9A-Fa-f]{2}`)

func decode(s string) string {
	return escape.ReplaceAllStringFunc(s, func(e string) string {
		n, _ := strconv.ParseUint(e[1:], 16, 8)
		return string([]byte{byte(n)})
	})
}

func TestWebPlatformSuite(t *testing.T) {
	isWeb := regexp.MustCompile(`(?i)^\s*https?:`).MatchString
	var total, same, failures int
	for _, row := range suites.Rows[struct {
		Input, Base, Href, Hostname, Port, Pathname string
		Failure                                     bool
	}](t, "conformance/wpt/urltestdata.json") {
		base, _ := url.ParseLenient(row.Base)
		u, err := mirror.Normalize(base, row.Input)
		switch {
		case row.Failure && (isWeb(row.Input) || isWeb(row.Base)):
			if failures++; err == nil {
				t.Errorf("%q on %q gives %q, want a refusal", row.Input, row.Base, u)
			}
		case isWeb(row.Href):
			if total++; err != nil {
				t.Logf("refused %q: %v", row.Input, err)
				continue
			}
			same++
			if addr, err := netip.ParseAddr(strings.Trim(row.Hostname, "[]")); err == nil && addr.Is6() {
				row.Hostname = "[" + addr.String() + "]"
			}
			equal(t, row.Input, [3]string{u.Host(), u.Components().Port, decode(u.Path())}, [3]string{row.Hostname, row.Port, decode(row.Pathname)})
		}
	}
	if t.Logf("%d of %d the same; %d failures refused", same, total, failures); total != 247 || same < 226 || failures == 0 {
		t.Error("want at least 226 of 247, and some failures")
	}
}

func TestEmptyPortBeforeAnAtSign(t *testing.T) {
	for ref, want := range map[string]string{
		"http://h:/@ada": "http://h/@ada", "\x00http://u:p@h:\t\\a@b": "http://u:p@h/a@b", "//[::1]:?to=a@b": "https://[::1]/?to=a@b", "http:h:#@": "http://h/",
	} {
		if got, err := mirror.Normalize(url.MustParse("https://base/"), ref); err != nil || got.String() != want {
			t.Errorf("Normalize(%q) = %q, %v; want %q", ref, got.String(), err, want)
		}
	}
}
