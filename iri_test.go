package url_test

import (
	"testing"

	"stdurl.example/url"
)

func TestIRI(t *testing.T) {
	for text, want := range map[string]string{
		"https://%c3%a9@xn--bcher-kva.example:1/caf%C3%A9?%E6%97%A5#e%CC%81%D9%A3": "https://é@bücher.example:1/café?日#e\u0301٣",
		"mailto:%F0%90%90%80%C3%C3%A9":                                             "mailto:𐐀%C3é",
	} {
		equal(t, "IRI", url.MustParse(text).IRI(), want)
	}
	for _, unchanged := range []string{
		"/%20%2F%41%25",                    // ASCII
		"/%E2%80%AE%C2%A0%E2%88%95",        // an override, a space and a slash
		"/%E3%85%A4%EF%B8%8F%CD%8F",        // invisible letters and marks
		"/%FF%C3%E6%97",                    // not UTF-8
		"//xn--a.xn--bcher-kva.example",    // one bad label
		"//xn--bcher-kva.a%41", "//%C3%A9", // escapes in a host
		"//xn--bcher-kva.7", "//xn--", "//[v1.xn--bcher-kva.a]",
	} {
		equal(t, "IRI", url.MustParse(unchanged).IRI(), unchanged)
	}
}

func TestIRIDecodesOnlyWholeCharacters(t *testing.T) {
	for _, u := range []url.URL{url.MustParse("/%C3xA9"), url.MustParse("//xn--a.example"), url.MustParse("//xn--bcher-kva..de"), url.LinkPath("..")} {
		equal(t, "IRI", u.IRI(), u.String())
	}
}
