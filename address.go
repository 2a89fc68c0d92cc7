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
// [ParseLenient]. The result always has one of the schemes, in lower case, and a host
// that passes [CheckHost]. No schemes mean https and http.
//
// Text that begins with a host gets the first scheme, as do "example.com/x",
// "localhost:3000", "[::1]:80" and "//h". A name, a colon and digits are a host and a
// port, unless the name is tel or sms. User info needs a written scheme, since
// "ada@example.com" is more likely a mail address.
func ParseAddress(s string, schemes ...Scheme) (URL, error) {
	if len(schemes) == 0 {
		schemes = []Scheme{"https", "http"}
	}
	if slices.ContainsFunc(schemes, func(s Scheme) bool { return checkScheme(string(s)) != nil }) {
		return URL{}, newError(ErrScheme, PartScheme, -1, "one of the schemes to allow is not valid; "+reasonScheme)
	}
	if len(s) > limit.Text {
		return URL{}, tooLongError()
	}
	text, start := trim.Unwrapped(s)
	u, err := repairAddress(withSlashes(trim.WithoutBreaks(text)), schemes)
	if err != nil {
		return URL{}, err.amongBreaks(text).from(start)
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
		return URL{}, err.from(-len(prefix))
	}
	return u.replace(PartScheme, strings.ToLower(u.Scheme())), nil
}

// missingPrefix returns what an address needs in front so as to begin with one of the schemes.
func missingPrefix(address string, schemes []Scheme) (string, *ParseError) {
	afterSlashes, hasSlashes := strings.CutPrefix(address, "//")
	schemeEnd := locate.SchemeEnd(address)
	isWritten := func(s Scheme) bool {
		return chars.EqualFold(address[:max(schemeEnd-len(":"), 0)], string(s))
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
	}
	reason := "the address has to begin with a host"
	for _, scheme := range schemes {
		reason += " or " + string(scheme) + "://"
	}
	return "", newError(ErrScheme, PartScheme, 0, reason)
}

// checkWrittenHost is CheckHost for the host of u, which was repaired from text.
func checkWrittenHost(u URL, text string) *ParseError {
	_, start, end := locate.Authority(text)
	if u.Host() == "" {
		return hostError(start, "the address has no host; write one after the scheme and //")
	}
	if _, err := checkHost(u.Host()); err != nil {
		return err.from(start + strings.LastIndexByte(text[start:end], '@') + len("@"))
	}
	return nil
}
