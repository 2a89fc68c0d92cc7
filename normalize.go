package url

import "strings"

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
// parameters, and an empty "?" or "#".
func (u URL) Normalize() URL {
	plain := isShortAndPlain(u.text)
	path, keepEscapes := u.Path(), plain || escapesAreNormal(u.text)
	if u.dead() || keepEscapes && path != "" && u.hasPlainPrefix() && (plain || !hasDots(path)) {
		return u
	}
	if !keepEscapes {
		path = normalEscapes(path)
	}
	var stack [8]string
	runs := append(stack[:0], path)
	switch {
	case path == "" && u.HasAuthority() && defaultPort(u.Scheme()) != "":
		runs[0] = "/"
	case !u.HasAuthority() && strings.HasPrefix(path, "/.//") && !hasDots(path[len("/."):]):
		// The only dot is a guard, which would be put back.
	case isRooted(path):
		runs = appendWithoutDots(stack[:0], path)
	}

	var w writer
	w.like = u.text
	for w.pass() {
		w.normalPrefix(u)
		w.writeAll(runs)
		if keepEscapes {
			w.copyFromQuery(u)
			continue
		}
		w.endPath()
		w.normalEscapes(u.text[u.pathEnd():u.queryEnd()], false)
		w.endQuery()
		w.normalEscapes(u.text[u.queryEnd():], false)
	}
	return w.url()
}

// Origin returns the scheme, host and port of u in normal form, as in
// "https://example.com". Without both a scheme and a host it returns the zero
// URL, and two of those are equal: check [URL.IsZero] before trusting a match.
func (u URL) Origin() URL {
	if u.dead() {
		return u
	}
	end := u.pathStart()
	u = URL{u.text[:end], u.head, pack(end, end)}.WithoutUserinfo()
	if hostPort := u.authorityText(); !u.IsAbs() || hostPort == "" || hostPort[0] == ':' {
		return URL{}
	}
	if u.hasPlainPrefix() {
		return u
	}
	var w writer
	w.like = u.text
	for w.pass() {
		w.normalPrefix(u)
		w.copyFromQuery(URL{})
	}
	return w.url()
}

// normalPrefixChars are those that stay in a scheme, "://" and a host.
var normalPrefixChars = setOf("abcdefghijklmnopqrstuvwxyz" + digit + "-._~:/" + subDelims)

// hasPlainPrefix reports whether what comes before the path is normal at a
// glance: no capital, escape, user info or IP literal, and no port to change.
func (u URL) hasPlainPrefix() bool {
	prefix := u.text[:u.pathStart()]
	if u.head&hasPort != 0 {
		if port := prefix[strings.LastIndexByte(prefix, ':')+1:]; normalPort(u.Scheme(), port) != port {
			return false
		}
	}
	_, known := scanWebPrefix(u.text)
	return normalPrefixChars.hasAll(prefix[known:])
}

// isShortAndPlain reports whether a URL of the usual length has no "%" and no
// "/.". There, one pass with no early exit beats two searches.
func isShortAndPlain(s string) bool {
	if len(s) < 17 || len(s) > 81 {
		return false
	}
	last := s[len(s)-17:]
	plain := plainBits(last) & plainBits(last[8:])
	for i := 0; i < len(s)-17; i += 16 {
		block := s[i : i+17]
		plain &= plainBits(block) & plainBits(block[8:])
	}
	return plain&topBits == topBits
}

// plainBits has the top bit of each of 8 bytes that starts neither "%" nor "/.".
func plainBits(s string) uint64 {
	return nonZero(unlikeSlashDot(word8(s), word8(s[1:]))) & nonZero(word8(s)^everyByte*'%')
}

func escapesAreNormal(s string) bool {
	for i := indexOrEnd(s, '%'); i < len(s); i = nextPercent(s, i+len("%XX")) {
		if s[i+1] >= 'a' || s[i+2] >= 'a' || unreservedChars.has(escapedByte(s, i)) {
			return false
		}
	}
	return true
}

// normalPrefix writes all that comes before u's path, in normal form.
func (w *writer) normalPrefix(u URL) {
	if u.IsAbs() {
		w.writeLower(u.Scheme())
		w.endScheme()
	}
	if u.HasAuthority() {
		a := u.Authority()
		w.startAuthority()
		if a.HasUserinfo() {
			w.normalEscapes(a.Userinfo(), false)
			w.endUserinfo()
		}
		if isIPv6Literal(a.Host()) {
			addr, _ := a.Addr()
			var text [len("[ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff]")]byte
			for _, c := range append(addr.AppendTo(append(text[:0], '[')), ']') {
				w.writeByte(c)
			}
		} else {
			w.normalEscapes(a.Host(), true)
		}
		w.port(normalPort(u.Scheme(), a.portText()))
	}
	w.startPath()
}

func normalPort(scheme, port string) string {
	for len(port) > 1 && port[0] == '0' {
		port = port[1:]
	}
	if port == "" || port == defaultPort(scheme) {
		return ""
	}
	return port
}

// defaultPort returns "" for all but the web's schemes.
func defaultPort(scheme string) string {
	var folded [len("https")]byte
	if len(scheme) > len(folded) {
		return ""
	}
	for i := range len(scheme) {
		folded[i] = lower(scheme[i])
	}
	switch string(folded[:len(scheme)]) {
	case "http", "ws":
		return "80"
	case "https", "wss":
		return "443"
	case "ftp":
		return "21"
	}
	return ""
}

func normalEscapes(s string) string {
	if escapesAreNormal(s) {
		return s
	}
	var b buffer
	b.like = s
	for b.pass() {
		b.normalEscapes(s, false)
	}
	return b.finish()
}

// normalEscapes writes valid text with each escape as PercentEncode has it.
func (b *buffer) normalEscapes(s string, toLower bool) {
	for {
		i := nextPercent(s, 0)
		if toLower {
			b.writeLower(s[:i])
		} else if i > 0 {
			b.write(s[:i])
		}
		if i == len(s) {
			return
		}
		switch c := escapedByte(s, i); {
		case !unreservedChars.has(c):
			b.writeEscape(c)
		case toLower:
			b.writeByte(lower(c))
		default:
			b.writeByte(c)
		}
		s = s[i+len("%XX"):]
	}
}

func (b *buffer) writeLower(s string) {
	if normalPrefixChars.hasAll(s) {
		b.write(s)
		return
	}
	for i := range len(s) {
		b.writeByte(lower(s[i]))
	}
}
