package url

import (
	"strings"

	"stdurl.example/url/internal/limit"
	"stdurl.example/url/internal/percent"
	"stdurl.example/url/internal/segment"
)

// This file builds the URLs that are not parsed. It adds any guard and checks the length
// of the result, so its callers need do neither, though they refuse a long input early.
// A writer makes a whole URL, and an editor replaces one part.

// A writer builds the text of a whole URL.
type writer struct{ percent.Buffer }

// open turns on the length limit, and has to be called before any write.
func (w *writer) open() { w.Limited = true }

// url returns the written text as a URL, with a guard if it needs one, or the dead link if
// it is too long. It takes all the offsets at once, so that none can be forgotten.
func (w *writer) url(at offsets) URL {
	if w.TooLong() {
		return deadTooLong.link()
	}
	return URL{w.String(), at}.guarded()
}

// writePieces writes a path from which dot segments have been removed.
func (w *writer) writePieces(path *segment.Path) {
	w.Write(path.Front)
	w.WriteBytes(path.Middle)
	w.Write(path.Last)
	w.Write(path.Tail)
}

// An editor builds a URL in which one part is new. What is written to it takes
// the place of that part and its delimiter.
type editor struct {
	percent.Buffer
	old  URL
	part Part
	size int // of the old part
}

// open begins to replace one part of u, and has to be called before any write.
func (e *editor) open(u URL, part Part) {
	start, end := u.boundsWithDelimiter(part)
	e.old, e.part, e.size, e.Limited = u, part, end-start, true
	e.Replace(u.text, start, end)
}

func (e *editor) url() URL {
	if e.old.dead() || e.TooLong() {
		return e.old.orDead(deadTooLong)
	}
	return e.old.withEditedText(e.String(), e.part, e.size)
}

// delimiters holds what stands before and after each part.
var delimiters = [...]struct{ before, after string }{
	PartScheme: {"", ":"}, PartUserinfo: {"", "@"}, PartPort: {":", ""}, PartQuery: {"?", ""}, PartFragment: {"#", ""},
}

// replace returns u with text, which is already valid and encoded, as one part. It adds
// the delimiter, and any "//". Empty text removes the part.
func (u URL) replace(part Part, text string) URL {
	start, end := u.boundsWithDelimiter(part)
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
	case limit.Exceeded(totalLength(u.text, text) + int64(extra-(end-start))):
		return deadTooLong.link()
	case extra == 0:
		return u.withEditedText(u.text[:start]+text+u.text[end:], part, size)
	}
	return u.withEditedText(u.text[:start]+slashes+around.before+text+around.after+u.text[end:], part, size)
}

// overwritten is replace for the usual edit, in which no delimiter or guard comes or goes: u
// has an authority, the part is u.text[start:end], and the new text is not empty.
func (u URL) overwritten(part Part, start, end int, text string) URL {
	growth := len(text) - (end - start)
	switch {
	case text == u.text[start:end]:
		return u
	case limit.Exceeded(int64(len(u.text)) + int64(growth)):
		return deadTooLong.link()
	}
	return URL{u.text[:start] + text + u.text[end:], u.resized(part, growth)}
}

// withEditedText returns the URL of a text that differs from u's in one part, which had
// oldSize bytes.
func (u URL) withEditedText(text string, part Part, oldSize int) URL {
	growth := len(text) - len(u.text)
	v := URL{text, u.resized(part, growth)}
	switch present := oldSize+growth > 0; {
	case part == PartUserinfo:
		v.offsets = v.withAuthorityParts(present, u.hasPort())
	case part == PartPort:
		v.offsets = v.withAuthorityParts(u.hasUserinfo(), present)
	case part > PartPath:
		return v
	}
	if part < PartPath && !u.HasAuthority() {
		// The old guard may be needless now. If it is not, it is put back.
		if guard := len(u.Path()) - len(u.unguardedPath()); guard > 0 {
			v = URL{v.text[:v.pathStart()] + v.text[v.pathStart()+guard:], v.resized(PartPath, -guard)}
		}
	}
	return v.guarded()
}

// joinTexts returns the URL that has front's text up to keep, and then back's from resume.
// The two meet in the part seam, or just before it. For "../c?q" on "https://h/a/b/", the
// seam is in the path, between "https://h/a/" and "c?q".
func joinTexts(front URL, keep int, back URL, resume int, seam Part) URL {
	if limit.Exceeded(int64(keep) + int64(len(back.text)-resume)) {
		return deadTooLong.link()
	}
	return URL{front.text[:keep] + back.text[resume:], front.followedBy(back.offsets, seam, keep-resume)}.guarded()
}

// withResolvedPath returns the URL that has u's scheme and authority, a path, and the
// query and the fragment of ref.
func (u URL) withResolvedPath(path *segment.Path, ref URL) URL {
	front, back := u.text[:u.pathStart()], ref.text[ref.pathEnd():]
	if limit.Exceeded(totalLength(front, path.Front, path.Last, path.Tail, back) + int64(len(path.Middle))) {
		return deadTooLong.link()
	}
	text := front + path.Front + string(path.Middle) + path.Last + path.Tail + back
	return URL{text, u.followedBy(ref.offsets, PartPath, len(text)-len(ref.text))}.guarded()
}

// upToPath returns the scheme and the authority of u.
func (u URL) upToPath() URL {
	end := u.pathStart()
	return URL{u.text[:end], u.withEnds(end, end)}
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
	case limit.Exceeded(len(u.text) + len(guard)):
		return deadTooLong.link()
	}
	return URL{u.text[:u.pathStart()] + guard + u.text[u.pathStart():], u.resized(PartPath, len(guard))}
}

// guardFor returns what a path needs in front, when no authority stands there,
// so as not to be read as an authority (§3.3) or a scheme (§4.2).
func guardFor(path string, hasScheme bool) string {
	switch {
	case strings.HasPrefix(path, "//"):
		return "/."
	case !hasScheme && colonInFirstSegment(path) >= 0:
		return "./"
	}
	return ""
}

// withoutGuard undoes guardFor.
func withoutGuard(path string, hasScheme bool) string {
	const size = len("/.")
	if len(path) > size && path[:size] == guardFor(path[size:], hasScheme) {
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
