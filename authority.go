package url

import (
	"net/netip"
	"strings"

	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/locate"
	"stdurl.example/url/internal/percent"
)

// An Authority is the user info, host and port of a URL, kept as they were
// written. It is immutable and comparable. The zero Authority is empty.
type Authority struct {
	text               string
	hostStart, hostEnd int
}

// cutAuthority finds the host in an authority (§3.2), valid or not.
func cutAuthority(s string) Authority {
	hostStart := strings.IndexByte(s, '@') + 1
	return Authority{s, hostStart, hostStart + hostLength(s[hostStart:])}
}

// hostLength returns the index of the colon before the port, or else the end.
func hostLength(hostPort string) int {
	i := 0
	if isIPLiteral(hostPort) {
		i = chars.IndexOrEnd(hostPort, ']')
	}
	return i + chars.IndexOrEnd(hostPort[i:], ':')
}

// hasColon reports whether a port follows the host, even an empty one.
func (a Authority) hasColon() bool { return a.hostEnd < len(a.text) }

// String returns the text of a, password included, without the leading "//".
func (a Authority) String() string { return a.text }

// Equal reports whether a == b. It is there for go-cmp.
func (a Authority) Equal(b Authority) bool { return a == b }

// Userinfo returns the user info without its "@", still percent-encoded.
func (a Authority) Userinfo() string { return a.text[:max(a.hostStart-1, 0)] }

// HasUserinfo reports whether a has user info, even if it is empty as in "@h".
func (a Authority) HasUserinfo() bool { return a.hostStart > 0 }

// HasPassword reports whether the user info has a ":", even with nothing after it.
func (a Authority) HasPassword() bool { return strings.Contains(a.Userinfo(), ":") }

// Credentials splits the user info at its first ":" and decodes both halves.
// A half that is not UTF-8 is an error.
func (a Authority) Credentials() (user, password string, err error) {
	userinfo := a.Userinfo()
	decoded, err := PercentDecode(userinfo)
	if err != nil {
		return "", "", decodingError(userinfo, percent.PlusIsPlus, utf8Text).inPart(PartUserinfo, 0)
	}
	rawUser := userinfo[:chars.IndexOrEnd(userinfo, ':')]
	colon := len(rawUser) - 2*strings.Count(rawUser, "%")
	return decoded[:colon], decoded[min(colon+len(":"), len(decoded)):], nil
}

// Host returns the host as written. An IP literal keeps its brackets.
func (a Authority) Host() string { return a.text[a.hostStart:a.hostEnd] }

// Port returns the port, and whether one is written.
func (a Authority) Port() (int, bool) {
	digits := a.portText()
	n, _ := locate.ReadPort(digits)
	return n, digits != ""
}

func (a Authority) portText() string { return a.text[min(a.hostEnd+1, len(a.text)):] }

// HostPort returns the authority without its user info, as in a Host header.
func (a Authority) HostPort() string { return a.text[a.hostStart:] }

// Hostname returns the host as package net takes it: an IPv6 address loses its
// brackets. An IPvFuture literal keeps them, so that it never passes for a name.
func (a Authority) Hostname() string {
	host := a.Host()
	if isIPv6Literal(host) {
		return host[1 : len(host)-1]
	}
	return host
}

// Addr returns the host as an IP address, if RFC 3986 reads it as one. Forms
// such as "0x7f.1" and "192.0.2.010" are names to that grammar.
func (a Authority) Addr() (netip.Addr, bool) {
	host := a.Host()
	if mayBeIPv4 := host != "" && chars.IsDigit(host[len(host)-1]) && dottedDigits.HasAll(host); !mayBeIPv4 && !isIPv6Literal(host) {
		return netip.Addr{}, false // spares netip the allocation of an error
	}
	addr, err := netip.ParseAddr(a.Hostname())
	return addr, err == nil
}

var dottedDigits = chars.SetOf(chars.Digit + ".")

func isIPLiteral(host string) bool { return host != "" && host[0] == '[' }

// isIPv6Literal tells IPv6 from IPvFuture and from names, given a valid host.
func isIPv6Literal(host string) bool { return isIPLiteral(host) && chars.Lower(host[1]) != 'v' }

// PortOrDefault returns the port that is written, or else the default of http,
// https, ws, wss or ftp, and whether there is either.
func (u URL) PortOrDefault() (int, bool) {
	if u.hasPort() {
		return u.Port()
	}
	n, length := locate.ReadPort(locate.DefaultPort(u.Scheme()))
	return n, length > 0
}

// DialAddress returns the host and [URL.PortOrDefault] as net.Dial takes them,
// such as "h:443" or "[::1]:80". It is false without a host or a port, and for an
// IPvFuture address, which net.Dial would look up as a name.
func (u URL) DialAddress() (string, bool) {
	a := u.Authority()
	host, port := a.Host(), a.portText()
	switch {
	case host == "" || isIPLiteral(host) && !isIPv6Literal(host):
		return "", false
	case port == "":
		if port = locate.DefaultPort(u.Scheme()); port == "" {
			return "", false
		}
	case port[0] != '0':
		return a.HostPort(), true
	}
	return host + ":" + locate.WithoutLeadingZeros(port), true
}

func isLocalhost(host string) bool { return chars.EqualFold(host, "localhost") }
