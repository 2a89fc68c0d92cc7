package constants

import (
	u "stdurl.example/url"
	"stdurl.example/url/linkheader"
	"stdurl.example/url/linkify"
	"stdurl.example/url/mirror"

	"cases/constants/other"
)

const (
	domain        = "example.com"
	spaced        = "a b"
	typed  u.Host = "a/b" // want `bad host: column 2: the character '/' is not allowed in the host`
	good   u.Host = domain
	none   u.Host = ""
)

type alias = u.Scheme

type config struct {
	scheme alias
	hosts  []u.Host
}

func reported(api u.URL) u.Host {
	u.Link("https://", domain, u.Parts{})           // want `bad scheme: column 6: a scheme has to be`
	u.Link("https", domain+":8080", u.Parts{})      // want `bad host: column 12: the host has a port`
	u.Link("https", (spaced), u.Parts{})            // want `bad host: column 2: a space`
	u.Link("https", other.Spaced, u.Parts{})        // want `bad host: column 2: a space`
	u.Link("https", good+"..", u.Parts{})           // want `bad host: .* empty label`
	u.Link("https", u.Host("0x7f.1"), u.Parts{})    // want `bad host: .* ends in a number`
	u.Link("", none, u.Parts{})                     // want `bad scheme` `bad host: the host is empty`
	u.Link("https", u.Host(""), u.Parts{})          // want `bad host: the host is empty`
	u.Link("https", u.Host(other.Plain), u.Parts{}) // want `bad host: column 2: a space`
	u.Link(domain, "https", u.Parts{})              // want `look swapped`
	u.Link("192.0.2.1", "HTTP", u.Parts{})          // want `look swapped`
	_ = config{"1x", []u.Host{"ok", "xn--a"}}       // want `bad scheme` `bad host: .* international`

	u.CheckScheme("a_b")         // want `bad argument to CheckScheme: column 2`
	u.CheckHost(spaced)          // want `bad argument to CheckHost: column 2`
	u.CheckPort(1 << 16)         // want `bad argument to CheckPort: the port is out of range`
	u.CheckPort(-1.0)            // want `bad argument to CheckPort`
	u.MustParse("//h/" + spaced) // want `bad argument to MustParse: column 6: a space is not allowed in the path`
	_ = api.JoinRaw("a?b")       // want `bad argument to JoinRaw`
	_ = api.JoinRaw("%2e%2e/a")  // want `bad argument to JoinRaw: a segment is`
	return "h:1"                 // want `bad host`
}

func nearMisses(api u.URL, host u.Host, text string) (u.Host, error) {
	u.Link("https", "bücher.example", u.Parts{})
	u.Link("soap.beep", "::1", u.Parts{})
	u.Link("postgres", "postgres", u.Parts{})
	u.Link("http", "ftp", u.Parts{})
	u.Link("https", typed, u.Parts{}) // reported where it is declared
	u.Link("https", "www."+good, u.Parts{})
	u.Link("https", host+".example.com", u.Parts{})
	u.CheckHost(text)
	u.CheckPort(65535)
	u.Parse(spaced)
	other.MustParse(spaced)
	_ = api.JoinRaw("v1/a%20b/")
	host += "."
	switch host {
	case "", "*:80":
	}
	if host == ("a b") {
		return "", nil
	}
	return none, nil
}

func addresses(api u.URL, text string) bool {
	u.ParseAddress(text, "https://", "") // want `bad scheme: column 6` `bad scheme`
	site, _ := u.ParseAddress(text, "ftp")
	return site.Scheme() == "ftp" || site.Origin() == api.Origin() || site.InDomain(domain) ||
		site.InDomain("*.example.com") || site.InDomain(".example.com") || site.InDomain("") // want `no wildcard` `bad host: column 1` `bad host: the host is empty`
}

func otherPackages(api u.URL, text string) {
	links := linkheader.Links{
		{URL: api, Rel: "next last"}, // want `bad Rel: it has to be one relation type`
		{api, "Next", nil}, {Rel: text}, {Rel: ""},
	}
	links.Find("next last") // want `bad argument to Find`
	links.Find("https://example.com/rel")
	_ = linkify.Finder{Schemes: []string{"*", "SSH", "ftp://"}} // want `bad Schemes: column 4`
	mirror.AssetPath(api, "css", "")                            // want `AssetPath ignores this`
	mirror.AssetPath(api, ".CSS", "")
	mirror.AssetPath(api, "", "")
	mirror.AssetPath(api, text, "")
}

func swapsAndWhatOnlyLooksLikeOne() {
	u.Link("localhost", "http", u.Parts{}) // want `look swapped`
	u.Link("a..b", "http", u.Parts{})
}
