package url_test

import (
	"encoding/xml"
	"errors"
	"fmt"
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/awkward"
)

func TestParseLenient(t *testing.T) {
	for text, want := range map[string]string{
		" \x00https://h/a b \r\n":             "https://h/a%20b",
		"ht\ttp://h\n/%4\r1":                  "http://h/%41",
		`HTTPS:\\h\a?b\c#d\e`:                 "HTTPS://h/a?b%5Cc#d%5Ce",
		`file:\\\C:\a`:                        "file:///C:/a",
		`/\evil.test`:                         "//evil.test",
		`https://good.test\@evil.test`:        "https://good.test/@evil.test",
		`app://h/a\b`:                         "app://h/a%5Cb",
		"db://a@b:p@s [%@h:1/":                "db://a%40b:p%40s%20%5B%25@h:1/",
		"https://Bücher.example:/é":           "https://xn--bcher-kva.example/%C3%A9",
		"https://[::1]/[a]":                   "https://[::1]/%5Ba%5D",
		"1:2.png":                             "./1:2.png",
		"/100%?ids[]=%2f%zz#a#b":              "/100%25?ids%5B%5D=%2f%25zz#a%23b",
		"/\xff":                               "/%FF",
		"\ufeff\u00a0https://h/a\u200b\u3000": "https://h/a",
		"\u202ahttps://h/a\u200e":             "https://h/a",
		"< https://h/a >\n":                   "https://h/a",
		`"https://h/a"`:                       "https://h/a",
		"'mailto:a@b'":                        "mailto:a@b",
		"“https://h/a”":                       "https://h/a",
		"‘https://h/a’":                       "https://h/a",
		"</a>":                                "%3C/a%3E",
		"  ":                                  "",
	} {
		naming(t, text, func(t *testing.T) { isURL(t, must(url.ParseLenient(text)), want) })
	}
}

func TestParseLenientDoesNotGuess(t *testing.T) {
	for _, c := range []struct {
		text   string
		cause  error
		part   url.Part
		offset int
	}{
		{"http://a b/", url.ErrChar, url.PartHost, 8},
		{"  ht\ttp://u @a\n\r b/", url.ErrChar, url.PartHost, 16},
		{"http://h%/", url.ErrEscape, url.PartHost, 8},
		{" http://é:8o/", url.ErrPort, url.PartPort, 12},
		{"http://h:99999/a b", url.ErrPort, url.PartPort, 9},
		{"http://[::1%eth0]/", url.ErrHost, url.PartHost, 11},
		{"http://good.test／evil.test/", url.ErrHost, url.PartHost, -1},
	} {
		naming(t, c.text, func(t *testing.T) { isFault(t, errorOf(url.ParseLenient(c.text)), c.cause, c.part, c.offset) })
	}
}

func lenientProperty(t *testing.T, text, _ string) {
	u, err := url.ParseLenient(text)
	strict, strictErr := url.Parse(text)
	if strictErr == nil {
		equal(t, "valid text", must(u, err), strict)
	}
	for name, read := range receivers {
		if received, receivedErr := read(text); receivedErr == nil || strictErr == nil {
			equal(t, name, must(received, receivedErr), must(u, err))
		}
	}
	if fault, ok := errors.AsType[*url.ParseError](err); ok {
		isPrinted := strings.Contains(fault.Error(), "when this URL was printed")
		if !isPrinted && fault.Part != url.PartScheme && fault.Part != url.PartHost && fault.Part != url.PartPort || fault.Offset >= len(text) {
			t.Errorf("only a scheme, a host or a port is beyond repair, but got %v", err)
		}
		return
	}
	isValid(t, u)
	equal(t, "read again", must(url.ParseLenient(u.String())), u)
	equal(t, "the IRI, read back", must(url.ParseLenient(u.IRI())).Normalize(), u.Normalize())
}

func TestIRIReadsBackWhenItsHostEndsInAJoiner(t *testing.T) {
	lenientProperty(t, "https://"+string(must(url.CheckHost("a.क्\u200d"))), "")
}

// receivers are the readers that repair only what has one reading.
var receivers = map[string]func(string) (url.URL, error){
	"UnmarshalText": func(s string) (u url.URL, err error) {
		err = u.UnmarshalText([]byte(s))
		return u, err
	},
	"Scan": func(s string) (u url.URL, err error) {
		err = u.Scan(s)
		return u, err
	},
}

func TestReceivedTextIsRepaired(t *testing.T) {
	for text, want := range map[string]string{
		"https://h.test/wiki/Käse": "https://h.test/wiki/K%C3%A4se", "/a?page[size]=2": "/a?page%5Bsize%5D=2",
		"\n\t\t<https://h/a>\r\n": "https://h/a", "https://u@Bücher.example:1/a|^#b#c": "https://u@xn--bcher-kva.example:1/a%7C%5E#b%23c",
		"https://h:1/@é": "https://h:1/@%C3%A9", "db://h:1/é": "db://h:1/%C3%A9", "db://h/@é": "db://h/@%C3%A9", "db://h:1/@\n": "db://h:1/@",
	} {
		for _, read := range receivers {
			isURL(t, must(read(text)), want)
		}
		isURL(t, must(url.URL{}.ResolveString(text)), want)
		equal(t, "UnmarshalBinary refuses "+text, new(url.URL).UnmarshalBinary([]byte(text)) != nil, true)
	}
	var sitemap struct {
		Loc url.URL `xml:"loc"`
	}
	equal(t, "XML's error", xml.Unmarshal([]byte("<url><loc>\n  https://h/Käse\n</loc></url>"), &sitemap), nil)
	isURL(t, sitemap.Loc, "https://h/K%C3%A4se")
}

func TestReceivedTextWithTwoReadingsIsRefused(t *testing.T) {
	for _, text := range []string{
		"${API_URL}", "not a url", "/issues{?page}", `/\evil.test`, "https://a\nhttps://b", "/100%", "1:2.png", "//é@h", "//a@b@h", "//a|b/",
		"postgres://app:2024#X#y@db/x", "postgres://app:/é@db/x", "[redacted]", "postgres://db:5432/[redacted]",
	} {
		for name, read := range receivers {
			equal(t, name+" of "+text, fmt.Sprint(errorOf(read(text))), errorOf(url.Parse(text)).Error())
		}
	}
	isFault(t, new(url.URL).Scan(" /Käse kuchen"), url.ErrChar, url.PartPath, 7)
	isFault(t, new(url.URL).Scan(" //é..b"), url.ErrHost, url.PartHost, -1)
}

func TestLenientProperty(t *testing.T) { awkward.Check(t, lenientProperty, anyInput, nothing) }
func FuzzParseLenient(f *testing.F)    { awkward.Fuzz(f, lenientProperty, anyInput, nothing) }

func TestRepairsAtTheEdges(t *testing.T) {
	for text, want := range map[string]string{"/\x80": "/%80", "/a##": "/a#%23"} {
		isURL(t, must(receivers["Scan"](text)), want)
	}
	isURL(t, must(url.ParseLenient("file://u@C:/a b")), "file://u@C/a%20b")
}
