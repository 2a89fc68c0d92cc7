package url

import (
	"strconv"
	"strings"
)

// Parts holds the values of a [Link], none of them encoded. An empty field is
// left out.
type Parts struct {
	User, Password string
	Port           Port
	Path           Path
	Query          Params
	Fragment       string
}

// A Path is a list of segments, not encoded. A "/" in one is part of its value.
type Path []string

// Link returns the URL with the given parts, each value encoded for the part
// that it is in. It runs [CheckScheme] and [CheckHost] itself.
//
// Link is the inverse of [URL.Segments]: it keeps empty segments, and a last
// one is a final "/". A bad scheme or host, or a segment "." or "..", gives the
// dead link (see [URL.Err]).
func Link(scheme Scheme, host Host, parts Parts) URL {
	if checkScheme(string(scheme)) != nil {
		return deadScheme.link()
	}
	hostText, err := checkHost(string(host))
	switch {
	case err != nil && err.reason == reasonHostPort:
		return deadHostPort.link()
	case err != nil && err.reason == reasonTooLong:
		return deadTooLong.link()
	case err != nil:
		return deadHost.link()
	case hasDotSegment(parts.Path):
		return deadDotSegment.link()
	case len(parts.Query) > maxParams:
		return deadTooManyParams.link()
	}
	var w writer
	for w.pass() {
		w.scheme(string(scheme))
		w.startAuthority()
		if parts.User != "" || parts.Password != "" {
			w.credentials(parts.User, parts.Password, parts.Password != "")
		}
		w.write(hostText)
		if n, ok := parts.Port.Int(); ok {
			var digits [len("65535")]byte
			w.port(string(strconv.AppendInt(digits[:0], int64(n), 10)))
		}
		w.startPath()
		w.segments(parts.Path, true)
		w.endPath()
		if len(parts.Query) > 0 {
			w.writeByte('?')
			w.params(queryPartEncoding, parts.Query)
		}
		w.fragment(parts.Fragment)
	}
	return w.url()
}

// LinkPath returns a path on this site, by the rules of [Link]. No segments
// give "/". The result is always local: one that would begin with "//" gets
// "/." in front.
func LinkPath(segments ...string) URL {
	if hasDotSegment(segments) {
		return deadDotSegment.link()
	}
	var w writer
	for w.pass() {
		w.writeByte('/')
		w.segments(segments, false)
		w.copyFromQuery(URL{})
	}
	return w.url()
}

// Join returns u with values added to its path, one segment each. It does not
// double a final "/", and the query and the fragment stay.
//
// A segment that is "", "." or ".." would lead to another resource, and gives
// the dead link (see [URL.Err]). So does a web URL with no host.
func (u URL) Join(segments ...string) URL {
	switch {
	case u.dead():
		return u
	case u.lacksHost():
		return deadNoHost.link()
	case hasDotSegment(segments):
		return deadDotSegment.link()
	}
	for _, segment := range segments {
		if segment == "" {
			return deadEmptySegment.link()
		}
	}
	if len(segments) == 0 {
		return u
	}
	var w writer
	for w.pass() {
		w.copyUpTo(u, u.pathEnd())
		w.segments(segments, u.needsSlash())
		w.copyFromQuery(u)
	}
	return w.url()
}

// JoinRaw is [URL.Join] for text that is already encoded, such as "v1/users"
// or "/". It puts one "/" between u's path and the text.
//
// Text that a path cannot hold gives the dead link, as does a segment "." or
// "..", even in escapes.
func (u URL) JoinRaw(path string) URL {
	switch {
	case u.dead():
		return u
	case u.lacksHost():
		return deadNoHost.link()
	case path == "":
		return u
	case len(path) > maxText:
		return deadTooLong.link()
	case validLength(PartPath, path) < len(path):
		return deadRawPath.link()
	case hasEncodedDotSegment(path):
		return deadDotSegment.link()
	}
	var w writer
	w.like = u.text
	for w.pass() {
		w.copyUpTo(u, u.pathEnd())
		if u.needsSlash() || u.Path() == "" && isRooted(path) {
			w.writeByte('/')
		}
		w.write(strings.TrimLeft(path, "/"))
		w.copyFromQuery(u)
	}
	return w.url()
}

// needsSlash reports whether a "/" has to come before a further segment. An
// empty path with no authority takes none, so a relative reference stays one.
func (u URL) needsSlash() bool {
	if path := u.Path(); path != "" {
		return path[len(path)-1] != '/'
	}
	return u.HasAuthority()
}

// lacksHost reports whether a browser would look for u's host in its path, as
// it does in "https:", "https:///" and, on a web page, "///".
func (u URL) lacksHost() bool {
	if u.Host() != "" {
		return false
	}
	return defaultPort(u.Scheme()) != "" || !u.IsAbs() && u.HasAuthority()
}

func hasDotSegment(segments []string) bool {
	for _, segment := range segments {
		if segment == "." || segment == ".." {
			return true
		}
	}
	return false
}

// hasEncodedDotSegment also finds "%2E%2E", on which browsers and proxies climb.
func hasEncodedDotSegment(path string) bool {
	for path != "" {
		var segment string
		segment, path, _ = cutByte(path, '/')
		if decodesTo(segment, ".") || decodesTo(segment, "..") {
			return true
		}
	}
	return false
}

func decodesTo(raw, text string) bool {
	end, ok := matchKey(raw, text)
	return ok && end == len(raw)
}

func (w *writer) segments(values []string, leadingSlash bool) {
	for i, value := range values {
		if i > 0 || leadingSlash {
			w.writeByte('/')
		}
		w.encode(segmentEncoding, value)
	}
}

func (w *writer) credentials(user, password string, hasPassword bool) {
	w.encode(userinfoEncoding, user)
	if hasPassword {
		w.writeByte(':')
		w.encode(userinfoEncoding, password)
	}
	w.endUserinfo()
}
