package main

import (
	"encoding/json"
	"fmt"
	"net/netip"
	neturl "net/url"
	"path"
	"strconv"
	"strings"

	"stdurl.example/url"
)

var readingJobs = []widthJob{
	versus("Parse", texts(linkText),
		func(s string) { keptURL, errKept = url.Parse(s) },
		func(s string) { keptStd, errKept = neturl.Parse(s) }),
	versus("Parse, decoded path", texts(linkText),
		func(s string) { keptText, errKept = url.PercentDecode(url.MustParse(s).Path()) },
		func(s string) { keptText = stdParse(s).Path }),
	versus("Parse, error and message", texts(invalidText),
		func(s string) { _, err := url.Parse(s); keptNumber = len(err.Error()) },
		func(s string) { _, err := neturl.Parse(s); keptNumber = len(err.Error()) }),
	versus("Parse, error only", texts(invalidText),
		func(s string) { keptURL, errKept = url.Parse(s) },
		func(s string) { keptStd, errKept = neturl.Parse(s) }),
	versus("ParseLenient with repairs, String", texts(typedText),
		func(s string) { keptText = must(url.ParseLenient(s)).String() },
		func(s string) { keptText = stdParse(s).String() }),
	versus("ParseAuthority, Credentials", texts(authorityText),
		func(s string) { _, keptText, errKept = must(url.ParseAuthority(s)).Credentials() },
		func(s string) { keptText, _ = stdParse("//" + s).User.Password() }),
	versus("String", links,
		func(l link) { keptText = l.u.String() },
		func(l link) { keptText = l.std.String() }),
	versus("Scheme, Host, Port, Path, Query, Fragment", links,
		func(l link) {
			port, _ := l.u.Port()
			keptNumber = port + len(l.u.Scheme()) + len(l.u.Host()) + len(l.u.Path()) + len(l.u.Query()) + len(l.u.Fragment())
		},
		func(l link) {
			port := 0
			if digits := l.std.Port(); digits != "" {
				port, _ = strconv.Atoi(digits)
			}
			keptNumber = port + len(l.std.Scheme) + len(l.std.Hostname()) + len(l.std.Path) + len(l.std.RawQuery) + len(l.std.Fragment)
		}),
	versus("Scheme, Path, Query", links,
		func(l link) { keptNumber = len(l.u.Scheme()) + len(l.u.Path()) + len(l.u.Query()) },
		func(l link) { keptNumber = len(l.std.Scheme) + len(l.std.Path) + len(l.std.RawQuery) }),
	alone("Is and Has tests, Err", links, func(l link) {
		keptBool = l.u.IsAbs() && l.u.SchemeIs("https") && l.u.HasAuthority() && !l.u.HasFragment() &&
			!l.u.IsZero() && !l.u.IsLocal() && l.u.Err() == nil && l.u.HasQuery()
	}),
	versus("Authority and its accessors", links,
		func(l link) {
			a := l.u.Authority()
			_, keptBool = a.Addr()
			keptNumber = len(a.Userinfo()) + len(a.HostPort()) + len(a.Hostname())
		},
		func(l link) {
			name := l.std.Hostname()
			keptBool = stdIsAddr(name)
			keptNumber = len(l.std.User.Username()) + len(l.std.Host) + len(name)
		}),
	versus("Authority's Userinfo, HostPort", links,
		func(l link) { a := l.u.Authority(); keptNumber = len(a.Userinfo()) + len(a.HostPort()) },
		func(l link) { keptNumber = len(l.std.User.Username()) + len(l.std.Host) }),
	versus("Segments", links,
		func(l link) { keptNumber = len(must(l.u.Segments())) },
		func(l link) { keptNumber = len(stdSegments(l.std)) }),
	versus("RawSegments", links,
		func(l link) {
			for segment := range l.u.RawSegments() {
				keptText = segment
			}
		},
		func(l link) { // these are decoded already, which suits most callers as well
			for segment := range strings.SplitSeq(l.std.Path[1:], "/") {
				keptText = segment
			}
		}),
	versus("RequestURI", links,
		func(l link) { keptText = l.u.RequestURI() },
		func(l link) { keptText = l.std.RequestURI() }),
	alone("Span, Specific", links, func(l link) { keptNumber = len(l.u.Span(url.PartHost, url.PartPort)) + len(l.u.Specific()) }),
	versus("Origin", links,
		func(l link) { keptText = l.u.Origin().String() },
		func(l link) { keptText = stdOrigin(l.std) }),
	versus("Origin, past user info", logins,
		func(l link) { keptText = l.u.Origin().String() },
		func(l link) { keptText = stdOrigin(l.std) }),
	versus("SameOrigin", pairs,
		func(p pair) { keptBool = p.a.u.SameOrigin(p.b.u) },
		func(p pair) { keptBool = stdSameOrigin(p.a.std, p.b.std) }),
	versus("Contains", pairs,
		func(p pair) { keptBool = p.a.u.Contains(p.b.u) },
		func(p pair) {
			if keptBool = stdSameOrigin(p.a.std, p.b.std); keptBool {
				rest, found := strings.CutPrefix(path.Clean(p.b.std.Path), strings.TrimSuffix(p.a.std.Path, "/"))
				keptBool = found && (rest == "" || rest[0] == '/')
			}
		}),
	versus("PortOrDefault, DialAddress", links,
		func(l link) { keptText, _ = l.u.DialAddress() },
		func(l link) {
			if keptText = l.std.Host; l.std.Port() == "" {
				keptText = l.std.Host + stdDefaultPort(l.std)
			}
		}),
	alone("Equal, Compare, HasPassword", pairs, func(p pair) {
		keptBool, keptNumber = p.a.u.Equal(p.b.u) || p.b.u.Authority().HasPassword(), p.a.u.Compare(p.b.u)
	}),
	alone("Port's String and marshallers", links, func(l link) {
		errKept = new(url.Port).UnmarshalText(must(url.PortOf(uint16(len(l.u.String()))).MarshalText()))
	}),
	alone("CheckScheme, CheckHost, CheckPort", links, func(l link) {
		keptNumber, _ = must(url.CheckPort(81)).Int()
		keptNumber += len(must(url.CheckScheme(l.u.Scheme()))) + len(must(url.CheckHost(l.u.Host())))
	}),
	versus("Resolve", from(pathText, func(path string) link { return newLink(".." + path) }),
		func(ref link) { keptText = base.u.Resolve(ref.u).String() },
		func(ref link) { keptText = base.std.ResolveReference(ref.std).String() }),
	versus("ResolveString", texts(dottedText),
		func(s string) { keptText = must(base.u.ResolveString(s)).String() },
		func(s string) { keptText = must(base.std.Parse(s)).String() }),
	versus("RemoveDotSegments", texts(dottedText),
		func(s string) { keptText = url.RemoveDotSegments(s) },
		func(s string) { keptText = path.Clean(s) }),
	alone("Rel", pairs, func(p pair) { keptURL = p.a.u.Rel(p.b.u) }),
	versus("Normalize", from(untidyText, newLink),
		func(l link) { keptText = l.u.Normalize().String() },
		func(l link) { keptText = stdNormalize(l.std) }),
	alone("IRI", from(foreignText, func(s string) url.URL { return must(url.ParseLenient(s)) }), func(u url.URL) { keptText = u.IRI() }),
	versus("Redacted, LogValue", links,
		func(l link) { keptNumber = len(l.u.Redacted()) },
		func(l link) { keptNumber = len(l.std.Redacted()) }),
	versus("Redacted, with a password", logins,
		func(l link) { keptNumber = len(l.u.Redacted()) },
		func(l link) { keptNumber = len(l.std.Redacted()) }),
	versus("Redact, a URL with a password", texts(loginText),
		func(s string) { keptNumber = len(url.Redact(s)) },
		func(s string) { keptNumber = len(stdParse(s).Redacted()) }),
	alone("Redact, a driver's list", texts(driverText), func(s string) { keptText = url.Redact(s) }),
	alone("Authority.Redacted, LogValue", logins, func(l link) { keptText = l.u.Authority().Redacted() }),
	versus("fmt", links,
		func(l link) { keptBytes = fmt.Appendf(scratch, "%v", l.u) },
		func(l link) { keptBytes = fmt.Appendf(scratch, "%v", l.std) }),
	versus("fmt, with a password", logins,
		func(l link) { keptNumber = len(fmt.Appendf(scratch, "%v", l.u)) },
		func(l link) { keptNumber = len(fmt.Appendf(scratch, "%v", l.std.Redacted())) }),
	alone("NewSecret, Reveal", texts(loginText), func(s string) { keptText = url.NewSecret(s).Reveal() }),
	alone("Secret.String", from(loginText, url.NewSecret), func(s url.Secret) { keptText = s.String() }),
	versus("FromFilePath", texts(fileText),
		func(s string) { keptText = must(url.FromFilePath(s)).String() },
		func(s string) { keptText = (&neturl.URL{Scheme: "file", Path: s}).String() }),
	versus("Parse, FilePath", from(pathText, func(path string) string { return "file://" + path }),
		func(s string) { keptText, errKept = url.MustParse(s).FilePath() },
		func(s string) { keptText = stdParse(s).Path }),
	versus("FromStd", links,
		func(l link) { keptText = must(url.FromStd(l.std)).String() },
		func(l link) { keptText = l.std.String() }),
	versus("Std", links,
		func(l link) { keptStd, errKept = l.u.Std() },
		func(l link) { keptStd, errKept = neturl.Parse(l.u.String()) }),
	versus("Marshal, Append, Value", links,
		func(l link) { keptBytes, errKept = l.u.MarshalBinary() },
		func(l link) { keptBytes, errKept = l.std.MarshalBinary() }),
	versus("Unmarshal, Scan", from(linkText, toBytes),
		func(b []byte) { errKept = new(url.URL).UnmarshalBinary(b) },
		func(b []byte) { errKept = new(neturl.URL).UnmarshalBinary(b) }),
	versus("Scan with repairs, String", texts(foreignText),
		func(s string) { var u url.URL; errKept = u.Scan(s); keptText = u.String() },
		func(s string) { keptText = stdParse(s).String() }),
	versus("json.Marshal", links,
		func(l link) { keptBytes, errKept = json.Marshal(l.u) },
		func(l link) { keptBytes, errKept = json.Marshal(l.std.String()) }),
	versus("json.Unmarshal", from(linkText, func(s string) []byte { return []byte(`"` + s + `"`) }),
		func(b []byte) { errKept = json.Unmarshal(b, new(url.URL)) },
		func(b []byte) { var s string; errKept = json.Unmarshal(b, &s); keptStd = stdParse(s) }),
}

// stdIsAddr looks before it calls netip, which would allocate an error for each name.
func stdIsAddr(name string) bool {
	if name == "" || name[len(name)-1] > '9' && !strings.Contains(name, ":") {
		return false
	}
	_, err := netip.ParseAddr(name)
	return err == nil
}

// stdSegments decodes again only if a segment may hold a "/".
func stdSegments(u *neturl.URL) []string {
	if u.RawPath == "" {
		return strings.Split(u.Path[1:], "/")
	}
	return convert(strings.Split(u.RawPath[1:], "/"), func(s string) string { return must(neturl.PathUnescape(s)) })
}

func stdDefaultPort(u *neturl.URL) string {
	if u.Scheme == "https" {
		return ":443"
	}
	return ":80"
}

func stdHost(u *neturl.URL) string { return strings.TrimSuffix(u.Host, stdDefaultPort(u)) }

// stdNormalize relies on net/url, which has put the scheme in lower case and decoded the path.
// It is not exact: it would drop the final "/" of "/a/./b/", and decode "%2F".
func stdNormalize(old *neturl.URL) string {
	u := *old
	if u.Host, u.RawPath = strings.ToLower(stdHost(old)), ""; strings.Contains(u.Path, "/.") {
		u.Path = path.Clean(u.Path)
	}
	return u.String()
}

func stdOrigin(u *neturl.URL) string { return u.Scheme + "://" + strings.ToLower(stdHost(u)) }

func stdSameOrigin(u, v *neturl.URL) bool {
	return u.Scheme == v.Scheme && u.Host != "" && (u.Host == v.Host || strings.EqualFold(stdHost(u), stdHost(v)))
}
