package url

import (
	"net/netip"
	"strings"

	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/locate"
)

// The grammar says only that text is wrong. These know what the writer of some
// common wrong texts meant, for Parse and ParseLenient alike.

// mistakenStart explains a text without an authority that was meant as more than a
// path. Its first segment ends at pathEnd or before. It may return nil.
func mistakenStart(s string, schemeEnd, pathEnd int) *ParseError {
	schemeError := func(offset int, reason string) *ParseError { return newError(ErrScheme, PartScheme, offset, reason) }
	if schemeEnd == len("C:") && strings.HasPrefix(s[schemeEnd:], `\`) {
		return schemeError(0, "this is a Windows path and not a URL; FromFilePath makes one of it")
	}
	if schemeEnd > 0 {
		return deadLinkError(s)
	}
	first := s[:chars.IndexOrEnd(s[:pathEnd], '/')]
	switch colon := strings.IndexByte(first, ':'); {
	case colon < 0:
	case strings.HasPrefix(s[colon:], "://"):
		return schemeError(locate.SchemeLength(s), reasonScheme)
	case strings.Contains(first[:colon], "@"):
		return schemeError(colon, "this is an address as scp takes it; as a URL it begins with ssh://, and has a / in place of the colon")
	case isAddressAndPort(first):
		return schemeError(0, "an address and a port need a scheme in front, such as http://")
	}
	return nil
}

func isAddressAndPort(s string) bool {
	_, err := netip.ParseAddrPort(s)
	return err == nil
}

// inAuthorityOf gives an error in the host or the port of s its likely cause.
func (e *ParseError) inAuthorityOf(s string) *ParseError {
	if e.Offset < 0 || e.Offset >= len(s) || e.Part != PartPort && (e.Part != PartHost || s[e.Offset] != ',') {
		return e
	}
	rest := s[e.Offset:]
	beforeAt := strings.IndexByte(rest, '@') >= 0
	switch {
	case rest[0] == ',' && (!beforeAt || strings.Contains(rest[:chars.IndexAnyOrEnd(rest, "/?#@")], ":")):
		e.reason = "a URL cannot list several hosts with ports; keep the text in a Secret, and leave it to the driver"
	case e.Part == PartPort && beforeAt:
		return spilledPasswordError(e.Offset)
	}
	return e
}

// spilledPasswordError is for a port that an "@" follows. In "db://app:/Xy@h" and
// "db://app:X/y@h", the "/" of a password has ended the authority too early.
func spilledPasswordError(offset int) *ParseError {
	return newError(ErrPort, PartPort, offset,
		"the port is not valid; if this is a password, it has to be percent-encoded, as has any @ in the user name")
}

// isDrive reports whether the authority of a file URL is really a drive, as in
// "file://C:/data". Read as an empty port, the colon would be dropped.
func isDrive(scheme, authority string) bool {
	return len(authority) == len("C:") && hasDrive(authority) && strings.EqualFold(scheme, "file")
}

const reasonDrive = "a drive is not a host; write three slashes before it, as in file:///C:/"
