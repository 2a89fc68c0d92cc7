package uritemplate_test

import (
	"errors"
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/uritemplate"
)

func TestAmbiguous(t *testing.T) {
	for _, text := range []string{
		"/{x:1}", "/{a}{x}", "/{/a}{+x}", "/{+a}/b/{+x}", "{+a}/b{/x*}", "db://{+a}/{+x}", "?k={a}{x}", "/a{;x*}",
		"?{+x}", "?{x}=1", "?k=1&a{x}={b}", "?k{.x}", "{?x}.json", "{?a,x}{/b}", "{?x}=",
		numbered("/{a#}", 32) + "{?b}#{?x}",
	} {
		for _, u := range []url.URL{{}, url.MustParse("/a"), url.LinkPath("..")} {
			_, err := uritemplate.MustParse(text).Match(u)
			isError(t, text, err, uritemplate.ErrAmbiguous, "x", strings.Index(text, "x"))
		}
	}
}

func TestNotAmbiguous(t *testing.T) {
	for _, text := range []string{
		"https://{+a}/{+b}", "{s}://{+a}/{+b}", "s://{a}/{+b}", "s://u@{+a}/{+b}", "/{+a}?k={+b}{#c}", "/{a*}/{.b*}{/c*}", "{a,b}",
		numbered("/{a#}", 32) + numbered("{&b#}", 100),
	} {
		if _, err := uritemplate.MustParse(text).Match(url.MustParse("no:match")); !errors.Is(err, uritemplate.ErrNoMatch) {
			t.Errorf("%s gives %v", text, err)
		}
	}
}

func TestCallersDoNotShareAnError(t *testing.T) {
	template := uritemplate.MustParse("{a}{x}")
	_, err := template.Match(url.URL{})
	if fault, ok := errors.AsType[*uritemplate.Error](err); ok {
		fault.Name = "changed"
	}
	_, err = template.Match(url.URL{})
	isError(t, "the second call", err, uritemplate.ErrAmbiguous, "x", 4)
}
