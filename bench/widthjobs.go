package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net"
	"net/netip"
	neturl "net/url"
	"path"
	"slices"
	"strconv"
	"strings"

	"stdurl.example/url"
	"stdurl.example/url/mirror"
	"stdurl.example/url/uritemplate"
)

var (
	scratch       = make([]byte, 0, 4<<20)
	copyBuffer    = make([]byte, 32<<10)
	seed          = url.MustParse("https://www.ex.io/")
	site, stdSite = url.MustParse("https://ex.io:81/"), stdParse("https://ex.io:81/")
	fileTemplate  = uritemplate.MustParse("https://ex.io/files/{+path}{?q}")
	scope         = mirror.ScopeConfig{IncludeSubdomains: true, ExcludePaths: []string{"/logout"}}
)

// widthJobs pairs each function with what a user of net/url would write for the
// same job, where there is such a thing.
var widthJobs = slices.Concat(readingJobs, editingJobs, packageJobs)

type widthJob struct {
	name      string
	ours, std func(s *sample)
}

var readingJobs = []widthJob{
	{"Parse",
		func(s *sample) { keptURL, errKept = url.Parse(s.text) },
		func(s *sample) { keptStd, errKept = neturl.Parse(s.text) }},
	{"Parse, error and message",
		func(s *sample) { _, errKept = url.Parse(s.invalid); keptText = errKept.Error() },
		func(s *sample) { _, errKept = neturl.Parse(s.invalid); keptText = errKept.Error() }},
	{"Parse, error only",
		func(s *sample) { keptURL, errKept = url.Parse(s.invalid) },
		func(s *sample) { keptStd, errKept = neturl.Parse(s.invalid) }},
	{"ParseLenient with repairs, String",
		func(s *sample) { keptText = must(url.ParseLenient(s.typed)).String() },
		func(s *sample) { keptText = stdParse(s.typed).String() }},
	{"ParseAuthority, Credentials",
		func(s *sample) { _, keptText, errKept = must(url.ParseAuthority(s.authority)).Credentials() },
		func(s *sample) { keptText, _ = stdParse("//" + s.authority).User.Password() }},
	{"String",
		func(s *sample) { keptText = s.u.String() },
		func(s *sample) { keptText = s.std.String() }},
	{"Scheme, Host, Port, Path, Query, Fragment",
		func(s *sample) {
			keptNumber, _ = s.u.Port()
			keptNumber += len(s.u.Scheme()) + len(s.u.Host()) + len(s.u.Path()) + len(s.u.Query()) + len(s.u.Fragment())
		},
		func(s *sample) {
			keptNumber, _ = strconv.Atoi(s.std.Port())
			keptNumber += len(s.std.Scheme) + len(s.std.Hostname()) + len(s.std.EscapedPath()) + len(s.std.RawQuery) + len(s.std.EscapedFragment())
		}},
	{"Is and Has tests, Err",
		func(s *sample) {
			keptBool = s.u.IsAbs() && s.u.SchemeIs("https") && s.u.HasAuthority() && s.u.HasQuery() && s.u.HasFragment() &&
				!s.u.IsZero() && !s.u.IsLocal() && s.u.Err() == nil
		}, nil},
	{"Authority and its accessors",
		func(s *sample) {
			a := s.u.Authority()
			_, keptBool = a.Addr()
			keptNumber = len(a.Userinfo()) + len(a.HostPort()) + len(a.Hostname())
		},
		func(s *sample) {
			_, errKept = netip.ParseAddr(s.std.Hostname())
			keptNumber = len(s.std.User.String()) + len(s.std.Host) + len(s.std.Hostname())
		}},
	{"Segments",
		func(s *sample) { keptTexts, errKept = s.u.Segments() },
		func(s *sample) {
			keptTexts = strings.Split(s.std.EscapedPath()[1:], "/")
			for i, segment := range keptTexts {
				keptTexts[i], errKept = neturl.PathUnescape(segment)
			}
		}},
	{"RawSegments",
		func(s *sample) {
			for segment := range s.u.RawSegments() {
				keptNumber += len(segment)
			}
		},
		func(s *sample) {
			for segment := range strings.SplitSeq(s.std.EscapedPath()[1:], "/") {
				keptNumber += len(segment)
			}
		}},
	{"RequestURI, Span, Specific",
		func(s *sample) {
			keptNumber = len(s.u.RequestURI()) + len(s.u.Span(url.PartHost, url.PartPort)) + len(s.u.Specific())
		},
		func(s *sample) { keptNumber = len(s.std.RequestURI()) + len(s.std.Host) + len(s.std.Opaque) }},
	{"Origin",
		func(s *sample) { keptText = s.public.Origin().String() },
		func(s *sample) { keptText = stdOrigin(s.std) }},
	{"Origin, past user info",
		func(s *sample) { keptText = s.u.Origin().String() },
		func(s *sample) { keptText = stdOrigin(s.std) }},
	{"SameOrigin",
		func(s *sample) { keptBool = s.u.SameOrigin(s.sibling) },
		func(s *sample) { keptBool = stdSameOrigin(s.std, s.stdSibling) }},
	{"Contains",
		func(s *sample) { keptBool = site.Contains(s.u) },
		func(s *sample) {
			keptBool = stdSameOrigin(stdSite, s.std) && strings.HasPrefix(path.Clean(s.std.Path)+"/", stdSite.Path)
		}},
	{"PortOrDefault, DialAddress",
		func(s *sample) { keptText, _ = s.u.DialAddress() },
		func(s *sample) { keptText = net.JoinHostPort(s.std.Hostname(), stdPort(s.std)) }},
	{"Equal, HasPassword",
		func(s *sample) { keptBool = s.u.Equal(s.sibling) || s.u.Authority().HasPassword() }, nil},
	{"Port's String and marshallers",
		func(s *sample) {
			errKept = new(url.Port).UnmarshalText(must(url.PortOf(uint16(len(s.text))).MarshalText()))
		}, nil},
	{"Compare",
		func(s *sample) { keptNumber = s.u.Compare(s.sibling) },
		func(s *sample) { keptNumber = strings.Compare(s.std.String(), s.stdSibling.String()) }},
	{"CheckScheme, CheckHost, CheckPort",
		func(s *sample) {
			keptNumber, _ = must(url.CheckPort(81)).Int()
			keptNumber += len(must(url.CheckScheme(s.std.Scheme))) + len(must(url.CheckHost("ex.io")))
		},
		func(s *sample) { keptStd = stdParse(s.std.Scheme + "://" + net.JoinHostPort("ex.io", "81")) }},
	{"ParseQuery, Params",
		func(s *sample) { keptParams, errKept = s.u.Params() },
		func(s *sample) { keptValues = must(neturl.ParseQuery(s.std.RawQuery)) }},
	{"Encoding.ParseQuery",
		func(s *sample) { keptParams, errKept = url.FormEncoding.ParseQuery(s.std.RawQuery) },
		func(s *sample) { keptValues, errKept = neturl.ParseQuery(s.std.RawQuery) }},
	{"ParseQuerySep",
		func(s *sample) { keptParams, errKept = url.ParseQuerySep(s.std.RawQuery, "&;") },
		func(s *sample) { keptValues, errKept = neturl.ParseQuery(strings.ReplaceAll(s.std.RawQuery, ";", "&")) }},
	{"Param",
		func(s *sample) { keptText, errKept = s.u.Param("page") },
		func(s *sample) { keptText = s.std.Query().Get("page") }},
	{"Params, Get, GetAll",
		func(s *sample) {
			params := must(s.u.Params())
			keptText, _ = params.Get("page")
			keptTexts = params.GetAll("page")
		},
		func(s *sample) { values := s.std.Query(); keptText, keptTexts = values.Get("page"), values["page"] }},
	{"Get alone",
		func(s *sample) { keptText, _ = s.params.Get("page") },
		func(s *sample) { keptText = s.values.Get("page") }},
	{"RawParams",
		func(s *sample) {
			for key, value := range s.u.RawParams() {
				keptNumber += len(key) - len(value)
			}
		},
		func(s *sample) {
			for piece := range strings.SplitSeq(s.std.RawQuery, "&") {
				key, value, _ := strings.Cut(piece, "=")
				keptNumber += len(key) - len(value)
			}
		}},
	{"Params.Encode",
		func(s *sample) { keptText = s.params.Encode() },
		func(s *sample) { keptText = s.values.Encode() }},
	{"ParamsOf, EncodeForm",
		func(s *sample) { keptText = url.ParamsOf(s.values).EncodeForm() },
		func(s *sample) { keptText = s.values.Encode() }},
	{"Params.EncodeSorted",
		func(s *sample) { keptText = s.params.EncodeSorted() },
		func(s *sample) { keptText = strings.ReplaceAll(s.values.Encode(), "+", "%20") }},
	{"Params.With, Without",
		func(s *sample) { keptParams = s.params.With(url.P("page", 2)).Without("x") },
		func(s *sample) {
			keptValues = maps.Clone(s.values)
			keptValues.Set("page", "2")
			keptValues = maps.Clone(keptValues)
			keptValues.Del("x")
		}},
	{"Params.Values",
		func(s *sample) { keptValues = s.params.Values() },
		func(s *sample) {
			keptValues = neturl.Values{}
			for _, p := range s.params {
				keptValues.Add(p.Key, p.Value)
			}
		}},
	{"The six encoders",
		func(s *sample) { keptText = url.EncodeSegment(s.value) },
		func(s *sample) { keptText = neturl.PathEscape(s.value) }},
	{"The two decoders",
		func(s *sample) { keptText, errKept = url.FormDecode(s.encoded) },
		func(s *sample) { keptText, errKept = neturl.QueryUnescape(s.encoded) }},
	{"Decoding, error only",
		func(s *sample) { keptText, errKept = url.PercentDecode(s.invalid) },
		func(s *sample) { keptText, errKept = neturl.PathUnescape(s.invalid) }},
	{"Encoding.Decode",
		func(s *sample) { keptText, errKept = url.FormEncoding.Decode(s.encoded) },
		func(s *sample) { keptText, errKept = neturl.QueryUnescape(s.encoded) }},
	{"AppendEncode",
		func(s *sample) { keptBytes = url.FormEncoding.AppendEncode(scratch, s.value) },
		func(s *sample) { keptBytes = append(scratch[:0], neturl.QueryEscape(s.value)...) }},
	{"AppendDecode",
		func(s *sample) { keptBytes, errKept = url.FormEncoding.AppendDecode(scratch, s.encoded) },
		func(s *sample) { keptBytes = append(scratch[:0], must(neturl.QueryUnescape(s.encoded))...) }},
	{"NewEncoder",
		func(s *sample) {
			_, errKept = io.CopyBuffer(url.FormEncoding.NewEncoder(io.Discard), stream(s.value), copyBuffer)
		},
		func(s *sample) {
			_, errKept = io.WriteString(io.Discard, neturl.QueryEscape(string(must(io.ReadAll(stream(s.value))))))
		}},
	{"NewDecoder",
		func(s *sample) { _, errKept = io.Copy(io.Discard, url.FormEncoding.NewDecoder(stream(s.encoded))) },
		func(s *sample) {
			_, errKept = io.WriteString(io.Discard, must(neturl.QueryUnescape(string(must(io.ReadAll(stream(s.encoded)))))))
		}},
	{"Resolve",
		func(s *sample) { keptText = s.u.Resolve(s.ref).String() },
		func(s *sample) { keptText = s.std.ResolveReference(s.stdRef).String() }},
	{"ResolveString",
		func(s *sample) { keptText = must(s.u.ResolveString(s.dotted)).String() },
		func(s *sample) { keptText = must(s.std.Parse(s.dotted)).String() }},
	{"RemoveDotSegments",
		func(s *sample) { keptText = url.RemoveDotSegments(s.dotted) },
		func(s *sample) { keptText = path.Clean(s.dotted) }},
	{"Rel", func(s *sample) { keptURL = s.u.Rel(s.sibling) }, nil},
	{"Normalize",
		func(s *sample) { keptText = s.untidy.Normalize().String() },
		func(s *sample) {
			u := s.stdUntidy.ResolveReference(s.stdUntidy)
			u.Host = strings.TrimSuffix(strings.ToLower(u.Host), ":443")
			keptText = u.String()
		}},
	{"IRI", func(s *sample) { keptText = s.u.IRI() }, nil},
	{"Redacted, LogValue",
		func(s *sample) { keptText = s.u.LogValue().String() },
		func(s *sample) { keptText = s.std.Redacted() }},
	{"Redact, a URL",
		func(s *sample) { keptText = url.Redact(s.text) },
		func(s *sample) { keptText = stdParse(s.text).Redacted() }},
	{"Redact, a driver's list", func(s *sample) { keptText = url.Redact(s.dsn) }, nil},
	{"Authority.Redacted, LogValue", func(s *sample) { keptText = s.authorityValue.Redacted() }, nil},
	{"fmt, with a password",
		func(s *sample) { keptBytes = fmt.Appendf(scratch, "%v", s.u) },
		func(s *sample) { keptBytes = fmt.Appendf(scratch, "%v", s.std.Redacted()) }},
	{"fmt, without one",
		func(s *sample) { keptBytes = fmt.Appendf(scratch, "%v", s.untidy) },
		func(s *sample) { keptBytes = fmt.Appendf(scratch, "%v", s.stdUntidy) }},
	{"NewSecret, Reveal", func(s *sample) { keptText = url.NewSecret(s.text).Reveal() }, nil},
	{"Secret.String", func(s *sample) { keptText = s.secret.String() }, nil},
	{"FromFilePath",
		func(s *sample) { keptText = must(url.FromFilePath(s.file)).String() },
		func(s *sample) { keptText = (&neturl.URL{Scheme: "file", Path: s.file}).String() }},
	{"Parse, FilePath",
		func(s *sample) { keptText, errKept = url.MustParse(s.fileURL.String()).FilePath() },
		func(s *sample) { keptText = stdParse(s.fileURL.String()).Path }},
	{"FromStd",
		func(s *sample) { keptText = must(url.FromStd(s.std)).String() },
		func(s *sample) { keptText = s.std.String() }},
	{"Std",
		func(s *sample) { keptStd, errKept = s.u.Std() },
		func(s *sample) { keptStd, errKept = neturl.Parse(s.text) }},
	{"Marshal, Append, Value",
		func(s *sample) { keptBytes, errKept = s.u.MarshalBinary() },
		func(s *sample) { keptBytes, errKept = s.std.MarshalBinary() }},
	{"Unmarshal, Scan",
		func(s *sample) { errKept = keptURL.UnmarshalBinary(s.bytes) },
		func(s *sample) { keptStd = new(neturl.URL); errKept = keptStd.UnmarshalBinary(s.bytes) }},
	{"Scan with repairs, String",
		func(s *sample) { errKept = keptURL.Scan(s.unrepaired); keptText = keptURL.String() },
		func(s *sample) { keptText = stdParse(s.unrepaired).String() }},
	{"json.Marshal",
		func(s *sample) { keptBytes, errKept = json.Marshal(s.u) },
		func(s *sample) { keptBytes, errKept = json.Marshal(s.std.String()) }},
	{"json.Unmarshal",
		func(s *sample) { errKept = json.Unmarshal([]byte(s.quoted), &keptURL) },
		func(s *sample) { errKept = json.Unmarshal([]byte(s.quoted), &keptText); keptStd = stdParse(keptText) }},
}

func stdOrigin(u *neturl.URL) string {
	host := strings.ToLower(u.Host)
	if port := u.Port(); u.Scheme == "https" && port == "443" || u.Scheme == "http" && port == "80" {
		host = host[:len(host)-len(port)-len(":")]
	}
	return u.Scheme + "://" + host
}

// stdSegment refuses what could climb or vanish, more bluntly than the library does.
func stdSegment(value string) string {
	if strings.Trim(value, `./\`) == "" || strings.Contains(value, "..") {
		panic("unsafe segment")
	}
	return neturl.PathEscape(value)
}

func stdPort(u *neturl.URL) string {
	if port := u.Port(); port != "" || u.Scheme != "https" {
		return cmp.Or(port, "80")
	}
	return "443"
}

func stdSameOrigin(u, v *neturl.URL) bool {
	return u.Scheme == v.Scheme && u.Host != "" && strings.EqualFold(u.Hostname(), v.Hostname()) && stdPort(u) == stdPort(v)
}

// stream hides that the text is in memory, as a file or a socket would.
func stream(s string) io.Reader { return struct{ io.Reader }{strings.NewReader(s)} }
