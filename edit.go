package url

import (
	"cmp"
	"errors"
	"strings"

	"stdurl.example/url/internal/limit"
	"stdurl.example/url/internal/locate"
	"stdurl.example/url/internal/segment"
)

// WithScheme returns u with another scheme, which it checks as [Link] does. If the
// two schemes have different default ports, a port that only repeats the old default
// goes: "http://h:80" becomes "https://h", and not TLS on port 80.
//
// This and every edit of the user info, the host, the port or the path gives the
// dead link if the result is a web URL with no host. So give "/a" a host first, and
// then a scheme.
func (u URL) WithScheme(s Scheme) URL {
	if checkScheme(string(s)) != nil {
		return u.orDead(deadScheme)
	}
	if u.hasPort() && normalPort(u.Scheme(), u.Authority().portText()) == "" {
		if port := locate.DefaultPort(string(s)); port != "" && port != locate.DefaultPort(u.Scheme()) {
			u = u.replace(PartPort, "")
		}
	}
	if u.IsAbs() && u.Host() != "" {
		return u.overwritten(PartScheme, 0, u.schemeEnd()-len(":"), string(s))
	}
	return u.withValidText(PartScheme, string(s))
}

// WithCredentials returns u with user info as [Parts] writes it. An empty user and
// an empty password remove it.
func (u URL) WithCredentials(user, password string) URL {
	if user == "" && password == "" {
		return u.WithoutUserinfo().requireHost()
	}
	if u.isRootless() {
		return u.orDead(deadRootlessPath)
	}
	var e editor
	e.open(u, PartUserinfo)
	if !u.HasAuthority() {
		e.Write("//")
	}
	writeCredentials(&e.Buffer, user, password)
	return e.url().requireHost()
}

// WithHost returns u with another host, which it checks as [Link] does. The user
// info and the port stay.
func (u URL) WithHost(h Host) URL {
	text, dead := hostOrDead(h)
	if dead != alive {
		return u.orDead(dead)
	}
	if u.HasAuthority() {
		start, end := u.boundsWithDelimiter(PartHost)
		return u.overwritten(PartHost, start, end, text)
	}
	return u.withValidText(PartHost, text)
}

// WithPort returns u with another port. The zero Port removes it.
func (u URL) WithPort(p Port) URL {
	var digits [len("65535")]byte
	return u.withValidText(PartPort, string(p.append(digits[:0])))
}

// WithPath returns u with the path that [LinkPath] writes for the segments.
func (u URL) WithPath(segments ...string) URL {
	if dead := cmp.Or(u.checkHasHost(), checkSegments(segments)); dead != alive {
		return u.orDead(dead)
	}
	var e editor
	e.open(u, PartPath)
	writePath(&e.Buffer, segments)
	return e.url()
}

// WithQuery returns u with params as its whole query. If there are no params, it removes
// the query.
func (u URL) WithQuery(params ...Param) URL {
	if dead := checkParams(params); dead != alive {
		return u.orDead(dead)
	}
	var e editor
	e.open(u, PartQuery)
	writeQuery(&e.Buffer, params)
	return e.url()
}

// WithoutUserinfo returns u without its user info and its "@".
func (u URL) WithoutUserinfo() URL {
	if !u.hasUserinfo() {
		return u
	}
	start := u.schemeEnd() + len("//")
	v := joinTexts(u, start, u, start+strings.IndexByte(u.text[start:], '@')+len("@"), PartUserinfo)
	return URL{v.text, v.withAuthorityParts(false, u.hasPort())}
}

// WithoutQuery returns u without its query and its "?".
func (u URL) WithoutQuery() URL { return u.replace(PartQuery, "") }

// WithFragment returns u with text, which it encodes, as the fragment. Empty
// text removes the fragment and its "#".
func (u URL) WithFragment(text string) URL {
	var e editor
	e.open(u, PartFragment)
	writeFragment(&e.Buffer, text)
	return e.url()
}

// WithRaw returns u with text that is already encoded as one part, without its
// delimiter. Empty text removes the part, though the "//" stays when user info or
// a port goes. Text that [Compose] would refuse gives the dead link.
func (u URL) WithRaw(part Part, text string) URL {
	if dead := checkRaw(part, text); dead != alive {
		return u.orDead(dead)
	}
	if part == PartPath && text != "" && !isRooted(text) && u.HasAuthority() {
		return u.orDead(deadRootlessPath)
	}
	return u.withValidText(part, text)
}

func checkRaw(part Part, text string) deadReason {
	switch {
	case part < PartScheme || part > PartFragment:
		return deadPart
	case limit.Exceeded(len(text)):
		return deadTooLong
	case text == "":
		return alive
	}
	switch err := checkPart(part, text); {
	case err == nil:
		return alive
	case part == PartScheme:
		return deadScheme
	case part == PartPort:
		return deadPort
	case errors.Is(err, ErrHost):
		return deadHost
	case errors.Is(err, ErrEscape):
		return deadEscape.inPart(part)
	}
	return deadChar.inPart(part)
}

// withValidText is WithRaw for text that is valid.
func (u URL) withValidText(part Part, text string) URL {
	switch {
	case part > PartPath:
		return u.replace(part, text)
	case part.isInAuthority() && text != "" && u.isRootless():
		return u.orDead(deadRootlessPath)
	}
	return u.replace(part, text).requireHost()
}

// isRootless reports whether u has a path that cannot follow an authority.
func (u URL) isRootless() bool { return u.Path() != "" && !isRooted(u.Path()) }

// requireHost returns u, unless it is a web URL with no host.
func (u URL) requireHost() URL {
	if u.checkHasHost() != alive {
		return deadNoHost.link()
	}
	return u
}

// Join returns u with values added to its path, one segment each. It does not
// double a final "/", and the query and the fragment stay.
//
// Many servers decode a path before they clean it, so no escape makes some values safe.
// Such a server splits a value at each "/" and "\". The value climbs if a piece is ".." or
// begins with "..;", as in "a/../b". It vanishes if every piece is empty or ".", as in
// "./". Both give the dead link (see [URL.Err]), as does a web URL with no host.
func (u URL) Join(segments ...string) URL {
	if dead := cmp.Or(u.checkHasHost(), checkSegments(segments)); dead != alive {
		return u.orDead(dead)
	}
	var e editor
	e.openAfterPath(u)
	writeSegments(&e.Buffer, segments, u.needsSlash())
	return e.url()
}

// JoinText is [URL.Join] for text, not encoded, in which each "/" separates, such
// as an S3 key or the path of a file. It keeps empty pieces, so "a b//c/" is
// written "a%20b//c/". Text that is empty or begins with "/" gives the dead link.
func (u URL) JoinText(path string) URL {
	if dead := cmp.Or(u.checkHasHost(), checkPathText(path)); dead != alive {
		return u.orDead(dead)
	}
	var e editor
	e.openAfterPath(u)
	if u.needsSlash() {
		e.Byte('/')
	}
	e.Encode(pathValueEncoding, path)
	return e.url()
}

func checkPathText(path string) deadReason {
	switch {
	case limit.Exceeded(len(path)):
		return deadTooLong
	case path == "" || isRooted(path):
		return deadEmptySegment
	}
	if !segment.HasDots(path) && !strings.Contains(path, `\`) && !segment.Climbs(path) {
		return alive // no piece is worth a closer look
	}
	for piece := range strings.SplitSeq(path, "/") {
		if dead := checkSegments([]string{piece}); dead != alive && piece != "" {
			return dead
		}
	}
	return alive
}

// JoinRaw is [URL.Join] for text that is already encoded, such as "v1/users" or "/". It
// puts one "/" between u's path and the text, so "b" and "/b" both turn "/a" into "/a/b".
// It reads the guard in "/.//k" as "//k".
//
// Text that a path cannot hold gives the dead link, as does a segment that,
// decoded, is "." or climbs.
func (u URL) JoinRaw(path string) URL {
	switch path = withoutGuard(path, true); {
	case u.checkHasHost() != alive:
		return u.orDead(deadNoHost)
	case path == "":
		return u
	case limit.Exceeded(len(path)):
		return u.orDead(deadTooLong)
	case validLength(PartPath, path) < len(path):
		return u.orDead(deadRawPath)
	case segment.HasUnsafeDots(path):
		return u.orDead(deadDotSegment)
	}
	var e editor
	e.openAfterPath(u)
	if u.needsSlash() || u.Path() == "" && isRooted(path) {
		e.Byte('/')
	}
	e.Write(strings.TrimPrefix(path, "/"))
	return e.url()
}

// openAfterPath opens an edit that adds to u's path.
func (e *editor) openAfterPath(u URL) {
	e.open(u, PartPath)
	e.Replace(u.text, u.pathEnd(), u.pathEnd())
}

// needsSlash reports whether a "/" has to come before a further segment. An
// empty path with no authority takes none, so a relative reference stays one.
func (u URL) needsSlash() bool {
	if path := u.Path(); path != "" {
		return path[len(path)-1] != '/'
	}
	return u.HasAuthority()
}

// checkHasHost refuses a web URL with no host. A browser would look for one in the
// path, as it does after "https:", "https:///" and, on a web page, "///".
func (u URL) checkHasHost() deadReason {
	if u.Host() == "" && u.isWeb() {
		return deadNoHost
	}
	return alive
}
