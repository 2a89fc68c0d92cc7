package linkheader_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/awkward"
	"stdurl.example/url/linkheader"
)

// anyLink returns a link-value that is well formed, though it may be oddly written.
func anyLink(s awkward.Source) string {
	return "<" + s.Pick("", "a", "/b,c;d", "https://h/?e=f,g", "../é", "/u{?x}") + ">" +
		s.Pick(";rel=next", `; rel="next"`, ` ; REL = "Prev  last"`) +
		s.Run(4, ";", "; k", "; k=1", `; K="a, <b>; rel=\"c\""`, `; t="x="`, "; title=t", "; title*=UTF-8''%C3%A9", "; k*=UTF-8'de'a", "; anchor=#a", "; type=a/b ")
}

// anyField returns links, of which some may be damaged.
func anyField(s awkward.Source) string {
	field := anyLink(s)
	for range s.IntN(3) {
		field += s.Pick(",", ", ", " , ,") + anyLink(s)
	}
	for range s.IntN(3) {
		i := s.IntN(len(field) + 1)
		field = field[:i] + s.Pick("", `"`, `\`, "<", ">", ",", ";", "=", "*", " ", ", <", s.Text()) + field[min(i+s.IntN(2), len(field)):]
	}
	return field
}

// Whatever the text, the links are sound, and fields do not affect each other.
func fieldsProperty(t *testing.T, a, b string) {
	base := url.MustParse("https://h/a/b?c")
	first, firstErr := linkheader.Parse(noBase, a)
	second, secondErr := linkheader.Parse(noBase, b)
	want := slices.Concat(first, second)
	for i, l := range want {
		if back, err := url.Parse(l.URL.String()); err != nil || back != l.URL || l.Rel == "" || strings.ContainsAny(l.Rel, " \tNL") {
			t.Errorf("the link %v is not sound", l)
		}
		if _, err := (links{{Rel: l.Rel}}).Encode(); err != nil {
			t.Errorf("the relation type %q cannot be written: %v", l.Rel, err)
		}
		for _, p := range l.Params {
			if p.Key == "" || p.Key == "rel" || p.Key != strings.ToLower(p.Key) || strings.HasSuffix(p.Key, "*") {
				t.Errorf("the link %v has the key %q", l, p.Key)
			}
		}
		want[i].URL = base.Resolve(l.URL)
	}
	got, err := linkheader.Parse(base, a, b)
	if !equal(got, want) || errors.Is(err, linkheader.ErrSyntax) != (firstErr != nil || secondErr != nil) {
		t.Errorf("together they give %v, %v\nbut apart %v, %v, %v", got, err, want, firstErr, secondErr)
	}
}

func TestFieldsProperty(t *testing.T) { awkward.Check(t, fieldsProperty, anyField, anyField) }
func FuzzParse(f *testing.F)          { awkward.Fuzz(f, fieldsProperty, anyField, anyField) }

// Whatever stands before it, the last link is found, or else there is an error.
func pagingProperty(t *testing.T, before, after string) {
	const next = `</page2>; rel="next"`
	isNext := func(l linkheader.Link) bool { return l.URL.String() == "/page2" && l.Rel == "next" }
	for _, field := range []string{before + ", " + next, next + ", " + after, before + ", " + next + ", " + after} {
		got, err := linkheader.Parse(noBase, field)
		// Only an open quote before the link can hide it.
		if mayBeHidden := strings.Contains(before, `"`) && !strings.HasPrefix(field, next); !slices.ContainsFunc(got, isNext) && (err == nil || !mayBeHidden) {
			t.Errorf("Parse(%q) = %v, %v, which lacks the next page", field, got, err)
		}
	}
}

func TestPagingProperty(t *testing.T) { awkward.Check(t, pagingProperty, anyField, anyField) }
func FuzzPaging(f *testing.F)         { awkward.Fuzz(f, pagingProperty, anyField, anyField) }

// A proxy may join the fields of a header with commas (RFC 9110 §5.3).
func TestJoiningFieldsChangesNothing(t *testing.T) {
	awkward.Check(t, func(t *testing.T, a, b string) {
		apart, apartErr := linkheader.Parse(noBase, a, b)
		joined, joinedErr := linkheader.Parse(noBase, a+", "+b)
		if apartErr != nil || joinedErr != nil || len(apart) < 2 || !equal(apart, joined) {
			t.Errorf("apart they give %v, %v, and joined %v, %v", apart, apartErr, joined, joinedErr)
		}
	}, anyLink, anyLink)
}

func TestErrorHoldsNoTextOfTheHeader(t *testing.T) {
	awkward.Check(t, func(t *testing.T, field, _ string) {
		_, err := linkheader.Parse(noBase, field)
		if err == nil {
			awkward.Skip(t)
		} else if strings.ContainsAny(err.Error(), "QZ^|") {
			t.Errorf("the error is %q", err)
		}
	}, func(s awkward.Source) string {
		return strings.NewReplacer("h/", s.Pick("Q^/", "Q|/", "Q:Z/"), "next", "Q", "k", "Z", "title", "Q").Replace(anyField(s))
	}, awkward.Nothing)
}

// anyLinkText returns a relation type and then parameters, with a NUL between each two.
func anyLinkText(s awkward.Source) string {
	text := s.Pick("next", "next", "Last", "urn:X", `a:"\,;<>=`, s.Pick("a b", "é", ""))
	for range s.IntN(4) {
		text += "\x00" + s.Pick("k", "k", "K", "l", "title", "anchor", "media", s.Pick("Title", "rel", "k*", "", "a b"))
		if s.IntN(5) > 0 {
			text += "=" + s.Run(4, "a", " ", `"`, `\`, ", <b>", ";", "=", "é", "%41", "'", "+", s.Pick("a", "b", "c", "\n", "\xff"))
		}
	}
	return text
}

// What Encode writes is printable ASCII, and reads back the same.
func roundTripProperty(t *testing.T, target, text string) {
	u, err := url.Parse(target)
	if err != nil {
		awkward.Skip(t)
		return
	}
	pieces := strings.Split(text, "\x00")
	given, want := linkheader.Link{URL: u, Rel: pieces[0]}, linkheader.Link{URL: u, Rel: strings.ToLower(pieces[0])}
	for _, piece := range pieces[1:] {
		key, value, hasValue := strings.Cut(piece, "=")
		given.Params = append(given.Params, url.Param{Key: key, Value: value, Bare: !hasValue})
		want.Params = append(want.Params, url.Param{Key: strings.ToLower(key), Value: value, Bare: !hasValue})
	}
	field, err := links{given, given}.Encode()
	if errors.Is(err, linkheader.ErrSyntax) {
		awkward.Skip(t)
		return
	}
	got, parseErr := linkheader.Parse(noBase, field)
	if err != nil || parseErr != nil || !equal(got, links{want, want}) {
		t.Errorf("%v is written as %s, %v and read as %v, %v", given, field, err, got, parseErr)
	}
	if strings.ContainsFunc(field, func(r rune) bool { return r >= utf8.RuneSelf || unicode.IsControl(r) }) {
		t.Errorf("%q is not printable ASCII", field)
	}
}

func TestRoundTripProperty(t *testing.T) {
	awkward.Check(t, roundTripProperty, awkward.Source.Reference, anyLinkText)
}

func FuzzRoundTrip(f *testing.F) {
	awkward.Fuzz(f, roundTripProperty, awkward.Source.Reference, anyLinkText)
}
