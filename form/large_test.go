//go:build large

package form_test

import (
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
