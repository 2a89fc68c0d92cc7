package url

import (
	"cmp"
	neturl "net/url"
	"strings"

	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/limit"
	"stdurl.example/url/internal/percent"
)

// net/url keeps the text of a path or a fragment only where it differs from
// these encodings of the decoded value.
var (
	stdPathEncoding     = percent.Keeping(chars.Unreserved + "$&+,/:;=@")
	stdFragmentEncoding = percent.Keeping(chars.Unreserved + "$&+,/:;=@?!()*")
)

// FromStd converts a URL of net/url, such as a request's, with the repairs of
// [ParseLenient]. An error's offset is within the field at fault.
//
// It works field by field, and keeps a RawPath that decodes to Path. Parsing
// u.String() instead would give the request "GET //evil.test/x" a host, and
// would lose the escape in "/a%2Fb/c|d".
func FromStd(u *neturl.URL) (URL, error) {
	if u == nil {
		return URL{}, newError(ErrPath, PartNone, -1, "the *url.URL is nil, and has to point to a URL")
	}
	if u.Scheme != "" {
		if err := checkScheme(u.Scheme); err != nil {
			return URL{}, err
		}
	}
	if password, _ := u.User.Password(); limit.Exceeded(totalLength(u.Opaque, u.User.Username(), password, u.Host, u.Path, u.RawQuery, u.Fragment)) {
		return URL{}, tooLongError()
	}
	if err := cmp.Or(checkNotRedacted(u.Opaque, true), checkNotRedacted(u.Path, false), checkNotRedacted(u.Fragment, false)); err != nil {
		return URL{}, err
	}
	c := Components{
		Scheme:     u.Scheme,
		Query:      u.RawQuery,
		ForceQuery: u.ForceQuery,
		Fragment:   rawOrEncoded(u.RawFragment, u.Fragment, stdFragmentEncoding),
	}
	if err := c.setStdHierarchy(u); err != nil {
		return URL{}, err
	}
	// Only the fields that net/url keeps raw can need repair; the rest were encoded above.
	return asError(c.repaired(partsToRepair{
		userinfo: u.Opaque != "", path: u.Opaque != "" || u.RawPath != "", query: true, fragment: u.RawFragment != "",
	}))
}

// setStdHierarchy sets the authority and the path.
func (c *Components) setStdHierarchy(u *neturl.URL) *ParseError {
	// net/http sends an Opaque of "//host/path" or "/path" as it is written.
	if rest, ok := strings.CutPrefix(u.Opaque, "//"); ok {
		end := chars.IndexOrEnd(rest, '/')
		c.Path = rest[end:]
		return c.repairAuthority(rest, 0, end)
	}
	switch {
	case u.Opaque != "":
		if c.Path = u.Opaque; !isRooted(c.Path) {
			return nil
		}
	case u.Path == "*" && u.RawPath == "":
		c.Path = u.Path
	default:
		c.Path = rawOrEncoded(u.RawPath, u.Path, stdPathEncoding)
	}
	if u.Host == "" && u.User == nil {
		c.ForceAuthority = u.Scheme != "" && !u.OmitHost && isRooted(c.Path)
		return nil
	}
	if c.Path != "" && !isRooted(c.Path) {
		c.Path = "/" + c.Path
	}
	if u.User != nil {
		c.Userinfo, c.ForceUserinfo = EncodeUserinfo(u.User.Username()), true
		if password, ok := u.User.Password(); ok {
			c.Userinfo += ":" + EncodeUserinfo(password)
		}
	}
	// Host is decoded, so a "%" in it is no escape.
	host := strings.ReplaceAll(u.Host, "%", "%25")
	return c.repairHostPort(host, 0, len(host))
}

func rawOrEncoded(raw, value string, t *percent.Table) string {
	if raw != "" {
		var stack [128]byte
		if decoded, err := UnreservedEncoding.AppendDecode(stack[:0], raw); err == nil && string(decoded) == value {
			return raw
		}
	}
	return t.Encode(value)
}

// Std converts u to a URL of net/url, for a package that wants one. As there,
// the scheme is in lower case and an empty fragment is no fragment. A guard stays, so that
// its String method cannot turn a path into a host.
//
// It is an error where net/url has no way to hold u: an IPvFuture host, an
// escape of an ASCII byte in a host, and an empty authority that does not stand
// between a scheme and a path.
func (u URL) Std() (*neturl.URL, error) {
	if u.dead() {
		return nil, u.Err()
	}
	a := u.Authority()
	if err := u.checkStdHost(a); err != nil {
		return nil, err
	}
	std := &neturl.URL{
		Scheme:     strings.ToLower(u.Scheme()),
		Host:       decodeBytes(a.HostPort()),
		RawQuery:   u.Query(),
		ForceQuery: u.HasQuery() && u.Query() == "",
	}
	std.Fragment, std.RawFragment = decodedAndRaw(u.Fragment(), stdFragmentEncoding)
	if user, password, hasPassword := strings.Cut(a.Userinfo(), ":"); hasPassword {
		std.User = neturl.UserPassword(decodeBytes(user), decodeBytes(password))
	} else if a.HasUserinfo() {
		std.User = neturl.User(decodeBytes(user))
	}
	noAuthority := u.IsAbs() && !u.HasAuthority()
	if noAuthority && !isRooted(u.Path()) {
		std.Opaque = u.Path()
		return std, nil
	}
	std.Path, std.RawPath = decodedAndRaw(u.Path(), stdPathEncoding)
	std.OmitHost = noAuthority
	if std.Path == "*" { // the one path that net/url writes unencoded by default
		std.RawPath = u.Path()
	}
	return std, nil
}

func (u URL) checkStdHost(a Authority) *ParseError {
	host, start := a.Host(), u.schemeEnd()+len("//")+a.hostStart
	if u.HasAuthority() && a.text == "" && (!u.IsAbs() || u.Path() == "") {
		return hostError(-1, "net/url cannot hold this empty authority; give a host")
	}
	if isIPLiteral(host) && !isIPv6Literal(host) {
		return hostError(start, "net/url cannot hold an IPvFuture address; keep this URL as text")
	}
	for i := percent.Next(host, 0); i < len(host); i = percent.Next(host, i+percent.Size) {
		if c := percent.Escaped(host, i); c < 0x80 && c != '%' {
			return hostError(start+i, "net/url cannot hold an escaped ASCII character in a host; write it plainly")
		}
	}
	return nil
}

// decodedAndRaw returns the pair of fields that net/url keeps for a part.
func decodedAndRaw(text string, t *percent.Table) (decoded, raw string) {
	if t.Keeps(text) {
		return text, ""
	}
	if decoded = decodeBytes(text); t.Encode(decoded) == text {
		return decoded, ""
	}
	return decoded, text
}

// Values returns p as net/url's Values, which keep no order among the keys.
func (p Params) Values() neturl.Values {
	values := make(neturl.Values, len(p))
	firsts := make([]string, len(p)) // one allocation for all the keys with one value
	for i := range p {
		if list, ok := values[p[i].Key]; ok {
			values[p[i].Key] = append(list, p[i].Value)
		} else {
			firsts[i] = p[i].Value
			values[p[i].Key] = firsts[i : i+1 : i+1]
		}
	}
	return values
}
