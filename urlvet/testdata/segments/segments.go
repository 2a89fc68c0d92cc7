package segments

import "stdurl.example/url"

const version = "api/v1"

func reported(u url.URL, id string) []url.URL {
	return []url.URL{
		u.Join(id, ".."),         // want `this gives the dead link: a segment is "."`
		u.Join(""),               // want `this gives the dead link: a segment is empty`
		u.Join([]string{"."}...), // want `dead link`
		url.LinkPath("." + "."),  // want `dead link`
		u.Join("v1/users", id),   // want `a "/" in a segment is written as %2F; split it`
		url.LinkPath("/docs/"),   // want `split it`
		u.Join("docs/"),          // want `split it`
		u.WithPath("a/b", ""),    // want `split it` `dead link`
		u.Join("", id),           // want `dead link`
		u.Join("a/", id),         // want `split it`
		u.JoinText("/a"),         // want `bad argument to JoinText`
		url.Link("https", "h", url.Parts{Path: url.Path{id, ""}}), // want `dead link`
		u.Join(version),                  // want `split it`
		url.LinkPath(url.Path{"a/b"}...), // want `split it`
		url.Link("https", "h", url.Parts{Path: url.Path{"a/b", ".."}}), // want `split it` `dead link`
		url.Link("https", "h", url.Parts{Path: []string{"."}}),         // want `dead link`
	}
}

func nearMisses(u url.URL, segments []string) []url.URL {
	return []url.URL{
		u.Join("...", ".git", "a b"),
		u.Join(segments...),
		u.JoinRaw("v1/users"),
		url.URL.Join(u, "a"),
		url.LinkPath("docs").JoinRaw("/").JoinText("a/b/"),
		u.AddParams(url.P("path", "../a/b")).WithFragment("/a"),
		url.Link("https", "h", url.Parts{Path: url.Path{"a"}, Query: url.Params{{Key: ".."}}, Fragment: ".."}),
	}
}

func severalFixesInOneStatement(u url.URL) url.URL {
	u.Join("v1/users/") // want `the result of Join is not used` `split it`
	return u
}

func splittingWouldNotMendThese(u url.URL) url.URL {
	return u.Join("a/b#c", "a/b%20c") // want `split it` `split it`
}

func ignored(u url.URL) url.URL {
	u = u.Join("routes", "10.0.0.0/8") //urlvet:ignore The API takes a network as one segment.
	return u.Join("..")                // want `dead link`
}

func lastOnItsOwnLine() url.URL {
	return url.LinkPath(
		"/", // want `dead link`
	)
}

func overSeveralLines() url.URL {
	return url.LinkPath(
		"docs/", // want `split it`
	)
}

func afterAnotherSegment(u url.URL, id string) url.URL {
	return u.Join(id, "docs/") // want `split it`
}
