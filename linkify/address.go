package linkify

import (
	"strings"
	"unicode/utf8"

	"stdurl.example/url/internal/chars"
)

// An address is a link, or text that looks like one and is refused.
type address struct {
	host  string
	end   int
	sound bool // The host and the port are well-formed, though the host is not yet checked.
}

// userinfoEnd returns the index of the last "@" in what is left of an authority from
// text[i] on, or -1.
func (o opening) userinfoEnd(text string, i int) int {
	if strings.HasPrefix(text[i:], "/") {
		return -1
	}
	_, stop := o.readPart(text, i, authority, i)
	if at := strings.LastIndexByte(text[i:stop], '@'); at >= 0 {
		return i + at
	}
	return -1
}

// readAddress reads from a host at text[start:stop] to the end of the link.
func (o opening) readAddress(text string, start, stop int) address {
	// No host has an escape. Without this, "ex%61mple.com" would lead to "ex".
	if strings.HasPrefix(text[stop:], "%") || start == stop && strings.HasPrefix(text[stop:], "[") {
		return o.refusedAddress(text, stop)
	}
	host := o.trimHost(text[start:stop])
	if start+len(host) == stop && strings.HasPrefix(text[stop:], ":") {
		return o.readPort(text, host, stop)
	}
	if end := o.tailEnd(text, stop); end > stop && !strings.HasSuffix(text[start:stop], "..") {
		return address{text[start:stop], end, true}
	}
	return address{host, start + len(host), true}
}

var (
	digits   = chars.SetOf(chars.Digit)
	alphanum = chars.SetOf(chars.Alpha + chars.Digit)
)

// readPort reads from the colon after a host to the end of the link. That colon may
// also be the sentence's.
func (o opening) readPort(text, host string, colon int) address {
	after := text[colon+len(":"):]
	port := after[:digits.Span(after)]
	stop := colon + len(":") + len(port)
	next, _ := utf8.DecodeRuneInString(text[stop:])
	switch {
	case port == "" && strings.HasPrefix(after[alphanum.Span(after):], schemeMark):
		return address{host, colon, true} // Another link follows the colon.
	case isWordRune(next) && !isUnspaced(next):
		return o.refusedAddress(text, colon)
	case port != "":
		return address{host, o.tailEnd(text, stop), true}
	case strings.ContainsRune("+-$%{", next), strings.HasPrefix(after, "//"): // as in ":$PORT" and "http://http://h"
		return o.refusedAddress(text, colon)
	case next == '/':
		return address{host, o.tailEnd(text, stop), true}
	}
	return address{host, colon, true}
}

// refusedAddress reads an address whose authority is malformed at text[i], as far as
// a link could reach.
func (o opening) refusedAddress(text string, i int) address {
	_, stop := o.readPart(text, i, authority, i)
	return address{end: o.tailEnd(text, stop)}
}
