package url

import (
	"iter"
	"strconv"
	"strings"

	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/locate"
	"stdurl.example/url/internal/percent"
)

// A URL is a valid URL or relative reference of RFC 3986, kept as it was
// written. It is a small immutable value: pass it by value, compare it with ==
// and use it as a map key. The zero URL is the empty reference.
type URL struct {
	text string
	offsets
}

// String returns the text of u, password included, which fmt leaves out. For a
// log, use [URL.Redacted].
func (u URL) String() string { return u.text }

// IsZero reports whether u is the empty reference.
func (u URL) IsZero() bool { return u.text == "" }

// IsAbs reports whether u has a scheme.
func (u URL) IsAbs() bool { return u.schemeEnd() > 0 }

// isWeb reports whether u is a web URL, as the package comment defines it.
func (u URL) isWeb() bool { return locate.IsWeb(u.Scheme(), u.HasAuthority()) }

// IsLocal reports whether u is a path on the same site: it has no scheme and
// no authority, and begins with "/". A redirect to it cannot leave the site.
func (u URL) IsLocal() bool { return u.pathStart() == 0 && isRooted(u.text) }

// Scheme returns the scheme in the case it was written in, or "" if there is
// none. To test for a scheme, use [URL.SchemeIs].
func (u URL) Scheme() string { return u.text[:max(u.schemeEnd()-1, 0)] }

// SchemeIs reports whether the scheme of u is name, ignoring case.
func (u URL) SchemeIs(name string) bool {
	return chars.EqualFold(name, u.Scheme())
}

// Authority returns the user info, host and port, or the zero Authority if u
// has none.
func (u URL) Authority() Authority {
	text := u.authorityText()
	a := Authority{text, 0, len(text)}
	if u.hasUserinfo() {
		a.hostStart = strings.IndexByte(text, '@') + 1
	}
	if u.hasPort() {
		a.hostEnd = strings.LastIndexByte(text, ':')
	}
	return a
}

func (u URL) authorityText() string {
	return u.text[min(u.schemeEnd()+len("//"), u.pathStart()):u.pathStart()]
}

// HasAuthority reports whether u has an authority, even an empty one as in
// "file:///x".
func (u URL) HasAuthority() bool { return u.pathStart() > u.schemeEnd() }

// Host returns the host as written, without the port. An IP literal keeps its
// brackets.
func (u URL) Host() string {
	if u.hasOnlyHost() {
		return u.authorityText()
	}
	return u.Authority().Host()
}

// Port returns the port, and whether one is written. It does not fill in the
// scheme's default.
func (u URL) Port() (int, bool) { return u.Authority().Port() }

// Path returns the path, still percent-encoded. [URL.Segments] decodes it.
func (u URL) Path() string { return u.text[u.pathStart():u.pathEnd()] }

// Query returns the query without its "?", still percent-encoded.
// [URL.Params] and [URL.Param] decode it.
func (u URL) Query() string {
	end := u.queryEnd()
	return u.text[min(u.pathEnd()+1, end):end]
}

// HasQuery reports whether u has a query, even an empty one as in "/a?".
func (u URL) HasQuery() bool { return u.queryEnd() > u.pathEnd() }

// Fragment returns the fragment without its "#", still percent-encoded.
// [PercentDecode] decodes it.
func (u URL) Fragment() string { return u.text[min(u.queryEnd()+1, len(u.text)):] }

// HasFragment reports whether u has a fragment, even an empty one as in "/a#".
func (u URL) HasFragment() bool { return len(u.text) > u.queryEnd() }

// Segments returns the segments of the path, each decoded by itself, so that
// "/a/b%2Fc/" gives "a", "b/c" and "". The empty path has no segments, and
// "a/b" has the same as "/a/b". A guard is no segment. A segment that is not
// UTF-8 is an error.
func (u URL) Segments() ([]string, error) {
	if u.dead() || u.Path() == "" {
		return nil, u.Err()
	}
	path := strings.TrimPrefix(u.unguardedPath(), "/")
	segments := make([]string, strings.Count(path, "/")+1)
	pieces, start, escape := percent.Pieces{Text: path, Dialect: percent.PlusIsPlus}, 0, chars.IndexOrEnd(path, '%')
	for i := range segments {
		end := start + chars.IndexOrEnd(path[start:], '/')
		if segments[i] = path[start:end]; escape < end {
			var isUTF8 bool
			if segments[i], _, isUTF8 = pieces.Decode(start, end); !isUTF8 {
				return nil, decodingError(path[start:end], percent.PlusIsPlus, utf8Text).inPart(PartPath, u.pathEnd()-len(path)+start)
			}
			escape = percent.Next(path, end)
		}
		start = end + len("/")
	}
	return segments, nil
}

// RawSegments yields the segments that [URL.Segments] returns, still
// percent-encoded and without allocating.
func (u URL) RawSegments() iter.Seq[string] {
	return func(yield func(string) bool) {
		path := u.unguardedPath()
		for rest, more := strings.TrimPrefix(path, "/"), path != ""; more; {
			var segment string
			if segment, rest, more = strings.Cut(rest, "/"); !yield(segment) {
				return
			}
		}
	}
}

// Equal reports whether u == v. It is there for go-cmp.
func (u URL) Equal(v URL) bool { return u == v }

// Compare orders URLs by their text, and returns -1, 0 or +1. To compare what
// they mean, call [URL.Normalize] on both first.
func (u URL) Compare(v URL) int { return strings.Compare(u.text, v.text) }

func isRooted(path string) bool { return path != "" && path[0] == '/' }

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

// boundsWithDelimiter returns where a part stands with its delimiter, or else would stand.
func (u URL) boundsWithDelimiter(part Part) (start, end int) {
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
	switch start, end = u.boundsWithDelimiter(part); part {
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
	case !u.HasAuthority():
		return withoutGuard(target, true) // The guard "./" stays, or the path would read as a scheme.
	}
	return target
}
