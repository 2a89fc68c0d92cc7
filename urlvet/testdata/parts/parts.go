package parts

import (
	"crypto/tls"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"stdurl.example/url"
)

var (
	ports   = map[string]int{"https": 443}
	trusted = url.MustParse("https://example.com")
)

func reported(u, v url.URL, dir string) []bool {
	host, scheme, origin := u.Host(), u.Scheme(), u.Origin()
	switch u.Host() {
	case "h", "[::1]:80": // want `this case is never taken`
	}
	net.Dial("tcp", u.Host())    // want `this needs one; use DialAddress`
	tls.Dial("tcp", host, nil)   // want `use DialAddress`
	os.Open(u.Path())            // want `Path is encoded`
	filepath.Join(dir, u.Path()) // want `Path is encoded`
	return []bool{
		u.Host() == "localhost:1234",           // want `these are never equal`
		"h:1" != u.Authority().Host(),          // want `these are never equal`
		host == "h:1",                          // want `these are never equal`
		ports[u.Scheme()] > 0,                  // want `look it up in lower case`
		slices.Contains([]string{}, scheme),    // want `look it up in lower case`
		scheme == "https",                      // want `use SchemeIs`
		u.Origin() == v.Origin(),               // want `use SameOrigin`
		u.Origin() != v.Join("a/b").Origin(),   // want `use SameOrigin` `split it`
		origin.Equal(v.Origin()),               // want `use SameOrigin`
		origin.String() == v.Origin().String(), // want `use SameOrigin`
	}
}

func nearMisses(u, v url.URL) []bool {
	net.Dial("ip4:icmp", u.Host())
	net.LookupHost(u.Host())
	net.JoinHostPort(u.Authority().Hostname(), "80")
	os.Setenv("PATH_INFO", u.Path())
	return []bool{
		u.Host() == "[::1]",
		u.Authority().Hostname() == "::1",
		u.Authority().HostPort() == "h:1",
		filepath.Ext(u.Path()) == ".go",
		ports[v.Normalize().Scheme()] > 0,
		u.Origin() == trusted.Origin(),
		u.Origin() == trusted,
	}
}

func checked(u, v url.URL) bool { return !u.Origin().IsZero() && v.Origin() == u.Origin() }

func requests(u url.URL, r *http.Request, parts url.Components) []bool {
	asked := r.Host
	name, _, _ := net.SplitHostPort(r.Host)
	return []bool{
		u.Host() == r.Host,                      // want `the host has no port here, but r.Host may have one; use HostPort`
		asked != u.Host(),                       // want `asked may have one`
		strings.EqualFold(u.Host(), r.URL.Host), // want `r.URL.Host may have one`

		u.Authority().HostPort() == r.Host,
		u.Host() == name || u.Host() == r.URL.Hostname() || u.Host() == parts.Host || u.Host() == r.Method,
		u.Host() < r.Host || strings.Compare(u.Host(), r.Host) < 0,
	}
}

func files(w http.ResponseWriter, r *http.Request, u url.URL) {
	http.ServeFile(w, r, u.Path()) // want `Path is encoded`
	http.Redirect(w, r, u.Path(), http.StatusFound)
	r.SetPathValue("path", u.Path())
	net.DialTimeout("unix", u.Host(), 0)
	net.ResolveIPAddr("tcp", u.Host())
	switch {
	case u.Host() == "h":
	}
}

func addressesWithoutAPort(u url.URL) {
	net.LookupAddr(u.Host())
	net.ResolveIPAddr("ip", u.Host())
}

func aVariableGetsNoFix(u, v url.URL) bool {
	origin := v.Origin()
	return u.Origin() == origin || origin == u.Origin() // want `use SameOrigin` `use SameOrigin`
}
