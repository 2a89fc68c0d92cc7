package uritemplate_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/awkward"
	"stdurl.example/url/uritemplate"
)

// anyTemplate returns a valid template in which each name stands once.
func anyTemplate(s awkward.Source) string {
	return s.Pick("https://h/base/", "https://h/base/", "https://h/base/", "/", "{+z}/", "s://{z}/", "https://{+z}/", "{z}://h/", "https://h", "") + s.Template()
}

// anyValues returns values, each ended by a line break. "-" leaves one undefined.
func anyValues(s awkward.Source) string {
	var values strings.Builder
	for range 6 {
		values.WriteString(s.Pick("a", "b", "https", "1", "é b", "a", "-", "a"+s.Run(3, "a", "/", ".", "..", "?", "#", "&", "=", ":", "@", ";", ",", "%2F", "%", "[", `\`),
			s.Pick("", ".", "..", "/", "/a", "//a", "https://h/", "%2e")) + "\n")
	}
	return values.String()
}

// bound gives each name the next value, and a harmless one too.
func bound(template uritemplate.Template, values string) (params, harmless url.Params) {
	for _, name := range template.Names() {
		var value string
		if value, values, _ = strings.Cut(values, "\n"); value != "-" {
			params, harmless = append(params, url.P(name, value)), append(harmless, url.P(name, "a"))
		}
	}
	return params, harmless
}

// unmended makes texts equal that differ only by Expand's three mends.
var unmended = strings.NewReplacer("%5B", "[", "%5D", "]", "%23", "#", "?", "&").Replace

func decodedSegments(u url.URL) (segments []string) {
	for raw := range u.RawSegments() {
		segment, _ := url.UnreservedEncoding.Decode(raw)
		segments = append(segments, segment)
	}
	return segments
}

func expandProperty(t *testing.T, text, values string) {
	template, err := uritemplate.Parse(text)
	if err != nil {
		awkward.Skip(t)
		return
	}
	params, harmless := bound(template, values)
	u, err := template.Expand(params...)
	if judged, _ := uritemplate.WithoutShortcut(template).Expand(params...); u != judged {
		t.Errorf("Expand gives %q, but %q when it judges every value", u, judged)
	}
	if err != nil {
		if awkward.Skip(t); !errors.Is(err, uritemplate.ErrValue) {
			t.Errorf("got %v", err)
		}
		return
	}
	plain, err := template.ExpandText(params...)
	got, want := unmended(u.String()), unmended(plain)
	if strings.HasPrefix(text, "{+") {
		got, want = strings.ReplaceAll(got, "/", ""), strings.ReplaceAll(want, "/", "")
	}
	if hasEmptyPort := len(want) == len(got)+1 && strings.Count(want, ":") > strings.Count(got, ":"); err != nil || got != want && !hasEmptyPort {
		t.Errorf("Expand gives %q, but ExpandText %q, %v", u.String(), plain, err)
	}

	model, err := template.Expand(harmless...)
	if err != nil || !strings.HasPrefix(text, "https://h/base/") {
		return
	}
	base := url.MustParse("https://h/base/")
	if u.Authority() != base.Authority() || base.Contains(model) && !base.Contains(u) ||
		u.HasQuery() != model.HasQuery() || u.HasFragment() != model.HasFragment() || strings.Count(u.Query(), "&") != strings.Count(model.Query(), "&") {
		t.Errorf("%q has another shape than %q", u, model)
	}
}

func TestExpandProperty(t *testing.T) { awkward.Check(t, expandProperty, anyTemplate, anyValues) }
func FuzzExpand(f *testing.F)         { awkward.Fuzz(f, expandProperty, anyTemplate, anyValues) }

// separatedTemplate returns a template in which no value can pass for its neighbour's.
func separatedTemplate(s awkward.Source) string {
	return s.Pick("https://h", "", "s://{z}", "{+z}/v1", "https://{z}.test") + s.Pick("/{a}", "/x/{a}:y", "/x{;a}", "/{a},x") +
		s.Pick("", "/{b}", "/{b}/x", "/x/{b,c}", "{/b}") + s.Pick("", "{?d}", "{?d,e}", "?k={d}{&e*}", "?k=1{?d}") + s.Pick("", "{#f}")
}

func inverseProperty(t *testing.T, text, values string) {
	template := uritemplate.MustParse(text)
	params, _ := bound(template, strings.ReplaceAll(values, "%", ""))
	u, err := template.Expand(params...)
	if err != nil {
		awkward.Skip(t)
		return
	}
	if _, ok := params.Get("d"); !ok && strings.Contains(text, "k={d}") { // it reads back as empty
		awkward.Skip(t)
		return
	}
	if base, _ := params.Get("z"); strings.HasPrefix(text, "{+z}") && base != "/" {
		params = params.With(url.P("z", strings.TrimSuffix(base, "/")))
	}
	if got, err := template.Match(u); !slices.Equal(got, params) {
		t.Errorf("%q reads as %v, %v; want %v", u.String(), got, err, params)
	}
}

func TestMatchInvertsExpand(t *testing.T) {
	awkward.Check(t, inverseProperty, separatedTemplate, anyValues)
}

// matchProperty holds for any template: a match expands to the same segments.
func matchProperty(t *testing.T, text, values string) {
	template, err := uritemplate.Parse(text)
	if err != nil {
		awkward.Skip(t)
		return
	}
	params, _ := bound(template, values)
	expanded, _ := template.ExpandText(params...)
	u, err := url.ParseLenient(expanded)
	if err != nil {
		awkward.Skip(t)
		return
	}
	got, err := template.Match(u)
	if judged, _ := uritemplate.WithoutShortcut(template).Match(u); !slices.Equal(got, judged) {
		t.Errorf("Match gives %v, but %v when it judges every value", got, judged)
	}
	if errors.Is(err, uritemplate.ErrNoMatch) || errors.Is(err, uritemplate.ErrAmbiguous) {
		return
	}
	back, expandErr := template.Expand(got...)
	if rootOnly := len(u.Path()+back.Path()) <= 1; err != nil || expandErr != nil || !rootOnly && !slices.Equal(decodedSegments(back), decodedSegments(u)) {
		t.Errorf("%q reads as %v, %v, which expands to %q, %v", u.String(), got, err, back.String(), expandErr)
	}
}

func TestMatchProperty(t *testing.T) { awkward.Check(t, matchProperty, anyTemplate, anyValues) }
func FuzzMatch(f *testing.F)         { awkward.Fuzz(f, matchProperty, anyTemplate, anyValues) }

// With plain values, whatever expands has to match, however the variables meet.
func TestEveryPlainExpansionMatches(t *testing.T) {
	plainValues := func(s awkward.Source) string {
		return strings.Repeat(s.Pick("a\nb\n", "1\n-\nb\n", "-\nx\n", "a\n"), 6)
	}
	awkward.Check(t, func(t *testing.T, text, values string) {
		template := uritemplate.MustParse(text)
		params, _ := bound(template, values)
		u, err := template.Expand(params...)
		if err != nil {
			awkward.Skip(t)
			return
		}
		if plain, _ := template.ExpandText(params...); strings.ContainsAny(text, "?&#") || plain != u.String() {
			return // an empty port goes, and what follows an undefined {?x} moves to the path
		}
		if _, err := template.Match(u); err != nil && !errors.Is(err, uritemplate.ErrAmbiguous) {
			t.Errorf("%q gives %v", u.String(), err)
		}
	}, anyTemplate, plainValues)
}
