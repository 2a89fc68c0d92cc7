package url

import (
	"cmp"
	"errors"
)

// Parts holds the values of a [Link], none of them encoded. An empty field is
// left out.
type Parts struct {
	User, Password string
	Port           Port
	Path           Path
	Query          Params
	Fragment       string
}

// A Path is a list of segments, not encoded. A "/" in one is part of its value.
type Path []string

// Link returns the URL with the given parts, each value encoded for the part
// that it is in. It runs [CheckScheme] and [CheckHost] itself.
//
// A bad scheme or host, or a segment that [URL.Join] would refuse, gives the dead
// link (see [URL.Err]). For a final "/", add JoinRaw("/").
func Link(scheme Scheme, host Host, parts Parts) URL {
	if checkScheme(string(scheme)) != nil {
		return deadScheme.link()
	}
	hostText, dead := hostOrDead(host)
	if dead = cmp.Or(dead, judgeSegments(parts.Path), judgeParams(parts.Query)); dead != alive {
		return dead.link()
	}
	var w writer
	b := &w.Buffer
	w.open()
	hasUserinfo := parts.User != "" || parts.Password != ""
	w.Write(string(scheme))
	w.Byte(':')
	w.Byte('/')
	w.Byte('/')
	if hasUserinfo {
		writeCredentials(b, parts.User, parts.Password)
	}
	w.Write(hostText)
	if parts.Port.set {
		writePort(b, parts.Port)
	}
	pathStart := w.Len()
	writeSegments(b, parts.Path, true)
	pathEnd := w.Len()
	writeQuery(b, parts.Query)
	queryEnd := w.Len()
	writeFragment(b, parts.Fragment)
	return w.url(offsetsAt(len(scheme)+len(":"), pathStart, pathEnd, queryEnd).having(hasUserinfo, parts.Port.set))
}

// hostOrDead is CheckHost for a writer.
func hostOrDead(host Host) (string, deadEnd) {
	switch text, err := checkHost(string(host)); {
	case err == nil:
		return text, alive
	case errors.Is(err, ErrTooLong):
		return "", deadTooLong
	case endsInPort(string(host)):
		return "", deadHostPort
	}
	return "", deadHost
}

// LinkPath returns a path on this site, by the rules of [Link]. No segments
// give "/". The result is always local, or else the dead link.
func LinkPath(segments ...string) URL {
	if dead := judgeSegments(segments); dead != alive {
		return dead.link()
	}
	var w writer
	w.open()
	writePath(&w.Buffer, segments)
	return w.url(offsetsAt(0, 0, w.Len(), w.Len()))
}
