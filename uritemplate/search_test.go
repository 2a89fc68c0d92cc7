package uritemplate_test

import (
	"errors"
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/uritemplate"
)

// A quadratic search would not finish these before the test's time is up.
func TestSearchIsLinear(t *testing.T) {
	const size = 1 << 18
	for template, unit := range map[string]string{
		"/{a}-{b}-{c}-{d}x":           "1-",
		"/{+a}/{b}.{c}/x":             "a.a/",
		"/{+a}{.b}{.c}{.d}{/e}{/f}/x": ".a",
		"/{a}-{.b}{.c}x":              "-.",
		"/{a}{;b}{.c}{;d}x":           ";b=1.",
		"/a?q={a}-{b}x":               "1-",
		"/a#{+a}{?b*}{&c}x":           "&b=1",
		"s://{a}.{b}.{c}x":            "A.",
		"/{a}%20{b}%20{c}x":           "%20",
	} {
		start := template[:strings.IndexByte(template, '{')]
		if _, err := uritemplate.MustParse(template).Match(url.MustParse(start + strings.Repeat(unit, size/len(unit)))); !errors.Is(err, uritemplate.ErrNoMatch) {
			t.Errorf("%s gives %v", template, err)
		}
	}
}

// There are over half a billion ways to share 16 names among 32 steps.
func TestSearchIsNotExponential(t *testing.T) {
	template := uritemplate.MustParse("/x" + strings.Repeat("{;a}", 32) + "z")
	for names := range 40 {
		if _, err := template.Match(url.MustParse("/x" + strings.Repeat(";a", names))); !errors.Is(err, uritemplate.ErrNoMatch) {
			t.Errorf("%d names give %v", names, err)
		}
	}
}
