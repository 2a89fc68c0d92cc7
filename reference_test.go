package url_test

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// This file is RFC 3986 transcribed with no thought for speed. It shares no
// code with the library, which the tests hold against it.

// The grammar of appendix A, as regular expressions.
const (
	reH16      = `[0-9A-Fa-f]{1,4}`
	reOctet    = `(?:[0-9]|[1-9][0-9]|1[0-9][0-9]|2[0-4][0-9]|25[0-5])`
	reIPv4     = reOctet + `\.` + reOctet + `\.` + reOctet + `\.` + reOctet
	reLs32     = `(?:` + reH16 + `:` + reH16 + `|` + reIPv4 + `)`
	reH16Colon = `(?:` + reH16 + `:)`
	reIPv6     = `(?:` + reH16Colon + `{6}` + reLs32 +
		`|::` + reH16Colon + `{5}` + reLs32 +
		`|(?:` + reH16 + `)?::` + reH16Colon + `{4}` + reLs32 +
		`|(?:` + reH16Colon + `{0,1}` + reH16 + `)?::` + reH16Colon + `{3}` + reLs32 +
		`|(?:` + reH16Colon + `{0,2}` + reH16 + `)?::` + reH16Colon + `{2}` + reLs32 +
		`|(?:` + reH16Colon + `{0,3}` + reH16 + `)?::` + reH16Colon + reLs32 +
		`|(?:` + reH16Colon + `{0,4}` + reH16 + `)?::` + reLs32 +
		`|(?:` + reH16Colon + `{0,5}` + reH16 + `)?::` + reH16 +
		`|(?:` + reH16Colon + `{0,6}` + reH16 + `)?::)`
	rePlain     = `A-Za-z0-9\-._~!$&'()*+,;=` // unreserved and sub-delims
	reEscape    = `%[0-9A-Fa-f]{2}`
	reIPLiteral = `\[(?:` + reIPv6 + `|[vV][0-9A-Fa-f]+\.[` + rePlain + `:]+)\]`
	rePchar     = `(?:[` + rePlain + `:@]|` + reEscape + `)`
	reAuthority = `(?:(?:[` + rePlain + `:]|` + reEscape + `)*@)?` +
		`(?:` + reIPLiteral + `|(?:[` + rePlain + `]|` + reEscape + `)*)(?::[0-9]*)?`
	reAbempty  = `(?:/` + rePchar + `*)*`
	reRootless = rePchar + `+` + reAbempty
	reAbsolute = `/(?:` + reRootless + `)?`
	reNoscheme = `(?:[` + rePlain + `@]|` + reEscape + `)+` + reAbempty
	reShared   = `//` + reAuthority + reAbempty + `|` + reAbsolute + `|`
	reTail     = `(?:\?(?:` + rePchar + `|[/?])*)?(?:#(?:` + rePchar + `|[/?])*)?`
)

var (
	uriReference = regexp.MustCompile(`^(?:[A-Za-z][A-Za-z0-9+\-.]*:(?:` + reShared + `|` + reRootless + `)|` +
		reShared + `|` + reNoscheme + `)` + reTail + `$`)
	isFileWithDrive     = regexp.MustCompile(`(?i)^file://[a-z]:($|[/?#])`).MatchString
	hasAtAfterEmptyPort = regexp.MustCompile(`(?s)^([^:/?#]+:)?//[^/?#]*:[/?#].*@`).MatchString
	ipLiteral           = regexp.MustCompile(`^` + reIPLiteral + `$`)
	ipAddress           = regexp.MustCompile(`^(?:` + reIPv4 + `|\[` + reIPv6 + `\])$`)
)

const (
	letters  = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	digits   = "0123456789"
	plain    = letters + digits + "-._~" + "!$&'()*+,;="
	hexDigit = digits + "abcdefABCDEF"
)

// slowURL is the five components of §3, with the authority split further.
type slowURL struct {
	scheme, authority, path, query, fragment string
	userinfo, host, port                     string

	hasAuthority, hasUserinfo, hasQuery, hasFragment bool
}

// slowParse splits as appendix B does, and then checks each component.
func slowParse(s string) (u slowURL, ok bool) {
	if strings.Contains(s, "@") && hasAtAfterEmptyPort(s) {
		return u, false
	}
	s, u.fragment, u.hasFragment = strings.Cut(s, "#")
	s, u.query, u.hasQuery = strings.Cut(s, "?")
	if i := strings.IndexAny(s, ":/"); i >= 0 && s[i] == ':' {
		u.scheme, s = s[:i], s[i+1:]
		if i == 0 || !only(u.scheme[:1], letters) || !only(u.scheme, letters+digits+"+-.") {
			return u, false
		}
	}
	if u.path, u.hasAuthority = strings.CutPrefix(s, "//"); u.hasAuthority {
		i := strings.Index(u.path+"/", "/")
		u.authority, u.path = u.path[:i], u.path[i:]
		if isFileWithDrive(u.scheme+"://"+u.authority) || !u.splitAuthority() {
			return u, false
		}
	}
	return u, escapedOr(u.path, plain+":@/") && escapedOr(u.query, plain+":@/?") && escapedOr(u.fragment, plain+":@/?")
}

func (u *slowURL) splitAuthority() bool {
	u.host = u.authority
	if before, after, found := strings.Cut(u.authority, "@"); found {
		u.userinfo, u.host, u.hasUserinfo = before, after, true
	}
	if i := strings.LastIndex(u.host, ":"); i > strings.LastIndex(u.host, "]") {
		u.host, u.port = u.host[:i], u.host[i+1:]
		if u.port == "" {
			u.authority = strings.TrimSuffix(u.authority, ":")
		} else if n, err := strconv.Atoi(u.port); err != nil || n > 65535 || !only(u.port, digits) {
			return false
		}
	}
	return escapedOr(u.userinfo, plain+":") && (escapedOr(u.host, plain) || ipLiteral.MatchString(u.host))
}

func only(s, allowed string) bool {
	for i := range len(s) {
		if strings.IndexByte(allowed, s[i]) < 0 {
			return false
		}
	}
	return true
}

func escapedOr(s, allowed string) bool {
	for {
		before, after, found := strings.Cut(s, "%")
		if !found || !only(before, allowed) {
			return only(before, allowed)
		}
		if len(after) < 2 || !only(after[:2], hexDigit) {
			return false
		}
		s = after[2:]
	}
}

// String is §5.3, with the library's two guards.
func (u slowURL) String() string {
	s := ""
	if u.scheme != "" {
		s += u.scheme + ":"
	}
	switch first, _, _ := strings.Cut(u.path, "/"); {
	case u.hasAuthority:
		s += "//" + u.authority
	case strings.HasPrefix(u.path, "//"):
		s += "/."
	case u.scheme == "" && strings.Contains(first, ":"):
		s += "./"
	}
	s += u.path
	if u.hasQuery {
		s += "?" + u.query
	}
	if u.hasFragment {
		s += "#" + u.fragment
	}
	return s
}

// slowResolve is §5.2.2.
func slowResolve(base, ref slowURL) slowURL {
	t := ref
	if ref.scheme != "" {
		t.path = slowRemoveDots(ref.path)
		return t
	}
	t.scheme = base.scheme
	if ref.hasAuthority {
		t.path = slowRemoveDots(ref.path)
		return t
	}
	t.authority, t.hasAuthority = base.authority, base.hasAuthority
	switch {
	case ref.path == "":
		t.path = base.path
		if !ref.hasQuery {
			t.query, t.hasQuery = base.query, base.hasQuery
		}
	case strings.HasPrefix(ref.path, "/"):
		t.path = slowRemoveDots(ref.path)
	case base.hasAuthority && base.path == "":
		t.path = slowRemoveDots("/" + ref.path)
	default:
		t.path = slowRemoveDots(base.path[:strings.LastIndex(base.path, "/")+1] + ref.path)
	}
	return t
}

// slowRemoveDots is §5.2.4.
func slowRemoveDots(in string) (out string) {
	for in != "" {
		switch {
		case strings.HasPrefix(in, "../"):
			in = in[3:]
		case strings.HasPrefix(in, "./"), strings.HasPrefix(in, "/./"):
			in = in[2:]
		case in == "/.":
			in = "/"
		case strings.HasPrefix(in, "/../"), in == "/..":
			in = "/" + in[min(4, len(in)):]
			out = out[:max(strings.LastIndex(out, "/"), 0)]
		case in == ".", in == "..":
			in = ""
		default:
			end := 1 + strings.Index(in[1:]+"/", "/")
			out, in = out+in[:end], in[end:]
		}
	}
	return out
}

// slowEncode is §2.1, for a set of bytes that stay besides letters and digits.
func slowEncode(s, keep string) string {
	var b strings.Builder
	for i := range len(s) {
		if only(s[i:i+1], letters+digits+keep) {
			b.WriteByte(s[i])
		} else {
			fmt.Fprintf(&b, "%%%02X", s[i])
		}
	}
	return b.String()
}

// slowDecode returns the bytes before the first bad escape, and its offset or -1.
func slowDecode(s string, plusIsSpace bool) (decoded string, bad int) {
	var out []byte
	for i := 0; i < len(s); i++ {
		switch {
		case s[i] == '%':
			if len(s) < i+3 || !only(s[i+1:i+3], hexDigit) {
				return string(out), i
			}
			n, _ := strconv.ParseUint(s[i+1:i+3], 16, 8)
			out, i = append(out, byte(n)), i+2
		case s[i] == '+' && plusIsSpace:
			out = append(out, ' ')
		default:
			out = append(out, s[i])
		}
	}
	return string(out), -1
}
