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
