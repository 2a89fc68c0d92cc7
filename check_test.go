package url_test

import (
	"errors"
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/awkward"
)

func TestCheckScheme(t *testing.T) {
	for _, s := range []string{"https", "A", "git+ssh", "a-1.b"} {
		equal(t, s, must(url.CheckScheme(s)), url.Scheme(s))
	}
	for s, offset := range map[string]int{"": -1, "1a": 0, "https:": 5, "a_b": 1, "é": 0} {
		naming(t, s, func(t *testing.T) { isFault(t, errorOf(url.CheckScheme(s)), url.ErrScheme, url.PartScheme, offset) })
	}
}

func TestCheckPort(t *testing.T) {
	for _, n := range []int{0, 8080, 65535} {
		got, ok := must(url.CheckPort(n)).Int()
		equal(t, "the number", got, n)
		equal(t, "is a port", ok, true)
	}
	for _, n := range []int{-1, 65536} {
		naming(t, n, func(t *testing.T) { isFault(t, errorOf(url.CheckPort(n)), url.ErrPort, url.PartPort, -1) })
	}
	_, ok := url.Port{}.Int()
	equal(t, "the zero Port is a port", ok, false)
}

var longestName = strings.Repeat(strings.Repeat("a", 63)+".", 3) + strings.Repeat("a", 61)

func TestCheckHost(t *testing.T) {
	for _, s := range []string{
		"Example.COM", "example.com.", "my_app", "r1--cdn", "192.0.2.1", "[::1]", "[0:0::A]", "[v1.x]", "XN--Bcher-kva.de",
		"7.shop", "a.0xg", "a.1b", longestName, longestName + ".",
	} {
		equal(t, s, must(url.CheckHost(s)), url.Host(s))
	}
	for s, want := range map[string]url.Host{
		"bücher.example": "xn--bcher-kva.example", "BÜCHER.Example": "xn--bcher-kva.example", "faẞ.de": "xn--fa-hia.de",
		"my_äpp": "xn--my_pp-ira", "ａ。ｂ": "a.b", "１９２.０.２.１": "192.0.2.1", "::1": "[::1]", "1::": "[1::]", "::ffff:1.2.3.4": "[::ffff:1.2.3.4]",
	} {
		equal(t, s, must(url.CheckHost(s)), want)
	}
}

func TestCheckHostRefuses(t *testing.T) {
	for _, c := range []struct {
		text   string
		offset int
		words  string
	}{
		{"", -1, "empty"},
		{".", 0, "empty label"},
		{".a", 0, "empty label"},
		{"a..b", 2, "empty label"},
		{"a..", 2, "empty label"},
		{"é..b", -1, "empty label"},
		{"\u00ad", -1, "empty"},
		{"a." + strings.Repeat("b", 64), 2, "63 bytes"},
		{longestName + "a", 253, "253 bytes"},
		{strings.Repeat("é", 5000), -1, "253 bytes"},
		{"xn--a", -1, "international"},
		{"a.XN--", -1, "international"},
		{"xn--ü-", -1, "international"},
		{"a。ｘ\u00adｎ－﹣ü－", -1, "international"},
		{"a／b", -1, "international"},
		{"é b", -1, "international"},
		{"é\xff", -1, "UTF-8"},
		{"fe80::1%eth0", 7, "zone"},
		{"[fe80::1%25eth0]", 8, "zone"},
		{"a%41", 1, "%"},
		{"a b", 1, "a space is not allowed in the host"},
		{"a/b", 1, "'/'"},
		{"h:80", 1, "port"},
		{"h:99999", 1, "port"},
		{"é.de:80", 5, "port"},
		{"[::1]:80", 5, "port"},
		{"https://h", 5, "colon"},
		{"[::1", 0, "not closed"},
		{"0x7f.1", 5, "number"},
		{"192.0.2.010", 8, "number"},
		{"192.0.2.1.", 8, "number"},
		{"shop.7", 5, "number"},
		{"a.0X", 2, "number"},
		{"2130706433", 0, "number"},
	} {
		_, err := url.CheckHost(c.text)
		naming(t, c.text, func(t *testing.T) {
			isFault(t, err, url.ErrHost, url.PartHost, c.offset)
			mentions(t, err, c.words)
		})
	}
}

func hostProperty(t *testing.T, s, _ string) {
	host, err := url.CheckHost(s)
	u := url.Link("https", url.Host(s), url.Parts{})
	if err != nil {
		equal(t, "is ErrHost", errors.Is(err, url.ErrHost), true)
		isDead(t, u, url.ErrHost)
		return
	}
	isURL(t, u, "https://"+string(host))
	equal(t, "Host", u.Host(), string(host))
	equal(t, "checked again", must(url.CheckHost(string(host))), host)
	if only(s, plain) {
		equal(t, "the spelling", string(host), s)
	}
}

func anyHost(s awkward.Source) string {
	return s.Run(5, "a", "B", ".", ".", "-", "_", "1", "0x", "xn--", "bcher-kva", "ü", "ẞ", "。", "／", "＠", "\u00ad", "\u200d", "א", ":", "::", "[", "]", "%", "\xff")
}

func TestCheckHostProperty(t *testing.T) { awkward.Check(t, hostProperty, anyHost, nothing) }
func FuzzCheckHost(f *testing.F)         { awkward.Fuzz(f, hostProperty, anyHost, nothing) }

func TestNumbersAndColonsInHosts(t *testing.T) {
	for _, name := range []string{"a.1x", "a.1x2"} {
		equal(t, name, must(url.CheckHost(name)), url.Host(name))
	}
	equal(t, "a name padded to the limit", must(url.CheckHost("ab"+strings.Repeat("\u00ad", 2023))), "ab")
	mentions(t, errorOf(url.CheckHost("a.0")), "ends in a number")
	mentions(t, errorOf(url.CheckHost(":80")), "only in an IPv6 address")
	isFault(t, errorOf(url.CheckHost("\u0301a.example")), url.ErrHost, url.PartHost, -1)
}
