package url

import (
	"cmp"
	"errors"
	"strings"

	"stdurl.example/url/internal/limit"
	"stdurl.example/url/internal/locate"
)

// WithScheme returns u with another scheme, which it checks as [Link] does. If the
// two schemes have different default ports, a port that only repeats the old default
// goes: "http://h:80" becomes "https://h", and not TLS on port 80.
//
// This and every edit of the user info, the host, the port or the path gives the
// dead link if the result is a web URL with no host. So give "/a" a host first, and
// then a scheme.
func (u URL) WithScheme(s Scheme) URL {
	if checkScheme(string(s)) != nil {
		return u.orDead(deadScheme)
	}
	if u.hasPort() && normalPort(u.Scheme(), u.Authority().portText()) == "" {
		if port := locate.DefaultPort(string(s)); port != "" && port != locate.DefaultPort(u.Scheme()) {
			u = u.replace(PartPort, "")
		}
	}
	return u.withText(PartScheme, string(s))
}

// WithCredentials returns u with user info as [Parts] writes it. An empty user and
// an empty password remove it.
func (u URL) WithCredentials(user, password string) URL {
	if user == "" && password == "" {
		return u.WithoutUserinfo().hosted()
	}
	if u.isRootless() {
		return u.orDead(deadRootlessPath)
	}
	var e editor
	e.open(u, PartUserinfo)
	if !u.HasAuthority() {
		e.Write("//")
	}
	writeCredentials(&e.Buffer, user, password)
	return e.url().hosted()
}

// WithHost returns u with another host, which it checks as [Link] does. The user
// info and the port stay.
func (u URL) WithHost(h Host) URL {
	text, dead := hostOrDead(h)
	if dead != alive {
		return u.orDead(dead)
	}
	return u.withText(PartHost, text)
}

// WithPort returns u with another port. The zero Port removes it.
func (u URL) WithPort(p Port) URL {
	var digits [len("65535")]byte
	return u.withText(PartPort, string(p.append(digits[:0])))
}

// WithPath returns u with the path that [LinkPath] writes for the segments.
func (u URL) WithPath(segments ...string) URL {
	if dead := cmp.Or(u.judgeHost(), judgeSegments(segments)); dead != alive {
		return u.orDead(dead)
	}
	var e editor
	e.open(u, PartPath)
	writePath(&e.Buffer, segments)
	return e.url()
}

// WithQuery returns u with params as its whole query. None removes it.
func (u URL) WithQuery(params ...Param) URL {
	if dead := judgeParams(params); dead != alive {
		return u.orDead(dead)
	}
	var e editor
	e.open(u, PartQuery)
	writeQuery(&e.Buffer, params)
	return e.url()
}

// WithoutUserinfo returns u without its user info and its "@".
func (u URL) WithoutUserinfo() URL {
	if !u.hasUserinfo() {
		return u
	}
	start := u.schemeEnd() + len("//")
	return u.without(PartUserinfo, start, start+strings.IndexByte(u.text[start:], '@')+len("@"))
}

// WithoutQuery returns u without its query and its "?".
func (u URL) WithoutQuery() URL { return u.replace(PartQuery, "") }

// WithFragment returns u with text, which it encodes, as the fragment. Empty
// text removes the fragment and its "#".
func (u URL) WithFragment(text string) URL {
	if text == "" {
		return u.replace(PartFragment, "")
	}
	var e editor
	e.open(u, PartFragment)
	writeFragment(&e.Buffer, text)
	return e.url()
}

// WithRaw returns u with text that is already encoded as one part, without its
// delimiter. Empty text removes the part, though the "//" stays when user info or
// a port goes. Text that [Compose] would refuse gives the dead link.
func (u URL) WithRaw(part Part, text string) URL {
	if dead := judgeRaw(part, text); dead != alive {
		return u.orDead(dead)
	}
	if part == PartPath && text != "" && !isRooted(text) && u.HasAuthority() {
		return u.orDead(deadRootlessPath)
	}
	return u.withText(part, text)
}

func judgeRaw(part Part, text string) deadEnd {
	switch {
	case part < PartScheme || part > PartFragment:
		return deadPart
	case len(text) > limit.Text:
		return deadTooLong
	case text == "":
		return alive
	}
	switch err := validatePart(part, text); {
	case err == nil:
		return alive
	case part == PartScheme:
		return deadScheme
	case part == PartPort:
		return deadPort
	case errors.Is(err, ErrHost):
		return deadHost
	case errors.Is(err, ErrEscape):
		return deadEscape.inPart(part)
	}
	return deadChar.inPart(part)
}

// withText is WithRaw for text that is valid.
func (u URL) withText(part Part, text string) URL {
	switch {
	case part > PartPath:
		return u.replace(part, text)
	case part.isInAuthority() && text != "" && u.isRootless():
		return u.orDead(deadRootlessPath)
	}
	return u.replace(part, text).hosted()
}

// isRootless reports whether u has a path that cannot follow an authority.
func (u URL) isRootless() bool { return !u.HasAuthority() && u.Path() != "" && !isRooted(u.Path()) }

// hosted returns u, unless it is a web URL with no host.
func (u URL) hosted() URL {
	if u.judgeHost() != alive {
		return deadNoHost.link()
	}
	return u
}
