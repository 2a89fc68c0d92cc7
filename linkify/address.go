package linkify

import (
	"strings"
	"unicode/utf8"

	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/locate"
)

// An address is a link, or text that looks like one and is refused.
type address struct {
	host         string
	end          int
	isWellFormed bool // The host and the port are well-formed, though the host is not yet checked.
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
	run := text[start:stop]
	host := o.trimHost(run)
	if stop == len(text) {
		return address{host, start + len(host), true}
	}
	switch next := text[stop]; {
	case next == ':' && len(host) == len(run):
		return o.readPort(text, host, stop)
	case partBegunBy(rune(next)) != authority:
		if end := o.tailEnd(text, stop); end > stop && !strings.HasSuffix(run, "..") {
			return address{run, end, true}
		}
	case run == "", o.runsOn(text, stop):
		return o.refusedAddress(text, stop)
	default:
		if rest := restOfHost(run, text, stop); rest >= 0 {
			return o.refusedAddress(text, rest)
		}
	}
	return address{host, start + len(host), true}
}

// runsOn reports whether more of a word follows the host or the port that ends at text[i].
// A link that ended there would lead to "ex" for "ex%61mple.com", to "api" for
// "api.{region}.com", or to port 8 for ":8o".
func (o opening) runsOn(text string, i int) bool {
	last, _ := utf8.DecodeLastRuneInString(text[:i])
	next, _ := utf8.DecodeRuneInString(text[i:])
	if next == '%' || last == '.' && (next == '{' || next == '$') {
		return true
	}
	return !isUnspaced(last) && !isUnspaced(next) && o.trimHost(text[i:nameEnd(text, i)]) != ""
}

var alphanum = chars.SetOf(chars.Alpha + chars.Digit)

// cutPort cuts a colon, and any digits after it, from the start of s.
func cutPort(s string) (port, rest string) {
	if rest, ok := strings.CutPrefix(s, ":"); ok {
		n := chars.Digits.Span(rest)
		return rest[:n], rest[n:]
	}
	return "", s
}

// isTooLarge saves the parser from allocating an error for a port above 65535.
func isTooLarge(port string) bool {
	n, _ := locate.ReadPort(port)
	return n > locate.MaxPort
}

// readPort reads from the colon after a host to the end of the link. That colon may
// also be the sentence's.
func (o opening) readPort(text, host string, colon int) address {
	port, rest := cutPort(text[colon:])
	stop := len(text) - len(rest)
	secondPort, _ := cutPort(rest)
	switch word := alphanum.Span(rest); {
	case port == "" && strings.HasPrefix(rest[word:], schemeMark):
		// Another link follows the colon.
	case o.runsOn(text, stop), secondPort != "", isTooLarge(port):
		return o.refusedAddress(text, colon)
	case port == "" && (beginsWithAny(rest, "+${") || strings.HasPrefix(rest, "//")):
		return o.refusedAddress(text, colon) // as in "http://h:$PORT" and "http://https://h"
	case port != "", strings.HasPrefix(rest, "/"):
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

func beginsWithAny(s, set string) bool { return s != "" && strings.IndexByte(set, s[0]) >= 0 }

func endsInAny(s, set string) bool { return s != "" && strings.IndexByte(set, s[len(s)-1]) >= 0 }
