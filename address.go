package url

import (
	"slices"
	"strings"

	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/limit"
	"stdurl.example/url/internal/locate"
	"stdurl.example/url/internal/trim"
)

// ParseAddress reads what a person types for a site or a server, with the repairs of
// [ParseLenient]; brackets or quotes around it go even if it has no scheme. The result's
// scheme is always one of the schemes, in lower case. If no schemes are given, https and
// http are allowed. The host always passes [CheckHost], and holds none of !$&'()*+,;=. An
// ASCII host keeps its spelling.
//
// Text that begins with a host gets the first of the schemes. Examples are
// "example.com/x", "localhost:3000", "[::1]:80" and "//h". A name, a colon and digits are
// a host and a port, unless the name is tel or sms. User info needs a written scheme,
// since "ada@example.com" is more likely a mail address. To refuse user info altogether,
// check [Authority.HasUserinfo].
func ParseAddress(s string, schemes ...Scheme) (URL, error) {
	if len(schemes) == 0 {
		schemes = []Scheme{"https", "http"}
	}
	if slices.ContainsFunc(schemes, func(s Scheme) bool { return checkScheme(string(s)) != nil }) {
		return URL{}, newError(ErrScheme, PartScheme, -1, "one of the schemes to allow is not valid; "+reasonScheme)
	}
	if limit.Exceeded(len(s)) {
		return URL{}, tooLongError()
	}
	text, start := trim.Unwrapped(s)
	u, err := repairAddress(withSlashes(trim.WithoutBreaks(text)), schemes)
	if err != nil {
		return URL{}, err.amongBreaks(text).shifted(start)
	}
	return u, nil
}

func repairAddress(address string, schemes []Scheme) (URL, *ParseError) {
	prefix, err := missingPrefix(address, schemes)
	if err != nil {
		return URL{}, err
	}
	whole := withSlashes(prefix + address)
	u, err := repair(whole)
	if err == nil {
		err = checkWrittenHost(u, whole)
	}
	if err != nil {
		return URL{}, err.shifted(-len(prefix))
	}
	return u.replace(PartScheme, strings.ToLower(u.Scheme())), nil
}

// missingPrefix returns what an address needs in front so as to begin with one of the schemes.
func missingPrefix(address string, schemes []Scheme) (string, *ParseError) {
	afterSlashes, hasSlashes := strings.CutPrefix(address, "//")
	schemeEnd := locate.SchemeEnd(address)
	isWritten := func(s Scheme) bool {
		return chars.EqualFold(locate.Scheme(address, schemeEnd), string(s))
	}
	switch opening := locate.OpeningOf(afterSlashes); {
	case opening == locate.WithUser && schemeEnd == 0:
		return "", newError(ErrScheme, PartScheme, 0,
			"this may be a mail address; if it is a user and a host, write "+string(schemes[0])+":// before it")
	case hasSlashes:
		return string(schemes[0]) + ":", nil
	case opening == locate.WithHost:
		return string(schemes[0]) + "://", nil
	case opening == locate.WithPath:
		return "", hostError(0, "the address has no host, and has to begin with one, such as example.com")
	case slices.ContainsFunc(schemes, isWritten):
		return "", nil
	case isIPv6(address[:chars.IndexOrEnd(address, '/')]):
		return "", hostError(0, "an IPv6 address has to stand in brackets, as in [::1]:8080")
	case looksLikeHostAndPort(address):
		return "", newError(ErrPort, PartPort, strings.IndexByte(address, ':')+len(":"), "the colon after the host needs a port, which has only digits")
	}
	reason := "the address has to begin with a host"
	for _, scheme := range schemes {
		reason += " or " + string(scheme) + "://"
	}
	return "", newError(ErrScheme, PartScheme, 0, reason)
}

// looksLikeHostAndPort tells a slip such as "example.com:8o" from a foreign scheme.
func looksLikeHostAndPort(address string) bool {
	name, rest, _ := strings.Cut(address, ":")
	return (strings.Contains(name, ".") || isLocalhost(name)) && !strings.HasPrefix(rest, "//") && !strings.Contains(rest, "@")
}

// checkWrittenHost checks the host of u, which was repaired from text. Beyond CheckHost,
// it refuses the slips of typing and pasting that would name some other host.
func checkWrittenHost(u URL, text string) *ParseError {
	_, start, end := locate.Authority(text)
	host, hostStart := u.Host(), start+strings.LastIndexByte(text[start:end], '@')+len("@")
	switch {
	case host == "":
		return hostError(start, "the address has no host; write one after the scheme and //")
	case strings.HasPrefix(u.Path(), "//") && (locate.DefaultPort(host) != "" || u.SchemeIs(host)):
		return hostError(hostStart, "a scheme stands where the host belongs; write it once, with :// after it")
	case !isIPLiteral(host) && strings.ContainsAny(host, chars.SubDelims):
		return hostError(hostStart+chars.IndexAnyOrEnd(text[hostStart:end], chars.SubDelims), "a host name cannot hold this punctuation mark; remove it")
	}
	if _, err := checkHost(host); err != nil {
		return err.shifted(hostStart)
	}
	return nil
}
