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

// The text of a dead link ends in a bad escape, so that no parser takes it back.
const deadPrefix, deadSuffix = "about:invalid#", "%zz"

var deadEnds = [...]struct {
	text string
	err  *ParseError
}{
	deadScheme: {deadPrefix + "bad-scheme" + deadSuffix,
		newError(ErrScheme, PartScheme, -1, reasonScheme)},
	deadHost: {deadPrefix + "bad-host" + deadSuffix,
		hostError(-1, "the host is not a valid name or IP address; CheckHost says why")},
	deadHostPort: {deadPrefix + "port-in-host" + deadSuffix,
		hostError(-1, reasonHostPort)},
	deadNoHost: {deadPrefix + "no-host" + deadSuffix,
		hostError(-1, "the URL has no host, so a browser would take a segment for one; start from a URL with a host")},
	deadDotSegment: {deadPrefix + "dot-segment" + deadSuffix,
		newError(ErrPath, PartPath, -1, `a segment is "." or has a ".." that a server would follow, so it has no safe spelling; put such a value in the query`)},
	deadEmptySegment: {deadPrefix + "empty-segment" + deadSuffix,
		newError(ErrPath, PartPath, -1, `a segment is empty, or only slashes and dots, and would lead to another resource; for a final slash use JoinRaw("/")`)},
	deadRawPath: {deadPrefix + "bad-path" + deadSuffix,
		newError(ErrPath, PartPath, -1, "the text holds a byte that a path cannot; percent-encode it, or pass values to Join")},
	deadTooLong: {deadPrefix + "too-long" + deadSuffix,
		tooLongError()},
	deadTooManyParams: {deadPrefix + "too-many-parameters" + deadSuffix,
		tooManyParamsError()},
}

// link returns the dead link. All that follows its scheme counts as its path, so
// the bad escape spoils any URL that is made from its parts.
func (d deadEnd) link() URL {
	const schemeEnd = len("about:")
	text := deadEnds[d].text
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
// that parsers refuse it. A method that returns a URL passes it on, and one that
// returns an error returns Err, so one check at the end of a chain is enough.
func (u URL) Err() error {
	if u.dead() {
		for i := range deadEnds {
			if deadEnds[i].text == u.text {
				own := *deadEnds[i].err // a caller may change its fields
				return &own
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
