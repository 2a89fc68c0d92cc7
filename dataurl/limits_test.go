//go:build large

package dataurl_test

import (
	"errors"
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/dataurl"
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
