package linkheader_test

import (
	"errors"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/linkheader"
)

func TestGrammar(t *testing.T) {
	checkParse(t, noBase, map[string]links{
		"":                                   nil,
		" ,\t, ":                             nil,
		",, <a>;rel=x ,, <b>;rel=y,":         {link("a", "x"), link("b", "y")},
		"<a>;; rel=x; ;, <b>;rel=y;":         {link("a", "x"), link("b", "y")},
		"<a> \t;\r\n rel = \"x\" ; k = v \t": {link("a", "x", url.P("k", "v"))},
		"<a,b;c>; rel=x":                     {link("a,b;c", "x")},

		`<a>; rel=x; k="1, <b>; rel=y"`:     {link("a", "x", url.P("k", "1, <b>; rel=y"))},
		`<a>; rel=x; k="\"\\\a,\""; l="\\"`: {link("a", "x", url.P("k", `"\a,"`), url.P("l", `\`))},
		`<a>; rel=x; k="YQ==" ; l="="`:      {link("a", "x", url.P("k", "YQ=="), url.P("l", "="))},
		`<a>; rel=x; k=a b=\c>; l=" é "`:    {link("a", "x", url.P("k", `a b=\c>`), url.P("l", " é "))},
		`<a>; rel=x; k; l=; m=""; n ;o`:     {link("a", "x", url.Bare("k"), url.P("l", ""), url.P("m", ""), url.Bare("n"), url.Bare("o"))},
		"<a>; rel=x; Az09!#$%&'+-.^_`|~=V":  {link("a", "x", url.P("az09!#$%&'+-.^_`|~", "V"))},
	})
}

func TestHeaderCutShort(t *testing.T) {
	for _, field := range []string{`<`, `<a`, `<a>;`, `<a>; rel=`, `<a>; rel="`, `<a>; rel="x\`, `<a>; rel="x\\`} {
		if got, err := linkheader.Parse(noBase, field); len(got) != 0 || !errors.Is(err, linkheader.ErrSyntax) {
			t.Errorf("Parse(%q) = %v, %v, want only ErrSyntax", field, got, err)
		}
	}
}
