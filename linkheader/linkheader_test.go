package linkheader_test

import (
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/linkheader"
)

func link(target, rel string, params ...url.Param) linkheader.Link {
	return linkheader.Link{URL: url.MustParse(target), Rel: rel, Params: params}
}

func TestFind(t *testing.T) {
	links := linkheader.Links{
		link("/elsewhere", "next", url.P("title", "t"), url.P("anchor", "#part")),
		link("/2", "Next", url.P("title", "anchor")),
		link("/3", "next"),
		link("/9", "last"),
		link("/terms", "copyright", url.Bare("Anchor")),
		link("", "self"),
	}
	for rel, want := range map[string]string{"next": "/2", "NEXT": "/2", "last": "/9", "self": ""} {
		if got, ok := links.Find(rel); !ok || got.String() != want {
			t.Errorf("Find(%q) = %q, %v, want %q", rel, got, ok, want)
		}
	}
	for _, rel := range []string{"prev", "", "nex", "next last", "laſt", "copyright"} {
		if got, ok := links.Find(rel); ok || !got.IsZero() {
			t.Errorf("Find(%q) = %q, %v, want no link", rel, got, ok)
		}
	}
}
