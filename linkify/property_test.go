package linkify

import (
	"regexp"
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/awkward"
)

var finders = []Finder{{}, {Domains: true}, {Emails: true}, everything}

// tangle returns any bytes, rich in pieces of links.
func tangle(s awkward.Source) string {
	piece := func() string {
		return s.Run(3, "a", "B", "1", ".", ".", "...", "-", "_", "@", ":", ":80", "/", "?", "#", "%", "%41", "+", "'", `"`, `\`, "(", ")",
			"[", "]", "<", "|", ",", " ", "é", "日", "。", "ß", "\u00ad", "\u200d", "\u200b", "’", "=", "{", `\n`,
			"\ufe0f", "\xff", ".com", "xn--", "://", "[::1]", "mailto:")
	}
	start := func() string {
		return s.Pick("http://h", "HTTPS://a.com", "www.a.b", "ftp://", "a.org", "u@h.com", "javascript://h")
	}
	return piece() + start() + piece() + s.Pick("", " ", " ") + start() + piece()
}

// writtenHost cuts the host from a link's text, by other means than the scanner's.
var writtenHost = regexp.MustCompile(`^(?:[A-Za-z][-+.\w]*://|(?i:mailto:))?(?:[^/?#]*@)?(\[[^\]]*\]|[^:/?#]*)`)

func linksAreSound(t *testing.T, text, _ string) {
	found := false
	for _, f := range finders {
		end := 0
		for link := range f.All(text) {
			if link.Start < end || link.End <= link.Start {
				t.Fatalf("%+v found %d to %d after a link that ends at %d", f, link.Start, link.End, end)
			}
			found, end = true, link.End
			checkLink(t, f, link.URL, text[link.Start:link.End])
		}
	}
	if !found {
		awkward.Skip(t)
	}
}

func checkLink(t *testing.T, f Finder, u url.URL, written string) {
	if again, err := url.Parse(u.String()); err != nil || again != u || !u.IsAbs() {
		t.Errorf("%q gives %s, which is not absolute and valid", written, u)
	}
	web, email := u.SchemeIs("http") || u.SchemeIs("https"), u.SchemeIs("mailto") && !u.HasAuthority()
	runsCode := u.SchemeIs("javascript") || u.SchemeIs("vbscript") || u.SchemeIs("data")
	if runsCode || web && u.Authority().HasUserinfo() || email && !f.Emails || !web && !email && f.Schemes == nil {
		t.Errorf("%+v took %q", f, written)
	}
	host := u.Host()
	if email {
		_, host, _ = strings.Cut(u.Path(), "@")
	}
	shown := writtenHost.FindStringSubmatch(written)[1]
	if isDrive := u.SchemeIs("file") && len(shown) == 1; host == "" && !web && !email && (shown == "" || isDrive) {
		return
	}
	if want, err := url.CheckHost(shown); err != nil || host != string(want) {
		t.Errorf("%q leads to the host %q, want %q (%v)", written, host, want, err)
	}
}

func TestLinksAreSound(t *testing.T) { awkward.Check(t, linksAreSound, tangle, awkward.Nothing) }

func FuzzLinksAreSound(f *testing.F) { awkward.Fuzz(f, linksAreSound, tangle, awkward.Nothing) }

// Nothing carries over a line break, so a program may search line by line.
func linesAreIndependent(t *testing.T, a, b string) {
	for _, f := range []Finder{{}, everything} {
		if got, want := marked(f, a+"\n"+b), marked(f, a)+"\n"+marked(f, b); got != want {
			t.Errorf("%+v found %q, but line by line %q", f, got, want)
		}
	}
}

func TestLinesAreIndependent(t *testing.T) { awkward.Check(t, linesAreIndependent, tangle, tangle) }

func FuzzLinesAreIndependent(f *testing.F) { awkward.Fuzz(f, linesAreIndependent, tangle, tangle) }

// tail returns a path, a query and a fragment that are full of other links.
func tail(s awkward.Source) string {
	if s.IntN(4) == 0 {
		return ""
	}
	return s.Pick("/", "?", "#") + s.Run(4, "a", "é", "/", "?", "#", "=", ",", "(b)", "'", "http://g.com", "www.g.com", "g.com", "u@g.com") + "z"
}

// surroundings returns a piece of prose with "§" in the place of a link.
func surroundings(s awkward.Source) string {
	return s.Pick("", "see ", "看，", "\xff") +
		s.Pick("§", "§", "(§)", "[a](§)", "<§>", "<§|a>", `"§"`, "`§`", "**§**", "_§_", "~~§~~", "“§”", "「§」", `{"u":"§","n":1}`) +
		s.Pick("", ".", ", and", "?!", "...", "。后文", "\n", "<br>")
}

func goodHost(s awkward.Source) string {
	return s.Pick("h.com", "www.h.com", "A-b.c.ORG", "bücher.de", "例え.jp")
}

func TestLinkIsFoundWhole(t *testing.T) {
	link := func(s awkward.Source) string {
		return s.Pick("http://", "HTTPS://", "ftp://u:p@", "www.", "") + goodHost(s) + s.Pick("", "", ":8080") + tail(s)
	}
	awkward.Check(t, func(t *testing.T, link, prose string) {
		finds(t, everything, strings.Replace(prose, "§", "⟦"+link+"⟧", 1))
	}, link, surroundings)
}

func TestRefusedAddressHoldsNoLink(t *testing.T) {
	refused := func(s awkward.Source) string {
		host := goodHost(s)
		return s.Pick(
			s.Pick("javascript://", "DATA://", "vbscript://u@")+host,
			s.Pick("http://", "ftp://")+s.Pick("-", ".", "a..", "a-.", "%41.", "[x].", "xn--a.")+host,
			s.Pick("http://", "ftp://", "www.")+host+s.Pick(":65536", ":x", ":80x", ":www.g.com", ":-1"),
			s.Pick("http://", "https://")+s.Run(3, "u", ":", ":80", "@", "www.g.com", ",", "(a)", "é", "%2F")+"@"+host,
			s.Pick("http://", "ftp://", "www.")+s.Pick("a\u00ad", "a.com\u200b", "a·", "a❤")+host,
			"ftp://"+s.Pick("-a", "a:x", "-a,b.com:1")+","+host,
			"www.g.com"+s.Pick(":p", ":80", "&a=b")+"@"+host,
		) + tail(s)
	}
	awkward.Check(t, func(t *testing.T, address, prose string) {
		for _, f := range finders {
			finds(t, f, strings.Replace(prose, "§", address, 1))
		}
	}, refused, surroundings)
}

func TestEmailIsFoundWholeOrNotAtAll(t *testing.T) {
	email := func(s awkward.Source) string {
		return s.Pick("", "mailto:") + s.Pick("a", "www.g.com", "g.com") + s.Run(3, ".name", "+", "-b", "'", "_", "%", "é") + "@" + goodHost(s)
	}
	awkward.Check(t, func(t *testing.T, email, prose string) {
		finds(t, Finder{Domains: true}, strings.Replace(prose, "§", email, 1))
		finds(t, everything, strings.Replace(prose, "§", "⟦"+email+"⟧", 1))
	}, email, surroundings)
}
