package linkheader_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/linkheader"
)

type links = linkheader.Links

var noBase url.URL

func equal(a, b links) bool {
	return slices.EqualFunc(a, b, func(a, b linkheader.Link) bool {
		return a.URL == b.URL && a.Rel == b.Rel && slices.Equal(a.Params, b.Params)
	})
}

// checkParse reads each field by itself, and expects no error.
func checkParse(t *testing.T, base url.URL, cases map[string]links) {
	t.Helper()
	for field, want := range cases {
		if got, err := linkheader.Parse(base, field); err != nil || !equal(got, want) {
			t.Errorf("Parse(%q)\n got %v, %v\nwant %v", field, got, err, want)
		}
	}
}

// These are the examples of RFC 8288 §3.5.
func TestExamplesOfTheRFC(t *testing.T) {
	checkParse(t, url.MustParse("http://example.com/TheBook/chapter3"), map[string]links{
		`<http://example.com/TheBook/chapter2>; rel="previous"; title="previous chapter"`: {
			link("http://example.com/TheBook/chapter2", "previous", url.P("title", "previous chapter")),
		},
		`</>; rel="http://example.net/foo"`:        {link("http://example.com/", "http://example.net/foo")},
		`</terms>; rel="copyright"; anchor="#foo"`: {link("http://example.com/terms", "copyright", url.P("anchor", "#foo"))},
		`</TheBook/chapter2>; rel="previous"; title*=UTF-8'de'letztes%20Kapitel, </TheBook/chapter4>; rel="next"; title*=UTF-8'de'n%c3%a4chstes%20Kapitel`: {
			link("http://example.com/TheBook/chapter2", "previous", url.P("title", "letztes Kapitel")),
			link("http://example.com/TheBook/chapter4", "next", url.P("title", "nächstes Kapitel")),
		},
		`<http://example.org/>; rel="start http://example.net/relation/other"`: {
			link("http://example.org/", "start"), link("http://example.org/", "http://example.net/relation/other"),
		},
		`<https://example.org/>; rel="start", <https://example.org/index>; rel="index"`: {
			link("https://example.org/", "start"), link("https://example.org/index", "index"),
		},
	})
}

func TestHeadersShapedAsServersSendThem(t *testing.T) {
	const api = "https://api.test"
	checkParse(t, url.MustParse(api+"/v2/app/tags/list?n=2"), map[string]links{
		// GitHub
		`<https://api.test/issues?labels=bug,ui&page=3>; rel="next", <https://api.test/issues?labels=bug,ui&page=51>; rel="last"`: {
			link(api+"/issues?labels=bug,ui&page=3", "next"), link(api+"/issues?labels=bug,ui&page=51", "last"),
		},
		`<https://api.test/users?since=46>; rel="next", <https://api.test/users{?since}>; rel="first"`: {
			link(api+"/users?since=46", "next"), link(api+"/users", "first"),
		},
		// GitLab
		`<https://api.test/api/v4/projects?id_after=42&iids[]=7&order_by=id&pagination=keyset>; rel="next"`: {
			link(api+"/api/v4/projects?id_after=42&iids%5B%5D=7&order_by=id&pagination=keyset", "next"),
		},
		// Mastodon
		`<https://api.test/api/v1/bookmarks?max_id=7163058>; rel="next", <https://api.test/api/v1/bookmarks?min_id=7275607>; rel="prev"`: {
			link(api+"/api/v1/bookmarks?max_id=7163058", "next"), link(api+"/api/v1/bookmarks?min_id=7275607", "prev"),
		},
		// A container registry
		`</v2/app/tags/list?last=1.2&n=2>; rel="next"`: {link(api+"/v2/app/tags/list?last=1.2&n=2", "next")},
		// Preload hints
		`</f.woff2>; rel=preload; as=font; type=font/woff2; crossorigin,<//cdn.test>;rel=preconnect`: {
			link(api+"/f.woff2", "preload", url.P("as", "font"), url.P("type", "font/woff2"), url.Bare("crossorigin")),
			link("https://cdn.test", "preconnect"),
		},
		`<https://fonts.test/css2?family=A:ital,wght@0,400;1,700>; rel=preload; imagesrcset="a.png 1x, b.png 2x"`: {
			link("https://fonts.test/css2?family=A:ital,wght@0,400;1,700", "preload", url.P("imagesrcset", "a.png 1x, b.png 2x")),
		},
	})
}

func TestTargets(t *testing.T) {
	base := url.MustParse("https://h/a/b?q#f")
	for target, want := range map[string]struct{ alone, resolved string }{
		"":                   {"", "https://h/a/b?q"},
		"?page=2":            {"?page=2", "https://h/a/b?page=2"},
		"\t/a\t":             {"/a", "https://h/a"},
		"../c/./d":           {"../c/./d", "https://h/c/d"},
		"http://g/x/../y":    {"http://g/x/../y", "http://g/y"},
		`/My "File".pdf`:     {"/My%20%22File%22.pdf", "https://h/My%20%22File%22.pdf"},
		"//bücher.test/100%": {"//xn--bcher-kva.test/100%25", "https://xn--bcher-kva.test/100%25"},
		"/u{?a,b}":           {"/u", "https://h/u"},
		"{?a}":               {"", "https://h/a/b?q"},
		"/u{?a}/x":           {"/u%7B?a%7D/x", "https://h/u%7B?a%7D/x"},
		"/u{?a}b}":           {"/u%7B?a%7Db%7D", "https://h/u%7B?a%7Db%7D"},
		"/u?f={a}":           {"/u?f=%7Ba%7D", "https://h/u?f=%7Ba%7D"},
		"/u}":                {"/u%7D", "https://h/u%7D"},
	} {
		field := "<" + target + ">; rel=x"
		checkParse(t, noBase, map[string]links{field: {link(want.alone, "x")}})
		checkParse(t, base, map[string]links{field: {link(want.resolved, "x")}})
	}
}

func TestRelationTypes(t *testing.T) {
	title := url.P("title", "T")
	checkParse(t, noBase, map[string]links{
		`<a>; REL="Next"`:                                         {link("a", "next")},
		"<a>; rel=\" next\t LAST \"; title=T":                     {link("a", "next", title), link("a", "last", title)},
		`<a>; rel=next last`:                                      {link("a", "next"), link("a", "last")},
		`<a>; title=T; rel=next; rel=last`:                        {link("a", "next", title)},
		`<a>; rel="AZ openid2.local_id /rels/a URN:A,b;c='d'"`:    {link("a", "az"), link("a", "openid2.local_id"), link("a", "/rels/a"), link("a", "urn:a,b;c='d'")},
		`<a>; rel=x, <b>; rel="` + strings.Repeat("y ", 16) + `"`: append(links{link("a", "x")}, slices.Repeat(links{link("b", "y")}, 16)...),
	})
}

func TestAppendingToOneLinkLeavesTheOthers(t *testing.T) {
	got, err := linkheader.Parse(noBase, `<a>; rel="x y"; a=1; b=2; c=3, <b>; rel=z; d=4`)
	if err != nil {
		t.Fatal(err)
	}
	for i := range got {
		got[i].Params = append(got[i].Params, url.P("index", i))
	}
	for i, want := range []string{"a=1&b=2&c=3&index=0", "a=1&b=2&c=3&index=1", "d=4&index=2"} {
		if params := got[i].Params.Encode(); params != want {
			t.Errorf("link %d has %s, want %s", i, params, want)
		}
	}
}

func TestFieldsAreReadInOrder(t *testing.T) {
	if got, err := linkheader.Parse(noBase); got != nil || err != nil {
		t.Errorf("no fields gave %v, %v", got, err)
	}
	got, err := linkheader.Parse(noBase, `<a>; rel=x`, ``, `<b>; rel="y`, `<c>; rel="z", junk`)
	const message = "invalid Link header: the link at column 1 of field 3: a quoted value has no closing quote"
	if want := (links{link("a", "x"), link("c", "z")}); !equal(got, want) || fmt.Sprint(err) != message {
		t.Errorf("got %v, %v\nwant %v, %s", got, err, want, message)
	}
}

func TestMalformedLinkCostsOnlyItself(t *testing.T) {
	for malformed, reason := range map[string]string{
		`https://h/SECRET; rel=next`:                   `has to begin with a URL`,
		`SECRET <a>; rel=next`:                         `has to begin with a URL`,
		`; rel=next`:                                   `has to begin with a URL`,
		`<SECRET; rel=next`:                            `has to end in ">"`,
		`<a, <b, <SECRET<a>; rel=next`:                 `has to end in ">"`,
		`<a{?<}>; rel=next`:                            `has to end in ">"`,
		`<<a>; rel=next`:                               `has to end in ">"`,
		`<SECRET<a>; rel=next`:                         `has to end in ">"`,
		`<SECRET>`:                                     `has to have a relation type`,
		`<SECRET>; rel`:                                `has to have a relation type`,
		`<SECRET>; rel=" "; rel=next`:                  `has to have a relation type`,
		`<SECRET>; title="a, <b>; rel=next, c"`:        `has to have a relation type`,
		`<a>; rel=` + strings.Repeat("x ", 17):         `16 relation types`,
		`<http://h:SECRET/>; rel=next`:                 `cannot be read: invalid port`,
		`<http://a^b/>; rel=next; t=", <b>; rel=x,"`:   `cannot be read: character not allowed`,
		`<a>; rel="SECRET`:                             `no closing quote`,
		`<a>; rel="SECRET\"`:                           `no closing quote`,
		`<a> rel=next`:                                 `has text where`,
		`<a>next"`:                                     `has text where`,
		`<a>; rel=next; k"SECRET"`:                     `has text where`,
		`<a>; rel='next'`:                              `names or URIs`,
		`<a>; rel="next,last"`:                         `names or URIs`,
		`<a>; rel="next;"`:                             `names or URIs`,
		`<a>; rel="next,urn:a"`:                        `names or URIs`,
		`<a>; rel=prev rel=next`:                       `names or URIs`,
		`<a>; rel=“next”`:                              `names or URIs`,
		"<a>; rel=next\u00a0":                          `names or URIs`,
		`<a>; rel=urn:é`:                               `names or URIs`,
		`<a>; rel=:next`:                               `names or URIs`,
		`<a> x; title = "a, <b>; rel=next, c" ; k=<d>`: `has text where`,
		`<a> x; title="a`:                              `has text where`,
		`<a>>; rel=next`:                               `has text where`,
		`<a>; rel="next" SECRET`:                       `has text where`,
		`<a>; rel="next" <b>; rel="last"`:              `has text where`,
		`<a>; rel=next; SECRET x`:                      `has text where`,
		`<a>; rel=next; =SECRET`:                       `has text where`,
		`<a>; rel=next; é=1`:                           `has text where`,
		`<a>; rel=next; t="a, <b>; rel=next, c"SECRET`: `has text where`,
		`<a>; rel=next <b>; rel=last`:                  `has to be quoted`,
		`<a>; rel=SECRET"`:                             `has to be quoted`,
	} {
		const first = `<1>; rel=first, `
		for last, want := range map[string]links{
			``:                   {link("1", "first")},
			`,<9>; rel=last`:     {link("1", "first"), link("9", "last")},
			`, , <9>;rel="last"`: {link("1", "first"), link("9", "last")},
		} {
			field := first + malformed + last
			got, err := linkheader.Parse(noBase, field)
			if !equal(got, want) || !errors.Is(err, linkheader.ErrSyntax) {
				t.Errorf("Parse(%q) = %v, %v, want %v and ErrSyntax", field, got, err, want)
				continue
			}
			message := err.Error()
			if !strings.Contains(message, "column 17 of field 1") || !strings.Contains(message, reason) || strings.Contains(message, "SECRET") || strings.Contains(message, "^") {
				t.Errorf("Parse(%q) says %q, want the place, %q and none of the text", field, message, reason)
			}
		}
	}
}

func TestQuotesThatAreNoValueHideNoLink(t *testing.T) {
	for _, field := range []string{`junk, "a, <b>; rel=x, "`, `junk; title="a, <b>; rel=x, "junk`} {
		if got, err := linkheader.Parse(noBase, field); !equal(got, links{link("b", "x")}) || !errors.Is(err, linkheader.ErrSyntax) {
			t.Errorf("Parse(%q) = %v, %v, want the link to b and ErrSyntax", field, got, err)
		}
	}
}

func TestCauseOfABadTargetCanBeTested(t *testing.T) {
	if _, err := linkheader.Parse(noBase, `<http://h:99999>; rel=x`); !errors.Is(err, url.ErrPort) {
		t.Errorf("got %v, want ErrPort", err)
	}
}

func TestDeadBase(t *testing.T) {
	if got, err := linkheader.Parse(url.LinkPath("..")); got != nil || !errors.Is(err, url.ErrPath) {
		t.Errorf("got %v, %v, want the base's error", got, err)
	}
}

func TestLongBaseUnderManyLinks(t *testing.T) {
	base := url.MustParse("https://h/" + strings.Repeat("a", 1<<20-len("https://h/")))
	const relative, absolute = `</>;rel=x,`, `<http://h>;rel=y,`
	// Padding each field to 64 KiB earns it one more copy of the base.
	padded := func(field string) string { return field + strings.Repeat(" ", 1<<16-len(field)) }
	fields := []string{padded(strings.Repeat(relative, 33)), padded(absolute + relative)}
	if got, err := linkheader.Parse(base, fields...); len(got) != 35 || err != nil {
		t.Errorf("at the limit: got %d links and %v", len(got), err)
	}
	got, err := linkheader.Parse(base, append(fields, relative+absolute)...)
	if len(got) != 36 || got[35].Rel != "y" || !errors.Is(err, url.ErrTooLong) || !errors.Is(err, linkheader.ErrSyntax) {
		t.Errorf("past the limit: got %d links and %v", len(got), err)
	}
}
