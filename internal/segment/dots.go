package segment

import (
	"slices"
	"strings"

	"stdurl.example/url/internal/chars"
)

// A Path is a path in pieces, in the order of its fields; RemoveDots has an example. Where
// they can be, they are slices of the texts that it came from, so that they are copied
// only once, into the result.
type Path struct {
	Front  string
	Middle []byte
	Last   string
	Tail   string
}

// Len returns the length of the path.
func (p *Path) Len() int { return len(p.Front) + len(p.Middle) + len(p.Last) + len(p.Tail) }

// String joins the pieces.
func (p *Path) String() string {
	var b strings.Builder
	b.Grow(p.Len())
	b.WriteString(p.Front)
	b.Write(p.Middle)
	b.WriteString(p.Last)
	b.WriteString(p.Tail)
	return b.String()
}

// Scratch is room on the stack for the Middle of a short path. Few paths have one.
type Scratch [128]byte

// RemoveDots runs RFC 3986 §5.2.4 on directory+path, where directory is empty or
// ends in "/". Of the runs of whole segments between dot segments, the first is
// kept in Front and the latest in Last, and only those between are copied:
//
//	/a/./b/./c/d/../e    Front /a/    Middle b/    Last c/    Tail e
func RemoveDots(directory, path string, scratch []byte) (p Path) {
	p.Middle = scratch[:0]
	rest := directory
	if directory == "" {
		rest, path = path, ""
	}
	for {
		start, dots := findDots(rest)
		if dots == 0 && path == "" {
			p.Tail = rest
			return p
		}
		switch run := rest[:start]; {
		case run == "":
		case p.Front == "":
			p.Front = run
		case p.Last == "":
			p.Last = run
		default:
			if len(p.Last) > cap(p.Middle)-len(p.Middle) {
				p.Middle = slices.Grow(p.Middle, len(p.Last)+len(rest)+len(path))
			}
			p.Middle, p.Last = append(p.Middle, p.Last...), run
		}
		switch {
		case dots == 0:
			rest, path = path, ""
			continue
		case dots == len(".") || p.Front == "":
		case p.Last != "":
			p.Last = parent(p.Last)
		case len(p.Middle) > 0:
			p.Middle = parent(p.Middle)
		default:
			if p.Front = parent(p.Front); p.Front == "" {
				p.Front = "/" // also for "a/..", by the letter of the RFC
			}
		}
		rest = rest[min(start+dots+len("/"), len(rest)):]
	}
}

// parent returns what stands before the last segment of a directory.
func parent[S chars.Bytes](directory S) S {
	end := len(directory) - len("/")
	for end > 0 && directory[end-1] != '/' {
		end--
	}
	return directory[:end]
}

// HasDots reports whether a path has a segment "." or "..".
func HasDots(path string) bool {
	_, dots := findDots(path)
	return dots > 0
}

// findDots finds the first segment that is "." or "..", and counts its dots. If
// there is none, start is len(path).
func findDots(path string) (start, dots int) {
	for start < len(path) {
		if start > 0 || path[0] != '.' {
			if start = chars.IndexPair(path, start, '/', '.') + len("/"); start > len(path) {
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
