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
	return c.repaired()
}

// repairAuthority sets the authority from s[start:end]. The path is already set.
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
	if !chars.IsASCII(c.Host) {
		if c.Host, err = checkHost(c.Host); err != nil {
			return err.from(start)
		}
	} else if err = validateHost(s, start, hostEnd); err != nil {
		return err
	}
	if err = validatePort(c.Port); err != nil {
		return err.from(hostEnd + len(":"))
	}
	return nil
}

// repaired encodes each byte that its part cannot hold, and assembles the parts.
func (c *Components) repaired() (URL, *ParseError) {
	if encodeRefused(PartUserinfo, &c.Userinfo) && encodeRefused(PartPath, &c.Path) &&
		encodeRefused(PartQuery, &c.Query) && encodeRefused(PartFragment, &c.Fragment) {
		if u := c.url(); !u.dead() {
			return u, nil
		}
	}
	return URL{}, tooLongError()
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
