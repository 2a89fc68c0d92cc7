package parts

import (
	"crypto/tls"
	"net"
	"os"
	"path/filepath"
	"slices"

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
