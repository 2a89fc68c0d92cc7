package url

import (
	"cmp"
	"errors"

	"stdurl.example/url/internal/limit"
)

// WithScheme returns u with another scheme, which it checks as [Link] does.
//
// This and every edit of the user info, the host, the port or the path gives the
// dead link if the result is a web URL with no host. So give "/a" a host first, and
// then a scheme.
func (u URL) WithScheme(s Scheme) URL {
	if checkScheme(string(s)) != nil {
		return u.orDead(deadScheme)
	}
	return u.withText(PartScheme, string(s))
}

// WithCredentials returns u with user info as [Parts] writes it. An empty user and
// an empty password remove it.
func (u URL) WithCredentials(user, password string) URL {
	if user == "" && password == "" {
		return u.WithoutUserinfo().hosted()
	}
	var e editor
	e.open(u, PartUserinfo)
	expectCredentials(&e.Buffer, user, password)
	e.startAuthority()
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
	e.Allow(len("/"))
	expectSegments(&e.Buffer, segments)
	e.Byte('/')
	writeSegments(&e.Buffer, segments, false)
	return e.url()
}

// WithQuery returns u with params as its whole query. None removes it.
func (u URL) WithQuery(params ...Param) URL {
	if len(params) > limit.Params {
		return u.orDead(deadTooManyParams)
	}
	var e editor
	e.open(u, PartQuery)
	expectParams(&e.Buffer, queryPartEncoding, params)
	writeQuery(&e.Buffer, params)
	return e.url()
}

// WithoutUserinfo returns u without its user info and its "@".
func (u URL) WithoutUserinfo() URL {
	if !u.hasUserinfo() {
		return u
	}
	return u.replace(PartUserinfo, "")
}

// WithoutQuery returns u without its query and its "?".
func (u URL) WithoutQuery() URL { return u.replace(PartQuery, "") }

// WithFragment returns u with text, which it encodes, as the fragment. Empty
// text removes the fragment and its "#".
func (u URL) WithFragment(text string) URL {
	var e editor
	e.open(u, PartFragment)
	expectFragment(&e.Buffer, text)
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

// delimiters holds what stands before and after each part.
var delimiters = [...]struct{ before, after string }{
	PartScheme: {"", ":"}, PartUserinfo: {"", "@"}, PartPort: {":", ""}, PartQuery: {"?", ""}, PartFragment: {"#", ""},
}

// withText is WithRaw for text that is valid.
func (u URL) withText(part Part, text string) URL {
	var e editor
	switch e.open(u, part); {
	case text != "":
		e.Grow(len(text) + len(delimiters[part].before) + len(delimiters[part].after))
		e.startAuthority()
		e.Write(delimiters[part].before)
		e.Write(text)
		e.Write(delimiters[part].after)
	case part == PartHost && u.hasOnlyHost():
		e.Replace(u.text, u.schemeEnd(), u.pathStart()) // the "//" goes too
	}
	if part > PartPath {
		return e.url()
	}
	return e.url().hosted()
}

// startAuthority writes the "//" that a part of an authority needs, if there is none.
func (e *editor) startAuthority() {
	if u := e.old; !u.HasAuthority() && PartScheme < e.part && e.part < PartPath {
		if u.Path() != "" && !isRooted(u.Path()) {
			e.old = u.orDead(deadRootlessPath)
		}
		e.Grow(len("//"))
		e.Write("//")
	}
}

// hosted returns u, unless it is a web URL with no host.
func (u URL) hosted() URL {
	if u.judgeHost() != alive {
		return deadNoHost.link()
	}
	return u
}
