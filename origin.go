package url

import (
	"strings"

	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/percent"
	"stdurl.example/url/internal/segment"
)

// Origin returns the scheme, host and port of u in normal form, as in
// "https://example.com". Without both a scheme and a host it returns the zero
// URL, and two of those are equal, so compare with [URL.SameOrigin].
func (u URL) Origin() URL {
	if u.dead() {
		return u
	}
	u = u.upToPath().WithoutUserinfo()
	if !u.IsAbs() || u.Host() == "" {
		return URL{}
	}
	if u.hasNormalPrefix() {
		return u
	}
	var w writer
	w.open()
	return w.url(w.normalPrefix(u))
}

// SameOrigin reports whether u and v have the same [URL.Origin]. It is false when
// either has none.
func (u URL) SameOrigin(v URL) bool { return u.IsAbs() && u.Host() != "" && u.sameServer(v) }

// sameServer compares the scheme, the host and the port in normal form.
func (u URL) sameServer(v URL) bool {
	if u.text[:u.pathStart()] == v.text[:v.pathStart()] {
		return true
	}
	a, b := u.Authority(), v.Authority()
	return u.SchemeIs(v.Scheme()) && sameHost(a.Host(), b.Host()) &&
		normalPort(u.Scheme(), a.portText()) == normalPort(v.Scheme(), b.portText())
}

// sameHost reports whether two hosts have the same normal form. Up to the first escape or
// bracket, it is enough to compare them without regard to case.
func sameHost(x, y string) bool {
	for i := range min(len(x), len(y)) {
		if x[i] == '%' || y[i] == '%' || x[i] == '[' {
			return strings.EqualFold(x, y) || URL{}.replace(PartHost, x).Normalize() == URL{}.replace(PartHost, y).Normalize()
		}
		if chars.Lower(x[i]) != chars.Lower(y[i]) {
			return false
		}
	}
	return len(x) == len(y)
}

// InDomain reports whether the host of u is domain, or lies below it by whole labels. It
// is for allow-lists: "example.com" takes in "www.example.com", but not "evilexample.com".
//
// It ignores case, one final dot, and whether a name is in its IDNA form. If domain is an
// IP address, only that same address matches. It is false if [CheckHost] refuses the host
// or the domain, so write no "." or "*." before the domain, and do not build a deny-list
// on it. It says nothing of the port or the scheme, which may be javascript.
func (u URL) InDomain(domain Host) bool {
	parent, err := checkHost(string(domain))
	if err != nil || !endsInLabels(u.Host(), parent) {
		return false
	}
	_, err = checkHost(u.Host())
	return err == nil
}

// endsInLabels reports whether host is parent or a subdomain of it. It needs no rule for
// IPv4, since no valid name ends in a number.
func endsInLabels(host, parent string) bool {
	if isIPLiteral(parent) {
		return sameHost(parent, host)
	}
	host, parent = strings.TrimSuffix(host, "."), strings.TrimSuffix(parent, ".")
	start := len(host) - len(parent)
	return (start == 0 || start > 0 && host[start-1] == '.') && strings.EqualFold(host[start:], parent)
}

// Contains reports whether v is u or lies below it. Use it for an allow-list, the
// target of a redirect, or what a proxy may pass.
//
// It compares the scheme, the host and the port in normal form, each of which may
// be absent in both, and then whole decoded segments: "/docs" contains "/docs/a"
// but not "/docs2". A final "/" on u does not count, nor do the user info, the
// query and the fragment.
//
// It is false if a server could read either URL in another way: one that is zero
// or dead, a web URL with no host, a path that is not empty and does not begin with
// "/", and a segment that, decoded, is "." or climbs (see [URL.Join]).
func (u URL) Contains(v URL) bool {
	if !u.sameServer(v) {
		return false
	}
	below := v.unguardedPath()
	rest, found := percent.CutPrefix(below, strings.TrimSuffix(u.unguardedPath(), "/"), percent.PlusIsPlus, &pathSeparators)
	return found && (rest == "" || isRooted(rest)) &&
		u.isHierarchical() && v.isHierarchical() && !segment.HasUnsafeDots(below) // v's path begins with all of u's segments
}

var pathSeparators = chars.SetOf("/")

// isHierarchical reports whether u is not zero, has a host if it is a web URL, and has a
// path that is empty or begins with "/". The path of the dead link does not.
func (u URL) isHierarchical() bool {
	return !u.IsZero() && !u.isRootless() && u.checkHasHost() == alive
}
