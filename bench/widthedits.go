package main

import (
	"net"
	neturl "net/url"
	"strconv"
	"strings"

	"stdurl.example/url"
)

var editingJobs = []widthJob{
	{"Link",
		func(s *sample) { keptText = link("ex.io", s.value, s.value) },
		func(s *sample) { keptText = stdLink("ex.io", s.value, s.value) }},
	{"LinkPath",
		func(s *sample) { keptText = url.LinkPath(s.segments...).String() },
		func(s *sample) { keptText = "/" + strings.Join(convert(s.segments, stdSegment), "/") }},
	{"Join",
		func(s *sample) { keptText = s.u.Join("a", s.value).String() },
		func(s *sample) {
			u := *s.std
			u.Path, u.RawPath = u.Path+"/a/"+s.value, u.EscapedPath()+"/a/"+neturl.PathEscape(s.value)
			keptText = u.String()
		}},
	{"JoinRaw",
		func(s *sample) { keptText = s.u.JoinRaw(s.u.Path()).String() },
		func(s *sample) { keptText = s.std.JoinPath(s.u.Path()).String() }},
	{"Components, Compose",
		func(s *sample) {
			parts := s.u.Components()
			parts.Host = "other.io"
			keptText = must(url.Compose(parts)).String()
		},
		func(s *sample) {
			u := *s.std
			u.Host = net.JoinHostPort("other.io", u.Port())
			keptText = u.String()
		}},
	{"JoinText",
		func(s *sample) { keptText = site.JoinText(s.plainPath).String() },
		func(s *sample) { u := *stdSite; u.Path += s.plainPath; keptText = u.String() }},
	{"WithScheme",
		func(s *sample) { keptText = s.u.WithScheme("wss").String() },
		func(s *sample) { u := *s.std; u.Scheme = "wss"; keptText = u.String() }},
	{"WithCredentials",
		func(s *sample) { keptText = s.u.WithCredentials("app", s.value).String() },
		func(s *sample) { u := *s.std; u.User = neturl.UserPassword("app", s.value); keptText = u.String() }},
	{"WithHost",
		func(s *sample) { keptText = s.u.WithHost("other.io").String() },
		func(s *sample) { u := *s.std; u.Host = net.JoinHostPort("other.io", u.Port()); keptText = u.String() }},
	{"WithPort",
		func(s *sample) { keptText = s.u.WithPort(url.PortOf(8443)).String() },
		func(s *sample) {
			u := *s.std
			u.Host = net.JoinHostPort(u.Hostname(), strconv.Itoa(8443))
			keptText = u.String()
		}},
	{"WithPath",
		func(s *sample) { keptText = s.u.WithPath("a", s.value).String() },
		func(s *sample) {
			u := *s.std
			if u.Path, u.RawPath = "/a/"+s.value, ""; strings.Contains(s.value, "/") {
				u.RawPath = "/a/" + neturl.PathEscape(s.value)
			}
			keptText = u.String()
		}},
	{"WithQuery",
		func(s *sample) { keptText = s.u.WithQuery(url.P("q", s.value)).String() },
		func(s *sample) { u := *s.std; u.RawQuery = "q=" + neturl.QueryEscape(s.value); keptText = u.String() }},
	{"WithRaw",
		func(s *sample) { keptText = s.u.WithRaw(url.PartQuery, s.encoded).String() },
		func(s *sample) { u := *s.std; u.RawQuery = s.encoded; keptText = u.String() }},
	{"WithValues",
		func(s *sample) { keptText = s.u.WithValues("page", "2", "3").String() },
		func(s *sample) { keptText = stdEdit(s.std, func(q neturl.Values) { q["page"] = []string{"2", "3"} }) }},
	{"AddParams, Multi, Bare",
		func(s *sample) { keptText = s.u.AddParams(append(url.Multi("n", 1, 2), url.Bare("v"))...).String() },
		func(s *sample) {
			u := *s.std
			u.RawQuery += "&" + neturl.Values{"n": {"1", "2"}}.Encode() + "&v"
			keptText = u.String()
		}},
	{"WithParams",
		func(s *sample) { keptText = s.u.WithParams(url.P("page", 2)).String() },
		func(s *sample) { keptText = stdEdit(s.std, func(q neturl.Values) { q.Set("page", "2") }) }},
	{"WithoutParams",
		func(s *sample) { keptText = s.u.WithoutParams("page").String() },
		func(s *sample) { keptText = stdEdit(s.std, func(q neturl.Values) { q.Del("page") }) }},
	{"WithoutParamsFunc",
		func(s *sample) {
			keptText = s.u.WithoutParamsFunc(func(key string) bool { return key == "page" }).String()
		},
		func(s *sample) { keptText = stdEdit(s.std, func(q neturl.Values) { q.Del("page") }) }},
	{"WithoutQuery",
		func(s *sample) { keptText = s.u.WithoutQuery().String() },
		func(s *sample) { u := *s.std; u.RawQuery = ""; keptText = u.String() }},
	{"WithFragment",
		func(s *sample) { keptText = s.u.WithFragment(s.value).String() },
		func(s *sample) { u := *s.std; u.Fragment = s.value; keptText = u.String() }},
	{"WithoutUserinfo",
		func(s *sample) { keptText = s.u.WithoutUserinfo().String() },
		func(s *sample) { u := *s.std; u.User = nil; keptText = u.String() }},
}
