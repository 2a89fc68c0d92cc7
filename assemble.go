package url

import (
	"strings"

	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/limit"
	"stdurl.example/url/internal/percent"
	"stdurl.example/url/internal/segment"
)

// Every URL that is not parsed comes from here, so the guards and the length
// limit are applied in this file and nowhere else. A caller writes only text.
// The offsets are worked out from that text, so they cannot disagree with it.

// A writer builds the text of a whole URL.
type writer struct{ percent.Buffer }

// open announces size bytes. It comes before any write.
func (w *writer) open(size int) {
	w.Limited = true
	w.Grow(size)
}

// url returns what was written, which has to be valid but for a guard. Without
// that guard, the text alone cannot tell whether it has a scheme and an authority.
func (w *writer) url(scheme string, hasAuthority bool) URL {
	if w.TooLong() {
		return deadTooLong.link()
	}
	return located(w.String(), len(scheme)+min(len(scheme), len(":")), hasAuthority)
}

// located returns the URL of a text that is valid but for a guard.
func located(text string, schemeEnd int, hasAuthority bool) URL {
	queryEnd := chars.IndexOrEnd(text, '#')
	pathEnd := chars.IndexOrEnd(text[:queryEnd], '?')
	if !hasAuthority {
		return URL{text, offsetsAt(schemeEnd, schemeEnd, pathEnd, queryEnd)}.guarded()
	}
	start := schemeEnd + len("//")
	pathStart := start + chars.IndexOrEnd(text[start:pathEnd], '/')
	a := cutAuthority(text[start:pathStart])
	return URL{text, offsetsAt(schemeEnd, pathStart, pathEnd, queryEnd).having(a.HasUserinfo(), a.hasColon())}
}

// An editor builds a URL in which one part is new. What is written to it takes
// the place of that part and its delimiter.
type editor struct {
	percent.Buffer
	old  URL
	part Part
	size int // of the old part
}

// open comes before any write.
func (e *editor) open(u URL, part Part) {
	start, end := u.extent(part)
	e.old, e.part, e.size, e.Limited = u, part, end-start, true
	e.Replace(u.text, start, end)
}

func (e *editor) url() URL {
	if e.old.dead() || e.TooLong() {
		return e.old.orDead(deadTooLong)
	}
	return e.old.edited(e.String(), e.part, e.size)
}

// replace is an editor for text that is ready, which needs no buffer.
func (u URL) replace(part Part, text string) URL {
	start, end := u.extent(part)
	switch {
	case u.dead() || text == u.text[start:end]:
		return u
	case len(text)-(end-start) > limit.Text-len(u.text):
		return deadTooLong.link()
	}
	return u.edited(u.text[:start]+text+u.text[end:], part, end-start)
}

// edited returns the URL of a text that differs from u's in one part, which had
// oldSize bytes.
func (u URL) edited(text string, part Part, oldSize int) URL {
	growth := len(text) - len(u.text)
	u = URL{text, u.grown(part, growth)}
	switch present := oldSize+growth > 0; part {
	case PartUserinfo:
		u.offsets = u.having(present, u.hasPort())
	case PartPort:
		u.offsets = u.having(u.hasUserinfo(), present)
	case PartScheme, PartHost, PartPath:
		return u.guarded()
	}
	return u
}

// grafted returns the URL that has u's scheme and authority, a path, and v's
// query and fragment.
func (u URL) grafted(path *segment.Path, v URL) URL {
	front, back := u.text[:u.pathStart()], v.text[v.pathEnd():]
	if int64(len(front))+path.Len()+int64(len(back)) > limit.Text {
		return deadTooLong.link()
	}
	text := path.Between(front, back)
	shift := len(text) - len(v.text)
	return URL{text, u.endingAt(v.pathEnd()+shift, v.queryEnd()+shift)}.guarded()
}

// upToPath returns the scheme and the authority of u.
func (u URL) upToPath() URL {
	end := u.pathStart()
	return URL{u.text[:end], u.endingAt(end, end)}
}

// guarded puts a guard before u's path, if it needs one.
func (u URL) guarded() URL {
	if u.HasAuthority() {
		return u
	}
	guard := guardFor(u.Path(), u.IsAbs())
	switch {
	case guard == "":
		return u
	case len(u.text)+len(guard) > limit.Text:
		return deadTooLong.link()
	}
	return URL{u.text[:u.pathStart()] + guard + u.text[u.pathStart():], u.grown(PartPath, len(guard))}
}

// guardFor returns what a path needs in front, when no authority stands there,
// so as not to be read as an authority (§3.3) or a scheme (§4.2).
func guardFor(path string, hasScheme bool) string {
	switch {
	case strings.HasPrefix(path, "//"):
		return "/."
	case !hasScheme && !isRooted(path) && colonInFirstSegment(path) >= 0:
		return "./"
	}
	return ""
}

// withoutGuard undoes guardFor.
func withoutGuard(path string, hasScheme bool) string {
	const size = len("/.")
	if len(path) > size && (path[0] == '.' || path[1] == '.') && path[:size] == guardFor(path[size:], hasScheme) {
		return path[size:]
	}
	return path
}

// unguardedPath returns the path that u stands for.
func (u URL) unguardedPath() string {
	if u.HasAuthority() {
		return u.Path()
	}
	return withoutGuard(u.Path(), u.IsAbs())
}
