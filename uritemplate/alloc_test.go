//go:build !race

package uritemplate_test

import (
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/uritemplate"
)

var (
	keptURL    url.URL
	keptParams url.Params
)

func TestAllocations(t *testing.T) {
	template := uritemplate.MustParse("https://api.test/repos/{owner}/{repo}/contents/{+path}?page[size]={n}{&ref,tags*}")
	params := vars("owner", "Ada L", "repo", "a/b", "path", "docs/é.md", "n", "2", "tags", "a", "tags", "b")
	if got := testing.AllocsPerRun(10, func() { keptURL, _ = template.Expand(params...) }); got != 1 {
		t.Errorf("Expand allocates %v times, want 1", got)
	}
	template, u := uritemplate.MustParse("db://{db}/{table}{?limit}"), url.MustParse("db://shop/orders?limit=1")
	if got := testing.AllocsPerRun(10, func() { keptParams, _ = template.Match(u) }); got != 1 {
		t.Errorf("Match allocates %v times, want 1", got)
	}
}

// Up to 16 variables, all the bookkeeping stays on the stack, with the shortcut or without it.
func TestAllocationsWithSixteenVariables(t *testing.T) {
	for _, text := range []string{"/x" + numbered("{&%24a#}", 16), "{+base}" + numbered("/{a#}", 15)} {
		template := uritemplate.MustParse(text)
		var params url.Params
		for _, name := range template.Names() {
			params = append(params, url.P(name, "a"))
		}
		if got := testing.AllocsPerRun(10, func() { keptURL, _ = template.Expand(params...) }); got != 1 {
			t.Errorf("Expand of %s allocates %v times, want 1", text, got)
		}
		want := 1.0
		if strings.HasPrefix(text, "{+base}") {
			want++ // Match expands the values to be sure of them
		}
		if got := testing.AllocsPerRun(10, func() { keptParams, _ = template.Match(keptURL) }); got != want {
			t.Errorf("Match of %s allocates %v times, want %v", text, got, want)
		}
	}
}

// Match allocates only its result for these, which shows that it has not had to expand them.
func TestUsualTemplatesTakeTheShortcut(t *testing.T) {
	for text, link := range map[string]string{
		"https://{region}.test/{id}":   "https://eu.test/7",
		"http://[::1]/{id}{?q}":        "http://[::1]/7",
		"/find?q={q}{&page}":           "/find?q=",
		"/{id}{.format}#{section}":     "/7.json#",
		"file:///{+path}":              "file:///a/b.txt",
		"repo://{owner}/files{/path*}": "repo://ada/files/a",
	} {
		template, u := uritemplate.MustParse(text), url.MustParse(link)
		if got := testing.AllocsPerRun(10, func() { keptParams, _ = template.Match(u) }); got != 1 || keptParams == nil {
			t.Errorf("%s gives %v in %v allocations, want 1", text, keptParams, got)
		}
	}
}
