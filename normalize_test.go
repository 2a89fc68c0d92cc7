package url_test

import (
	"net/netip"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/awkward"
)

func TestNormalize(t *testing.T) {
	for text, want := range map[string]string{
		"eXAMPLE://a/./b/../b/%63/%7bfoo%7d": "example://a/b/c/%7Bfoo%7D",
		"HTTP://U%73er@EX%41mple.com:80":     "http://User@example.com/",
		"https://%c3%A9:0443?%7e#%2f":        "https://%C3%A9/?~#%2F",
		"ftp://h:21":                         "ftp://h/",
		"wss://h:80/a/%2E%2e/b":              "wss://h:80/b",
		"app://h:000":                        "app://h:0",
		"http://[0:0:0:0:0:0:0:A]/":          "http://[::a]/",
		"http://[V1.AB]/":                    "http://[v1.ab]/",
		"http://h//a%2Fb?b&a#":               "http://h//a%2Fb?b&a#",
		"../a/./%62":                         "../a/./b",
		"app:/a/..//b":                       "app:/.//b",
		"http:":                              "http:",
		"?:~:%2d#%2d:~:text=a%2db%7e":        "?:~:-#-:~:text=a%2Db%7E",
		"/%2541":                             "/%2541",
	} {
		naming(t, text, func(t *testing.T) { isURL(t, url.MustParse(text).Normalize(), want) })
	}
}

var anEscape = regexp.MustCompile(reEscape)

// slowNormalize is §6.2.2 and §6.2.3.
func slowNormalize(u slowURL) slowURL {
	escapes := func(s string) string {
		return anEscape.ReplaceAllStringFunc(s, func(escape string) string {
			c, _ := slowDecode(escape, false)
			return slowEncode(c, "-._~")
		})
	}
	before, _, _ := strings.Cut(u.fragment, ":~:")
	u.scheme, u.path, u.query, u.fragment = strings.ToLower(u.scheme), escapes(u.path), escapes(u.query), escapes(before)+anEscape.ReplaceAllStringFunc(u.fragment[len(before):], strings.ToUpper)
	if strings.HasPrefix(u.path, "/") {
		u.path = slowRemoveDots(u.path)
	}
	u.authority = escapes(strings.ToLower(escapes(u.host)))
	if strings.HasPrefix(u.host, "[") && ipAddress.MatchString(u.host) {
		u.authority = "[" + netip.MustParseAddr(strings.Trim(u.host, "[]")).String() + "]"
	}
	if u.hasUserinfo {
		u.authority = escapes(u.userinfo) + "@" + u.authority
	}
	usual, isWeb := map[string]int{"http": 80, "https": 443, "ws": 80, "wss": 443, "ftp": 21}[u.scheme]
	if port, err := strconv.Atoi(u.port); err == nil && (!isWeb || port != usual) {
		u.authority += ":" + strconv.Itoa(port)
	}
	if isWeb && u.hasAuthority && u.path == "" {
		u.path = "/"
	}
	return u
}

func normalizeProperty(t *testing.T, text, _ string) {
	u, slow, ok := agreesWithSlow(t, text)
	if !ok {
		awkward.Skip(t)
		return
	}
	normal := u.Normalize()
	isURL(t, normal, slowNormalize(slow).String())
	equal(t, "normalised again", normal.Normalize(), normal)
	if u.IsAbs() && u.Host() != "" {
		isURL(t, u.Origin(), normal.Scheme()+"://"+normal.Authority().HostPort())
	}
}

// Dots and escapes are searched for a block at a time, so try every seam.
func TestNormalizeAtEveryPosition(t *testing.T) {
	for _, piece := range []string{"/.", "/..", "/./", "/../", "/.x", "%7e"} {
		for before := range 80 {
			for after := range 40 {
				normalizeProperty(t, "a:/"+strings.Repeat("b", before)+piece+strings.Repeat("c", after), "")
			}
		}
	}
}

func TestNormalizeProperty(t *testing.T) { awkward.Check(t, normalizeProperty, reference, nothing) }
func FuzzNormalize(f *testing.F)         { awkward.Fuzz(f, normalizeProperty, reference, nothing) }

func TestNormalizeRaisesEachHexDigit(t *testing.T) {
	isURL(t, url.MustParse("s:/%3a").Normalize(), "s:/%3A")
	isURL(t, url.MustParse("s:/%a0").Normalize(), "s:/%A0")
}
