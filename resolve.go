package url

import (
	"strings"

	"stdurl.example/url/internal/segment"
)

// Resolve returns the URL that ref stands for on the page at u, by the strict
// algorithm of RFC 3986 §5.2.2. It works on the encoded text, so "%2E" is no
// dot. The base should have a scheme; without one, the same steps run.
//
// A path that would be misread gets a guard: "..//c" on "app:/a/b" is
// "app:/.//c", as "app://c" would have a host.
func (u URL) Resolve(ref URL) URL {
	directory := ""
	switch {
	case u.dead():
		return u
	case ref.dead():
		return ref
	case ref.pathStart() > 0: // it has a scheme or an authority
		if !ref.IsAbs() {
			ref = joinTexts(u, u.schemeEnd(), ref, 0, PartUserinfo)
		}
		if u = ref; !segment.HasDots(ref.Path()) {
			return ref
		}
	case ref.queryEnd() == 0:
		return joinTexts(u, u.queryEnd(), ref, 0, PartFragment)
	case ref.pathEnd() == 0:
		return joinTexts(u, u.pathEnd(), ref, 0, PartQuery)
	case !isRooted(ref.text):
		directory = u.directory()
	case !segment.HasDots(ref.Path()):
		return joinTexts(u, u.pathStart(), ref, 0, PartPath)
	}
	path := segment.RemoveDots(directory, ref.Path(), nil)
	if len(path.Middle)+len(path.Last) == 0 && strings.HasPrefix(u.Path(), path.Front) { // as for "../c" on "/a/b/"
		return joinTexts(u, u.pathStart()+len(path.Front), ref, ref.pathEnd()-len(path.Tail), PartPath)
	}
	return u.withResolvedPath(&path, ref)
}

// ResolveString is [URL.Resolve] for a text, which it reads as [URL.UnmarshalText] does.
// A result past the length limit is an error. A Location header may hold spaces, so pass
// that through [ParseLenient] instead.
func (u URL) ResolveString(ref string) (URL, error) {
	if u.dead() {
		return u, u.Err()
	}
	parsed, err := parseReceived(ref)
	if err != nil {
		return URL{}, err
	}
	return u.Resolve(parsed).orError()
}

// directory returns what a relative path is appended to (§5.2.3).
func (u URL) directory() string {
	path := u.Path()
	if path == "" && u.HasAuthority() {
		return "/"
	}
	return path[:strings.LastIndexByte(path, '/')+1]
}

// RemoveDotSegments returns an encoded path without its "." and ".." segments,
// exactly as RFC 3986 §5.2.4 does. A ".." above the root is dropped.
func RemoveDotSegments(path string) string {
	var scratch segment.Scratch
	clean := segment.RemoveDots("", path, scratch[:])
	if clean.Len() == len(clean.Tail) {
		return clean.Tail
	}
	return clean.String()
}

// Rel returns a short reference that leads from u to target: resolving either
// against u gives the same URL. If u has no scheme, it returns target.
func (u URL) Rel(target URL) URL {
	if !u.IsAbs() {
		return target
	}
	t := u.Resolve(target)
	if t.dead() || t.Scheme() != u.Scheme() {
		return t
	}
	sameAuthority := t.text[:t.pathStart()] == u.text[:u.pathStart()]
	samePath := sameAuthority && t.Path() == u.Path()
	switch {
	case t.text[:t.queryEnd()] == u.text[:u.queryEnd()]:
		return t.startingAt(PartFragment, t.queryEnd())
	case samePath && t.HasQuery():
		return t.startingAt(PartQuery, t.pathEnd())
	case sameAuthority && isRooted(t.Path()):
		return t.relativeTo(RemoveDotSegments(u.directory()))
	case t.HasAuthority():
		return t.startingAt(PartUserinfo, t.schemeEnd())
	}
	return t
}

// startingAt returns the reference that is left of u without all before a part.
func (u URL) startingAt(part Part, start int) URL { return joinTexts(URL{}, 0, u, start, part) }

// relativeTo returns the shorter of u's path, which is rooted, and the way to
// it from a directory. The query and the fragment stay.
func (u URL) relativeTo(directory string) URL {
	path := u.Path()
	shared := 0
	for i := 0; i < min(len(path), len(directory)) && path[i] == directory[i]; i++ {
		if path[i] == '/' {
			shared = i + 1
		}
	}
	ups, rest := strings.Count(directory[shared:], "/"), path[shared:]
	if ups > shared/len("../") {
		ups, rest = 0, path
	}
	way := strings.Repeat("../", ups)
	if ups == 0 && rest != path && (rest == "" || isRooted(rest)) {
		way = "./"
	}
	return joinTexts(URL{text: way}, len(way), u, u.pathEnd()-len(rest), PartPath)
}
