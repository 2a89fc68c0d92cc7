package templates

import (
	"time"

	"stdurl.example/url"
	"stdurl.example/url/form"
	"stdurl.example/url/uritemplate"
)

var (
	contents = uritemplate.MustParse("/repos/{repo}/contents/{+path}{?next,%24top,filter*}")
	_        = uritemplate.MustParse("/users/{user-id}") // want `bad argument to MustParse: column 13`
)

type filter struct {
	State string     `url:"state,omitemtpy"`
	Rest  url.Params `url:",rest"`
}

type options struct {
	Filters []*filter
	Skipped filter `url:"-"`
}

type sound struct {
	Since time.Time  `url:"since,unix,omitempty"`
	Rest  url.Params `url:",rest"`
	Next  *sound     `url:"-"`
	other int        `url:",unknown"`
}

func reported(u url.URL, name string) {
	contents.Expand(url.P("repo", ".."))     // want `Expand would refuse this`
	contents.Expand(url.P("rpeo", name))     // want `is not in the template`
	contents.Expand(url.P("repo", u.Path())) // want `already encoded`
	form.Marshal(options{})                  // want `the field State has the unknown option "omitemtpy"` `the field Rest has the option rest`
}

func nearMisses(u url.URL, name string) {
	contents.Expand(url.P("repo", "a/b"), url.P("path", url.EncodeSegment(name)), url.P("next", u.Path()), url.P("$top", 1), url.P("filter[a]", ""))
	contents.ExpandText(url.P("unknown", ".."))
	form.Unmarshal("", new(sound))
}
