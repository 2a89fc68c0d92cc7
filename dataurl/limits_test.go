//go:build large

package dataurl_test

import (
	"errors"
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/dataurl"
	"stdurl.example/url/internal/testutil/measure"
)

func TestPastTheLimit(t *testing.T) {
	_, parseErr := dataurl.Parse(strings.Repeat(",", 1<<30+1))
	d := dataurl.Data{Bytes: make([]byte, 1<<30)}
	_, percentErr := d.URL(dataurl.Percent)
	d.Bytes = d.Bytes[:3<<28]
	_, base64Err := d.URL(dataurl.Base64)
	for _, err := range []error{parseErr, percentErr, base64Err} {
		if !errors.Is(err, url.ErrTooLong) || !errors.Is(err, dataurl.ErrInvalid) {
			t.Errorf("got %v, want ErrTooLong and ErrInvalid", err)
		}
	}
}

func TestParameterLimit(t *testing.T) {
	header := "data:a/b" + strings.Repeat(";a=1", 1_000_000)
	if _, err := dataurl.Parse(header + ";base64,"); err != nil {
		t.Errorf("at the limit: %v", err)
	}
	over := header + ";b=2,"
	var err error
	if used := measure.Bytes(func() { _, err = dataurl.Parse(over) }); !errors.Is(err, url.ErrTooLong) || used > 4<<10 {
		t.Errorf("got %v after %d bytes, want ErrTooLong at once", err, used)
	}
}
