package main

import (
	"net"
	neturl "net/url"
	"strings"

	"stdurl.example/url"
)

// Each job ends in the URL's text, as a link that is written somewhere does.
var editingJobs = []widthJob{
	versus("Link", texts(valueText),
		func(s string) { keptText = ourLink("example.com", "ada", s) },
		func(s string) { keptText = stdLink("example.com", "ada", s) }),
	versus("LinkPath", from(fileText, func(path string) []string { return strings.Split(path[1:], "/") }),
		func(segments []string) { keptText = url.LinkPath(segments...).String() },
		func(segments []string) {
			var path strings.Builder
			path.Grow(64)
			for _, segment := range segments {
				path.WriteByte('/')
				path.WriteString(neturl.PathEscape(segment))
			}
			keptText = path.String()
		}),
	versus("Join", edits,
		func(e edit) { keptText = e.u.Join("a", e.value).String() },
		func(e edit) {
			u := *e.std
			if u.RawPath != "" || strings.Contains(e.value, "/") { // the one byte that String would not escape
				u.RawPath = u.EscapedPath() + "/a/" + neturl.PathEscape(e.value)
			}
			u.Path += "/a/" + e.value
			keptText = u.String()
		}),
	versus("JoinRaw", links,
		func(l link) { keptText = l.u.JoinRaw("docs/index.html").String() },
		func(l link) { u := *l.std; u.Path += "/docs/index.html"; keptText = u.String() }),
	versus("JoinText", from(fileText, func(path string) string { return path[1:] }),
		func(path string) { keptText = site.u.JoinText(path).String() },
		func(path string) { u := *site.std; u.Path += path; keptText = u.String() }),
	versus("Components, Compose", links,
		func(l link) {
			parts := l.u.Components()
			parts.Host = "other.example"
			keptText = must(url.Compose(parts)).String()
		},
		func(l link) { keptText = stdWithHost(l.std, "other.example") }),
	versus("WithScheme", links,
		func(l link) { keptText = l.u.WithScheme("wss").String() },
		func(l link) { u := *l.std; u.Scheme = "wss"; keptText = u.String() }),
	versus("WithCredentials", edits,
		func(e edit) { keptText = e.u.WithCredentials("app", e.value).String() },
		func(e edit) { u := *e.std; u.User = neturl.UserPassword("app", e.value); keptText = u.String() }),
	versus("WithHost", links,
		func(l link) { keptText = l.u.WithHost("other.example").String() },
		func(l link) { keptText = stdWithHost(l.std, "other.example") }),
	versus("WithPort", links,
		func(l link) { keptText = l.u.WithPort(url.PortOf(8443)).String() },
		func(l link) { u := *l.std; u.Host = net.JoinHostPort(u.Hostname(), "8443"); keptText = u.String() }),
	versus("WithPath", edits,
		func(e edit) { keptText = e.u.WithPath("a", e.value).String() },
		func(e edit) {
			u := *e.std
			if u.Path, u.RawPath = "/a/"+e.value, ""; strings.Contains(e.value, "/") {
				u.RawPath = "/a/" + neturl.PathEscape(e.value)
			}
			keptText = u.String()
		}),
	versus("WithQuery", edits,
		func(e edit) { keptText = e.u.WithQuery(url.P("q", e.value)).String() },
		func(e edit) { u := *e.std; u.RawQuery = "q=" + neturl.QueryEscape(e.value); keptText = u.String() }),
	versus("WithRaw", links,
		func(l link) { keptText = l.u.WithRaw(url.PartQuery, "q=a+b&page=2").String() },
		func(l link) { u := *l.std; u.RawQuery = "q=a+b&page=2"; keptText = u.String() }),
	versus("AddParams", edits,
		func(e edit) { keptText = e.u.AddParams(url.P("q", e.value)).String() },
		func(e edit) {
			u, separator := *e.std, "&"
			if u.RawQuery == "" {
				separator = ""
			}
			u.RawQuery += separator + "q=" + neturl.QueryEscape(e.value)
			keptText = u.String()
		}),
	alone("AddParams, Multi, Bare", links, func(l link) { keptURL = l.u.AddParams(append(url.Multi("n", 1, 2), url.Bare("v"))...) }),
	versus("WithValues", queryLinks,
		func(l link) { keptText = l.u.WithValues("page", "2", "3").String() },
		func(l link) { keptText = stdWithValues(l.std, "page", "2", "3") }),
	versus("WithParams", queryLinks,
		func(l link) { keptText = l.u.WithParams(url.P("page", 2)).String() },
		func(l link) { keptText = stdWithValues(l.std, "page", "2") }),
	versus("WithoutParams", queryLinks,
		func(l link) { keptText = l.u.WithoutParams("page").String() },
		func(l link) { keptText = stdWithValues(l.std, "page") }),
	versus("WithoutParamsFunc", queryLinks,
		func(l link) {
			keptText = l.u.WithoutParamsFunc(func(key string) bool { return key == "page" }).String()
		},
		func(l link) { keptText = stdWithValues(l.std, "page") }),
	versus("WithoutQuery", queryLinks,
		func(l link) { keptText = l.u.WithoutQuery().String() },
		func(l link) { u := *l.std; u.RawQuery = ""; keptText = u.String() }),
	versus("WithFragment", edits,
		func(e edit) { keptText = e.u.WithFragment(e.value).String() },
		func(e edit) { u := *e.std; u.Fragment = e.value; keptText = u.String() }),
	versus("WithoutUserinfo", logins,
		func(l link) { keptText = l.u.WithoutUserinfo().String() },
		func(l link) { u := *l.std; u.User = nil; keptText = u.String() }),
}

// stdWithHost keeps the port, as WithHost does.
func stdWithHost(old *neturl.URL, host string) string {
	u := *old
	if u.Host = host; strings.Contains(old.Host, ":") && old.Port() != "" {
		u.Host = net.JoinHostPort(host, old.Port())
	}
	return u.String()
}
