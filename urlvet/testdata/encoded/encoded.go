package encoded

import (
	neturl "net/url"

	"stdurl.example/url"
)

func reported(u, v url.URL, s string) []url.URL {
	escaped := neturl.QueryEscape(s)
	for segment := range u.RawSegments() {
		v = v.Join(segment) // want `the result of URL.RawSegments is already encoded`
	}
	for _, value := range u.RawParams() {
		v = v.AddParams(url.Bare(value)) // want `URL.RawParams is already encoded`
	}
	return []url.URL{
		u.Join(url.EncodeSegment(s)),                        // want `the result of EncodeSegment is already encoded, and would be encoded again`
		v.WithFragment(u.Fragment()),                        // want `URL.Fragment is already encoded`
		v.Join(u.Path()),                                    // want `URL.Path is already encoded`
		u.AddParams(url.P("q", url.FormEncoding.Encode(s))), // want `Encoding.Encode is already encoded`
		u.AddParams(url.Param{"q", escaped, false}),         // want `net/url.QueryEscape is already encoded`
		url.Link("https", "h", url.Parts{
			User:     u.Authority().Userinfo(),             // want `already encoded`
			Path:     url.Path{url.PercentEncode("a" + s)}, // want `already encoded`
			Fragment: url.EncodeFragment(s),                // want `already encoded`
		}),
	}
}

func nearMisses(u, v url.URL, s string, decode func(*string)) []url.URL {
	fragment, _ := url.PercentDecode(u.Fragment())
	reused, pointedAt := u.Fragment(), u.Fragment()
	reused, _ = url.PercentDecode(reused)
	decode(&pointedAt)
	composed, _ := url.Compose(url.Components{Path: url.EncodeSegment(s), Fragment: u.Fragment()})
	return []url.URL{
		composed,
		u.JoinRaw(url.EncodeSegment(s)),
		v.JoinRaw(u.Path()),
		v.WithFragment(fragment),
		v.WithFragment(reused),
		v.WithFragment(pointedAt),
		v.AddParams(url.P("next", u.RequestURI()), url.P("from", u.Path()), url.P("to", u.String())),
	}
}
