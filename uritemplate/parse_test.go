package uritemplate_test

import (
	"encoding/json"
	"errors"
	"slices"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/suites"
	"stdurl.example/url/uritemplate"
)

func TestSyntaxErrors(t *testing.T) {
	for text, want := range map[string]string{
		"/{user-id}": "column 7: a name has only letters, digits, _ and dots; write this character as %2D",
		"{?$top}":    "column 3: a name has only letters, digits, _ and dots; write this character as %24",
		"{é}":        "column 2: a name has only letters, digits, _ and dots; write this character as %C3%A9",
		"/a/{b":      "column 4: the expression is not closed, and has to end in }",
		"a}":         "column 2: this } closes no expression; write it as %7D",
		"a b":        "column 2: this character is not allowed in a template, and has to be percent-encoded",
		"a\xff":      "column 2: this character is not allowed in a template, and has to be percent-encoded",
		"{a}%4":      "column 4: a % needs two hex digits after it, or has to be written as %25",
		"{a%4}":      "column 3: a % needs two hex digits after it, or has to be written as %25",
		"{a,}":       "column 4: the name of a variable is missing here",
		"{a.}":       "column 3: a dot has to stand inside a name, and alone; write this one as %2E",
		"{a:01}":     "column 4: the length after a colon has to be a number from 1 to 9999",
		"{a:1*}":     "column 5: a variable has one modifier at most; a comma or the } has to follow it",
	} {
		if _, err := uritemplate.Parse(text); !errors.Is(err, uritemplate.ErrSyntax) || err.Error() != want {
			t.Errorf("Parse(%q) gives %v, want %s", text, err, want)
		}
	}
}

func TestNames(t *testing.T) {
	template := uritemplate.MustParse("{b}/{a,b}{?%24top,%61}")
	template.Names()[0] = "changed"
	if got := template.Names(); !slices.Equal(got, []string{"b", "a", "$top"}) {
		t.Errorf("Names = %q", got)
	}
}

func TestZeroTemplateIsTheEmptyOne(t *testing.T) {
	var zero uritemplate.Template
	u, expandErr := zero.Expand()
	_, matchErr := zero.Match(url.URL{})
	if zero.String() != "" || len(zero.Names()) != 0 || !u.IsZero() || expandErr != nil || matchErr != nil {
		t.Errorf("got %q, %q, %q, %v, %v", zero, zero.Names(), u, expandErr, matchErr)
	}
}

func TestMarshalling(t *testing.T) {
	var links struct{ Next uritemplate.Template }
	err := json.Unmarshal([]byte(`{"Next":" /é{?page}\n"}`), &links)
	isError(t, "a bad template", json.Unmarshal([]byte(`{"Next":" {"}`), &links), uritemplate.ErrSyntax, "", 1)
	if text, _ := json.Marshal(links); err != nil || string(text) != `{"Next":"/é{?page}"}` {
		t.Errorf("got %s, %v", text, err)
	}
}

func TestMustParsePanics(t *testing.T) {
	defer func() {
		err, _ := recover().(error)
		isError(t, "the panic", err, uritemplate.ErrSyntax, "", 0)
	}()
	uritemplate.MustParse("{")
}

func TestJSONSchemaSuite(t *testing.T) {
	count := 0
	for _, group := range suites.Rows[struct {
		Tests []struct {
			Data  json.RawMessage
			Valid bool
		}
	}](t, "conformance/json-schema-test-suite/uri-template.json") {
		for _, c := range group.Tests {
			if c.Data[0] != '"' {
				continue
			}
			count++
			if _, err := uritemplate.Parse(suites.Decode[string](t, c.Data)); (err == nil) != c.Valid {
				t.Errorf("%s gives %v", c.Data, err)
			}
		}
	}
	if count != 32 {
		t.Errorf("there are %d cases, want 32", count)
	}
}
