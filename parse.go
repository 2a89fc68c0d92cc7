package url

import "strings"

// Parse reads a URL or a relative reference. It accepts exactly the
// URI-reference of RFC 3986, less a port above 65535, and keeps the text as it
// is, except that an empty port loses its colon. An error is a [*ParseError]
// for the first byte at fault.
//
// For text that a person typed or that a page holds, use [ParseLenient].
func Parse(s string) (URL, error) {
	if len(s) > maxText {
		return URL{}, tooLongError()
	}
	schemeEnd, start := scanWebPrefix(s)
	if start == 0 {
		schemeEnd, start = scanPrefix(s)
	}
	pathStart := start
	if start > schemeEnd {
		pathStart += indexOrEnd(s[start:], '/')
	}
	found := marksIn(s[start:])

	queryEnd := len(s)
	if found&markHash != 0 {
		queryEnd = strings.IndexByte(s, '#')
		if strings.IndexByte(s[queryEnd+1:], '#') >= 0 {
			found |= markRefused
		}
	}
	pathEnd := queryEnd
	if found&markQuestion != 0 {
		pathEnd = min(pathEnd, strings.IndexByte(s, '?'))
	}
	if found&markPercent != 0 && !escapesAreWhole(s) {
		found |= markRefused
	}

	u := URL{s, pack(schemeEnd, min(pathStart, pathEnd)), pack(pathEnd, queryEnd)}
	if found&(markRefused|markBracket|markColon|markAt) != 0 {
		return u.scanMarked(found)
	}
	return u, nil
}

// MustParse is [Parse] for constants: it panics on an error.
func MustParse(s string) URL {
	u, err := Parse(s)
	if err != nil {
		panic(err)
	}
	return u
}

// ParseAuthority reads an authority without its "//", such as "ada@h:8080" or
// the value of a Host header, by the rules of [Parse].
func ParseAuthority(s string) (Authority, error) {
	if len(s) > maxText {
		return Authority{}, tooLongError()
	}
	a, err := scanAuthority(s, 0, len(s), markAt|markColon|markRefused)
	if err != nil {
		return Authority{}, err
	}
	if a.portText() == "" {
		a.text = a.text[:a.hostEnd]
	}
	return a, nil
}

// scanWebPrefix is scanPrefix for the usual schemes, and gives 0 for others.
func scanWebPrefix(s string) (schemeEnd, end int) {
	if len(s) < 8 {
		return 0, 0
	}
	if s[:8] == "https://" {
		return 6, 8
	}
	if s[:7] == "http://" || s[:7] == "file://" {
		return 5, 7
	}
	return 0, 0
}

// scanPrefix passes a scheme with its colon, and then the "//" of an authority.
func scanPrefix(s string) (schemeEnd, end int) {
	if n := schemeLength(s); n > 0 && n < len(s) && s[n] == ':' {
		schemeEnd = n + 1
	}
	if strings.HasPrefix(s[schemeEnd:], "//") {
		return schemeEnd, schemeEnd + len("//")
	}
	return schemeEnd, schemeEnd
}

// schemeLength returns how much of the start of s could be a scheme (§3.1).
func schemeLength(s string) int {
	if s == "" || !isAlpha(s[0]) {
		return 0
	}
	return schemeChars.span(s)
}

// scanMarked finishes Parse for text with bytes that are valid only in some
// places. The parts are cut, but not yet known to be valid.
func (u URL) scanMarked(found marks) (URL, error) {
	var a Authority
	if u.HasAuthority() {
		var err *ParseError
		if a, err = scanAuthority(u.text, u.schemeEnd()+len("//"), u.pathStart(), found); err != nil {
			return URL{}, err
		}
		u.head |= a.flags()
	} else if !u.IsAbs() && found&markColon != 0 {
		if err := checkFirstSegment(u); err != nil {
			return URL{}, err
		}
	}
	if found&markRefused != 0 || found&markBracket != 0 && marksIn(u.text[u.pathStart():])&markBracket != 0 {
		if err := checkAfterAuthority(u); err != nil {
			return URL{}, err
		}
	}
	if a.hostEnd+len(":") == len(a.text) {
		return u.withAuthority(Authority{a.text[:a.hostEnd], a.hostStart, a.hostEnd}), nil // §6.2.3
	}
	return u, nil
}

func escapesAreWhole(s string) bool {
	for {
		i := strings.IndexByte(s, '%')
		if i < 0 {
			return true
		}
		for s = s[i:]; s != "" && s[0] == '%'; s = s[len("%XX"):] { // escapes come in runs
			if !isEscape(s, 0) {
				return false
			}
		}
	}
}

// scanAuthority cuts and checks s[start:end] (§3.2). It skips the steps whose
// marks were not found.
func scanAuthority(s string, start, end int, found marks) (Authority, *ParseError) {
	hostStart := start
	if found&markAt != 0 {
		hostStart += strings.IndexByte(s[start:end], '@') + 1
	}
	hostEnd := end
	if found&(markColon|markBracket) != 0 {
		hostEnd = hostStart + hostLength(s[hostStart:end])
	}
	if found&(markRefused|markBracket) != 0 && hostStart > start {
		if err := checkChars(PartUserinfo, s, start, hostStart-len("@")); err != nil {
			return Authority{}, err
		}
	}
	if found&(markRefused|markBracket) != 0 || hostStart > start { // a second "@" has no mark
		if err := checkHostText(s, hostStart, hostEnd); err != nil {
			return Authority{}, err
		}
	}
	if hostEnd < end {
		if err := checkPortText(s[hostEnd+1 : end]); err != nil {
			return Authority{}, err.from(hostEnd + 1)
		}
	}
	return Authority{s[start:end], hostStart - start, hostEnd - start}, nil
}

// hostLength returns the index of the colon before the port, or else the end.
func hostLength(hostPort string) int {
	i := 0
	if isIPLiteral(hostPort) {
		i = indexOrEnd(hostPort, ']')
	}
	return i + indexOrEnd(hostPort[i:], ':')
}
