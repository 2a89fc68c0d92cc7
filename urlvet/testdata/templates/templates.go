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

func matches(u url.URL, text string, given uritemplate.Template) {
	short := uritemplate.MustParse("/commits/{id:7}")
	short.Match(u)                               // want `this template can never match: column`
	uritemplate.MustParse("/{a}{b}").Match(u)    // want `can never match`
	uritemplate.MustParse("/find?{+q}").Match(u) // want `can never match`

	short.Expand(url.P("id", text))
	contents.Match(u)
	given.Match(u)
	uritemplate.MustParse(text).Match(u)
}

func valuesThatOnlySomePlacesTake(port int, text string) {
	uritemplate.MustParse("https://{host}:{port}/").Expand(url.P("host", "example.com"), url.P("port", port))
	uritemplate.MustParse("{+base}{+path}").Expand(url.P("base", "https://h"), url.P("path", text))
	uritemplate.MustParse("s3://{bucket}/{+key}").Expand(url.P("bucket", text), url.P("key", "a//c"))
	uritemplate.MustParse("/files{/path*}").Expand(url.P("path", "a"), url.P("path", ""))
	uritemplate.MustParse("{+link}").Expand(url.P("link", "https://h/?a#b"))
	uritemplate.MustParse("/@{user}").Expand(url.P("user", "../etc")) // want `Expand would refuse this`
}

func aBadTemplateIsReportedOnce() {
	uritemplate.MustParse("/{a").Expand(url.P("a", 1)) // want `bad argument to MustParse`
}
