package uritemplate_test

import (
	"errors"
	"slices"
	"strings"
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

// numbered repeats a piece of a template, with 0, 1, 2 and so on for its "#".
func numbered(piece string, n int) string {
	var text strings.Builder
	for i := range n {
		text.WriteString(strings.ReplaceAll(piece, "#", url.Text(i)))
	}
	return text.String()
}

func isError(t *testing.T, what string, err, cause error, name string, offset int) {
	t.Helper()
	if fault, ok := errors.AsType[*uritemplate.Error](err); !ok || !errors.Is(err, cause) || fault.Name != name || fault.Offset != offset {
		t.Errorf("%s gives %#v, want %v for %q at %d", what, err, cause, name, offset)
	}
}
