package linkheader_test

import (
	"testing"

	"stdurl.example/url"
)

func TestRepeatedKeys(t *testing.T) {
	checkParse(t, noBase, map[string]links{
		`<a>; rel=x; title=1; type=2; media=3; TITLE=4; type=5; media=6`: {link("a", "x", url.P("title", 1), url.P("type", 2), url.P("media", 3))},
		`<a>; rel=x; hreflang=en; k; hreflang=de`:                        {link("a", "x", url.P("hreflang", "en"), url.Bare("k"), url.P("hreflang", "de"))},
		`<a>; rel=x; title=1, <b>; rel=y; title=2`:                       {link("a", "x", url.P("title", 1)), link("b", "y", url.P("title", 2))},
	})
}

func TestExtendedParameters(t *testing.T) {
	for params, want := range map[string]string{
		`title*=utf-8''%C3%A9+'`:                     "title=%C3%A9%2B%27",
		`K*="UTF-8'en'a%20b"`:                        "k=a%20b",
		`k*=UTF-8''`:                                 "k=",
		`title=a; x=1; title*=UTF-8''b; y=2`:         "title=b&x=1&y=2",
		`title*=UTF-8''b; x=1; title=a`:              "title=b&x=1",
		`title*=UTF-8''a; title*=UTF-8''b`:           "title=a",
		`type*=UTF-8''a; type*=UTF-8''b`:             "type=a",
		`k; k=1; x; k*=UTF-8''a; y; k*=UTF-8''b; k`:  "k=a&x&y&k=b",
		`k=1; l=2; l*=UTF-8''b; k*=UTF-8''a`:         "k=a&l=b",
		`title=a; title*=UTF-8''%; title*=UTF-8''b`:  "title=a",
		`k=a; k*=UTF-8''%FF; k*=ISO-8859-1''b`:       "k=a",
		`k*=UTF-8'b; k*=UTF-8; k*=b; k*=; k*`:        "",
		`rel*=UTF-8''y; *=UTF-8''a; k**=UTF-8''a; l`: "l",
	} {
		wanted, err := url.ParseQuery(want)
		if err != nil {
			t.Fatal(err)
		}
		checkParse(t, noBase, map[string]links{`<a>; rel=x; ` + params: {link("a", "x", wanted...)}})
	}
}
