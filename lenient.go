package url

import (
	"errors"
	"strings"
	"unicode/utf8"

	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/limit"
	"stdurl.example/url/internal/locate"
	"stdurl.example/url/internal/trim"
)

// ParseLenient reads a URL as people type it and as pages hold it. Text that
// [Parse] accepts comes out the same. In other text it
//
//   - trims white space, controls, a byte order mark and zero-width characters, and
//     one pair of angle brackets or of quotes, straight or curly, around a URL that
//     has a scheme;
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
	if u, err := Parse(s); err == nil || len(s) > limit.Text {
		return u, err
	}
	text, start := trim.Typed(s)
	u, err := repair(withSlashes(trim.WithoutBreaks(text)))
	if err != nil {
		return URL{}, err.amongBreaks(text).from(start)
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

// withSlashes turns the backslashes that browsers read as slashes into those.
func withSlashes(s string) string {
	if strings.IndexByte(s, '\\') < 0 {
		return s
	}
	schemeEnd, _ := locate.Prefix(s)
	scheme := s[:max(schemeEnd-1, 0)]
	if scheme != "" && locate.DefaultPort(scheme) == "" && !strings.EqualFold(scheme, "file") {
		return s
	}
	pathEnd := min(chars.IndexOrEnd(s, '?'), chars.IndexOrEnd(s, '#'))
	return strings.ReplaceAll(s[:pathEnd], `\`, "/") + s[pathEnd:]
}

// parseReceived reads text from a document, a database or a header. It trims as
// ParseLenient does, and of its other repairs makes those that have one reading.
func parseReceived(s string) (URL, error) {
	if u, err := Parse(s); err == nil || len(s) > limit.Text {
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
		return URL{}, fault.from(start)
	}
	return u, nil
}

// mayBeRepaired is false for what a Secret prints, and where a password may have
// spilled out of the authority and left its start behind as a port.
func mayBeRepaired(s string) bool {
	schemeEnd, start, end := locate.Authority(s)
	if rest := s[end:]; strings.TrimPrefix(rest, "/") == redactedMark {
		return false
	}
	isWeb := locate.IsWeb(s[:max(schemeEnd-len(":"), 0)], start > schemeEnd)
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
