package url

import (
	"strings"

	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/limit"
	"stdurl.example/url/internal/percent"
	"stdurl.example/url/internal/segment"
)

// These write values into their parts, for Link and for the edits.

// A segment also has escapes for ";", at which a servlet container cuts, for ",",
// at which a Link header is split, and for "+", which S3 reads as a space.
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

// judgeSegments is the one test of values that are to be segments.
func judgeSegments(values []string) deadEnd {
	var size int64
	for _, value := range values {
		switch size += int64(len(value)); {
		case size > limit.Text:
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

// judgeParams refuses a list that is past a limit before any of it is written.
func judgeParams(params Params) deadEnd {
	if len(params) > limit.Params {
		return deadTooManyParams
	}
	var size int64
	for i := range params {
		size += int64(len(params[i].Key)) + int64(len(params[i].Value))
	}
	if size > limit.Text {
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
		writeParams(b, queryPartEncoding, params, bareKeys)
	}
}

// A bareStyle says whether a bare key gets an "=".
type bareStyle bool

const (
	bareKeys    bareStyle = false
	everyEquals bareStyle = true
)

func writeParams(b *percent.Buffer, t *percent.Table, params Params, style bareStyle) {
	for i := range params {
		if i > 0 {
			b.Byte('&')
		}
		writeParam(b, t, &params[i], style)
	}
}

func writeParam(b *percent.Buffer, t *percent.Table, p *Param, style bareStyle) {
	b.Encode(t, p.Key)
	if !p.Bare || p.Value != "" || p.Key == "" || style == everyEquals {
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
