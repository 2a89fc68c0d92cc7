package url

import (
	"strconv"
	"strings"
)

// A Part names one part of a URL.
type Part int

// The parts, in the order that a URL writes them.
const (
	PartNone Part = iota
	PartScheme
	PartUserinfo
	PartHost
	PartPort
	PartPath
	PartQuery
	PartFragment
)

var partNames = [...]string{"none", "scheme", "user info", "host", "port", "path", "query", "fragment"}

// String returns the name that error messages use, such as "path".
func (p Part) String() string {
	if p < PartNone || p > PartFragment {
		return "Part(" + strconv.Itoa(int(p)) + ")"
	}
	return partNames[p]
}

func (p Part) isInAuthority() bool { return PartUserinfo <= p && p <= PartPort }

// Span returns the text from the start of one part to the end of another, with
// the delimiters between them and none outside. It skips parts that u does not
// have, and the path is always there. For example, Span(PartPath, PartQuery)
// could be "/search?q=word".
func (u URL) Span(first, last Part) string {
	first, last = max(first, PartScheme), min(last, PartFragment)
	for ; first <= last; first++ {
		if start, _, present := u.bounds(first); present {
			for ; ; last-- {
				if _, end, present := u.bounds(last); present {
					return u.text[start:end]
				}
			}
		}
	}
	return ""
}

// extent returns where a part stands with its delimiter, or else would stand.
func (u URL) extent(part Part) (start, end int) {
	switch part {
	case PartScheme:
		return 0, u.schemeEnd()
	case PartPath:
		return u.pathStart(), u.pathEnd()
	case PartQuery:
		return u.pathEnd(), u.queryEnd()
	case PartFragment:
		return u.queryEnd(), len(u.text)
	}
	a := u.Authority()
	switch offset := u.pathStart() - len(a.text); part {
	case PartUserinfo:
		return offset, offset + a.hostStart
	case PartHost:
		return offset + a.hostStart, offset + a.hostEnd
	default:
		return offset + a.hostEnd, u.pathStart()
	}
}

// bounds returns where a part stands without its delimiter.
func (u URL) bounds(part Part) (start, end int, present bool) {
	switch start, end = u.extent(part); part {
	case PartScheme, PartUserinfo:
		return start, end - 1, start < end
	case PartPort, PartQuery, PartFragment:
		return start + 1, end, start < end
	}
	return start, end, part == PartPath || u.HasAuthority()
}

// Specific returns all that follows the scheme's colon, such as the address in
// a mailto URL. If u has no scheme, that is its whole text.
func (u URL) Specific() string { return u.text[u.schemeEnd():] }

// RequestURI returns the path, or "/" if it is empty, and the query, as an HTTP
// request line has them. It leaves out the guard "/.", so do not use it as a link:
// a path that begins with "//" would name a host there.
func (u URL) RequestURI() string {
	target := u.text[u.pathStart():u.queryEnd()]
	switch {
	case u.Path() == "":
		return "/" + target
	case !u.HasAuthority() && strings.HasPrefix(target, "/.//"):
		return target[len("/."):]
	}
	return target
}
