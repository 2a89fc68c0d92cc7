package url

import "strings"

// A deadEnd is a reason why a writer found no safe spelling.
type deadEnd int

const (
	alive deadEnd = iota
	deadScheme
	deadHost
	deadHostPort
	deadNoHost
	deadDotSegment
	deadEmptySegment
	deadRawPath
	deadTooLong
	deadTooManyParams
	deadPort
	deadRootlessPath
	deadPart

	// Each of these is followed by one for every part: see inPart.
	deadChar
	deadEscape = deadChar + deadEnd(PartFragment) + 1
	deadEnds   = deadEscape + deadEnd(PartFragment) + 1
)

func (d deadEnd) inPart(part Part) deadEnd { return d + deadEnd(part) }

// The text of a dead link ends in a bad escape, so that no parser takes it back.
const deadPrefix, deadSuffix = "about:invalid#", "%zz"

type deadLink struct {
	text string
	err  *ParseError
}

var deadLinks = func() (links [deadEnds]deadLink) {
	name := func(d deadEnd, name string, err *ParseError) {
		links[d] = deadLink{deadPrefix + name + deadSuffix, err}
	}
	name(deadScheme, "bad-scheme", newError(ErrScheme, PartScheme, -1, reasonScheme))
	name(deadHost, "bad-host", hostError(-1, "the host is not a valid name or IP address; CheckHost says why"))
	name(deadHostPort, "port-in-host", hostError(-1, reasonHostPort))
	name(deadNoHost, "no-host", hostError(-1, "the URL has no host, so a browser would take a segment for one; give it a host first"))
	name(deadDotSegment, "dot-segment",
		pathError(-1, `a segment is "." or has a ".." that a server would follow, so it has no safe spelling; put such a value in the query`))
	name(deadEmptySegment, "empty-segment",
		pathError(-1, `a segment is empty, or only slashes and dots, and would lead to another resource; for a final slash use JoinRaw("/")`))
	name(deadRawPath, "bad-path", pathError(-1, "the text holds a byte that a path cannot; percent-encode it, or pass values to Join"))
	name(deadTooLong, "too-long", tooLongError())
	name(deadTooManyParams, "too-many-parameters", tooManyParamsError())
	name(deadPort, "bad-port", newError(ErrPort, PartPort, -1, "the port has to be a number from 0 to 65535"))
	name(deadRootlessPath, "rootless-path", pathError(-1, reasonRootless))
	name(deadPart, "bad-part", newError(ErrPath, PartNone, -1, "the part has to be one from PartScheme to PartFragment"))
	for _, part := range [...]Part{PartUserinfo, PartHost, PartPath, PartQuery, PartFragment} {
		place := strings.ReplaceAll(part.String(), " ", "")
		name(deadChar.inPart(part), "bad-character-in-"+place, newError(ErrChar, part, -1, "the text holds a byte that the "+part.String()+" cannot; percent-encode it"))
		name(deadEscape.inPart(part), "bad-escape-in-"+place, &ParseError{Part: part, Offset: -1, Err: ErrEscape})
	}
	return links
}()

// link returns the dead link. All that follows its scheme counts as its path, so
// the bad escape spoils any URL that is made from its parts.
func (d deadEnd) link() URL {
	const schemeEnd = len("about:")
	text := deadLinks[d].text
	return URL{text, offsetsAt(schemeEnd, schemeEnd, len(text), len(text)).asDead()}
}

// orDead returns the dead link for d, unless u is dead already.
func (u URL) orDead(d deadEnd) URL {
	if u.dead() {
		return u
	}
	return d.link()
}

// Err returns nil, unless u is the dead link: what a writer returns when a
// value has no safe spelling. Then it returns a [*ParseError] that says why.
//
// The dead link reads "about:invalid#" and a reason, and ends in a bad escape, so
// that parsers refuse it; this package's give the reason. A method that returns a
// URL passes it on, and one that returns an error returns Err, so one check at the
// end of a chain is enough.
func (u URL) Err() error {
	if u.dead() {
		return reasonOfDeadLink(u.text)
	}
	return nil
}

// reasonOfDeadLink returns nil if text is not a dead link's.
func reasonOfDeadLink(text string) *ParseError {
	if !strings.HasPrefix(text, deadPrefix) {
		return nil
	}
	for i := range deadLinks {
		if deadLinks[i].text == text {
			own := *deadLinks[i].err // a caller may change its fields
			return &own
		}
	}
	return nil
}

// deadLinkError is a reader's error for the text of a dead link, or else nil.
func deadLinkError(text string) *ParseError {
	err := reasonOfDeadLink(text)
	if err != nil {
		err.reason = "this link could not be written: " + err.sentence()
	}
	return err
}

// orError turns the dead link into an error, for a function that has one.
func (u URL) orError() (URL, error) {
	if u.dead() {
		return URL{}, u.Err()
	}
	return u, nil
}
