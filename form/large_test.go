//go:build large

package form_test

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/form"
	"stdurl.example/url/internal/testutil/measure"
)

// The checks run this under a cap on memory. Without a budget it would take 4 GB.
func TestAMillionLargeRows(t *testing.T) {
	var got struct {
		Rows []struct {
			N       int
			Padding [4 << 10]byte `url:"-"`
		} `url:"r"`
	}
	query := strings.Repeat("r=1&", 1_000_000)
	var err error
	used := measure.Bytes(func() { err = form.Unmarshal(query, &got) })
	if isFault(t, "a million rows", err, url.ErrTooLong, "r"); used > 128<<20 {
		t.Errorf("they take %d MiB", used>>20)
	}
}

func TestTheMostParameters(t *testing.T) {
	type list struct {
		L    []bool
		Rest url.Params `url:",rest"`
	}
	request := func(query, body string) error {
		r := httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/?"+query, strings.NewReader(body))
		r.Header.Set("Content-Type", urlencoded)
		return form.UnmarshalRequest(r, new(list))
	}
	marshal := func(v list) error {
		_, err := form.Marshal(v)
		return err
	}
	for count, want := range map[int]error{1_000_000: nil, 1_000_001: url.ErrTooLong} {
		text := strings.Repeat("a&", count)
		for way, err := range map[string]error{
			"Params":             form.UnmarshalParams(make(url.Params, count), new(struct{})),
			"a query":            request(text, ""),
			"a body":             request("", text),
			"a query and a body": request("l", text[len("a&"):]),
			"a list":             marshal(list{L: make([]bool, count)}),
			"a list and rest":    marshal(list{L: []bool{true}, Rest: slices.Repeat(url.Params{url.Bare("a")}, count-1)}),
		} {
			if !errors.Is(err, want) {
				t.Errorf("%d parameters in %s give %v, want %v", count, way, err, want)
			}
		}
	}
}
