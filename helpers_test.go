package url_test

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/awkward"
)

var (
	anyText   = awkward.Source.Text
	anyInput  = awkward.Source.Any
	reference = awkward.Source.Reference
	nothing   = awkward.Nothing
)

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %#v, want %#v", what, got, want)
	}
}

// equalLists takes a nil list and an empty one as the same.
func equalLists[S ~[]E, E any](t *testing.T, what string, got, want S) {
	t.Helper()
	if len(got)+len(want) > 0 && !reflect.DeepEqual(got, want) {
		t.Errorf("%s = %#v, want %#v", what, got, want)
	}
}

// naming runs a row of a table under the name of its input, so that a failure shows it.
func naming(t *testing.T, input any, check func(t *testing.T)) {
	t.Helper()
	t.Run(fmt.Sprintf("%.60q", fmt.Sprint(input)), check)
}

// must returns a result whose error would be a fault of the test's data.
func must[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}

func errorOf[T any](_ T, err error) error { return err }

// isValid checks the first law: a URL is valid and is its text.
func isValid(t *testing.T, u url.URL) {
	t.Helper()
	if parsed, err := url.Parse(u.String()); u.Err() != nil || err != nil || parsed != u {
		t.Errorf("%#v (%v) is not what its text parses to: %#v (%v)", u, u.Err(), parsed, err)
	}
}

func isURL(t *testing.T, u url.URL, want string) {
	t.Helper()
	equal(t, "the URL", u.String(), want)
	isValid(t, u)
}

func isDead(t *testing.T, u url.URL, cause error) {
	t.Helper()
	if !errors.Is(u.Err(), cause) || !strings.HasPrefix(u.String(), "about:invalid#") {
		t.Errorf("got %q with %v, want the dead link with %v", u, u.Err(), cause)
	}
}

func isFault(t *testing.T, err, cause error, part url.Part, offset int) {
	t.Helper()
	fault, ok := errors.AsType[*url.ParseError](err)
	if !ok {
		t.Errorf("got %v, want a *ParseError with %v", err, cause)
	} else if !errors.Is(err, cause) || fault.Part != part || fault.Offset != offset {
		t.Errorf("got (%v, %v, %d): %v; want (%v, %v, %d)", fault.Err, fault.Part, fault.Offset, err, cause, part, offset)
	}
}

func mentions(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got the error %v, want one with %q", err, words)
	}
}

// sameBut checks the fourth law: got differs from u only where edit says.
func sameBut(t *testing.T, got, u url.URL, edit func(got url.Components, want *url.Components)) {
	t.Helper()
	isValid(t, got)
	want := u.Components()
	edit(got.Components(), &want)
	equal(t, "the parts", got.Components(), want)
}

func takePath(got url.Components, want *url.Components) { want.Path = got.Path }

func takeQuery(got url.Components, want *url.Components) {
	want.Query, want.ForceQuery = got.Query, got.ForceQuery
}
