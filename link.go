package url

import (
	"cmp"
	"errors"
	"strings"

	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/limit"
	"stdurl.example/url/internal/percent"
	"stdurl.example/url/internal/segment"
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
	if dead = cmp.Or(dead, checkSegments(parts.Path), checkParams(parts.Query)); dead != alive {
		return dead.link()
	}
	var w writer
	b := &w.Buffer
	w.open()
	hasUserinfo := parts.User != "" || parts.Password != ""
	w.Write(string(scheme))
	w.Write("://")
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
	return w.url(offsetsAt(len(scheme)+len(":"), pathStart, pathEnd, queryEnd).withAuthorityParts(hasUserinfo, parts.Port.set))
}

// hostOrDead is CheckHost for a writer.
func hostOrDead(host Host) (string, deadReason) {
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

// LinkPath returns a path on this site, by the rules of [Link]. With no segments, it
// returns "/". The result is always local, or else the dead link.
func LinkPath(segments ...string) URL {
	if dead := checkSegments(segments); dead != alive {
		return dead.link()
	}
	var w writer
	w.open()
	writePath(&w.Buffer, segments)
	return w.url(offsetsAt(0, 0, w.Len(), w.Len()))
}

// segmentValueChars stay as they are in a value that becomes a segment. Unlike
// EncodeSegment, this leaves out ";", at which a servlet container cuts, ",", at which a
// Link header is split, and "+", which S3 reads as a space.
const segmentValueChars = chars.Unreserved + "!$&'()*=:@"

var (
	segmentValueEncoding = percent.Keeping(segmentValueChars)
	pathValueEncoding    = percent.Keeping(segmentValueChars + "/")
)

func writeCredentials(b *percent.Buffer, user, password string) {
	b.Encode(userinfoEncoding, user)
	if password != "" {
		b.Byte(':')
		b.Encode(userinfoEncoding, password)
	}
	b.Byte('@')
}

func writePort(b *percent.Buffer, p Port) {
	var text [len(":65535")]byte
	b.WriteBytes(p.append(append(text[:0], ':')))
}

// checkSegments returns why the values cannot be written as segments, or alive if they
// can.
func checkSegments(values []string) deadReason {
	var size int64
	for _, value := range values {
		switch size += int64(len(value)); {
		case limit.Exceeded(size):
			return deadTooLong
		case segment.Climbs(value):
			return deadDotSegment
		case !segment.Vanishes(value):
		case value == ".":
			return deadDotSegment
		default:
			return deadEmptySegment
		}
	}
	return alive
}

// checkParams refuses a list that is past a limit before any of it is written.
func checkParams(params Params) deadReason {
	if len(params) > limit.Params {
		return deadTooManyParams
	}
	var size int64
	for i := range params {
		size += int64(len(params[i].Key)) + int64(len(params[i].Value))
	}
	if limit.Exceeded(size) {
		return deadTooLong
	}
	return alive
}

func writeSegments(b *percent.Buffer, values []string, leadingSlash bool) {
	for i, value := range values {
		if i > 0 || leadingSlash {
			b.Byte('/')
		}
		b.Encode(segmentValueEncoding, value)
	}
}

// writePath writes a whole path, which is "/" if it has no segments.
func writePath(b *percent.Buffer, values []string) {
	b.Byte('/')
	writeSegments(b, values, false)
}

func writeQuery(b *percent.Buffer, params Params) {
	if len(params) > 0 {
		b.Byte('?')
		writeParams(b, queryPartEncoding, params, omitEqualsIfBare)
	}
}

// An equalsRule says whether a bare key gets an "=".
type equalsRule bool

const (
	omitEqualsIfBare  equalsRule = false
	alwaysWriteEquals equalsRule = true
)

func writeParams(b *percent.Buffer, t *percent.Table, params Params, style equalsRule) {
	for i := range params {
		if i > 0 {
			b.Byte('&')
		}
		writeParam(b, t, &params[i], style)
	}
}

func writeParam(b *percent.Buffer, t *percent.Table, p *Param, style equalsRule) {
	b.Encode(t, p.Key)
	if !p.Bare || p.Value != "" || p.Key == "" || style == alwaysWriteEquals {
		b.Byte('=')
		b.Encode(t, p.Value)
	}
}

func writeFragment(b *percent.Buffer, text string) {
	if text == "" {
		return
	}
	for b.Byte('#'); ; b.Escape('/') {
		i := nextCleanedSlash(text, 0)
		if b.Encode(fragmentEncoding, text[:i]); i == len(text) {
			return
		}
		text = text[i+len("/"):]
	}
}

// nextCleanedSlash returns the index of the first "/" from i on that stands before
// another, or before a piece "." or "..", or else len(text). http.Redirect cleans a
// fragment as if it were path, so "/docs#/../../admin" would lead to "/admin".
func nextCleanedSlash(text string, i int) int {
	for ; ; i++ {
		if i += chars.IndexOrEnd(text[i:], '/'); i == len(text) {
			return i
		}
		next := text[i+len("/"):]
		rest := strings.TrimPrefix(strings.TrimPrefix(next, "."), ".")
		if isRooted(rest) || len(rest) < len(next) && (rest == "" || rest[0] == '?') {
			return i
		}
	}
}
