package url_test

import (
	"net"
	"net/http"
	"net/netip"
	"testing"

	"stdurl.example/url"
)

func TestPortOrDefaultAndDialAddress(t *testing.T) {
	type result struct {
		port    int
		hasPort bool
		address string
	}
	for text, want := range map[string]result{
		"HTTPS://u:p@h/": {443, true, "h:443"}, "ws://[::1]": {80, true, "[::1]:80"}, "ftp://h:0021": {21, true, "h:21"},
		"db://h:5432": {5432, true, "h:5432"}, "//h:0": {0, true, "h:0"}, "db://h": {}, "/a": {},
		"http:": {80, true, ""}, "db://:1": {1, true, ""}, "http://[v1.example.com]": {80, true, ""},
	} {
		u := url.MustParse(text)
		port, hasPort := u.PortOrDefault()
		address, ok := u.DialAddress()
		equal(t, text, result{port, hasPort, address}, want)
		equal(t, "has an address, of "+text, ok, want.address != "")
	}
}

func TestDialAddressReachesTheServer(t *testing.T) {
	address, _ := serve(t, http.NotFoundHandler()).DialAddress()
	equal(t, "Close", must(new(net.Dialer).DialContext(t.Context(), "tcp", address)).Close(), nil)
}

func TestAuthority(t *testing.T) {
	type parts struct {
		user, password, hostname, hostPort string
		addr                               netip.Addr
	}
	for text, want := range map[string]parts{
		"ada@h:8080":          {user: "ada", hostname: "h", hostPort: "h:8080"},
		"a%3Ab:c:%40+@h":      {user: "a:b", password: "c:@+", hostname: "h", hostPort: "h"},
		"[::1]:8080":          {hostname: "::1", hostPort: "[::1]:8080", addr: netip.IPv6Loopback()},
		"192.0.2.1":           {hostname: "192.0.2.1", hostPort: "192.0.2.1", addr: netip.MustParseAddr("192.0.2.1")},
		"192.0.2.010":         {hostname: "192.0.2.010", hostPort: "192.0.2.010"},
		"[v1.example.com]:80": {hostname: "[v1.example.com]", hostPort: "[v1.example.com]:80"},
	} {
		a := must(url.ParseAuthority(text))
		user, password, err := a.Credentials()
		addr, _ := a.Addr()
		equal(t, "the error", err, nil)
		equal(t, text, parts{user, password, a.Hostname(), a.HostPort(), addr}, want)
	}
	isFault(t, errorOf(url.ParseAuthority("h/p")), url.ErrChar, url.PartHost, 1)
}

func TestNoDefaultPort(t *testing.T) {
	_, ok := url.MustParse("https://h/").Port()
	equal(t, "has a port", ok, false)
}
