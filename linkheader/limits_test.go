//go:build large

package linkheader_test

import (
	"errors"
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/linkheader"
)

func TestParameterLimit(t *testing.T) {
	field := `<a>; rel="x"` + strings.Repeat("; k", 1_000_000)
	got, err := linkheader.Parse(noBase, field)
	if err != nil {
		t.Fatalf("at the limit: %v", err)
	}
	if encoded, err := got.Encode(); encoded != field || err != nil {
		t.Errorf("at the limit, Encode gave %d bytes and %v", len(encoded), err)
	}
	got[0].Params = append(got[0].Params, url.Bare("k"))
	_, encodeErr := got.Encode()
	_, parseErr := linkheader.Parse(noBase, field+"; k")
	for _, err := range []error{encodeErr, parseErr} {
		if !errors.Is(err, url.ErrTooLong) || !errors.Is(err, linkheader.ErrSyntax) {
			t.Errorf("got %v, want ErrTooLong and ErrSyntax", err)
		}
	}
}

func TestTargetPastTheLimit(t *testing.T) {
	field := "<" + strings.Repeat("a", 1<<30) + ">; rel=x"
	if got, err := linkheader.Parse(url.MustParse("https://h/"), field); len(got) != 0 || !errors.Is(err, url.ErrTooLong) {
		t.Errorf("got %d links and %v, want ErrTooLong", len(got), err)
	}
}
