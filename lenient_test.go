package url_test

import (
	"errors"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/internal/awkward"
)

func TestParseLenient(t *testing.T) {
	for text, want := range map[string]string{
		" \x00https://h/a b \r\n":      "https://h/a%20b",
		"ht\ttp://h\n/%4\r1":           "http://h/%41",
		`HTTPS:\\h\a?b\c#d\e`:          "HTTPS://h/a?b%5Cc#d%5Ce",
		`file:\\\C:\a`:                 "file:///C:/a",
		`/\evil.test`:                  "//evil.test",
		`https://good.test\@evil.test`: "https://good.test/@evil.test",
		`app://h/a\b`:                  "app://h/a%5Cb",
		"db://a@b:p@s [%@h:1/":         "db://a%40b:p%40s%20%5B%25@h:1/",
		"https://Bücher.example:/é":    "https://xn--bcher-kva.example/%C3%A9",
		"https://[::1]/[a]":            "https://[::1]/%5Ba%5D",
		"1:2.png":                      "./1:2.png",
		"/100%?ids[]=%2f%zz#a#b":       "/100%25?ids%5B%5D=%2f%25zz#a%23b",
		"/\xff":                        "/%FF",
		"  ":                           "",
	} {
		isURL(t, must(url.ParseLenient(text)), want)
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
		isFault(t, errorOf(url.ParseLenient(c.text)), c.cause, c.part, c.offset)
	}
}

func lenientProperty(t *testing.T, text, _ string) {
	u, err := url.ParseLenient(text)
	if strict, strictErr := url.Parse(text); strictErr == nil {
		equal(t, "valid text", must(u, err), strict)
	}
	if fault, ok := errors.AsType[*url.ParseError](err); ok {
		if fault.Part != url.PartHost && fault.Part != url.PartPort || fault.Offset >= len(text) {
			t.Errorf("only a host or a port is beyond repair, but got %v", err)
		}
		return
	}
	isValid(t, u)
	equal(t, "read again", must(url.ParseLenient(u.String())), u)
	equal(t, "the IRI, read back", must(url.ParseLenient(u.IRI())).Normalize(), u.Normalize())
}

func TestLenientProperty(t *testing.T) { awkward.Check(t, lenientProperty, anyInput, nothing) }
func FuzzParseLenient(f *testing.F)    { awkward.Fuzz(f, lenientProperty, anyInput, nothing) }
