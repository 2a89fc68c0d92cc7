package url

import (
	"errors"
	"strings"

	"stdurl.example/url/internal/limit"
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
	hostText, dead := hostOrDead(host)
	switch {
	case dead != alive:
		return dead.link()
	case hasDotSegment(parts.Path):
		return deadDotSegment.link()
	case len(parts.Query) > limit.Params:
		return deadTooManyParams.link()
	}
	var w writer
	b := &w.Buffer
	w.open(len(scheme) + len("://") + len(hostText))
	w.Allow(len(":65535?"))
	expectCredentials(b, parts.User, parts.Password)
	expectSegments(b, parts.Path)
	expectParams(b, queryPartEncoding, parts.Query)
	expectFragment(b, parts.Fragment)

	w.Write(string(scheme))
	w.Write("://")
	writeCredentials(b, parts.User, parts.Password)
	w.Write(hostText)
	writePort(b, parts.Port)
	writeSegments(b, parts.Path, true)
	writeQuery(b, parts.Query)
	writeFragment(b, parts.Fragment)
	return w.url(string(scheme), true)
}

// hostOrDead is CheckHost for a writer.
func hostOrDead(host Host) (string, deadEnd) {
	switch text, err := checkHost(string(host)); {
	case err == nil:
		return text, alive
	case errors.Is(err, ErrTooLong):
		return "", deadTooLong
	case endsInPort(string(host)):
		return "", deadHostPort
	}
	return "", deadHost
}

// LinkPath returns a path on this site, by the rules of [Link]. No segments
// give "/". The result is always local: one that would begin with "//" gets
// "/." in front.
func LinkPath(segments ...string) URL {
	if hasDotSegment(segments) {
		return deadDotSegment.link()
	}
	var w writer
	w.open(len("/"))
	expectSegments(&w.Buffer, segments)
	w.Byte('/')
	writeSegments(&w.Buffer, segments, false)
	return w.url("", false)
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
	var e editor
	e.openAfterPath(u)
	expectSegments(&e.Buffer, segments)
	writeSegments(&e.Buffer, segments, u.needsSlash())
	return e.url()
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
	case len(path) > limit.Text:
		return deadTooLong.link()
	case validLength(PartPath, path) < len(path):
		return deadRawPath.link()
	case hasEncodedDotSegment(path):
		return deadDotSegment.link()
	}
	var e editor
	e.openAfterPath(u)
	e.Grow(len(path))
	e.Allow(len("/"))
	if u.needsSlash() || u.Path() == "" && isRooted(path) {
		e.Byte('/')
	}
	e.Write(strings.TrimLeft(path, "/"))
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
		segment, path, _ = strings.Cut(path, "/")
		if value := unescape(segment); value == "." || value == ".." {
			return true
		}
	}
	return false
}
