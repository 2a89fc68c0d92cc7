package url

import (
	"strings"

	"stdurl.example/url/internal/limit"
	"stdurl.example/url/internal/percent"
	"stdurl.example/url/internal/segment"
)

// Every URL that is not parsed comes from here, so the guards and the length
// limit are applied in this file and nowhere else.
// A writer makes a whole URL, and an editor replaces one part.

// A writer builds the text of a whole URL.
type writer struct{ percent.Buffer }

// open comes before any write.
func (w *writer) open() { w.Limited = true }

// url returns what was written, which has to be valid but for a guard. It takes all the
// offsets at once, so that none can be forgotten.
func (w *writer) url(at offsets) URL {
	if w.TooLong() {
		return deadTooLong.link()
	}
	u := URL{w.String(), at}
	if u.HasAuthority() {
		return u // and spare the call
	}
	return u.guarded()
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

// delimiters holds what stands before and after each part.
var delimiters = [...]struct{ before, after string }{
	PartScheme: {"", ":"}, PartUserinfo: {"", "@"}, PartPort: {":", ""}, PartQuery: {"?", ""}, PartFragment: {"#", ""},
}

// replace is an editor for text that is ready, which needs no buffer. It adds the
// delimiter, and any "//". Empty text removes the part.
func (u URL) replace(part Part, text string) URL {
	start, end := u.extent(part)
	size, slashes, around := end-start, "", delimiters[part]
	switch {
	case text == "" && part == PartHost && u.hasOnlyHost():
		start = u.schemeEnd()
	case text == "":
		around.before, around.after = "", ""
	case size > 0: // the delimiter stays
		start, end, around.before, around.after = start+len(around.before), end-len(around.after), "", ""
	case part.isInAuthority() && !u.HasAuthority():
		slashes = "//"
	}
	extra := len(slashes) + len(around.before) + len(around.after)
	switch {
	case u.dead() || extra == 0 && text == u.text[start:end]:
		return u
	case len(text)+extra-(end-start) > limit.Text-len(u.text):
		return deadTooLong.link()
	case extra == 0:
		return u.edited(u.text[:start]+text+u.text[end:], part, size)
	}
	return u.edited(u.text[:start]+slashes+around.before+text+around.after+u.text[end:], part, size)
}

// without is replace with no text, for a caller that has the part's extent at hand.
func (u URL) without(part Part, start, end int) URL {
	return u.edited(u.text[:start]+u.text[end:], part, end-start)
}

// edited returns the URL of a text that differs from u's in one part, which had
// oldSize bytes.
func (u URL) edited(text string, part Part, oldSize int) URL {
	growth := len(text) - len(u.text)
	v := URL{text, u.grown(part, growth)}
	switch present := oldSize+growth > 0; {
	case part == PartUserinfo:
		v.offsets = v.having(present, u.hasPort())
	case part == PartPort:
		v.offsets = v.having(u.hasUserinfo(), present)
	case part > PartPath:
		return v
	}
	if part < PartPath && !u.HasAuthority() {
		// The old guard may be needless now. If it is not, it is put back.
		if guard := len(u.Path()) - len(u.unguardedPath()); guard > 0 {
			v = URL{v.text[:v.pathStart()] + v.text[v.pathStart()+guard:], v.grown(PartPath, -guard)}
		}
	}
	return v.guarded()
}

// grafted returns the URL that has u's scheme and authority, a path, and v's
// query and fragment.
func (u URL) grafted(path *segment.Path, v URL) URL {
	front, back := u.text[:u.pathStart()], v.text[v.pathEnd():]
	if int64(len(front))+path.Len()+int64(len(back)) > limit.Text {
		return deadTooLong.link()
	}
	return u.ending(path.Between(front, back), v)
}

// joined is grafted for a path that begins as u's and ends as v's: the text is u's up
// to keep, and then v's from resume.
func (u URL) joined(keep int, v URL, resume int) URL {
	if len(v.text)-resume > limit.Text-keep {
		return deadTooLong.link()
	}
	return u.ending(u.text[:keep]+v.text[resume:], v)
}

// ending returns the URL of a text that begins as u does and ends as v does.
func (u URL) ending(text string, v URL) URL {
	shift := len(text) - len(v.text)
	if u = (URL{text, u.endingAt(v.pathEnd()+shift, v.queryEnd()+shift)}); u.HasAuthority() {
		return u // and spare the call
	}
	return u.guarded()
}

// withSchemeOf returns u, which has an authority and no scheme, with the scheme of v.
func (u URL) withSchemeOf(v URL) URL {
	if v.schemeEnd() > limit.Text-len(u.text) {
		return deadTooLong.link()
	}
	return URL{v.text[:v.schemeEnd()] + u.text, u.grown(PartScheme, v.schemeEnd())}
}

// withFragmentOf returns u with the fragment of v, or none.
func (u URL) withFragmentOf(v URL) URL {
	front, back := u.text[:u.queryEnd()], v.text[v.queryEnd():]
	if len(back) > limit.Text-len(front) {
		return deadTooLong.link()
	}
	return URL{front + back, u.offsets}
}

// suffix returns the reference that is u's text from start, one of its offsets.
func (u URL) suffix(start int) URL {
	shifted := func(offset int) int { return max(offset-start, 0) }
	at := offsetsAt(0, shifted(u.pathStart()), shifted(u.pathEnd()), shifted(u.queryEnd()))
	if start < u.pathStart() {
		at = at.having(u.hasUserinfo(), u.hasPort())
	}
	return URL{u.text[start:], at}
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
