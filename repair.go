package url

import (
	"strings"

	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/locate"
	"stdurl.example/url/internal/percent"
)

// Every reader that repairs text does so here.

// repair cuts s as §3 does, and makes each part valid.
func repair(s string) (URL, *ParseError) {
	if err := printedPasswordError(s); err != nil {
		return URL{}, err
	}
	var c Components
	var rest string
	schemeEnd, start, end := locate.Authority(s)
	c.Scheme = s[:max(schemeEnd-len(":"), 0)]
	rest, c.Fragment, c.ForceFragment = strings.Cut(s[end:], "#")
	c.Path, c.Query, c.ForceQuery = strings.Cut(rest, "?")
	if start > schemeEnd {
		if err := c.repairAuthority(s, start, end); err != nil {
			return URL{}, err.inAuthorityOf(s)
		}
	} else if err := mistakenStart(s, schemeEnd, end+len(c.Path)); err != nil {
		return URL{}, err
	}
	return c.repaired(doubts{true, true, true, true})
}

// repairAuthority sets the authority from s[start:end]. The later parts are already set.
func (c *Components) repairAuthority(s string, start, end int) *ParseError {
	at := strings.IndexByte(s[start:end], '@')
	if at >= 0 { // only a search forwards is fast
		at = strings.LastIndexByte(s[start:end], '@')
	}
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
	if err = validateHost(s, start, hostEnd); err != nil && chars.IsASCII(c.Host) {
		return err
	} else if err != nil {
		if c.Host, err = checkHost(c.Host); err != nil {
			return err.from(start)
		}
	}
	if err = validatePort(c.Port); err != nil {
		return err.from(hostEnd + len(":"))
	}
	if hostEnd+len(":") == end && (strings.Contains(c.Path, "@") || strings.Contains(c.Query, "@") || strings.Contains(c.Fragment, "@")) {
		return spilledPasswordError(end)
	}
	return nil
}

// repaired assembles the parts, and encodes each byte that its part cannot hold.
func (c *Components) repaired(doubt doubts) (URL, *ParseError) {
	u := c.url(doubt)
	if u.dead() {
		return URL{}, tooLongError()
	}
	return u, nil
}

// menders keep what each part can hold, and "%" for its escapes.
var menders = [...]*percent.Table{
	PartUserinfo: percent.Keeping(chars.Unreserved + chars.SubDelims + ":%"),
	PartPath:     percent.Keeping(chars.PChar + "/%"),
	PartQuery:    percent.Keeping(chars.PChar + "/?%"),
	PartFragment: percent.Keeping(chars.PChar + "/?%"),
}

// writePart writes a part, and if it is in doubt, encodes the bytes that it cannot hold.
func (w *writer) writePart(part Part, text string, inDoubt bool) {
	valid := len(text)
	if inDoubt && text != "" {
		valid = validLength(part, text)
	}
	if w.Write(text[:valid]); valid < len(text) {
		w.Mend(menders[part], text[valid:])
	}
}
