package url

import "strings"

// Resolve returns the URL that ref stands for on the page at u, by the strict
// algorithm of RFC 3986 §5.2.2. It works on the encoded text, so "%2E" is no
// dot. The base should have a scheme; without one, the same steps run.
//
// A path that would be misread gets a guard: "..//c" on "app:/a/b" is
// "app:/.//c", as "app://c" would have a host.
func (u URL) Resolve(ref URL) URL {
	if u.dead() {
		return u
	}
	if ref.dead() || ref.IsAbs() && !hasDots(ref.Path()) {
		return ref
	}
	if ref.pathEnd() == 0 && !ref.HasQuery() {
		return joined(u.text[:u.queryEnd()], ref.text, u.head, u.tail)
	}
	keep, rest, ok := u.seam(ref)
	if !ok {
		return u.resolveInFull(ref)
	}
	head, shift := u.head, keep+len(rest)-len(ref.text)
	if ref.HasAuthority() {
		head = ref.head + pack(shift, shift)
	}
	return joined(u.text[:keep], rest, head, pack(ref.pathEnd()+shift, ref.queryEnd()+shift))
}

// seam finds where ref continues u. Nearly every result is the first keep bytes
// of u and then the rest of ref, with no guard and no other dots to remove.
func (u URL) seam(ref URL) (keep int, rest string, ok bool) {
	path := ref.Path()
	switch {
	case ref.pathEnd() == 0:
		return u.pathEnd(), ref.text, true
	case ref.IsAbs() || !u.HasAuthority() || u.Path() == "":
		return 0, "", false
	case ref.HasAuthority():
		keep = u.schemeEnd()
	case isRooted(path):
		keep = u.pathStart()
	default:
		directory := u.directory()
		if hasDots(directory) {
			return 0, "", false
		}
		for path = strings.TrimPrefix(path, "./"); strings.HasPrefix(path, "../"); path = path[len("../"):] {
			directory = directory[:max(parentLength(directory), len("/"))]
		}
		keep = u.pathStart() + len(directory)
	}
	return keep, ref.text[len(ref.Path())-len(path):], !hasDots(path)
}

// resolveInFull merges the paths (§5.2.3), and removes their dots (§5.2.4).
func (u URL) resolveInFull(ref URL) URL {
	var stack [8]string
	path := stack[:0]
	if ref.pathStart() == 0 && !isRooted(ref.Path()) {
		path = appendWithoutDots(path, u.directory())
	}
	path = appendWithoutDots(path, ref.Path())

	var w writer
	for w.pass() {
		switch {
		case ref.IsAbs():
			w.copyUpTo(ref, ref.pathStart())
		case ref.HasAuthority():
			w.scheme(u.Scheme())
			w.authority(ref.Authority())
		default:
			w.copyUpTo(u, u.pathStart())
		}
		w.startPath()
		w.writeAll(path)
		w.copyFromQuery(ref)
	}
	return w.url()
}

// ResolveString is [URL.Resolve] for a reference that [Parse] has yet to read.
// A result past the length limit is an error, not the dead link.
func (u URL) ResolveString(ref string) (URL, error) {
	if u.dead() {
		return u, u.Err()
	}
	parsed, err := Parse(ref)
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
