package uritemplate_test

import (
	"encoding/json"
	"slices"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/uritemplate"
)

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

func TestIsZeroAndEqual(t *testing.T) {
	var zero uritemplate.Template
	parse := uritemplate.MustParse
	if !zero.IsZero() || !parse("").IsZero() || parse("{a}").IsZero() {
		t.Error("IsZero is not true of just the empty text")
	}
	if !zero.Equal(parse("")) || !parse("/{a}").Equal(parse("/{a}")) || parse("/{a}").Equal(parse("/{%61}")) {
		t.Error("Equal is not true of just the same text")
	}
}

func TestErrorMadeByACaller(t *testing.T) {
	for want, err := range map[string]*uritemplate.Error{
		"invalid URI template":           {Offset: -1, Err: uritemplate.ErrSyntax},
		"column 1: invalid URI template": {Err: uritemplate.ErrSyntax},
	} {
		if err.Error() != want {
			t.Errorf("got %q, want %q", err, want)
		}
	}
}
