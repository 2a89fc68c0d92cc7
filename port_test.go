package url_test

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"os"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/suites"
)

func TestPortOrDefaultAndDialAddress(t *testing.T) {
	type result struct {
		port    int
		hasPort bool
		address string
	}
	for text, want := range map[string]result{
		"HTTPS://u:p@h/": {443, true, "h:443"}, "ws://[::1]": {80, true, "[::1]:80"}, "ftp://h:0021": {21, true, "h:21"},
		"db://h:5432": {5432, true, "h:5432"}, "//h:0": {0, true, "h:0"}, "db://h": {}, "/a": {},
		"http:": {80, true, ""}, "db://:1": {1, true, ""}, "http://[v1.example.com]": {80, true, ""},
	} {
		u := url.MustParse(text)
		port, hasPort := u.PortOrDefault()
		address, ok := u.DialAddress()
		equal(t, text, result{port, hasPort, address}, want)
		equal(t, "has an address, of "+text, ok, want.address != "")
	}
}

func TestDialAddressReachesTheServer(t *testing.T) {
	address, _ := serve(t, http.NotFoundHandler()).DialAddress()
	equal(t, "Close", must(new(net.Dialer).DialContext(t.Context(), "tcp", address)).Close(), nil)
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

func TestEqual(t *testing.T) {
	a, b := url.MustParse("//h"), url.MustParse("//H")
	equalLists(t, "Equal", []bool{
		a.Equal(url.MustParse("//h")), a.Authority().Equal(a.Authority()), a.Equal(b), a.Authority().Equal(b.Authority()), url.PortOf(0).Equal(url.Port{}),
	}, []bool{true, true, false, false, false})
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
