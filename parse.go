package url

import (
	"strings"

	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/limit"
	"stdurl.example/url/internal/locate"
)

// Parse reads a URL or a relative reference. It accepts exactly the
// URI-reference of RFC 3986, less the departures that the package comment lists.
// It keeps the text as it is, except that an empty port loses its colon. An error
// is a [*ParseError] for the first byte at fault.
//
// For text that a person typed or that a page holds, use [ParseLenient].
func Parse(s string) (URL, error) {
	if len(s) > limit.Text {
		return URL{}, tooLongError()
	}
	schemeEnd, start := scanWebPrefix(s)
	if start == 0 {
		schemeEnd, start = locate.Prefix(s)
	}
	found := chars.MarksIn(s[start:])
	pathStart := start
	if start > schemeEnd {
		pathStart += chars.IndexOrEnd(s[start:], '/')
	}
	if found&(chars.MarkSuspect|chars.MarkColonOrAt|chars.MarkQuestion|chars.MarkHash) == 0 {
		return URL{s, offsetsAt(schemeEnd, pathStart, len(s), len(s))}, nil
	}

	queryEnd := len(s)
	if found&chars.MarkHash != 0 {
		queryEnd = strings.IndexByte(s, '#')
		if strings.IndexByte(s[queryEnd+1:], '#') >= 0 {
			found |= chars.MarkSuspect
		}
	}
	pathEnd := queryEnd
	if found&chars.MarkQuestion != 0 {
		pathEnd = min(pathEnd, strings.IndexByte(s, '?'))
	}

	u := URL{s, offsetsAt(schemeEnd, min(pathStart, pathEnd), pathEnd, queryEnd)}
	if found&(chars.MarkSuspect|chars.MarkColonOrAt) != 0 {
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

// ParseAuthority reads an authority without its "//", such as "ada@h:8080", by the
// rules of [Parse]. A Host header may not have user info, so for one, also check
// [Authority.HasUserinfo].
func ParseAuthority(s string) (Authority, error) {
	if len(s) > limit.Text {
		return Authority{}, tooLongError()
	}
	a, err := scanAuthority(s, 0, len(s), chars.MarkSuspect)
	if err != nil {
		return Authority{}, err.inAuthorityOf(s)
	}
	if a.portText() == "" {
		a.text = a.text[:a.hostEnd]
	}
	return a, nil
}

// scanWebPrefix is locate.Prefix for the usual schemes, and gives 0 for others.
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

// scanMarked finishes Parse for text with bytes that are valid only in some
// places. The parts are cut, but not yet known to be valid.
func (u URL) scanMarked(found chars.Marks) (URL, error) {
	var a Authority
	if u.HasAuthority() {
		var err *ParseError
		if a, err = scanAuthority(u.text, u.schemeEnd()+len("//"), u.pathStart(), found); err != nil {
			return URL{}, err.inAuthorityOf(u.text)
		}
		if len(a.text) == len("C:") && isDrive(u.Scheme(), a.text) {
			return URL{}, hostError(len("file://"), reasonDrive)
		}
		u.offsets = u.having(a.HasUserinfo(), a.hasColon())
	} else if err := validateFirstSegment(u); err != nil {
		return URL{}, err
	}
	hasEmptyPort := a.hostEnd+len(":") == len(a.text)
	if hasEmptyPort && strings.Contains(u.text[u.pathStart():], "@") {
		return URL{}, spilledPasswordError(u.pathStart())
	}
	// An IP literal's brackets are suspect too, and often nothing else is.
	if found&chars.MarkSuspect != 0 && (!isIPLiteral(a.Host()) || chars.MarksIn(u.text[u.pathStart():])&(chars.MarkSuspect|chars.MarkHash) != 0) {
		if err := validateAfterAuthority(u); err != nil {
			return URL{}, err
		}
	}
	if hasEmptyPort {
		return u.replace(PartPort, ""), nil // §6.2.3
	}
	return u, nil
}

// scanAuthority cuts and checks s[start:end] (§3.2).
func scanAuthority(s string, start, end int, found chars.Marks) (Authority, *ParseError) {
	a := cutAuthority(s[start:end])
	hostStart, hostEnd := start+a.hostStart, start+a.hostEnd
	if found&chars.MarkSuspect != 0 && hostStart > start {
		if err := validateChars(PartUserinfo, s, start, hostStart-len("@")); err != nil {
			return Authority{}, err
		}
	}
	if found&chars.MarkSuspect != 0 || hostStart > start { // a second "@" is not suspect
		if err := validateHost(s, hostStart, hostEnd); err != nil {
			return Authority{}, err
		}
	}
	if hostEnd < end {
		if err := validatePort(s[hostEnd+1 : end]); err != nil {
			return Authority{}, err.from(hostEnd + 1)
		}
	}
	return a, nil
}
