package linkheader_test

import (
	"errors"
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/linkheader"
)

func TestEncode(t *testing.T) {
	for want, given := range map[string]links{
		``:                      nil,
		`<>; rel="self"`:        {link("", "self")},
		`<//u:p@h>; rel="!~"`:   {link("//u:p@h", "!~")},
		`<a>; rel="urn:X\"\\~"`: {link("a", `urn:X"\~`)},

		`<a,b>; rel="next"; K="v", <c;d>; rel="last"`:           {link("a,b", "next", url.P("K", "v")), link("c;d", "last")},
		`<a>; rel="x"; k; l=""; m="1"`:                          {link("a", "x", url.Bare("k"), url.P("l", ""), url.Param{Key: "m", Value: "1", Bare: true})},
		`<a>; rel="x"; title="\", <b>; rel=\"next"`:             {link("a", "x", url.P("title", `", <b>; rel="next`))},
		`<a>; rel="x"; title*=UTF-8''%C3%A9%20%27%2A%25%3B%2C~`: {link("a", "x", url.P("title", "é '*%;,~"))},
		`<a>; rel="x"; k*=UTF-8''a; l="b"; K*=UTF-8''%C3%A9`:    {link("a", "x", url.P("k", "a"), url.P("l", "b"), url.P("K", "é"))},
	} {
		if got, err := given.Encode(); got != want || err != nil {
			t.Errorf("%v\n got %s, %v\nwant %s", given, got, err, want)
		}
	}
}

func TestEncodeRefusesWhatWouldNotReadBack(t *testing.T) {
	with := func(params ...url.Param) linkheader.Link { return link("a", "x", params...) }
	for reason, refused := range map[string]links{
		"its Rel": {link("a", ""), link("a", "SECRET last"), link("a", "a\tb"), link("a", "a\r\n"), link("a", "a\x7f"), link("a", "é"), link("a", "next,last"), link("a", "urn:a b"), link("a", "urn:\x7f"), link("a", "\xff")},
		"a token": {with(url.P("", "SECRET")), with(url.Bare("")), with(url.P("SECRET*", 1)), with(url.P("a b", 1)), with(url.P("a=b", 1)), with(url.P("é", 1))},
		"only one": {
			with(url.P("Rel", "y")), with(url.P("title", 1), url.P("Title", "é")),
			with(url.P("type", 1), url.Bare("type")), with(url.P("media", 1), url.P("media", 1)),
		},
		"UTF-8": {
			with(url.P("k", "SECRET\r\nSet-Cookie: a")), with(url.P("k", "\t")), with(url.P("k", "\x7f")),
			with(url.P("k", "é\n")), with(url.P("k", "\u0085")), with(url.P("k", "\xff")),
		},
		"Bare": {with(url.Bare("k"), url.P("K", "é"))},
	} {
		for _, bad := range refused {
			got, err := links{link("1", "first"), bad}.Encode()
			if got != "" || !errors.Is(err, linkheader.ErrSyntax) {
				t.Errorf("%q gave %q, %v, want ErrSyntax", bad.Rel+" "+bad.Params.Encode(), got, err)
			} else if message := err.Error(); !strings.Contains(message, "link 2:") || !strings.Contains(message, reason) || strings.Contains(message, "SECRET") {
				t.Errorf("%v says %q, want the place, %q and none of the text", bad, message, reason)
			}
		}
	}
}

func TestEncodeRefusesTheDeadLink(t *testing.T) {
	got, err := links{{URL: url.LinkPath(".."), Rel: "next"}}.Encode()
	if got != "" || !errors.Is(err, url.ErrPath) || !strings.Contains(err.Error(), "link 1 ") {
		t.Errorf("got %q, %v, want the dead link's error", got, err)
	}
}
