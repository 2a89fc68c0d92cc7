package url

import (
	"net/netip"
	"strings"
)

// These check one part each against its rule in RFC 3986. The scanner calls
// them only where its marks say so; Compose and ParseLenient always do.

func checkHostText(s string, start, end int) *ParseError {
	if !isIPLiteral(s[start:end]) {
		return checkChars(PartHost, s, start, end)
	}
	if err := checkIPLiteral(s[start:end]); err != nil {
		return err.from(start)
	}
	return nil
}

// checkIPLiteral checks a host that begins with "[" (§3.2.2).
func checkIPLiteral(host string) *ParseError {
	inside, after, closed := cutByte(host[1:], ']')
	address, _, zoned := cutByte(inside, '%')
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

func hostError(offset int, reason string) *ParseError {
	return newError(ErrHost, PartHost, offset, reason)
}

func isIPv6(s string) bool {
	if s == "" || lower(s[0]) == 'v' {
		return false // spares netip the allocation of an error
	}
	addr, err := netip.ParseAddr(s)
	return err == nil && addr.Is6()
}

func isIPvFuture(s string) bool {
	version, address, _ := cutByte(s, '.')
	return len(version) > 1 && lower(version[0]) == 'v' && hexDigits.hasAll(version[1:]) &&
		address != "" && userinfoChars.hasAll(address)
}

const (
	maxPort         = 65535
	reasonPortRange = "the port is out of range, and has to be from 0 to 65535"
)

// checkPortText checks a port (§3.2.3), which may be empty.
func checkPortText(s string) *ParseError {
	n := 0
	for i := range len(s) {
		if !isDigit(s[i]) {
			return newError(ErrPort, PartPort, i, "the port is not a number, and has to hold only digits")
		}
		n = min(n*10+int(s[i]-'0'), maxPort+1)
	}
	if n > maxPort {
		return newError(ErrPort, PartPort, 0, reasonPortRange)
	}
	return nil
}

// checkFirstSegment refuses a relative path that would read as a scheme (§4.2).
func checkFirstSegment(u URL) *ParseError {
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
	return strings.IndexByte(path[:indexOrEnd(path, '/')], ':')
}

func checkAfterAuthority(u URL) *ParseError {
	if err := checkChars(PartPath, u.text, u.pathStart(), u.pathEnd()); err != nil {
		return err
	}
	if err := checkChars(PartQuery, u.text, u.queryEnd()-len(u.Query()), u.queryEnd()); err != nil {
		return err
	}
	return checkChars(PartFragment, u.text, len(u.text)-len(u.Fragment()), len(u.text))
}

var charsOf = [...]*byteSet{
	PartUserinfo: &userinfoChars,
	PartHost:     &hostChars,
	PartPath:     &pathChars,
	PartQuery:    &queryChars,
	PartFragment: &queryChars,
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
	if len(s) <= 32 && charsOf[part].hasAll(s) { // without span's branches
		return len(s)
	}
	i := charsOf[part].span(s)
	for i < len(s) && s[i] == '%' && isEscape(s, i) {
		if i += len("%XX"); i < len(s) && s[i] != '%' {
			i += charsOf[part].span(s[i:])
		}
	}
	return i
}
