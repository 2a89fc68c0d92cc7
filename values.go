package url

import (
	"strconv"

	"stdurl.example/url/internal/limit"
	"stdurl.example/url/internal/percent"
	"stdurl.example/url/internal/segment"
)

// These write values into their parts, for Link and for the edits. Each has a
// twin that announces its size, which has to be called before any write.

func expectCredentials(b *percent.Buffer, user, password string) {
	b.Allow(len(":@"))
	b.Expect(userinfoEncoding, user)
	b.Expect(userinfoEncoding, password)
}

func writeCredentials(b *percent.Buffer, user, password string) {
	if user == "" && password == "" {
		return
	}
	b.Encode(userinfoEncoding, user)
	if password != "" {
		b.Byte(':')
		b.Encode(userinfoEncoding, password)
	}
	b.Byte('@')
}

func writePort(b *percent.Buffer, p Port) {
	if p.set {
		var text [len(":65535")]byte
		b.WriteBytes(strconv.AppendUint(append(text[:0], ':'), uint64(p.number), 10))
	}
}

// judgeSegments is the one test of values that are to be segments.
func judgeSegments(values []string) deadEnd {
	var size int64
	for _, value := range values {
		switch size += int64(len(value)); {
		case size > limit.Text:
			return deadTooLong
		case value == "." || segment.Climbs(value):
			return deadDotSegment
		case segment.Vanishes(value):
			return deadEmptySegment
		}
	}
	return alive
}

func expectSegments(b *percent.Buffer, values []string) {
	b.Allow(len(values))
	for _, value := range values {
		b.Expect(segmentEncoding, value)
	}
}

func writeSegments(b *percent.Buffer, values []string, leadingSlash bool) {
	for i, value := range values {
		if i > 0 || leadingSlash {
			b.Byte('/')
		}
		b.Encode(segmentEncoding, value)
	}
}

func expectParams(b *percent.Buffer, t *percent.Table, params Params) {
	b.Allow(len("&=") * len(params))
	for i := range params {
		b.Expect(t, params[i].Key)
		b.Expect(t, params[i].Value)
	}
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

func expectFragment(b *percent.Buffer, text string) {
	b.Allow(len("#"))
	b.Expect(fragmentEncoding, text)
}

func writeFragment(b *percent.Buffer, text string) {
	if text != "" {
		b.Byte('#')
		b.Encode(fragmentEncoding, text)
	}
}
