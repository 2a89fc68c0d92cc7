package url

import "net/netip"

// An Authority is the user info, host and port of a URL, kept as they were
// written. It is immutable and comparable. The zero Authority is empty.
type Authority struct {
	text               string
	hostStart, hostEnd int
}

// flags returns what a URL records of a, to find its host again.
func (a Authority) flags() (flags uint64) {
	if a.HasUserinfo() {
		flags |= hasUserinfo
	}
	if a.hostEnd < len(a.text) {
		flags |= hasPort
	}
	return flags
}

// String returns the text of a, password included, without the leading "//".
func (a Authority) String() string { return a.text }

// Userinfo returns the user info without its "@", still percent-encoded.
func (a Authority) Userinfo() string { return a.text[:max(a.hostStart-1, 0)] }

// HasUserinfo reports whether a has user info, even if it is empty as in "@h".
func (a Authority) HasUserinfo() bool { return a.hostStart > 0 }

// Credentials splits the user info at its first ":" and decodes both halves.
// A half that is not UTF-8 is an error.
func (a Authority) Credentials() (user, password string, err error) {
	userinfo := a.Userinfo()
	decoder, colon := pieceDecoder{text: userinfo, dialect: percentOnly}, indexOrEnd(userinfo, ':')
	if user = decoder.decode(0, colon); decoder.err == nil && colon < len(userinfo) {
		password = decoder.decode(colon+len(":"), len(userinfo))
	}
	if decoder.err != nil {
		return "", "", decoder.err.in(PartUserinfo, 0)
	}
	return user, password, nil
}

// Host returns the host as written. An IP literal keeps its brackets.
func (a Authority) Host() string { return a.text[a.hostStart:a.hostEnd] }

// Port returns the port, and whether one is written.
func (a Authority) Port() (int, bool) {
	digits := a.portText()
	n := 0
	for i := range len(digits) {
		n = n*10 + int(digits[i]-'0')
	}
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
	if host := a.Host(); !isIPv6Literal(host) && (host == "" || !dottedDigits.hasAll(host)) {
		return netip.Addr{}, false // spares netip the allocation of an error
	}
	addr, err := netip.ParseAddr(a.Hostname())
	return addr, err == nil
}

func isIPLiteral(host string) bool { return host != "" && host[0] == '[' }

// isIPv6Literal tells IPv6 from IPvFuture and from names, given a valid host.
func isIPv6Literal(host string) bool { return isIPLiteral(host) && lower(host[1]) != 'v' }
