package url

import (
	"strings"

	"stdurl.example/url/internal/segment"
)

// Rel returns a short reference that leads from u to target: resolving either
// against u gives the same URL. If u has no scheme, it returns target.
func (u URL) Rel(target URL) URL {
	if u.dead() {
		return u
	}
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
	case samePath && t.text[:t.queryEnd()] == u.text[:u.queryEnd()]:
		return t.suffix(t.queryEnd())
	case samePath && t.HasQuery():
		return t.suffix(t.pathEnd())
	case sameAuthority && isRooted(t.Path()):
		return t.relativeTo(RemoveDotSegments(u.directory()))
	case t.HasAuthority():
		return t.suffix(t.schemeEnd())
	}
	return t
}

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
	if shared == 0 || ups > shared/len("../") {
		ups, rest = 0, path
	}
	way := strings.Repeat("../", ups)
	if ups == 0 && rest != path && (rest == "" || isRooted(rest)) {
		way = "./"
	}
	return URL{}.grafted(&segment.Path{Front: way, Tail: rest}, u)
}
