package dataurl_test

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"maps"
	"mime"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/dataurl"
	"stdurl.example/url/internal/testutil/awkward"
	"stdurl.example/url/internal/testutil/suites"
)

type params = map[string]string

func same(a, b dataurl.Data) bool {
	return a.Type == b.Type && maps.Equal(a.Params, b.Params) && bytes.Equal(a.Bytes, b.Bytes)
}

func data(mediaType string, p params, body string) dataurl.Data {
	return dataurl.Data{Type: mediaType, Params: p, Bytes: []byte(body)}
}

func isInvalid(t *testing.T, err error, words string) {
	t.Helper()
	if !errors.Is(err, dataurl.ErrInvalid) || !strings.Contains(err.Error(), words) {
		t.Errorf("got the error %v, want ErrInvalid with %q", err, words)
	}
}

func TestParse(t *testing.T) {
	ascii := params{"charset": "US-ASCII"}
	for text, want := range map[string]dataurl.Data{
		"data:text/plain;charset=utf-8;base64,KGhlbGxvIHdvcmxkKQ==": dataurl.FromText("(hello world)"),
		"application/octet-stream;base64,AAECAw==":                  data("application/octet-stream", nil, "\x00\x01\x02\x03"),
		" DA\tTA:Image/SVG+xml,<svg w='100%'>?a+b%2\n3 #c":          data("image/svg+xml", nil, "<svg w='100%'>?a+b# "),
		"data:,a \r\n":                     data("text/plain", ascii, "a"),
		"data:nonsense;base64,Y Q%3\nD=":   data("text/plain", ascii, "a"),
		"data:;A=b:c;a=2;d,":               data("text/plain", params{"a": "b:c"}, ""),
		`a/b;x="1\";2"z;y="";z=é%25 ;w=",`: data("a/b", params{"x": `1";2`, "y": "", "z": "%C3%A9%25", "w": ""}, ""),
		`a/b;x=1 2 ?3 "4",`:                data("a/b", params{"x": "1 2%20?3%20%224%22"}, ""),
		"a/b;x=y:z,":                       data("a/b", params{"x": "y:z"}, ""),
	} {
		if got, err := dataurl.Parse(text); err != nil || !same(got, want) {
			t.Errorf("Parse(%q) = %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestParseErrors(t *testing.T) {
	for text, words := range map[string]string{
		"https://h/a,b":        "column 1: the scheme has to be data",
		"data:text/plain#,a":   "column 16: the header has to end in a comma",
		"data:;base64,Y%51!A":  "column 18: the body is not base64",
		"data:;base64,YQ%":     "column 16: the body is not base64",
		"data:;base64,YQ==YQ":  "column 16: the body is not base64",
		"data:;base64,YWJj Z":  "column 20: the body is not base64",
		"data:;base64,YW%21Jj": "column 16: the body is not base64",
	} {
		_, err := dataurl.Parse(text)
		isInvalid(t, err, words)
	}
}

func TestURL(t *testing.T) {
	for _, c := range []struct {
		data     dataurl.Data
		encoding dataurl.Encoding
		want     string
	}{
		{dataurl.FromText("(hello world)"), dataurl.Auto, "data:text/plain;charset=utf-8,%28hello%20world%29"},
		{dataurl.FromText("(hello world)"), dataurl.Base64, "data:text/plain;charset=utf-8;base64,KGhlbGxvIHdvcmxkKQ=="},
		{data("", nil, "\x00\x01\x02\x03"), dataurl.Auto, "data:application/octet-stream;base64,AAECAw=="},
		{data("a/b", params{"z": "1", "a": "x/y"}, "\xff"), dataurl.Percent, "data:a/b;a=x/y;z=1,%FF"},
	} {
		if got, err := c.data.URL(c.encoding); err != nil || got.String() != c.want {
			t.Errorf("got %q, %v; want %q", got, err, c.want)
		}
	}
}

func TestURLRefusesWhatWouldNotReadBack(t *testing.T) {
	for _, d := range []dataurl.Data{
		data("png", nil, ""), data("Image/PNG", nil, ""), data("a/b;base64", nil, ""), data("a/b,c", nil, ""), data("a/b|c", nil, ""),
		data("a/b", params{"X": "1"}, ""), data("a/b", params{"x": ""}, ""), data("a/b", params{"x": "1,2"}, ""),
		data("a/b", params{"x": "1;y=2"}, ""), data("a/b", params{"x": "1#"}, ""), data("a/b", params{"x": "a b"}, ""),
	} {
		_, err := d.URL(dataurl.Percent)
		isInvalid(t, err, "")
	}
	_, err := dataurl.Data{}.URL(dataurl.Encoding(3))
	isInvalid(t, err, "encoding")
}

func TestText(t *testing.T) {
	for text, want := range map[string]string{
		"data:,é": "é", "data:text/html,é": "é", "data:;charset=Latin1,%E9%80": "é€", "data:;charset=shift_jis,%93%FA": "日",
		"data:;charset=utf-16le,%FD%FF": "\ufffd", "data:;charset=ASCII,é": "é",
		"data:text/plain;charset=utf-16;base64,/v8AaABp": "hi", "data:,%FF%FEh%00": "h", "data:;charset=latin1,%EF%BB%BFé": "é",
	} {
		d, _ := dataurl.Parse(text)
		if got, err := d.Text(); err != nil || got != want {
			t.Errorf("the text of %q is %q, %v; want %q", text, got, err, want)
		}
	}
	for text, words := range map[string]string{
		"data:,%E9": "not text", "data:,%FE%FF%00": "not text",
		"data:;charset=utf8,%E9": "not text", "data:;charset=shift_jis,%93": "not text", "data:;charset=x,a": "browsers know",
	} {
		d, _ := dataurl.Parse(text)
		_, err := d.Text()
		isInvalid(t, err, words)
	}
}

func TestWebPlatformSuites(t *testing.T) {
	check := func(text string, want dataurl.Data, valid bool) bool {
		got, err := dataurl.Parse(text)
		agrees := valid == (err == nil) && (!valid || same(got, want))
		if !agrees && text != "data://test:test/,X" { // its bad port is no part of a data: URL
			t.Errorf("Parse(%q) = %q, %v; want %q", text, got, err, want)
		}
		return agrees
	}
	var urls, bodies int
	for _, row := range suites.Rows[[]json.RawMessage](t, "conformance/wpt/data-urls.json") {
		var want dataurl.Data
		if len(row) == 3 {
			want.Type, want.Params, _ = mime.ParseMediaType(suites.Decode[string](t, row[1]))
			want.Bytes = suites.Decode[[]byte](t, row[2])
		}
		if check(suites.Decode[string](t, row[0]), want, len(row) == 3) {
			urls++
		}
	}
	for _, row := range suites.Rows[[]json.RawMessage](t, "conformance/wpt/base64.json") {
		want := dataurl.Data{Type: "text/plain", Params: params{"charset": "US-ASCII"}, Bytes: suites.Decode[[]byte](t, row[1])}
		if check("data:;base64,"+suites.Decode[string](t, row[0]), want, want.Bytes != nil) {
			bodies++
		}
	}
	if urls != 71 || bodies != 80 {
		t.Errorf("%d URLs and %d bodies agree, want 71 and 80", urls, bodies)
	}
}

var escape = regexp.MustCompile(`%[0-9A-Fa-f]{2}`)

// slowBody is the standards' steps for a body, one whole copy after another.
func slowBody(body string, isBase64 bool) (decoded []byte, ok bool) {
	body, _, _ = strings.Cut(strings.TrimRightFunc(body, func(r rune) bool { return r <= ' ' }), "#")
	body = escape.ReplaceAllStringFunc(strings.NewReplacer("\t", "", "\n", "", "\r", "").Replace(body), func(e string) string {
		n, _ := strconv.ParseUint(e[1:], 16, 8)
		return string([]byte{byte(n)})
	})
	if !isBase64 {
		return []byte(body), true
	}
	body = strings.NewReplacer("\t", "", "\n", "", "\r", "", "\f", "", " ", "").Replace(body)
	if len(body)%4 == 0 {
		body = strings.TrimSuffix(strings.TrimSuffix(body, "="), "=")
	}
	decoded, err := base64.RawStdEncoding.DecodeString(body)
	return decoded, err == nil
}

func property(t *testing.T, header, body string) {
	for prefix, isBase64 := range map[string]bool{"data:,": false, "data:;base64,": true} {
		got, err := dataurl.Parse(prefix + body)
		if want, ok := slowBody(body, isBase64); ok != (err == nil) || ok && !bytes.Equal(got.Bytes, want) {
			t.Errorf("after %q the body is %q, %v; want %q, %v", prefix, got.Bytes, err, want, ok)
		}
	}
	parsed, err := dataurl.Parse(header + "," + body)
	if err != nil {
		isInvalid(t, err, "column")
		parsed = dataurl.FromText(body)
	}
	for _, d := range []dataurl.Data{parsed, data("a/"+header, nil, body), data("a/b", params{"k": header}, body)} {
		for _, encoding := range []dataurl.Encoding{dataurl.Percent, dataurl.Base64} {
			u, err := d.URL(encoding)
			if err != nil {
				isInvalid(t, err, "")
			} else if back, err := dataurl.Parse(u.String()); err != nil || !same(back, d) || url.MustParse(u.String()) != u {
				t.Errorf("%q was written as %q, and read as %q, %v", d, u, back, err)
			}
		}
	}
}

func anyHeader(s awkward.Source) string {
	return s.Pick("", "data:") + s.Run(6, "a/b", "a", "B", ";", ";x=", ";base64", "=", `"`, `\`, " ", "?", "%", "%41", "é", "#", ",")
}

func anyBody(s awkward.Source) string {
	return s.Run(6, "YWJj", "YWJj", "Y", "YQ", "=", "==", " ", "\n", "\f", "%3D", "%2B", "%20", "%", "%3", "D", "#", "é", strings.Repeat("QUJD", 1024))
}

func TestProperty(t *testing.T) { awkward.Check(t, property, anyHeader, anyBody) }
func FuzzDataURL(f *testing.F)  { awkward.Fuzz(f, property, anyHeader, anyBody) }
