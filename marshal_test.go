package url_test

import (
	"bytes"
	"database/sql"
	"database/sql/driver"
	"encoding"
	"encoding/gob"
	"encoding/json"
	"encoding/xml"
	"errors"
	"flag"
	"io"
	"log/slog"
	"os"
	"reflect"
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/suites"
)

var (
	_ interface {
		encoding.TextAppender
		encoding.TextMarshaler
		encoding.BinaryAppender
		encoding.BinaryMarshaler
		driver.Valuer
		slog.LogValuer
	} = url.URL{}
	_ interface {
		encoding.TextUnmarshaler
		encoding.BinaryUnmarshaler
		sql.Scanner
	} = (*url.URL)(nil)
)

// Users store this format: no line of the golden file may ever change.
func TestMarshalledTextIsStable(t *testing.T) {
	for _, text := range suites.Decode[[]string](t, must(os.ReadFile("testdata/marshalled.json"))) {
		var fromText, fromBinary url.URL
		equal(t, "UnmarshalText", fromText.UnmarshalText([]byte(text)), nil)
		equal(t, "UnmarshalBinary", fromBinary.UnmarshalBinary([]byte(text)), nil)
		equal(t, "MarshalText", string(must(fromText.MarshalText())), text)
		equal(t, "MarshalBinary", string(must(fromBinary.MarshalBinary())), text)
		equal(t, "AppendText", string(must(fromText.AppendText([]byte("x")))), "x"+text)
		equal(t, "AppendBinary", string(must(fromText.AppendBinary([]byte("x")))), "x"+text)
	}
}

func TestReadingCopiesAndKeepsTheReceiverOnAnError(t *testing.T) {
	var u url.URL
	for _, read := range []func([]byte) error{u.UnmarshalText, u.UnmarshalBinary, func(b []byte) error { return u.Scan(b) }} {
		u = url.URL{}
		input := []byte("/kept")
		equal(t, "the error", read(input), nil)
		clear(input)
		isFault(t, read([]byte("a b")), url.ErrChar, url.PartPath, 1)
		isURL(t, u, "/kept")
	}
	mentions(t, u.Scan(int64(1)), "int64")
	isURL(t, u, "/kept")
}

func TestScanAndValue(t *testing.T) {
	var u url.URL
	equal(t, "Scan", u.Scan("/a"), nil)
	equal[driver.Value](t, "Value", must(u.Value()), "/a")
	equal(t, "Scan of NULL", u.Scan(nil), nil)
	equal(t, "Value of the zero URL", must(u.Value()), nil)
}

type record struct {
	Home  url.URL            `json:"home" xml:"home,attr"`
	Next  url.URL            `json:"next,omitzero" xml:"next"`
	Index map[url.URL]string `json:"index,omitempty" xml:"-"`
}

func TestCodecs(t *testing.T) {
	home := url.MustParse("https://h/a%2fb?x=1#f")
	withIndex := record{Home: home, Index: map[url.URL]string{home: "v"}}
	for _, c := range []struct {
		name      string
		marshal   func(any) ([]byte, error)
		unmarshal func([]byte, any) error
		value     record
		want      string
	}{
		{"JSON", json.Marshal, json.Unmarshal, withIndex, `{"home":"https://h/a%2fb?x=1#f","index":{"https://h/a%2fb?x=1#f":"v"}}`},
		{"XML", xml.Marshal, xml.Unmarshal, record{Home: home, Next: url.MustParse("?a&b")},
			`<record home="https://h/a%2fb?x=1#f"><next>?a&amp;b</next></record>`},
		{"gob", func(v any) ([]byte, error) {
			var b bytes.Buffer
			err := gob.NewEncoder(&b).Encode(v)
			return b.Bytes(), err
		}, func(data []byte, v any) error { return gob.NewDecoder(bytes.NewReader(data)).Decode(v) }, withIndex, home.String()},
	} {
		data := must(c.marshal(c.value))
		var got record
		if err := c.unmarshal(data, &got); err != nil || !bytes.Contains(data, []byte(c.want)) || !reflect.DeepEqual(got, c.value) {
			t.Errorf("%s wrote %q, and read %v, %v", c.name, data, got, err)
		}
		mentions(t, errorOf(c.marshal(record{Home: url.LinkPath("..")})), "no safe spelling")
	}
	isFault(t, json.Unmarshal([]byte(`{"home":"a b"}`), new(record)), url.ErrChar, url.PartPath, 1)
}

func TestFlag(t *testing.T) {
	var u url.URL
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.TextVar(&u, "api", url.MustParse("https://default/"), "")
	isURL(t, u, "https://default/")
	equal(t, "the error", flags.Parse([]string{"-api", "http://h:1/v2"}), nil)
	isURL(t, u, "http://h:1/v2")
	mentions(t, flags.Parse([]string{"-api", "http://h/a b"}), "column 11")
}

func TestSlogRedacts(t *testing.T) {
	u := url.MustParse("db://ada:secret@h/x")
	var log strings.Builder
	for _, handler := range []slog.Handler{slog.NewTextHandler(&log, nil), slog.NewJSONHandler(&log, nil)} {
		log.Reset()
		slog.New(handler).Info("open", "value", u, "pointer", &u, slog.Group("group", "member", u))
		if strings.Count(log.String(), "db://xxxxx@h/x") != 3 || strings.Contains(log.String(), "secret") {
			t.Errorf("logged %s", &log)
		}
	}
}

func TestPartsSurviveJSONAndGob(t *testing.T) {
	for port, text := range map[url.Port]string{{}: "", url.PortOf(0): "0", url.PortOf(65535): "65535"} {
		equal(t, "String", port.String(), text)
		var fromJSON, fromGob url.Parts
		var stream bytes.Buffer
		parts := url.Parts{User: "u", Port: port}
		err := errors.Join(json.Unmarshal(must(json.Marshal(parts)), &fromJSON), gob.NewEncoder(&stream).Encode(parts), gob.NewDecoder(&stream).Decode(&fromGob))
		if err != nil || !fromJSON.Port.Equal(port) || !fromGob.Port.Equal(port) {
			t.Errorf("the port %q came back as %q and %q, with %v", port, fromJSON.Port, fromGob.Port, err)
		}
	}
	var port url.Port
	equal(t, "the error", port.UnmarshalText([]byte(" 80\n")), nil)
	isFault(t, port.UnmarshalText([]byte(" 8o")), url.ErrPort, url.PartPort, 2)
	isFault(t, port.UnmarshalBinary([]byte("65536")), url.ErrPort, url.PartPort, 0)
	equal(t, "the port", port, url.PortOf(80))
}

// Users store Parts as JSON. Each file is what one release wrote, and may never change.
func TestStoredPartsLoad(t *testing.T) {
	parts := []url.Parts{
		{},
		{User: "ada", Password: "p@ss", Path: url.Path{"a b", "é/"}, Query: url.Params{url.P("k", "a&b"), url.Bare("v")}, Fragment: "top"},
		{Path: url.Path{}, Query: url.Params{}},
	}
	// Version 1 wrote {} for every port, so it holds none.
	equalLists(t, "version 1", suites.Decode[[]url.Parts](t, must(os.ReadFile("testdata/parts-v1.json"))), parts)
	parts[1].Port, parts[2].Port = url.PortOf(8080), url.PortOf(0)
	stored := bytes.TrimSpace(must(os.ReadFile("testdata/parts-v2.json")))
	equalLists(t, "version 2", suites.Decode[[]url.Parts](t, stored), parts)
	equal(t, "what is written", string(must(json.Marshal(parts))), string(stored))
}

func TestPortInJSON(t *testing.T) {
	old := url.PortOf(1)
	for text, want := range map[string]url.Port{
		`8080`: url.PortOf(8080), `0`: url.PortOf(0), `" \u00380"`: url.PortOf(80), `""`: {}, "{\n}": {}, `null`: old,
	} {
		port := old
		equal(t, "the error for "+text, json.Unmarshal([]byte(text), &port), nil)
		equal(t, "the port of "+text, port, want)
		equal(t, "IsZero of "+text, port.IsZero(), want == url.Port{})
	}
	for _, text := range []string{`-1`, `65536`, `80.5`, `true`, `[]`, `{"number":80}`, `"http"`} {
		port := old
		equal(t, "ErrPort for "+text, errors.Is(json.Unmarshal([]byte(text), &port), url.ErrPort), true)
		equal(t, "the port after "+text, port, old)
	}
	mentions(t, old.UnmarshalJSON([]byte(`"80`)), "JSON")
}
