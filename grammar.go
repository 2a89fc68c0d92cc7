package url

import (
	"net/netip"
	"strings"

	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/percent"
)

// These check one part each against its rule in RFC 3986. The scanner calls
// them only where its marks say so; Compose and ParseLenient always do.

// validatePart checks the text of a part, which is not empty.
func validatePart(part Part, s string) *ParseError {
	switch part {
	case PartScheme:
		return checkScheme(s)
	case PartHost:
		return validateHost(s, 0, len(s))
	case PartPort:
		return validatePort(s)
	}
	return validateChars(part, s, 0, len(s))
}

func validateHost(s string, start, end int) *ParseError {
	if !isIPLiteral(s[start:end]) {
		return validateChars(PartHost, s, start, end)
	}
	if err := validateIPLiteral(s[start:end]); err != nil {
		return err.from(start)
	}
	return nil
}

// validateIPLiteral checks a host that begins with "[" (§3.2.2).
func validateIPLiteral(host string) *ParseError {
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
	addr, err := netip.ParseAddr(s)
	return err == nil && addr.Is6()
}

func isIPvFuture(s string) bool {
	version, address, _ := strings.Cut(s, ".")
	return len(version) > 1 && chars.Lower(version[0]) == 'v' && chars.Hex.HasAll(version[1:]) &&
		address != "" && chars.Userinfo.HasAll(address)
}

const (
	maxPort         = 65535
	reasonPortRange = "the port is out of range, and has to be from 0 to 65535"
)

// readPort reads the digits at the start of s. It stops counting past maxPort.
func readPort(s string) (n, length int) {
	for ; length < len(s) && chars.IsDigit(s[length]); length++ {
		n = min(n*10+int(s[length]-'0'), maxPort+1)
	}
	return n, length
}

// validatePort checks a port (§3.2.3), which may be empty.
func validatePort(s string) *ParseError {
	switch n, length := readPort(s); {
	case length < len(s):
		return newError(ErrPort, PartPort, length, "the port is not a number, and has to hold only digits")
	case n > maxPort:
		return newError(ErrPort, PartPort, 0, reasonPortRange)
	}
	return nil
}

// validateFirstSegment refuses a relative path that would read as a scheme (§4.2).
func validateFirstSegment(u URL) *ParseError {
	if err := mistakenStart(u.text, u.schemeEnd(), u.pathEnd()); err != nil || u.IsAbs() {
		return err
	}
	colon := colonInFirstSegment(u.Path())
	if colon < 0 {
		return nil
	}
	if err := validateChars(PartPath, u.text, 0, colon); err != nil {
		return err
	}
	return newError(ErrChar, PartPath, colon,
		"a colon is not allowed in the first segment of a relative reference; write ./ before it")
}

func colonInFirstSegment(path string) int {
	return strings.IndexByte(path[:chars.IndexOrEnd(path, '/')], ':')
}

func validateAfterAuthority(u URL) *ParseError {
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

// validateChars checks that s[start:end] holds only escapes and the part's bytes.
func validateChars(part Part, s string, start, end int) *ParseError {
	if i := start + validLength(part, s[start:end]); i < end {
		return charError(part, s, i)
	}
	return nil
}

// validLength returns the length of the longest prefix of s that part can hold.
func validLength(part Part, s string) int {
	// Most text is valid, which these tell with no branch for each byte or escape.
	if part >= PartPath && chars.MarksIn(s)&refusedMarks[part] == 0 || part < PartPath && len(s) <= 32 && charsOf[part].HasAll(s) {
		return len(s)
	}
	return scanValid(part, s)
}

var refusedMarks = [...]chars.Marks{
	PartPath:     chars.MarkSuspect | chars.MarkHash | chars.MarkQuestion,
	PartQuery:    chars.MarkSuspect | chars.MarkHash,
	PartFragment: chars.MarkSuspect | chars.MarkHash,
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
