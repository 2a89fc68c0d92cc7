package discarded

import "stdurl.example/url"

type client struct{ url.URL }

func reported(u url.URL, p *url.URL, c client) {
	u.AddParams(url.P("a", 1))    // want `the result of AddParams is not used`
	u.Join("a").WithFragment("b") // want `the result of WithFragment is not used`
	u.Rel(u)                      // want `the result of Rel is not used`
	u.ResolveString("a")          // want `the result of ResolveString is not used`
	p.WithoutQuery()              // want `the result of WithoutQuery is not used`
	c.Normalize()                 // want `the result of Normalize is not used`
}

func nearMisses(u url.URL) {
	u = u.Join("a")
	_ = u.Normalize()
	u.UnmarshalText(nil)
	u.Params()
	url.MustParse("/a")
	func() {}()
}

var base url.URL

func assigningWouldNotHelp(u url.URL) url.URL {
	base.Join("a") // want `the result of Join is not used`
	u.Join("a")    // want `the result of Join is not used`
	return base
}
