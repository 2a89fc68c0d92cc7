package templates

import (
	"stdurl.example/url"
	"stdurl.example/url/uritemplate"
)

var (
	contents = uritemplate.MustParse("/repos/{repo}/contents/{+path}{?next,%24top,filter*}")
	_        = uritemplate.MustParse("/users/{user-id}") // want `bad argument to MustParse: column 13`
)

func reported(u url.URL, name string) {
	contents.Expand(url.P("repo", ".."))     // want `Expand would refuse this`
	contents.Expand(url.P("rpeo", name))     // want `is not in the template`
	contents.Expand(url.P("repo", u.Path())) // want `already encoded`
}

func nearMisses(u url.URL, name string) {
	contents.Expand(url.P("repo", "a/b"), url.P("path", url.EncodeSegment(name)), url.P("next", u.Path()), url.P("$top", 1), url.P("filter[a]", ""))
	contents.ExpandText(url.P("unknown", ".."))
}
