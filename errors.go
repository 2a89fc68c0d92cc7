package url

import (
	"errors"
	"net/netip"
	"strconv"
	"strings"

	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/locate"
	"stdurl.example/url/internal/redact"
)

// The causes of a [ParseError]. Test for one with [errors.Is].
var (
	ErrChar    = errors.New("character not allowed")
	ErrEscape  = errors.New("invalid percent-escape")
	ErrUTF8    = errors.New("invalid UTF-8")
	ErrScheme  = errors.New("invalid scheme")
	ErrHost    = errors.New("invalid host")
	ErrPort    = errors.New("invalid port")
	ErrPath    = errors.New("invalid path")
	ErrTooLong = errors.New("too long")
)

// ErrNoParam is what [URL.Param] returns, unwrapped, for a key that is absent.
var ErrNoParam = errors.New("the query has no such parameter")

// A ParseError says what is wrong with a text, and where. It is safe to log:
// URLs carry passwords, so it holds none of the text but, at most, one refused
// punctuation mark.
type ParseError struct {
	// Part is the part at fault. It is PartNone if the whole text is at fault, or if
	// the text is not a URL, as for PercentDecode.
	Part Part

	// Offset counts bytes from 0 in the text that was passed, or for a method such as
	// URL.Params in the URL's own text. It is -1 if no one byte is at fault.
	Offset int

	// Err is the cause: ErrChar, ErrEscape, and so on.
	Err error

	reason  string // the whole sentence, where Err and Part do not imply it
	param   int32  // the parameter at fault, from 1
	inValue bool   // in that parameter's value, not its key
	refused byte   // a punctuation mark, a space, anyControl, anyNonASCII, or 0 to say nothing
}

const (
	anyControl  = 0x7F
	anyNonASCII = 0x80
)

// Error returns the column, which is Offset+1, and a sentence that says what is
// wrong and what to do.
func (e *ParseError) Error() string {
	if e.Offset < 0 {
		return e.sentence()
	}
	return "column " + strconv.Itoa(e.Offset+1) + ": " + e.sentence()
}

// Unwrap returns the cause.
func (e *ParseError) Unwrap() error { return e.Err }

func (e *ParseError) sentence() string {
	switch {
	case e.reason != "":
		return e.reason
	case e.Err == nil:
		return e.place() + " is not valid"
	case errors.Is(e.Err, ErrChar):
		return e.character() + " is not allowed in " + e.place() + e.remedy()
	case errors.Is(e.Err, ErrEscape):
		return "a % in " + e.place() + " needs two hex digits after it, or has to be written as %25"
	case errors.Is(e.Err, ErrUTF8):
		return e.place() + " is not UTF-8 once decoded; an Encoding's Decode method reads any bytes"
	}
	return e.Err.Error()
}

func (e *ParseError) place() string {
	switch {
	case e.inValue:
		return "the value of parameter " + strconv.Itoa(int(e.param))
	case e.param > 0:
		return "the key of parameter " + strconv.Itoa(int(e.param))
	case e.Part == PartNone:
		return "the text"
	}
	return "the " + e.Part.String()
}

func (e *ParseError) character() string {
	switch e.refused {
	case 0:
		return "this character"
	case ' ':
		return "a space"
	case anyControl:
		return "a control character"
	case anyNonASCII:
		return "a character outside ASCII"
	}
	return "the character '" + string(rune(e.refused)) + "'"
}

func (e *ParseError) remedy() string {
	switch {
	case e.Part != PartHost:
		return ", and has to be percent-encoded"
	case e.refused == anyNonASCII:
		return "; CheckHost and ParseLenient give such a name its IDNA form"
	case e.refused == '@':
		return "; in a user name or a password it has to be written as %40"
	}
	return ", and has to be removed"
}

// inPart places an error that was found in a piece of text, given where that piece
// starts in the whole.
func (e *ParseError) inPart(part Part, start int) *ParseError {
	e.Part = part
	return e.shifted(start)
}

// shifted moves the offset, if there is one, as when other text comes before.
func (e *ParseError) shifted(by int) *ParseError {
	if e.Offset >= 0 {
		e.Offset += by
	}
	return e
}

// newError is for a fault that has a sentence of its own.
func newError(cause error, part Part, offset int, reason string) *ParseError {
	return &ParseError{Part: part, Offset: offset, Err: cause, reason: reason}
}

// charError reports that a part cannot hold s[i].
func charError(part Part, s string, i int) *ParseError {
	e := &ParseError{Part: part, Offset: i, Err: ErrChar}
	switch c := s[i]; {
	case c == '%':
		e.Err = ErrEscape
	case c >= anyNonASCII:
		e.refused = anyNonASCII
	case c < ' ' || c == anyControl:
		e.refused = anyControl
	case c == ' ' || part != PartUserinfo && !mayBeSecret(s, i):
		e.refused = c
	}
	return e
}

// mayBeSecret reports whether s[i] could belong to a credential, wherever the grammar
// happens to put it.
func mayBeSecret(s string, i int) bool {
	return strings.Contains(s[i+1:], "@") || redact.IsSecret(s, i)
}

func tooLongError() *ParseError {
	return newError(ErrTooLong, PartNone, -1, "the text is longer than the limit of 1 GiB, and has to be shortened")
}

func tooManyParamsError() *ParseError {
	return newError(ErrTooLong, PartQuery, -1, "the query has more than the limit of 1,000,000 parameters, and has to be shortened")
}

func escapeError(offset int) *ParseError { return &ParseError{Offset: offset, Err: ErrEscape} }

// asError keeps a nil *ParseError from becoming an error that is not nil.
func asError[T any](result T, err *ParseError) (T, error) {
	if err != nil {
		return result, err
	}
	return result, nil
}

func pathError(offset int, reason string) *ParseError {
	return newError(ErrPath, PartPath, offset, reason)
}

func hostError(offset int, reason string) *ParseError {
	return newError(ErrHost, PartHost, offset, reason)
}

// checkStart returns an error for text that has no authority and is clearly no relative
// path, such as "git@h:a.git", "192.0.2.7:80", a Windows path or a dead link.
func checkStart(s string, schemeEnd, pathEnd int) *ParseError {
	schemeError := func(offset int, reason string) *ParseError { return newError(ErrScheme, PartScheme, offset, reason) }
	if schemeEnd == len("C:") && strings.HasPrefix(s[schemeEnd:], `\`) {
		return schemeError(0, "this is a Windows path and not a URL; FromFilePath makes one of it")
	}
	if schemeEnd > 0 {
		return checkNotDeadLink(s)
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

// withLikelyCause gives an error in the host or the port of s its likely cause.
func (e *ParseError) withLikelyCause(s string) *ParseError {
	if e.Offset < 0 {
		return e
	}
	rest := s[e.Offset:]
	beforeAt := strings.Contains(rest, "@")
	switch {
	case strings.HasPrefix(rest, ",") && (!beforeAt || strings.Contains(rest[:chars.IndexAnyOrEnd(rest, "/?#@")], ":")):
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

// A deadReason is a reason why a writer found no safe spelling.
type deadReason int

const (
	alive deadReason = iota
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

	// Each of these begins a range with one reason for each Part. For example,
	// deadChar.inPart(PartPath) is a bad character in the path.
	deadChar
	deadEscape  = deadChar + deadReason(PartFragment) + 1
	deadReasons = deadEscape + deadReason(PartFragment) + 1
)

func (d deadReason) inPart(part Part) deadReason { return d + deadReason(part) }

// The text of a dead link ends in a bad escape, so that no parser takes it back.
const deadPrefix, deadSuffix = "about:invalid#", "%zz"

type deadLink struct {
	text string
	err  *ParseError
}

var deadLinks = func() (links [deadReasons]deadLink) {
	name := func(d deadReason, name string, err *ParseError) {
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
func (d deadReason) link() URL {
	const schemeEnd = len("about:")
	text := deadLinks[d].text
	return URL{text, offsetsAt(schemeEnd, schemeEnd, len(text), len(text)).asDead()}
}

// orDead returns the dead link for d, unless u is dead already.
func (u URL) orDead(d deadReason) URL {
	if u.dead() {
		return u
	}
	return d.link()
}

// Err returns nil, unless u is the dead link: what [Link], [URL.Join] and the edits return
// when a value has no safe spelling. Then it returns a [*ParseError] that says why.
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

// checkNotDeadLink is a reader's error for the text of a dead link, or else nil.
func checkNotDeadLink(text string) *ParseError {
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
