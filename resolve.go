package url

import (
	"math/bits"
	"strings"
)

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
	if ref.pathEnd() == 0 {
		return u.resolveSamePath(ref)
	}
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

// resolveSamePath resolves a reference that has at most a query and a fragment.
func (u URL) resolveSamePath(ref URL) URL {
	var w writer
	w.like = u.text
	for w.pass() {
		if ref.HasQuery() {
			w.copyUpTo(u, u.pathEnd())
			w.copyFromQuery(ref)
		} else {
			w.copyUpTo(u, u.queryEnd())
			w.copyFragment(ref)
		}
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

// RemoveDotSegments returns an encoded path without its "." and ".." segments,
// exactly as RFC 3986 §5.2.4 does. A ".." above the root is dropped.
func RemoveDotSegments(path string) string {
	if !hasDots(path) {
		return path
	}
	var stack [8]string
	return strings.Join(appendWithoutDots(stack[:0], path), "")
}

func hasDots(path string) bool {
	start, _ := findDots(path)
	return start < len(path)
}

// findDots finds the first segment that is "." or "..". If there is none, start
// is len(path).
func findDots(path string) (start, dots int) {
	for start < len(path) {
		if start > 0 || path[0] != '.' {
			if start = nextSlashDot(path, start) + len("/"); start > len(path) {
				break
			}
		}
		dots = 1
		if start+1 < len(path) && path[start+1] == '.' {
			dots = 2
		}
		end := start + dots
		if end == len(path) || path[end] == '/' {
			return start, dots
		}
		start = end
	}
	return len(path), 0
}

// nextSlashDot returns the index of the first "/." from i on, or else len(s).
func nextSlashDot(s string, i int) int {
	for ; i < len(s)-1; i += 7 {
		word := wordAt(s, i)
		if found := findByte(unlikeSlashDot(word, word>>8), 0); found != 0 {
			return i + bits.TrailingZeros64(found)/8
		}
	}
	return len(s)
}

// unlikeSlashDot has a zero in each byte where word has "/" and next has ".".
func unlikeSlashDot(word, next uint64) uint64 { return (word ^ everyByte*'/') | (next ^ everyByte*'.') }

// appendWithoutDots runs §5.2.4 on path, and continues the output in runs. The
// output is kept as the runs of whole segments between the dot segments, so no
// byte is copied. Every run but the last of a path ends in "/".
func appendWithoutDots(runs []string, path string) []string {
	for path != "" {
		start, dots := findDots(path)
		if start > 0 {
			runs = append(runs, path[:start])
		}
		if dots == 2 && len(runs) > 0 {
			runs = dropLastSegment(runs)
		}
		path = path[min(start+dots+len("/"), len(path)):]
	}
	return runs
}

func dropLastSegment(runs []string) []string {
	last := &runs[len(runs)-1]
	switch slash := strings.LastIndexByte((*last)[:len(*last)-1], '/'); {
	case slash >= 0:
		*last = (*last)[:slash+1]
	case len(runs) > 1:
		return runs[:len(runs)-1]
	default:
		*last = "/" // also for "a/..", by the letter of the RFC
	}
	return runs
}
