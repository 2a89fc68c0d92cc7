package url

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
)

const deadPrefix = "about:invalid#"

var deadEnds = [...]struct {
	text string
	err  *ParseError
}{
	deadScheme: {deadPrefix + "bad-scheme",
		newError(ErrScheme, PartScheme, -1, reasonScheme)},
	deadHost: {deadPrefix + "bad-host",
		hostError(-1, "the host is not a valid name or IP address; CheckHost says why")},
	deadHostPort: {deadPrefix + "port-in-host",
		hostError(-1, reasonHostPort)},
	deadNoHost: {deadPrefix + "no-host",
		hostError(-1, "the URL has no host, so a browser would take a segment for one; start from a URL with a host")},
	deadDotSegment: {deadPrefix + "dot-segment",
		newError(ErrPath, PartPath, -1, `a segment is "." or has a ".." that a server would follow, so it has no safe spelling; put such a value in the query`)},
	deadEmptySegment: {deadPrefix + "empty-segment",
		newError(ErrPath, PartPath, -1, `a segment is empty, or only slashes and dots, and would lead to another resource; for a final slash use JoinRaw("/")`)},
	deadRawPath: {deadPrefix + "bad-path",
		newError(ErrPath, PartPath, -1, "the text holds a byte that a path cannot; percent-encode it, or pass values to Join")},
	deadTooLong: {deadPrefix + "too-long",
		tooLongError()},
	deadTooManyParams: {deadPrefix + "too-many-parameters",
		tooManyParamsError()},
}

func (d deadEnd) link() URL {
	const schemeEnd, pathEnd = len("about:"), len("about:invalid")
	return URL{deadEnds[d].text, offsetsAt(schemeEnd, schemeEnd, pathEnd, pathEnd).asDead()}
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
// The dead link reads "about:invalid#" and a reason, which leads nowhere. A
// method that returns a URL passes it on, and one that returns an error
// returns Err, so one check at the end of a chain is enough.
func (u URL) Err() error {
	if u.dead() {
		for i := range deadEnds {
			if deadEnds[i].text == u.text {
				return deadEnds[i].err
			}
		}
	}
	return nil
}

// orError turns the dead link into an error, for a function that has one.
func (u URL) orError() (URL, error) {
	if u.dead() {
		return URL{}, u.Err()
	}
	return u, nil
}
