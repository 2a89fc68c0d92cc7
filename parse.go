package url

import (
	"net/netip"
	"strings"

	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/limit"
	"stdurl.example/url/internal/locate"
	"stdurl.example/url/internal/percent"
)

// Parse reads a URL or a relative reference. It accepts exactly the
// URI-reference of RFC 3986, less the departures that the package comment lists.
// It keeps the text as it is, except that an empty port loses its colon. An error
// is a [*ParseError] for the first byte at fault.
//
// For text that a person typed or that a page holds, use [ParseLenient].
func Parse(s string) (URL, error) {
	if limit.Exceeded(len(s)) {
		return URL{}, tooLongError()
	}
	schemeEnd, start := scanWebPrefix(s)
	if start == 0 {
		schemeEnd, start = locate.Prefix(s)
	}
	pathStart, pathEnd, queryEnd, found := chars.Survey(s[start:])
	if start == schemeEnd { // there is no authority
		pathStart = 0
	}
	u := URL{s, offsetsAt(schemeEnd, start+pathStart, start+pathEnd, start+queryEnd)}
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
	if limit.Exceeded(len(s)) {
		return Authority{}, tooLongError()
	}
	a, err := scanAuthority(s, 0, len(s), chars.MarkSuspect)
	if err != nil {
		return Authority{}, err.withLikelyCause(s)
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
			return URL{}, err.withLikelyCause(u.text)
		}
		if isDrive(u.Scheme(), a.text) {
			return URL{}, hostError(len("file://"), reasonDrive)
		}
		u.offsets = u.withAuthorityParts(a.HasUserinfo(), a.hasColon())
	} else if err := checkFirstSegment(u); err != nil {
		return URL{}, err
	}
	hasEmptyPort := a.hostEnd+len(":") == len(a.text)
	if hasEmptyPort && strings.Contains(u.text[u.pathStart():], "@") {
		return URL{}, spilledPasswordError(u.pathStart())
	}
	// An IP literal's brackets set MarkSuspect too. So for such a host, the rest is checked
	// only if it is suspect by itself.
	if isIPLiteral(a.Host()) {
		_, _, _, found = chars.Survey(u.text[u.pathStart():])
	}
	if found&chars.MarkSuspect != 0 {
		if err := checkAfterAuthority(u); err != nil {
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
		if err := checkChars(PartUserinfo, s, start, hostStart-len("@")); err != nil {
			return Authority{}, err
		}
	}
	if found&chars.MarkSuspect != 0 || hostStart > start { // a second "@" is not suspect
		if err := checkHostSyntax(s, hostStart, hostEnd); err != nil {
			return Authority{}, err
		}
	}
	if hostEnd < end {
		if err := checkPortText(s[hostEnd+1 : end]); err != nil {
			return Authority{}, err.shifted(hostEnd + 1)
		}
	}
	return a, nil
}

// checkPart checks the text of one part, which must not be empty, against its rule in RFC
// 3986.
func checkPart(part Part, s string) *ParseError {
	switch part {
	case PartScheme:
		return checkScheme(s)
	case PartHost:
		return checkHostSyntax(s, 0, len(s))
	case PartPort:
		return checkPortText(s)
	}
	return checkChars(part, s, 0, len(s))
}

func checkHostSyntax(s string, start, end int) *ParseError {
	if !isIPLiteral(s[start:end]) {
		return checkChars(PartHost, s, start, end)
	}
	if err := checkIPLiteral(s[start:end]); err != nil {
		return err.shifted(start)
	}
	return nil
}

// checkIPLiteral checks a host that begins with "[" (§3.2.2).
func checkIPLiteral(host string) *ParseError {
	inside, after, closed := strings.Cut(host[1:], "]")
	address, _, zoned := strings.Cut(inside, "%")
	switch {
	case !closed:
		return hostError(0, "the IP literal is not closed, and has to end in ]")
	case !isIPv6(address) && !isIPvFuture(inside):
		return hostError(0, "the brackets have to hold an IPv6 or an IPvFuture address")
	case zoned:
		return hostError(len("[")+len(address), reasonZone)
	case after != "":
		return hostError(len(host)-len(after), "the host ends at the ], and any port has to follow a colon")
	}
	return nil
}

const reasonZone = "an IPv6 zone is not allowed in a URL, and has to be removed"

func isIPv6(s string) bool {
	if s == "" || chars.Lower(s[0]) == 'v' {
		return false // spares netip the allocation of an error
	}
	addr, _ := netip.ParseAddr(s) // an error comes with the zero Addr
	return addr.Is6()
}

func isIPvFuture(s string) bool {
	version, address, _ := strings.Cut(s, ".")
	return len(version) > 1 && chars.Lower(version[0]) == 'v' && chars.Hex.HasAll(version[1:]) &&
		address != "" && chars.Userinfo.HasAll(address)
}

const reasonPortRange = "the port is out of range, and has to be from 0 to 65535"

// checkPortText checks a port (§3.2.3), which may be empty.
func checkPortText(s string) *ParseError {
	switch n, length := locate.ReadPort(s); {
	case length < len(s):
		return newError(ErrPort, PartPort, length, "the port is not a number, and has to hold only digits")
	case n > locate.MaxPort:
		return newError(ErrPort, PartPort, 0, reasonPortRange)
	}
	return nil
}

// checkFirstSegment refuses a relative path that would read as a scheme (§4.2).
func checkFirstSegment(u URL) *ParseError {
	if err := checkStart(u.text, u.schemeEnd(), u.pathEnd()); err != nil || u.IsAbs() {
		return err
	}
	colon := colonInFirstSegment(u.Path())
	if colon < 0 {
		return nil
	}
	if err := checkChars(PartPath, u.text, 0, colon); err != nil {
		return err
	}
	return newError(ErrChar, PartPath, colon,
		"a colon is not allowed in the first segment of a relative reference; write ./ before it")
}

func colonInFirstSegment(path string) int {
	return strings.IndexByte(path[:chars.IndexOrEnd(path, '/')], ':')
}

func checkAfterAuthority(u URL) *ParseError {
	for part := PartPath; part <= PartFragment; part++ {
		if start, end, present := u.bounds(part); present {
			if i := start + scanValid(part, u.text[start:end]); i < end {
				return charError(part, u.text, i)
			}
		}
	}
	return nil
}

var charsOf = [...]*chars.Set{
	PartUserinfo: &chars.Userinfo,
	PartHost:     &chars.Host,
	PartPath:     &chars.Path,
	PartQuery:    &chars.Query,
	PartFragment: &chars.Query,
}

// checkChars checks that s[start:end] holds only escapes and the part's bytes.
func checkChars(part Part, s string, start, end int) *ParseError {
	if i := start + validLength(part, s[start:end]); i < end {
		return charError(part, s, i)
	}
	return nil
}

// validLength returns the length of the longest prefix of s that part can hold.
func validLength(part Part, s string) int {
	// Most text is valid, and these two quick tests accept it without a branch for each byte.
	if part >= PartPath {
		_, pathEnd, queryEnd, found := chars.Survey(s)
		if found&chars.MarkSuspect == 0 && queryEnd == len(s) && (pathEnd == len(s) || part > PartPath) {
			return len(s)
		}
	} else if len(s) <= 32 && charsOf[part].HasAll(s) {
		return len(s)
	}
	return scanValid(part, s)
}

// scanValid is validLength for text that is already suspect.
func scanValid(part Part, s string) int {
	i := charsOf[part].Span(s)
	for i < len(s) && s[i] == '%' && percent.IsEscape(s, i) {
		if i += percent.Size; i < len(s) && s[i] != '%' {
			i += charsOf[part].Span(s[i:])
		}
	}
	return i
}

// isDrive reports whether the authority of a file URL is really a drive, as in
// "file://C:/data". Read as an empty port, the colon would be dropped.
func isDrive(scheme, authority string) bool {
	return len(authority) == len("C:") && hasDrive(authority) && strings.EqualFold(scheme, "file")
}

const reasonDrive = "a drive is not a host; write three slashes before it, as in file:///C:/"
