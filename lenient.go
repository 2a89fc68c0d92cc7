package url

import (
	"errors"
	"strings"
	"unicode/utf8"

	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/limit"
	"stdurl.example/url/internal/locate"
	"stdurl.example/url/internal/percent"
	"stdurl.example/url/internal/trim"
)

// ParseLenient reads a URL as people type it and as pages hold it. Text that
// [Parse] accepts comes out the same. In other text it
//
//   - trims white space, controls, a byte order mark, zero-width characters and marks
//     of direction, and one pair of angle brackets or of quotes, straight or curly,
//     around a URL that has a scheme;
//   - deletes tabs and line breaks;
//   - reads "\" before any "?" or "#" as "/", if the scheme is http, https, ws,
//     wss, ftp, file or absent;
//   - ends the user info at the last "@";
//   - passes a host that is not ASCII through [CheckHost];
//   - reads "file://C:/data" as "file:///C:/data";
//   - writes "./" before a first segment such as "1:2.png";
//   - encodes a stray "%" and every other refused byte in the user info, the
//     path, the query and the fragment.
//
// It never guesses at a bad host or port, and never takes a mistyped URL for a
// path: "my_app://cb", "git@h:a.git", "192.0.2.7:8080" and `C:\data` are errors.
// Nor does it add a scheme: for "example.com/x", use [ParseAddress].
func ParseLenient(s string) (URL, error) {
	if u, err := Parse(s); err == nil || limit.Exceeded(len(s)) {
		return u, err
	}
	text, start := trim.Typed(s)
	u, err := repair(withSlashes(trim.WithoutBreaks(text)))
	if err != nil {
		return URL{}, err.amongBreaks(text).shifted(start)
	}
	return u, nil
}

// amongBreaks corrects the offset of an error that was found in text without its
// tabs and line breaks.
func (e *ParseError) amongBreaks(text string) *ParseError {
	if e.Offset >= 0 {
		e.Offset = trim.OffsetAmongBreaks(text, e.Offset)
	}
	return e
}

// withSlashes replaces each "\" before the query or the fragment with "/", as browsers do,
// if the scheme is one of the web, file or absent.
func withSlashes(s string) string {
	if strings.IndexByte(s, '\\') < 0 {
		return s
	}
	schemeEnd, _ := locate.Prefix(s)
	scheme := locate.Scheme(s, schemeEnd)
	if scheme != "" && locate.DefaultPort(scheme) == "" && !strings.EqualFold(scheme, "file") {
		return s
	}
	pathEnd := min(chars.IndexOrEnd(s, '?'), chars.IndexOrEnd(s, '#'))
	return strings.ReplaceAll(s[:pathEnd], `\`, "/") + s[pathEnd:]
}

// parseReceived reads text from a document, a database or a header. It trims as
// ParseLenient does, and of its other repairs makes those that have one reading.
func parseReceived(s string) (URL, error) {
	if u, err := Parse(s); err == nil || limit.Exceeded(len(s)) {
		return u, err
	}
	text, start := trim.Typed(s)
	u, err := Parse(text)
	if err != nil && !errors.Is(err, ErrScheme) && mayBeRepaired(text) {
		// Parse names the first fault that is left, at its place in the text.
		if _, err = Parse(withRepairableMasked(text)); err == nil {
			u, err = asError(repair(text))
		}
	}
	if fault, ok := errors.AsType[*ParseError](err); ok {
		return URL{}, fault.shifted(start)
	}
	return u, nil
}

// mayBeRepaired reports whether it is safe to repair s. It is not for "db://h/[redacted]",
// which a Secret prints, nor for "db://app:5/é@h", whose port may be the start of a
// password.
func mayBeRepaired(s string) bool {
	schemeEnd, start, end := locate.Authority(s)
	if rest := s[end:]; strings.TrimPrefix(rest, "/") == redactedMark {
		return false
	}
	isWeb := locate.IsWeb(locate.Scheme(s, schemeEnd), start > schemeEnd)
	return isWeb || !cutAuthority(s[start:end]).hasColon() || !strings.Contains(s[end:], "@")
}

// withRepairableMasked puts a byte that is valid anywhere in the place of each one
// that parseReceived repairs.
func withRepairableMasked(s string) string {
	_, start, end := locate.Authority(s)
	hostStart := start + strings.LastIndexByte(s[start:end], '@') + 1
	fragmentStart := chars.IndexOrEnd(s, '#') + len("#")
	masked := []byte(s)
	for i := hostStart; i < len(s); i++ {
		if c := s[i]; c >= utf8.RuneSelf || i >= end && repairableMarks.Has(c) || c == '#' && i >= fragmentStart {
			masked[i] = '_'
		}
	}
	return string(masked)
}

var repairableMarks = chars.SetOf("[]|^")

// repair splits s into its parts (RFC 3986 §3) and makes each valid, or returns an error.
// ParseLenient, ParseAddress and parseReceived share it.
func repair(s string) (URL, *ParseError) {
	if err := checkNotRedacted(s, false); err != nil {
		return URL{}, err
	}
	var c Components
	var rest string
	schemeEnd, start, end := locate.Authority(s)
	c.Scheme = locate.Scheme(s, schemeEnd)
	rest, c.Fragment, c.ForceFragment = strings.Cut(s[end:], "#")
	c.Path, c.Query, c.ForceQuery = strings.Cut(rest, "?")
	if start > schemeEnd {
		if err := c.repairAuthority(s, start, end); err != nil {
			return URL{}, err.withLikelyCause(s)
		}
	} else if err := checkStart(s, schemeEnd, end+len(c.Path)); err != nil {
		return URL{}, err
	}
	return c.repaired(partsToRepair{true, true, true, true})
}

// repairAuthority sets the authority from s[start:end]. The later parts are already set.
func (c *Components) repairAuthority(s string, start, end int) *ParseError {
	at := strings.LastIndexByte(s[start:end], '@')
	c.Userinfo, c.ForceUserinfo = s[start:start+max(at, 0)], at >= 0
	return c.repairHostPort(s, start+at+1, end)
}

func (c *Components) repairHostPort(s string, start, end int) (err *ParseError) {
	if c.ForceAuthority = true; isDrive(c.Scheme, s[start:end]) && !c.hasUserinfo() {
		c.Path = "/" + s[start:end] + c.Path
		return nil
	}
	hostEnd := start + hostLength(s[start:end])
	c.Host, c.Port = s[start:hostEnd], s[min(hostEnd+len(":"), end):end]
	if err = checkHostSyntax(s, start, hostEnd); err != nil && chars.IsASCII(c.Host) {
		return err
	} else if err != nil {
		if c.Host, err = checkHost(c.Host); err != nil {
			return err.shifted(start)
		}
	}
	if err = checkPortText(c.Port); err != nil {
		return err.shifted(hostEnd + len(":"))
	}
	if hostEnd+len(":") == end && (strings.Contains(c.Path, "@") || strings.Contains(c.Query, "@") || strings.Contains(c.Fragment, "@")) {
		return spilledPasswordError(end)
	}
	return nil
}

// repaired assembles the parts, and encodes each byte that its part cannot hold.
func (c *Components) repaired(repairs partsToRepair) (URL, *ParseError) {
	u := c.url(repairs)
	if u.dead() {
		return URL{}, tooLongError()
	}
	return u, nil
}

// repairEncodings keep what each part can hold, and "%" for its escapes.
var repairEncodings = [...]*percent.Table{
	PartUserinfo: percent.Keeping(chars.Unreserved + chars.SubDelims + ":%"),
	PartPath:     percent.Keeping(chars.PChar + "/%"),
	PartQuery:    percent.Keeping(chars.PChar + "/?%"),
	PartFragment: percent.Keeping(chars.PChar + "/?%"),
}
