package url

import "strings"

// A writer assembles a URL from left to right, and notes the offsets on the
// way. Every URL that could need a guard comes from one, so the guards are
// applied here and nowhere else:
//
//	for w.pass() {
//		w.scheme(...)
//		w.authority(...)
//		w.startPath()
//		...
//		w.endPath()
//		...
//		w.endQuery()
//		...
//	}
//	return w.url()
type writer struct {
	buffer
	schemeEnd, pathStart, pathEnd, queryEnd int
	flags                                   uint64
}

func (w *writer) pass() bool {
	w.limited = true
	return w.buffer.pass()
}

// scheme writes a scheme and its colon, unless it is empty.
func (w *writer) scheme(s string) {
	if s != "" {
		w.write(s)
		w.endScheme()
	}
}

func (w *writer) endScheme() {
	w.writeByte(':')
	w.schemeEnd = w.len()
}

func (w *writer) startAuthority() {
	w.writeByte('/')
	w.writeByte('/')
}

func (w *writer) authority(a Authority) {
	w.startAuthority()
	w.write(a.text)
	w.flags = a.flags()
}

func (w *writer) endUserinfo() {
	w.writeByte('@')
	w.flags |= hasUserinfo
}

// port writes a colon and a port, unless it is empty.
func (w *writer) port(digits string) {
	if digits != "" {
		w.writeByte(':')
		w.write(digits)
		w.flags |= hasPort
	}
}

func (w *writer) startPath() { w.pathStart = w.len() }
func (w *writer) endPath()   { w.pathEnd = w.len() }
func (w *writer) endQuery()  { w.queryEnd = w.len() }

// copyUpTo starts with u's text up to end, which is in or after its path.
func (w *writer) copyUpTo(u URL, end int) {
	w.write(u.text[:end])
	w.schemeEnd, w.pathStart, w.pathEnd, w.queryEnd = u.schemeEnd(), u.pathStart(), u.pathEnd(), u.queryEnd()
	w.flags = u.head & (hasUserinfo | hasPort)
}

// copyFromQuery ends the path, and finishes with u's query and fragment.
func (w *writer) copyFromQuery(u URL) {
	w.endPath()
	w.queryEnd = w.pathEnd + u.queryEnd() - u.pathEnd()
	if u.pathEnd() < len(u.text) {
		w.write(u.text[u.pathEnd():])
	}
}

// copyFragment ends the query, and finishes with u's fragment.
func (w *writer) copyFragment(u URL) {
	w.endQuery()
	w.write(u.text[u.queryEnd():])
}

// fragment ends the query, and finishes with text as the fragment, if any.
func (w *writer) fragment(text string) {
	w.endQuery()
	if text != "" {
		w.writeByte('#')
		w.encode(fragmentEncoding, text)
	}
}

func (w *writer) url() URL {
	if w.tooLong() {
		return deadTooLong.link()
	}
	text := w.finish()
	pathEnd, queryEnd := w.pathEnd, w.queryEnd
	if w.pathStart == w.schemeEnd {
		if guard := pathGuard(text[w.pathStart:pathEnd], w.schemeEnd > 0); guard != "" {
			if len(text)+len(guard) > maxText {
				return deadTooLong.link()
			}
			text = text[:w.pathStart] + guard + text[w.pathStart:]
			pathEnd, queryEnd = pathEnd+len(guard), queryEnd+len(guard)
		}
	}
	return URL{text, pack(w.schemeEnd, w.pathStart) | w.flags, pack(pathEnd, queryEnd)}
}

// pathGuard returns what a path needs in front, when no authority stands
// there, so as not to be read as an authority (§3.3) or a scheme (§4.2).
func pathGuard(path string, hasScheme bool) string {
	switch {
	case strings.HasPrefix(path, "//"):
		return "/."
	case !hasScheme && !isRooted(path) && colonInFirstSegment(path) >= 0:
		return "./"
	}
	return ""
}

// joined returns the URL of two pieces of text that need no guard, and whose
// offsets are known. That is faster than a writer.
func joined(front, back string, head, tail uint64) URL {
	if len(front) > maxText-len(back) {
		return deadTooLong.link()
	}
	return URL{front + back, head, tail}
}

// without returns u less the user info or the port, which lies between start
// and end.
func (u URL) without(part uint64, start, end int) URL {
	n := end - start
	return joined(u.text[:start], u.text[end:], u.head&^part-pack(0, n), u.tail-pack(n, n))
}
