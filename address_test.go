package url_test

import (
	"errors"
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/awkward"
)

func TestParseAddress(t *testing.T) {
	for text, want := range map[string]string{
		"example.com/x": "https://example.com/x", "Example.COM": "https://Example.COM", "localhost:3000": "https://localhost:3000",
		"[::1]:80": "https://[::1]:80", "[::1]": "https://[::1]", "//h": "https://h", `\\h\a`: "https://h/a", "192.0.2.7:8080/a": "https://192.0.2.7:8080/a",
		"HTTP://u:p@H/A": "http://u:p@H/A", `h:81\a b?c|d#e`: "https://h:81/a%20b?c%7Cd#e", "bücher.example": "https://xn--bcher-kva.example",
		"h?to=a@b:c": "https://h?to=a@b:c", "ftp/a": "https://ftp/a", "h//a": "https://h//a", "[v1.a,b]": "https://[v1.a,b]",
		"medium.com/@ada": "https://medium.com/@ada", "h/r?to=http://o": "https://h/r?to=http://o",
		"\ufeff <example.com>\r\n": "https://example.com", "'example.com'": "https://example.com", "local\nhost:30\t00": "https://localhost:3000",
	} {
		naming(t, text, func(t *testing.T) { isURL(t, must(url.ParseAddress(text)), want) })
	}
	isURL(t, must(url.ParseAddress("db:6379/0", "Redis", "rediss")), "redis://db:6379/0")
	isURL(t, must(url.ParseAddress("REDISS://:pw@db", "Redis", "rediss")), "rediss://:pw@db")
}

func TestParseAddressRefuses(t *testing.T) {
	for _, c := range []struct {
		text   string
		cause  error
		offset int
		words  string
	}{
		{" ada@example.com", url.ErrScheme, 1, "mail address"},
		{"//ada:pw@h", url.ErrScheme, 0, "write https:// before"},
		{"//.a@h", url.ErrScheme, 0, "mail address"},
		{"ada:pw@h", url.ErrScheme, 0, "a host or https:// or http://"},
		{"javascript:x", url.ErrScheme, 0, "a host or"},
		{"ftp://a b", url.ErrScheme, 0, "a host or"},
		{"httpx://h", url.ErrScheme, 0, "a host or"},
		{"TEL:911", url.ErrScheme, 0, "a host or"},
		{"sms:5", url.ErrScheme, 0, "a host or"},
		{"h:", url.ErrScheme, 0, "a host or"},
		{"http:/h", url.ErrHost, 5, "no host"},
		{"http:ada@h", url.ErrHost, 5, "no host"},
		{"///h", url.ErrHost, 2, "no host"},
		{"/a", url.ErrHost, 0, "no host"},
		{"./a", url.ErrHost, 0, "no host"},
		{"", url.ErrHost, 0, "no host"},
		{":8080", url.ErrHost, 0, "no host"},
		{"fe80::1/a", url.ErrHost, 0, "brackets"},
		{" a\n..b", url.ErrHost, 4, "empty label"},
		{"http://é@%65vil.com", url.ErrHost, 10, "without escapes"},
		{"0x7f.1", url.ErrHost, 5, "IPv4"},
		{"https://https://example.com", url.ErrHost, 8, "write it once"},
		{"http//example.com", url.ErrHost, 0, "write it once"},
		{"example.com,", url.ErrHost, 11, "punctuation"},
		{"http://u,@www,example,com", url.ErrHost, 13, "punctuation"},
		{"example.com:8o", url.ErrPort, 12, "only digits"},
		{"localhost:", url.ErrPort, 10, "only digits"},
		{"com.example.app://cb", url.ErrScheme, 0, "a host or"},
		{"ada.l:pw@h", url.ErrScheme, 0, "a host or"},
		{"two words", url.ErrChar, 3, "a space"},
		{"h:99999", url.ErrPort, 2, "out of range"},
	} {
		naming(t, c.text, func(t *testing.T) {
			fault, ok := errors.AsType[*url.ParseError](errorOf(url.ParseAddress(c.text)))
			if !ok || !errors.Is(fault, c.cause) || fault.Offset != c.offset || !strings.Contains(fault.Error(), c.words) {
				t.Errorf("got %#v, want %v at %d with %q", fault, c.cause, c.offset, c.words)
			}
		})
	}
	isFault(t, errorOf(url.ParseAddress("redis//db", "redis")), url.ErrHost, url.PartHost, 0)
	isFault(t, errorOf(url.ParseAddress("https://h", "https", "ws://")), url.ErrScheme, url.PartScheme, -1)
}

func addressProperty(t *testing.T, text, _ string) {
	u, err := url.ParseAddress(text)
	if lenient, lenientErr := url.ParseLenient(text); lenientErr == nil && errorOf(url.CheckHost(lenient.Host())) == nil &&
		!strings.ContainsAny(lenient.Host(), "!$&'()*+,;=") && !strings.HasPrefix(lenient.Path(), "//") &&
		(lenient.SchemeIs("http") || lenient.SchemeIs("https")) {
		equal(t, "as ParseLenient reads it", must(u, err), lenient.WithScheme(url.Scheme(strings.ToLower(lenient.Scheme()))))
	}
	if fault, ok := errors.AsType[*url.ParseError](err); ok {
		if fault.Offset < -1 || fault.Offset > len(text) || fault.Part > url.PartPort {
			t.Errorf("only a scheme or an authority is beyond repair, but got %#v", fault)
		}
		return
	}
	isValid(t, u)
	equal(t, "the scheme is allowed", u.Scheme() == "https" || u.Scheme() == "http", true)
	equal(t, "the host", string(must(url.CheckHost(u.Host()))), u.Host())
	equal(t, "read again", must(url.ParseAddress(u.String())), u)
	if u.Authority().HasUserinfo() && !must(url.ParseLenient(text)).IsAbs() {
		t.Errorf("%q has user info, and no scheme was written", u)
	}
}

func TestAddressProperty(t *testing.T) { awkward.Check(t, addressProperty, anyInput, nothing) }
func FuzzParseAddress(f *testing.F)    { awkward.Fuzz(f, addressProperty, anyInput, nothing) }
