package url

import (
	"strings"
	"unicode/utf8"

	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/locate"
	"stdurl.example/url/internal/percent"
	"stdurl.example/url/internal/segment"
)

// Normalize returns the normal form of u, by RFC 3986 §6.2.2 and §6.2.3. Two
// URLs with the same normal form name the same resource.
//
// It decodes unreserved bytes, writes the scheme and the host in lower case and
// hex digits in upper case, and removes dot segments from a path that begins
// with "/". An IPv6 address is written as package netip writes it, and a port
// without leading zeros. For http, https, ws, wss and ftp it drops the default
// port, and writes an empty path after an authority as "/".
//
// It keeps whatever a server could tell apart: "%2F", "//", the order of
// parameters, and an empty "?" or "#". From ":~:" on in a fragment, where browsers
// tell "%2D" from "-", it only writes hex digits in upper case.
func (u URL) Normalize() URL {
	if u.dead() {
		return u
	}
	lacksEscapesAndDots := chars.LacksEscapeAndSlashDot(u.text)
	path, keepEscapes := u.Path(), lacksEscapesAndDots || escapesAreNormal(u.text)
	if keepEscapes && path != "" && u.hasNormalPrefix() && (lacksEscapesAndDots || !segment.HasDots(path)) {
		return u
	}
	if !keepEscapes {
		path = normalEscapes(path)
	}
	var scratch segment.Scratch
	clean := segment.Path{Tail: path}
	switch {
	case path == "" && u.HasAuthority() && locate.DefaultPort(u.Scheme()) != "":
		clean.Tail = "/"
	// A path whose only dot segment is its guard is left alone, since the guard would be added again.
	case isRooted(path) && (u.HasAuthority() || segment.HasDots(withoutGuard(path, true))):
		clean = segment.RemoveDots("", path, scratch[:])
	}

	var w writer
	w.open()
	at := w.normalPrefix(u)
	w.writePieces(&clean)
	pathEnd := w.Len()
	if keepEscapes {
		w.Resume(u.pathEnd())
		return w.url(at.withEnds(pathEnd, pathEnd+u.queryEnd()-u.pathEnd()))
	}
	writeNormal(&w.Buffer, u.text[u.pathEnd():u.queryEnd()], false)
	queryEnd, directives := w.Len(), u.directivesStart()
	writeNormal(&w.Buffer, u.text[u.queryEnd():directives], false)
	writeUpperEscapes(&w.Buffer, u.text[directives:])
	return w.url(at.withEnds(pathEnd, queryEnd))
}

// directivesStart returns where the fragment has ":~:", or else the end.
func (u URL) directivesStart() int {
	before, _, _ := strings.Cut(u.text[u.queryEnd():], ":~:")
	return u.queryEnd() + len(before)
}

// normalPrefixChars are those that stay in a scheme, "://" and a host.
var normalPrefixChars = chars.SetOf("abcdefghijklmnopqrstuvwxyz" + chars.Digit + "-._~:/" + chars.SubDelims)

// hasNormalPrefix reports whether what comes before the path is normal at a
// glance: no capital, escape, user info or IP literal, and no port to change.
func (u URL) hasNormalPrefix() bool {
	prefix := u.text[:u.pathStart()]
	if u.hasPort() {
		if port := prefix[strings.LastIndexByte(prefix, ':')+1:]; normalPort(u.Scheme(), port) != port {
			return false
		}
	}
	_, known := scanWebPrefix(u.text)
	return normalPrefixChars.HasAll(prefix[known:])
}

var unreservedChars = chars.SetOf(chars.Unreserved)

func escapesAreNormal(s string) bool {
	for i := chars.IndexOrEnd(s, '%'); i < len(s); i = percent.Next(s, i+percent.Size) {
		if s[i+1] >= 'a' || s[i+2] >= 'a' || unreservedChars.Has(percent.Escaped(s, i)) {
			return false
		}
	}
	return true
}

// lowerCaseEncoding writes a scheme or a host in lower case.
var lowerCaseEncoding = func() *percent.Table {
	t := new(percent.Table)
	for c := range byte(utf8.RuneSelf) {
		t.Respell(c, chars.Lower(c))
	}
	return t
}()

// normalPrefix starts a text that takes the place of u's, with all that comes
// before the path in normal form. It returns the offsets of that much.
func (w *writer) normalPrefix(u URL) offsets {
	const longestAddress = len("ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff")
	w.Replace(u.text, 0, len(u.text))
	a := u.Authority()
	w.Encode(lowerCaseEncoding, u.text[:u.pathStart()-len(a.text)])
	if a.HasUserinfo() {
		writeNormal(&w.Buffer, a.text[:a.hostStart], false)
	}
	if isIPv6Literal(a.Host()) {
		addr, _ := a.Addr()
		var text [len("[]") + longestAddress]byte
		w.WriteBytes(append(addr.AppendTo(append(text[:0], '[')), ']'))
	} else {
		writeNormal(&w.Buffer, a.Host(), true)
	}
	port := normalPort(u.Scheme(), a.portText())
	if port != "" {
		w.Byte(':')
		w.Write(port)
	}
	return offsetsAt(u.schemeEnd(), w.Len(), w.Len(), w.Len()).withAuthorityParts(a.HasUserinfo(), port != "")
}

func normalEscapes(s string) string {
	if escapesAreNormal(s) {
		return s
	}
	var b percent.Buffer
	writeNormal(&b, s, false)
	return b.String()
}

// writeNormal writes valid text with each escape as PercentEncode has it.
func writeNormal(b *percent.Buffer, s string, toLower bool) {
	for {
		i := percent.Next(s, 0)
		if toLower {
			b.Encode(lowerCaseEncoding, s[:i])
		} else {
			b.Write(s[:i])
		}
		if i == len(s) {
			return
		}
		switch c := percent.Escaped(s, i); {
		case !unreservedChars.Has(c):
			b.Escape(c)
		case toLower:
			b.Byte(chars.Lower(c))
		default:
			b.Byte(c)
		}
		s = s[i+percent.Size:]
	}
}

func writeUpperEscapes(b *percent.Buffer, s string) {
	for i := percent.Next(s, 0); i < len(s); i = percent.Next(s, 0) {
		b.Write(s[:i])
		b.Escape(percent.Escaped(s, i))
		s = s[i+percent.Size:]
	}
	b.Write(s)
}

func normalPort(scheme, port string) string {
	if port = locate.WithoutLeadingZeros(port); port == locate.DefaultPort(scheme) {
		return ""
	}
	return port
}
