package main

import (
	"mime"
	neturl "net/url"
	"strconv"
	"strings"

	"stdurl.example/url"
	"stdurl.example/url/dataurl"
	"stdurl.example/url/form"
	"stdurl.example/url/mirror"
	"stdurl.example/url/uritemplate"
)

const textHeader = "data:text/plain;charset=utf-8,"

var (
	site         = newLink("https://example.com/")
	fileTemplate = uritemplate.MustParse("https://example.com/files/{+path}{?q}")
	scope        = mirror.ScopeConfig{IncludeSubdomains: true, ExcludePaths: []string{"/logout"}}
)

func fileVars(path string) url.Params { return url.Params{url.P("path", path[1:]), url.P("q", "a b")} }

// batchOf has tags and numbers, whose query is about as long as a path.
func batchOf(path string) *batch {
	tags := strings.Split(path[1:len(path)/3], "/")
	return &batch{Tags: tags, IDs: convert(tags, func(tag string) int { return 1009 * len(tag) })}
}

// The peer of each is code written by hand for the one template, struct or media type.
var packageJobs = []widthJob{
	alone("uritemplate.Parse, Names", from(pathText, func(path string) string { return path + "/{id}{?q}" }),
		func(s string) { keptNumber = len(uritemplate.MustParse(s).Names()) }),
	versus("Template.Expand", from(fileText, fileVars),
		func(vars url.Params) { keptText = must(fileTemplate.Expand(vars...)).String() },
		func(vars url.Params) {
			u := neturl.URL{Scheme: "https", Host: "example.com", Path: "/files/" + vars[0].Value, RawQuery: "q=" + neturl.QueryEscape(vars[1].Value)}
			keptText = u.String()
		}),
	alone("Template.ExpandText", from(fileText, fileVars), func(vars url.Params) { keptText = must(fileTemplate.ExpandText(vars...)) }),
	versus("Parse, Template.Match", from(pathText, func(path string) string { return "https://example.com/files" + path + "?q=a%20b" }),
		func(s string) { keptText, _ = must(fileTemplate.Match(url.MustParse(s))).Get("q") },
		func(s string) {
			u := stdParse(s)
			values, _ := neturl.ParseQuery(u.RawQuery)
			keptText, keptBool = values.Get("q"), u.Scheme == "https" && u.Host == "example.com" && strings.HasPrefix(u.Path, "/files/")
		}),
	versus("form.Marshal, Encode", from(fileText, batchOf),
		func(b *batch) { keptText = must(form.Marshal(b)).Encode() },
		func(b *batch) { keptText = neturl.Values{"id": convert(b.IDs, strconv.Itoa), "tag": b.Tags}.Encode() }),
	alone("form.Unmarshal", from(fileText, func(path string) string { return strings.ReplaceAll(path, "/", "&tag=") }),
		func(q string) { errKept = form.Unmarshal(q, new(batch)) }),
	alone("form.UnmarshalParams", queries, func(q query) { errKept = form.UnmarshalParams(q.params, new(listOptions)) }),
	versus("dataurl.Parse, Text", from(valueText, func(s string) string { return textHeader + neturl.PathEscape(s) }),
		func(s string) { keptText, errKept = must(dataurl.Parse(s)).Text() },
		func(s string) {
			header, body, _ := strings.Cut(strings.TrimPrefix(s, "data:"), ",")
			_, _, errKept = mime.ParseMediaType(header)
			keptText = must(neturl.PathUnescape(body))
		}),
	versus("dataurl.FromText, URL", texts(valueText),
		func(s string) { keptText = must(dataurl.FromText(s).URL(dataurl.Percent)).String() },
		func(s string) { keptText = textHeader + neturl.PathEscape(s) }),
	versus("mirror.Normalize, Key", texts(dottedText),
		func(s string) { keptText = mirror.Key(must(mirror.Normalize(base.u, s))) },
		func(s string) { keptText = must(base.std.Parse(s)).String() }),
	versus("mirror.ParseSeed", texts(linkText),
		func(s string) { keptURL, errKept = mirror.ParseSeed(s) },
		func(s string) { keptStd, errKept = neturl.Parse(s) }),
	alone("mirror.InScope, SameSite", pairs, func(p pair) { keptBool = mirror.InScope(p.a.u, p.b.u, scope) }),
	alone("mirror.SameRegistrableDomain", pairs, func(p pair) { keptBool = mirror.SameRegistrableDomain(p.a.u, p.b.u) }),
	alone("mirror.Ext, LikelyPage", links, func(l link) { keptBool = mirror.LikelyPage(l.u) }),
	alone("mirror.LocalPath", links, func(l link) { keptText = mirror.LocalPath(l.u.Host(), l.u, mirror.Page, "") }),
	alone("mirror.Dir, Rel", texts(fileText), func(file string) { keptText = mirror.Rel(mirror.Dir(file), file) }),
}
