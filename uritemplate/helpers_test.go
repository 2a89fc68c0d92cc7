package uritemplate_test

import (
	"errors"
	"slices"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/uritemplate"
)

// vars reads keys and values in turn.
func vars(pairs ...string) (params url.Params) {
	for pair := range slices.Chunk(pairs, 2) {
		params = append(params, url.P(pair[0], pair[1]))
	}
	return params
}

func isError(t *testing.T, what string, err, cause error, name string, offset int) {
	t.Helper()
	if fault, ok := errors.AsType[*uritemplate.Error](err); !ok || !errors.Is(err, cause) || fault.Name != name || fault.Offset != offset {
		t.Errorf("%s gives %#v, want %v for %q at %d", what, err, cause, name, offset)
	}
}
