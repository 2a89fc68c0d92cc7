package url_test

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/awkward"
)

func TestEditingEachPart(t *testing.T) {
	parse := url.MustParse
	full := parse("http://u:p@h:81/a?q#f")
	for _, c := range []struct {
		got  url.URL
		want string
	}{
		{full.WithScheme("wss"), "wss://u:p@h:81/a?q#f"},
		{full.WithHost("bücher.example"), "http://u:p@xn--bcher-kva.example:81/a?q#f"},
		{full.WithHost("::1").WithPort(url.Port{}), "http://u:p@[::1]/a?q#f"},
		{full.WithPort(url.PortOf(0)), "http://u:p@h:0/a?q#f"},
		{full.WithCredentials("a@b", ""), "http://a%40b@h:81/a?q#f"},
		{full.WithCredentials("", ""), "http://h:81/a?q#f"},
		{full.WithPath(), "http://u:p@h:81/?q#f"},
		{full.WithPath("b/c", "d"), "http://u:p@h:81/b%2Fc/d?q#f"},
		{full.WithQuery(url.P("a", "&"), url.Bare("b")), "http://u:p@h:81/a?a=%26&b#f"},
		{full.WithQuery(), "http://u:p@h:81/a#f"},
		{parse("?a=1&b&a=2").WithValues("a", "3", "4"), "?a=3&a=4&b"},
		{parse("?a=1&b&a=2").WithValues("a"), "?b"},
		{parse("/a").WithHost("h").WithScheme("https"), "https://h/a"},
		{parse("postgres:///db").WithCredentials("u", "p"), "postgres://u:p@/db"},
		{parse("s://u@:1/a").WithRaw(url.PartUserinfo, "").WithRaw(url.PartPort, ""), "s:///a"},
		{parse("s://h//a").WithRaw(url.PartHost, ""), "s:/.//a"},
		{parse("http://h:80/a").WithScheme("https"), "https://h/a"},
		{parse("WSS://u@h:0443").WithScheme("FTP"), "FTP://u@h"},
		{parse("http://h:80/a").WithScheme("ws"), "ws://h:80/a"},
		{parse("http://h:80/a").WithScheme("grpc"), "grpc://h:80/a"},
		{parse("http://h:443/a").WithScheme("https"), "https://h:443/a"},
		{parse("//h:80/a").WithScheme("https"), "https://h:80/a"},
		{parse("http://h:80/a").WithRaw(url.PartScheme, "https"), "https://h:80/a"},
		{parse("/.//k").WithHost("h"), "//h//k"},
		{parse("s:/.//k?q").WithCredentials("u", ""), "s://u@//k?q"},
		{parse("s:/.//k#f").WithPort(url.PortOf(1)), "s://:1//k#f"},
		{parse("/.//k").WithScheme("s"), "s:/.//k"},
		{parse("./a:b").WithScheme("s"), "s:a:b"},
		{parse("./a").WithScheme("s"), "s:./a"},
		{parse("//h/.//k").WithHost("g"), "//g/.//k"},
		{parse("a:b:c").WithRaw(url.PartScheme, ""), "./b:c"},
	} {
		isURL(t, c.got, c.want)
	}
	isDead(t, parse("/a").WithScheme("https"), url.ErrHost)
	isDead(t, parse("/a").WithPort(url.PortOf(1)), url.ErrHost)
	isDead(t, full.WithScheme("a b"), url.ErrScheme)
	isDead(t, full.WithHost("h:80"), url.ErrHost)
	isDead(t, parse("mailto:a@b").WithHost("h"), url.ErrPath)
	isDead(t, full.WithPath("a", ".."), url.ErrPath)
	isDead(t, full.WithRaw(url.PartNone, ""), url.ErrPath)
	isFault(t, full.WithRaw(url.PartQuery, "a#b").Err(), url.ErrChar, url.PartQuery, -1)
	isFault(t, full.WithRaw(url.PartUserinfo, "%").Err(), url.ErrEscape, url.PartUserinfo, -1)
}

// A modelEdit is an edit, and what it should do to the parts. The model returns
// false where the value itself has to give the dead link.
type modelEdit struct {
	name  string
	part  url.Part
	real  func(u url.URL, value string) url.URL
	model func(c *url.Components, value string) bool
}

var guardWithScheme, anyGuard = regexp.MustCompile(`^/\.(//)`), regexp.MustCompile(`^/\.(//)|^\./([^/]*:)`)

func setField(c *url.Components, part url.Part, text string) {
	hadAuthority := must(url.Compose(*c)).HasAuthority()
	if !hadAuthority { // Compose puts back a guard that is still needed
		c.Path = map[bool]*regexp.Regexp{true: guardWithScheme, false: anyGuard}[c.Scheme != ""].ReplaceAllString(c.Path, "$1$2")
	}
	*[]*string{nil, &c.Scheme, &c.Userinfo, &c.Host, &c.Port, &c.Path, &c.Query, &c.Fragment}[part] = text
	switch part {
	case url.PartUserinfo:
		c.ForceUserinfo, c.ForceAuthority = false, hadAuthority
	case url.PartPort:
		c.ForceAuthority = hadAuthority
	case url.PartHost:
		c.ForceAuthority = false
	case url.PartQuery:
		c.ForceQuery = false
	case url.PartFragment:
		c.ForceFragment = false
	}
}

func modelEdits() []modelEdit {
	spelled := func(name string, part url.Part, edit func(url.URL, string) url.URL, spell func(string) (string, bool)) modelEdit {
		return modelEdit{name, part, edit, func(c *url.Components, value string) bool {
			text, ok := spell(value)
			setField(c, part, text)
			return ok
		}}
	}
	edits := []modelEdit{
		{"WithScheme", url.PartScheme, func(u url.URL, v string) url.URL { return u.WithScheme(url.Scheme(v)) },
			func(c *url.Components, v string) bool {
				defaults := map[string]string{"http": "80", "https": "443"}
				if old := defaults[strings.ToLower(c.Scheme)]; old != "" && strings.TrimLeft(c.Port, "0") == old && defaults[v] != "" && defaults[v] != old {
					setField(c, url.PartPort, "")
				}
				setField(c, url.PartScheme, v)
				return v != ""
			}},
		spelled("WithCredentials", url.PartUserinfo, func(u url.URL, v string) url.URL { return u.WithCredentials(v, v) },
			func(v string) (string, bool) {
				return strings.Trim(url.EncodeUserinfo(v)+":"+url.EncodeUserinfo(v), ":"), true
			}),
		spelled("WithHost", url.PartHost, func(u url.URL, v string) url.URL { return u.WithHost(url.Host(v)) },
			func(v string) (string, bool) { host, err := url.CheckHost(v); return string(host), err == nil }),
		spelled("WithPort", url.PartPort, func(u url.URL, v string) url.URL { return u.WithPort(url.PortOf(uint16(len(v)))) },
			func(v string) (string, bool) { return url.Text(uint16(len(v))), true }),
		spelled("WithPath", url.PartPath, func(u url.URL, v string) url.URL { return u.WithPath("a", v) },
			func(v string) (string, bool) { return "/a/" + slowEncode(v, "-._~!$&'()*=:@"), !isUnsafeSegment(v) }),
		spelled("WithQuery", url.PartQuery, func(u url.URL, v string) url.URL { return u.WithQuery(url.P("k", v)) },
			func(v string) (string, bool) { return "k=" + slowEncode(v, "-._~!$()*:@/?"), true }),
		spelled("WithFragment", url.PartFragment, url.URL.WithFragment, func(v string) (string, bool) { return slowFragment(v), true }),
		{"WithValues", url.PartQuery, func(u url.URL, v string) url.URL { return u.WithValues("a", v, "2") },
			func(c *url.Components, v string) bool {
				setField(c, url.PartQuery, slowEdit(c.Query, []string{"a"}, url.Multi("a", v, "2")))
				return true
			}},
	}
	for part := url.PartScheme; part <= url.PartFragment; part++ {
		edits = append(edits, spelled("WithRaw of the "+part.String(), part, func(u url.URL, v string) url.URL { return u.WithRaw(part, v) },
			func(v string) (string, bool) { return v, true }))
	}
	return edits
}

var isWebScheme = regexp.MustCompile(`(?i)^(https?|wss?|ftp)$`).MatchString

// Laws 1, 3 and 4. The sizes lie around those of the stack's buffers and of 16 bits.
func TestChainsOfEditsAgreeWithAModel(t *testing.T) {
	source, edits := awkward.New(), modelEdits()
	const chains, length = 1500, 8
	alive := 0
	for range chains {
		u := url.MustParse(source.Reference())
		for range length {
			value := source.Pick("", "a", "https", "80", "/b", "//c", "d:e", "é", source.Text(), strings.Repeat("x", 230+source.IntN(40)))
			if source.IntN(100) == 0 {
				value += strings.Repeat("y", 1<<16-source.IntN(300))
			}
			edit, parts := edits[source.IntN(len(edits))], u.Components()
			ok := edit.model(&parts, value)
			want, err := url.Compose(parts)
			lacksHost := want.Host() == "" && (isWebScheme(want.Scheme()) || !want.IsAbs() && want.HasAuthority())
			got := edit.real(u, value)
			if !ok || err != nil || lacksHost && edit.part <= url.PartPath {
				if got.Err() == nil {
					t.Fatalf("%s(%.300q) on %.300q gives %.300q, want the dead link", edit.name, value, u.String(), got.String())
				}
				continue
			}
			if isValid(t, got); got != want || t.Failed() {
				t.Fatalf("%s(%.300q) on %.300q gives %.300q, want %.300q", edit.name, value, u.String(), got.String(), want.String())
			}
			u, alive = got, alive+1
		}
	}
	if alive < chains*length/2 {
		t.Errorf("only %d of %d edits gave a URL", alive, chains*length)
	}
}

func TestAddingASchemeOrAnAuthorityKeepsTheSegments(t *testing.T) {
	awkward.Check(t, func(t *testing.T, text, _ string) {
		u := url.MustParse(text)
		for _, edited := range []url.URL{u.WithScheme("s"), u.WithHost("h"), u.WithScheme("s").WithPort(url.PortOf(1)), u.WithScheme("s").WithCredentials("u", "p")} {
			if edited.Err() == nil {
				equalLists(t, "the segments of "+edited.String(), slices.Collect(edited.RawSegments()), slices.Collect(u.RawSegments()))
			} else if u.HasAuthority() || strings.HasPrefix(u.Path()+"/", "/") {
				t.Errorf("only a rootless path refuses an authority, but got %v", edited.Err())
			}
		}
	}, reference, nothing)
}

func TestJoin(t *testing.T) {
	for _, c := range []struct{ base, value, want string }{
		{"https://h", "a/b", "https://h/a%2Fb"},
		{"https://h/v1", "a", "https://h/v1/a"},
		{"https://u@h:1/v1/?k=%7e#f", "a?", "https://u@h:1/v1/a%3F?k=%7e#f"},
		{"file://", "a", "file:///a"},
		{"mailto:", "a@b", "mailto:a@b"},
		{"", "a", "a"},
		{"?q", "javascript:x", "./javascript:x?q"},
	} {
		naming(t, c.base+" "+c.value, func(t *testing.T) { isURL(t, url.MustParse(c.base).Join(c.value), c.want) })
	}
	isURL(t, url.MustParse("https://h").Join(), "https://h")
}

func TestJoinText(t *testing.T) {
	bucket := url.MustParse("https://h/bucket?q")
	isURL(t, bucket.JoinText("a b//c+d/"), "https://h/bucket/a%20b//c%2Bd/?q")
	isURL(t, url.URL{}.JoinText("a:b/c"), "./a:b/c")
	for _, path := range []string{"", "/", "/a", "a/./b", "a/../b", `a/\/b`, `a\..`, "a/..;b"} {
		naming(t, path, func(t *testing.T) { isDead(t, bucket.JoinText(path), url.ErrPath) })
	}
	isDead(t, url.MustParse("https:").JoinText("evil.test"), url.ErrHost)
}

func TestJoinRaw(t *testing.T) {
	for _, c := range []struct{ base, path, want string }{
		{"https://h", "v1/users", "https://h/v1/users"},
		{"https://h/a/?q", "/b%2Fc/", "https://h/a/b%2Fc/?q"},
		{"https://h/a", "/", "https://h/a/"},
		{"https://h/a/", "/", "https://h/a/"},
		{"https://h/a", "", "https://h/a"},
		{"https://h/a", "...%2E/.=", "https://h/a/...%2E/.="},
		{"/", "//evil.test", "/.//evil.test"},
		{"", "//evil.test", "/.//evil.test"},
		{"https://h/a", "//k", "https://h/a//k"},
		{"https://h/a/", "/.//k", "https://h/a//k"},
		{"", "a:b", "./a:b"},
	} {
		naming(t, c.base+" "+c.path, func(t *testing.T) { isURL(t, url.MustParse(c.base).JoinRaw(c.path), c.want) })
	}
}

func joinProperty(t *testing.T, baseText, value string) {
	base, err := url.Parse(baseText)
	if err != nil {
		awkward.Skip(t)
		return
	}
	joined, raw := base.Join(value), base.JoinRaw(value)
	if raw.Err() == nil {
		sameBut(t, raw, base, takePath)
		if strings.HasPrefix(base.Path(), "/") {
			root := url.RemoveDotSegments(base.JoinRaw("/").Normalize().Path())
			equal(t, "stays below the base", strings.HasPrefix(url.RemoveDotSegments(raw.JoinRaw("x").Normalize().Path()), root), true)
		}
	}
	switch {
	case errors.Is(joined.Err(), url.ErrHost):
		equal(t, "the host", base.Host(), "")
	case isUnsafeSegment(value):
		isDead(t, joined, url.ErrPath)
	default:
		sameBut(t, joined, base, takePath)
		segments := slices.Collect(joined.RawSegments())
		last, _ := slowDecode(segments[len(segments)-1], false)
		equal(t, "the last segment", last, value)
		equal(t, "keeps the base's path", strings.HasPrefix(joined.Path(), base.Path()), true)
		equal(t, "JoinRaw of its encoding", base.JoinRaw(slowEncode(value, "-._~!$&'()*=:@")), joined)
		if !strings.Contains(value, "/") {
			equal(t, "JoinText", base.JoinText(value), joined)
		}
	}
}

func TestJoinProperty(t *testing.T) { awkward.Check(t, joinProperty, reference, anyText) }

func FuzzJoin(f *testing.F) { awkward.Fuzz(f, joinProperty, reference, anyText) }

func TestEditsAtTheEdges(t *testing.T) {
	u, mail, guarded := url.MustParse("https://h:1/a"), url.MustParse("mailto:a"), url.MustParse("/.//k")
	for _, c := range []struct {
		got  url.URL
		want string
	}{
		{u.WithRaw(url.PartFragment, "f"), "https://h:1/a#f"},
		{u.WithRaw(url.PartPath, ""), "https://h:1"},
		{u.WithRaw(url.PartPath, "/b"), "https://h:1/b"},
		{u.WithCredentials("", "pw"), "https://:pw@h:1/a"},
		{u.JoinText(`b//c\d`), "https://h:1/a/b//c%5Cd"},
		{url.MustParse("s://h:1/a").WithRaw(url.PartHost, ""), "s://:1/a"},
		{url.MustParse("s:/a").WithRaw(url.PartUserinfo, "u"), "s://u@/a"},
		{url.MustParse("/a").WithRaw(url.PartQuery, "q"), "/a?q"},
		{mail.WithRaw(url.PartPath, "b"), "mailto:b"},
		{mail.WithRaw(url.PartPort, ""), "mailto:a"},
		{guarded.WithRaw(url.PartPath, "/abc"), "/abc"},
	} {
		isURL(t, c.got, c.want)
	}
	isDead(t, u.WithRaw(url.PartPath, "b"), url.ErrPath)
	isDead(t, u.WithRaw(url.PartFragment+1, "b"), url.ErrPath)
	isDead(t, mail.WithCredentials("u", ""), url.ErrPath)
	isDead(t, mail.WithRaw(url.PartUserinfo, "u"), url.ErrPath)
	isDead(t, url.MustParse("https:").WithRaw(url.PartPath, "/evil.test"), url.ErrHost)
	isDead(t, url.MustParse("file:///evil.test").WithScheme("https"), url.ErrHost)
	isDead(t, url.LinkPath("..").WithRaw(url.PartQuery, "q"), url.ErrPath)
}
