package url

import (
	"strings"

	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/limit"
	"stdurl.example/url/internal/percent"
)

// ParseLenient reads a URL as people type it and as pages hold it. Text that
// [Parse] accepts comes out the same. In other text it
//
//   - trims outer spaces and controls, and deletes tabs and line breaks;
//   - reads "\" before any "?" or "#" as "/", if the scheme is http, https, ws,
//     wss, ftp, file or absent;
//   - ends the user info at the last "@";
//   - passes a host that is not ASCII through [CheckHost];
//   - writes "./" before a first segment such as "1:2.png";
//   - encodes a stray "%" and every other refused byte in the user info, the
//     path, the query and the fragment.
//
// It never guesses at a bad host or port: those are errors.
func ParseLenient(s string) (URL, error) {
	if u, err := Parse(s); err == nil || len(s) > limit.Text {
		return u, err
	}
	start, end := 0, len(s)
	for start < end && s[start] <= ' ' {
		start++
	}
	for start < end && s[end-1] <= ' ' {
		end--
	}
	c, err := repair(withSlashes(withoutBreaks(s[start:end])))
	if err != nil {
		if err.Offset >= 0 {
			err.Offset = start + offsetAmongBreaks(s[start:], err.Offset)
		}
		return URL{}, err
	}
	return c.url().orError()
}

func isBreak(c byte) bool { return c == '\t' || c == '\n' || c == '\r' }

func withoutBreaks(s string) string {
	for _, c := range [...]string{"\t", "\n", "\r"} {
		if strings.IndexByte(s, c[0]) >= 0 {
			s = strings.ReplaceAll(s, c, "")
		}
	}
	return s
}

// offsetAmongBreaks returns where byte n of withoutBreaks(s) is in s.
func offsetAmongBreaks(s string, n int) int {
	for i := 0; i <= n && i < len(s); i++ {
		if isBreak(s[i]) {
			n++
		}
	}
	return n
}

// withSlashes turns the backslashes that browsers read as slashes into those.
func withSlashes(s string) string {
	if strings.IndexByte(s, '\\') < 0 {
		return s
	}
	schemeEnd, _ := scanPrefix(s)
	scheme := s[:max(schemeEnd-1, 0)]
	if scheme != "" && defaultPort(scheme) == "" && !strings.EqualFold(scheme, "file") {
		return s
	}
	pathEnd := min(chars.IndexOrEnd(s, '?'), chars.IndexOrEnd(s, '#'))
	return strings.ReplaceAll(s[:pathEnd], `\`, "/") + s[pathEnd:]
}

// repair cuts s as §3 does, and makes each part valid.
func repair(s string) (c Components, err *ParseError) {
	s, c.Fragment, c.ForceFragment = strings.Cut(s, "#")
	s, c.Query, c.ForceQuery = strings.Cut(s, "?")
	schemeEnd, pathStart := scanPrefix(s)
	c.Scheme = s[:max(schemeEnd-1, 0)]
	if start := pathStart; start > schemeEnd {
		pathStart += chars.IndexOrEnd(s[start:], '/')
		if err := c.repairAuthority(s[start:pathStart]); err != nil {
			return c, err.from(start)
		}
	}
	c.Path = s[pathStart:]
	return c, c.encodeRefused()
}

func (c *Components) repairAuthority(s string) *ParseError {
	at := strings.LastIndexByte(s, '@')
	c.Userinfo, c.ForceUserinfo = s[:max(at, 0)], at >= 0
	if err := c.repairHostPort(s[at+1:]); err != nil {
		return err.from(at + 1)
	}
	return nil
}

func (c *Components) repairHostPort(s string) (err *ParseError) {
	hostEnd := hostLength(s)
	c.Host, c.Port, c.ForceAuthority = s[:hostEnd], s[min(hostEnd+1, len(s)):], true
	if err = validateHost(c.Host, 0, hostEnd); err != nil && !chars.IsASCII(c.Host) {
		c.Host, err = checkHost(c.Host)
	}
	if err != nil {
		return err
	}
	if err = validatePort(c.Port); err != nil {
		return err.from(hostEnd + len(":"))
	}
	return nil
}

// encodeRefused encodes each byte that its part cannot hold.
func (c *Components) encodeRefused() *ParseError {
	if encodeRefused(PartUserinfo, &c.Userinfo) && encodeRefused(PartPath, &c.Path) &&
		encodeRefused(PartQuery, &c.Query) && encodeRefused(PartFragment, &c.Fragment) {
		return nil
	}
	return tooLongError()
}

// menders keep what each part can hold, and "%" for its escapes.
var menders = [...]*percent.Table{
	PartUserinfo: percent.Keeping(chars.Unreserved + chars.SubDelims + ":%"),
	PartPath:     percent.Keeping(chars.PChar + "/%"),
	PartQuery:    percent.Keeping(chars.PChar + "/?%"),
	PartFragment: percent.Keeping(chars.PChar + "/?%"),
}

func encodeRefused(part Part, text *string) (fits bool) {
	s := *text
	valid := validLength(part, s)
	if valid == len(s) {
		return true
	}
	b := percent.Buffer{Limited: true}
	b.Replace(s, valid, len(s))
	b.ExpectMended(menders[part], s[valid:])
	if b.Mend(menders[part], s[valid:]); b.TooLong() {
		return false
	}
	*text = b.String()
	return true
}
