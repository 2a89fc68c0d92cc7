package url

import (
	"cmp"
	"strings"

	"stdurl.example/url/internal/limit"
	"stdurl.example/url/internal/segment"
)

// Join returns u with values added to its path, one segment each. It does not
// double a final "/", and the query and the fragment stay.
//
// Many servers decode a path before they clean it, so no escape makes some values
// safe. Cut at each "/" and "\", a value climbs if a piece is ".." or begins with
// "..;", and vanishes if every piece is empty or ".". Both give the dead link (see
// [URL.Err]), as does a web URL with no host.
func (u URL) Join(segments ...string) URL {
	if dead := cmp.Or(u.judgeHost(), judgeSegments(segments)); dead != alive {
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
	if dead := cmp.Or(u.judgeHost(), judgeText(path)); dead != alive {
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

func judgeText(path string) deadEnd {
	switch {
	case len(path) > limit.Text:
		return deadTooLong
	case path == "" || isRooted(path):
		return deadEmptySegment
	}
	if !segment.HasDots(path) && !strings.Contains(path, `\`) && !segment.Climbs(path) {
		return alive // no piece is worth a closer look
	}
	for piece := range strings.SplitSeq(path, "/") {
		if dead := judgeSegments([]string{piece}); dead != alive && piece != "" {
			return dead
		}
	}
	return alive
}

// JoinRaw is [URL.Join] for text that is already encoded, such as "v1/users"
// or "/". It puts one "/" between u's path and the text, and takes one at the
// start of the text for that. It reads the guard in "/.//k" as "//k".
//
// Text that a path cannot hold gives the dead link, as does a segment that,
// decoded, is "." or climbs.
func (u URL) JoinRaw(path string) URL {
	switch path = withoutGuard(path, true); {
	case u.judgeHost() != alive:
		return u.orDead(deadNoHost)
	case path == "":
		return u
	case len(path) > limit.Text:
		return u.orDead(deadTooLong)
	case validLength(PartPath, path) < len(path):
		return u.orDead(deadRawPath)
	case segment.Strays(path):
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

// judgeHost refuses a web URL with no host. A browser would look for one in the
// path, as it does after "https:", "https:///" and, on a web page, "///".
func (u URL) judgeHost() deadEnd {
	if u.lacksHost() && u.isWeb() {
		return deadNoHost
	}
	return alive
}
