package url_test

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/awkward"
	"stdurl.example/url/internal/testutil/suites"
)

// agreesWithSlow compares the verdict and every offset.
func agreesWithSlow(t *testing.T, s string) (url.URL, slowURL, bool) {
	u, err := url.Parse(s)
	want, ok := slowParse(s)
	if ok != (err == nil) {
		t.Fatalf("Parse(%q): %v, but valid is %v", s, err, ok)
	}
	if !ok {
		if fault, is := errors.AsType[*url.ParseError](err); !is || fault.Offset < 0 || fault.Offset >= len(s) || !u.IsZero() {
			t.Fatalf("Parse(%q) = %q, %#v", s, u, err)
		}
		return u, want, false
	}
	a := u.Authority()
	got := slowURL{
		scheme: u.Scheme(), authority: a.String(), path: u.Path(), query: u.Query(), fragment: u.Fragment(),
		userinfo: a.Userinfo(), host: u.Host(), port: u.Components().Port,
		hasAuthority: u.HasAuthority(), hasUserinfo: a.HasUserinfo(), hasQuery: u.HasQuery(), hasFragment: u.HasFragment(),
	}
	if got != want {
		t.Fatalf("Parse(%q) = %#v, want %#v", s, got, want)
	}
	return u, want, true
}

func parseProperty(t *testing.T, s, _ string) {
	u, want, ok := agreesWithSlow(t, s)
	if portTooLarge := len(want.port) >= 5 && only(want.port, digits); !portTooLarge && !isFileWithDrive(s) && !hasAtAfterEmptyPort(s) {
		equal(t, "matches the grammar", uriReference.MatchString(s), ok)
	}
	if !ok {
		return
	}
	isURL(t, u, want.String())
	if emptyPort := u.HasAuthority() && want.port == "" && len(u.String()) == len(s)-1; !emptyPort {
		equal(t, "String", u.String(), s)
	}
	equal(t, "Compose(Components)", must(url.Compose(u.Components())), u)
	equal(t, "IsZero", u.IsZero(), s == "")
	equal(t, "IsAbs", u.IsAbs(), want.scheme != "")
	equal(t, "IsLocal", u.IsLocal(), want.scheme == "" && !want.hasAuthority && strings.HasPrefix(want.path, "/"))
	equal(t, "SchemeIs", u.SchemeIs("hTTps"), strings.ToLower(want.scheme) == "https")
	equal(t, "Specific", u.Specific(), strings.TrimPrefix(u.String()[len(want.scheme):], ":"))

	a := u.Authority()
	equal(t, "ParseAuthority", must(url.ParseAuthority(a.String())), a)
	port, hasPort := u.Port()
	equal(t, "has a port", hasPort, want.port != "")
	equal(t, "Port", port, must(strconv.Atoi("0"+want.port)))
	equal(t, "HostPort", a.HostPort(), strings.TrimSuffix(want.host+":"+want.port, ":"))
	_, isAddr := a.Addr()
	equal(t, "is an address", isAddr, ipAddress.MatchString(want.host))
	if isAddr {
		want.host = strings.Trim(want.host, "[]")
	}
	equal(t, "Hostname", a.Hostname(), want.host)

	var raw []string
	if want.path != "" {
		raw = strings.Split(strings.TrimPrefix(want.path, "/"), "/")
		for _, guard := range []string{"/.", "./"} {
			bare := want
			if bare.path = strings.TrimPrefix(want.path, guard); bare.path != want.path && bare.String() == want.String() {
				raw = raw[1:]
			}
		}
	}
	equalLists(t, "RawSegments", slices.Collect(u.RawSegments()), raw)
	segments, err := u.Segments()
	equal(t, "Segments fails", err != nil, errorOf(url.PercentDecode(want.path)) != nil)
	if err == nil {
		for i := range raw {
			raw[i], _ = slowDecode(raw[i], false)
		}
		equalLists(t, "Segments", segments, raw)
	}
}

func TestParseProperty(t *testing.T) { awkward.Check(t, parseProperty, anyInput, nothing) }
func FuzzParse(f *testing.F)         { awkward.Fuzz(f, parseProperty, anyInput, nothing) }

func authorityProperty(t *testing.T, s, _ string) {
	a, err := url.ParseAuthority(s)
	want, ok := slowParse("//" + s)
	equal(t, "accepted", err == nil, ok && !strings.ContainsAny(s, "/?#"))
	if err == nil {
		equal(t, "String", a.String(), want.authority)
		equal(t, "the authority", a, url.MustParse("//"+s).Authority())
	}
}

func TestParseAuthorityProperty(t *testing.T) { awkward.Check(t, authorityProperty, anyText, nothing) }
func FuzzParseAuthority(f *testing.F)         { awkward.Fuzz(f, authorityProperty, anyText, nothing) }

func TestIPLiteralsProperty(t *testing.T) {
	awkward.Check(t, parseProperty, func(s awkward.Source) string {
		return "//[" + s.Run(10, "1:", "1:", "1:", "ffff:", "0", ":", "::", "1.2.3.4", "01.2.3.4", "00001", "v", ".", "%25e") + "]"
	}, nothing)
}

// A scanner that reads in blocks goes wrong at their edges.
func TestEveryByteAtEveryPosition(t *testing.T) {
	filler := strings.Repeat("a", 64)
	templates := []string{
		"https://example.com/" + filler + "/past/a/short/link",
		"http://" + filler,
		"/" + filler,
		filler,
		"app://ada:pw@[2001:db8::1]:8080/a%2Fb/c?key=v%20w&b=/?#frag%41ment",
	}
	if testing.Short() {
		templates = templates[:1]
	}
	for _, template := range templates {
		for length := 1; length <= len(template); length++ {
			text := []byte(template[:length])
			for i := range text {
				for c := range 256 {
					text[i] = byte(c)
					agreesWithSlow(t, string(text))
				}
				text[i] = template[i]
			}
		}
	}
}

// The scanner checks escapes a block at a time, so each has to be tried across
// every seam, among bytes that are hex digits and bytes that are not.
func TestEscapesAtEveryPosition(t *testing.T) {
	for _, filler := range []string{"a", "z"} {
		for _, escape := range []string{"%", "%4", "%41", "%z", "%4z", "%z1", "%%41", "%4%41", "%41%"} {
			for before := range 64 {
				for after := range 40 {
					agreesWithSlow(t, "/"+strings.Repeat(filler, before)+escape+strings.Repeat(filler, after))
				}
			}
		}
	}
}

func TestLongParts(t *testing.T) {
	long := strings.Repeat("a", 70_000) // past 16 bits
	for _, s := range []string{
		long + "://u@h:1/p?q#f", "s://" + long + "@h:1/p?q#f", "s://u@" + long + ":1/p?q#f",
		"s://u@h:" + strings.Repeat("0", len(long)) + "1/p?q#f",
		"s://u@h:1/" + long + "?q#f", "s://u@h:1/p?" + long + "#f", "s://u@h:1/p?q#" + long,
	} {
		parseProperty(t, s, "")
		isURL(t, url.MustParse(s).Join("x").WithParams(url.P("k", 1)), strings.NewReplacer("?", "/x?", "#", "&k=1#").Replace(s))
	}
}

func TestCorpora(t *testing.T) {
	for name, want := range map[string]int{"web.txt": 47_642, "files.txt": 6_207} {
		accepted, lines := 0, suites.Lines(t, "corpora/"+name)
		for _, line := range lines {
			if u, _, ok := agreesWithSlow(t, line); ok {
				accepted++
				equal(t, "String", u.String(), line)
			}
			if u, err := url.ParseLenient(line); err == nil {
				isValid(t, u)
			}
		}
		equal(t, "the number accepted of "+name, accepted, want)
	}
}

func TestMustParsePanics(t *testing.T) {
	defer func() {
		err, _ := recover().(error)
		isFault(t, err, url.ErrChar, url.PartPath, 1)
	}()
	url.MustParse("a b")
}

func TestFewParametersThatStayLocalNeedNoList(t *testing.T) {
	if testing.CoverMode() != "" {
		t.Skip("the counters of coverage keep ParseQuery from being inlined")
	}
	for count := 1; count <= 8; count++ {
		u, want := url.MustParse("?"+strings.Repeat("&k=v", count)[1:]), 2*(count/8)
		got := testing.AllocsPerRun(10, func() {
			first, _ := url.ParseQuery(u.Query())
			second, _ := u.Params()
			if len(first) != count || len(second) != count {
				t.Errorf("%s has %d and %d parameters", u.String(), len(first), len(second))
			}
		})
		if int(got) != want {
			t.Errorf("%s takes %v allocations, want %d", u.String(), got, want)
		}
	}
}

func TestEmptyQueryGetsNoRoom(t *testing.T) {
	if got := testing.AllocsPerRun(10, func() { keptParams, _ = url.URL{}.Params() }); got != 0 {
		t.Errorf("it takes %v allocations", got)
	}
}

func TestSameOriginAgreesWithOrigin(t *testing.T) {
	hosts := strings.Fields("a A b ab aB ac bb abc %61 %41b a%62 a%42 a%63 %2f %2F [::a] [::A] [0::a] [::b] [v1.a]")
	for _, x := range hosts {
		for _, y := range hosts {
			u, v := url.MustParse("https://"+x), url.MustParse("https://"+y+":443")
			equal(t, "SameOrigin of "+x+" and "+y, u.SameOrigin(v), u.Origin() == v.Origin())
		}
	}
}

func TestNameThatEndsInADigitIsNoAddress(t *testing.T) {
	a, isAddress := url.MustParse("//db1").Authority(), false
	if got := testing.AllocsPerRun(10, func() { _, isAddress = a.Addr() }); got != 0 || isAddress {
		t.Errorf("Addr gives %v, with %v allocations", isAddress, got)
	}
}
