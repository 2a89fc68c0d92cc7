//go:build !race

package uritemplate_test

import (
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
