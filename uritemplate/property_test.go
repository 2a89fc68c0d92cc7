package uritemplate_test

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/awkward"
	"stdurl.example/url/internal/testutil/measure"
	"stdurl.example/url/uritemplate"
)

// anyTemplate returns a valid template of any shape, however odd.
func anyTemplate(s awkward.Source) string {
	return s.Pick("https://h/base/", "https://h/base/", "https://{z}/", "https://%61{z}/", "https://{y}@h{.z}/", "https://h:{z}/", "/", "/", "/.", "/..", "/%2e", "s://h/", "s:", "s:/", "{+z}/", "{+z}",
		"s://{z}/", "s://{y}@h.{z}/", "s://{+z}/", "https://{+z}/", "{z}://h/", "https://h", "/{a}/", "") + s.Template()
}

// usualTemplate returns a template as people write them. The names q, r and f stand in the
// query or the fragment, and the others before it.
func usualTemplate(s awkward.Source) string {
	return s.Pick("https://h", "https://h", "", "s://h", "s://{z}", "{+z}/v1", "https://{z}.test", "s://{y}@h.{z}:1") +
		s.Pick("/{a}", "/x/{a}:y", "/x{;a}", "/{a},x", "/@{a}", "/{a*}") +
		s.Pick("", "/{b}", "/{b}/x", "/x/{b,c}", "{/b}", "/v{+b}", "/x/{+b}", "/x{/b*}", "/x{.b}") +
		s.Pick("", "{?q}", "{?q,r}", "?k={q}{&r*}", "?k=1{?q}", "{?q,r*}") + s.Pick("", "", "{#f}")
}

// anyValues returns a line for each of several names. See bind for what a line holds.
func anyValues(s awkward.Source) string {
	var lines strings.Builder
	for range 7 {
		switch s.IntN(24) {
		case 0:
			lines.WriteString("-")
		case 1:
			lines.WriteString(anyValue(s) + "\t" + anyValue(s))
		case 2:
			lines.WriteString(anyValue(s) + "\v" + anyValue(s))
		default:
			lines.WriteString(anyValue(s))
		}
		lines.WriteByte('\n')
	}
	return lines.String()
}

func anyValue(s awkward.Source) string {
	switch s.IntN(12) {
	case 0:
		return s.Pick("", ".", "..", "/", "/a", "//a", "https://h/", "%2e", "../a", ";a", "a/", `\a`, "é b")
	case 1, 2:
		return "a" + s.Run(3, "a", "/", "/", ".", "..", "/../", "/./", "?", "#", "&", "=", ":", "@", ";", ",", "+", "%2F", "%2e", "%", "[", `\`) + s.Pick("b", "b", "")
	}
	return s.Pick("a", "b", "https", "1", "Ab")
}

// bind gives each name of a template the next line: a string, a list with tabs between
// its elements, a member's name and value with a vertical tab between, or "-" for nothing.
func bind(template uritemplate.Template, lines string) (params url.Params) {
	for _, name := range template.Names() {
		var line string
		line, lines, _ = strings.Cut(lines, "\n")
		if member, value, isMember := strings.Cut(line, "\v"); isMember {
			params = append(params, url.P(name+"["+member+"]", value))
		} else if line != "-" {
			params = append(params, url.Multi(name, strings.Split(line, "\t")...)...)
		}
	}
	return params
}

// parseOrSkip counts the texts that are no template, which only the fuzzer makes.
func parseOrSkip(t *testing.T, text string) (template uritemplate.Template, ok bool) {
	t.Helper()
	template, err := uritemplate.Parse(text)
	if err != nil {
		skip(t, err, uritemplate.ErrSyntax)
	}
	return template, err == nil
}

// skip counts an input that gave an error, which has to be one of those expected.
func skip(t *testing.T, err error, expected ...error) {
	t.Helper()
	if awkward.Skip(t); !slices.ContainsFunc(expected, func(cause error) bool { return errors.Is(err, cause) }) {
		t.Errorf("got %v, want one of %v", err, expected)
	}
}

// strangersURL returns what a client that checks nothing makes of a template. Now and then
// it has been tampered with too, in a way that the length of the text picks.
func strangersURL(template uritemplate.Template, params url.Params) url.URL {
	text, _ := template.ExpandText(params...)
	edits := [][2]string{
		{"?", "?other=1&"}, {"?", "?q=2&"}, {"?", "?&"}, {"=", "=%2B+"}, {"//", "//u@"}, {"//h", "//H:443"}, {"//h", "//h:1"},
		{"%2F", "/"}, {"%40", "@"}, {"%3A", ":"}, {"a", "%61"}, {"a", "%2561"}, {"a", "a%2Fa"}, {",", "%2C"}, {"#", "?z#"},
	}
	if i := len(text) % (2 * len(edits)); i < len(edits) {
		text = strings.Replace(text, edits[i][0], edits[i][1], 1)
	}
	u, _ := url.ParseLenient(text)
	return u
}

func decoded(s string) string {
	if text, err := url.UnreservedEncoding.Decode(s); err == nil {
		return text
	}
	return s
}

// unsafeValue returns a value, an element or a member's name of usualTemplate that stands
// before the query and that Join refuses, or "" if there is none.
func unsafeValue(text string, params url.Params) string {
	for _, param := range params {
		name, member, _ := strings.Cut(strings.TrimSuffix(param.Key, "]"), "[")
		for _, value := range []string{member, param.Value} {
			if strings.Contains(text, "{+"+name) {
				if value = decoded(value); value == "/" {
					continue
				}
			}
			if !slices.Contains([]string{"q", "r", "f"}, name) && value != "" && url.LinkPath().Join(value).Err() != nil {
				return value
			}
		}
	}
	return ""
}

func TestNoValueClimbsOrVanishes(t *testing.T) {
	refused := 0
	awkward.Check(t, func(t *testing.T, text, lines string) {
		template := uritemplate.MustParse(text)
		params := bind(template, lines)
		got, _ := template.Match(strangersURL(template, params))
		if value := unsafeValue(text, got); value != "" {
			t.Errorf("Match gives %q", value)
		}
		u, err := template.Expand(params...)
		switch value := unsafeValue(text, params); {
		case value != "":
			if refused++; !errors.Is(err, uritemplate.ErrValue) {
				t.Errorf("%q gives %q, %v", value, u.String(), err)
			}
		case err != nil:
			skip(t, err, uritemplate.ErrValue)
		}
		for raw := range u.RawSegments() {
			if raw != "" && url.LinkPath().Join(decoded(raw)).Err() != nil {
				t.Errorf("%q has the segment %q", u.String(), raw)
			}
		}
	}, usualTemplate, anyValues)
	if refused < 100 {
		t.Errorf("only %d inputs had an unsafe value", refused)
	}
}

// authorityParts returns the templates of a scheme, a user, a password, a host and a port,
// with spaces between. A part that is absent is empty.
func authorityParts(s awkward.Source) string {
	user, password := s.Pick("", "", "u", "{a}", "{+a}", "u{+a}"), ""
	if user != "" {
		password = s.Pick("", "p", "{b}", "{+b}")
	}
	return strings.Join([]string{s.Pick("https", "postgres"), user, password,
		s.Pick("h", "api.{c}", "{c}.test", "{+c}.test", "api.{+c}.test", "h{.c}"), s.Pick("", "", "1", "{d}", "{+d}")}, " ")
}

func authorityValues(s awkward.Source) string {
	value := func() string {
		if s.IntN(6) > 0 {
			return s.Pick("a", "b", "x.y")
		}
		return s.Pick("", "evil.test") + s.Run(2, "/", "/", "@", ":", "?", "#", "1", "%40", `\`) + s.Pick("", "a")
	}
	return strings.Join([]string{value(), value(), value(), s.Pick("1", "2", "3", "443", value())}, "\n")
}

func TestValuesStayInTheirPartOfTheAuthority(t *testing.T) {
	matched := 0
	awkward.Check(t, func(t *testing.T, fields, lines string) {
		parts := strings.Split(fields, " ")
		template := uritemplate.MustParse(parts[0] + "://" + strings.TrimPrefix(strings.TrimSuffix(parts[1]+":"+parts[2], ":")+"@", "@") +
			strings.TrimSuffix(parts[3]+":"+parts[4], ":") + "/x")
		// Each part of the URL has to be what that part of the template gives by itself.
		compare := func(method string, u url.URL, params url.Params) {
			user, password, _ := strings.Cut(u.Authority().Userinfo(), ":")
			port, hasPort := u.PortOrDefault()
			got := []string{u.Scheme(), user, password, u.Host(), url.Text(port)}
			if !hasPort || parts[4] == "" && port == 443 && parts[0] == "https" {
				got[4] = ""
			}
			for i, part := range parts {
				if want, _ := uritemplate.MustParse(part).ExpandText(params...); !strings.EqualFold(decoded(got[i]), decoded(want)) || u.Path() != "/x" {
					t.Errorf("%s: %q has %q for %q, with %v", method, u.String(), got[i], want, params)
				}
			}
		}
		params := bind(uritemplate.MustParse("{a,b,c,d}"), lines)
		params = slices.DeleteFunc(params, func(p url.Param) bool { return !slices.Contains(template.Names(), p.Key) })
		strangers := strangersURL(template, params)
		if got, err := template.Match(strangers); err == nil {
			matched++
			compare("Match", strangers, got)
		}
		if u, err := template.Expand(params...); err != nil {
			skip(t, err, uritemplate.ErrValue)
		} else {
			compare("Expand", u, params)
		}
	}, authorityParts, authorityValues)
	if matched < 1000 {
		t.Errorf("only %d URLs matched", matched)
	}
}

// meaning writes down all of a URL that Match may not drop, using only the root package.
func meaning(u url.URL, template string) string {
	var prefix, fragment string
	if rest := strings.TrimPrefix(template, "{"); !strings.HasPrefix(rest, "/") || strings.HasPrefix(template, "//") {
		normal := u.WithRaw(url.PartPath, "").Normalize()
		prefix = fmt.Sprint(normal.Scheme(), u.HasAuthority(), decoded(normal.Authority().String()))
		if u.Path() == "" {
			u = u.WithRaw(url.PartPath, normal.Path())
		}
	}
	if strings.Contains(template, "#") && u.HasFragment() {
		fragment = "#" + decoded(u.Fragment())
	}
	segments := strings.Split(u.Path(), "/")
	for i := range segments {
		segments[i] = decoded(segments[i])
	}
	params, _ := url.FormEncoding.ParseQuery(u.Query())
	slices.SortStableFunc(params, func(a, b url.Param) int { return cmp.Compare(a.Key, b.Key) })
	return fmt.Sprintf("%q %q %q %q", prefix, segments, params.EncodeForm(), fragment)
}

func matchDropsNothing(t *testing.T, text, lines string) {
	template, ok := parseOrSkip(t, text)
	if !ok {
		return
	}
	u := strangersURL(template, bind(template, lines))
	got, err := template.Match(u)
	if err != nil {
		skip(t, err, uritemplate.ErrNoMatch, uritemplate.ErrAmbiguous)
		return
	}
	if back, err := template.Expand(got...); err != nil || meaning(back, text) != meaning(u, text) {
		t.Errorf("%q reads as %v, which expands to %q, %v", u.String(), got, back.String(), err)
	}
}

func mixedTemplate(s awkward.Source) string {
	if s.IntN(4) == 0 {
		return anyTemplate(s)
	}
	return usualTemplate(s)
}

func TestMatchDropsNothing(t *testing.T) {
	awkward.Check(t, matchDropsNothing, mixedTemplate, anyValues)
}
func FuzzMatch(f *testing.F) { awkward.Fuzz(f, matchDropsNothing, mixedTemplate, anyValues) }

// Each input is a quarter of a megabyte, on which a quadratic step would outlast the test.
func TestTimeAndMemoryAreLinear(t *testing.T) {
	const size, rounds = 1 << 18, 24
	source := awkward.New()
	for round := 0; round < rounds; {
		template := uritemplate.MustParse(mixedTemplate(source))
		if _, err := template.Match(url.URL{}); errors.Is(err, uritemplate.ErrAmbiguous) || len(template.Names()) < 2 {
			continue
		}
		round++
		unit := "a" + source.Run(3, "-", ".", ":", ",", "/", "/x/", ";b=", "&q=", "%20")
		long := strings.Repeat(unit, size/len(unit))
		params := bind(template, strings.Repeat("a\n", 7))
		params[source.IntN(len(params))].Value = "LONG"
		text, _ := template.ExpandText(params...)
		u, _ := url.Parse(strings.Replace(text, "LONG", long, 1) + source.Pick("", "/", "!"))
		params[source.IntN(len(params))].Value = long
		// A list of one-letter elements costs the most: a Param for every two bytes, in a slice that grows.
		if used := measure.Bytes(func() { _, _ = template.Match(u); _, _ = template.Expand(params...) }); used > 200*size {
			t.Errorf("%s takes %d bytes for %d of %q", template, used, size, unit)
		}
	}
}

// The shortcut for harmless values never changes a result.
func shortcutAgrees(t *testing.T, text, lines string) {
	template, ok := parseOrSkip(t, text)
	if !ok {
		return
	}
	params, checked := bind(template, lines), uritemplate.WithoutShortcut(template)
	got, err := template.Expand(params...)
	if want, wantErr := checked.Expand(params...); got != want || (err == nil) != (wantErr == nil) {
		t.Errorf("Expand gives %q, %v; with every check, %q, %v", got.String(), err, want.String(), wantErr)
	}
	u := strangersURL(template, params)
	values, err := template.Match(u)
	if want, wantErr := checked.Match(u); !slices.Equal(values, want) || (err == nil) != (wantErr == nil) {
		t.Errorf("Match of %q gives %v, %v; with every check, %v, %v", u.String(), values, err, want, wantErr)
	}
}

func TestShortcutAgrees(t *testing.T) {
	inputs, taken := 0, 0
	awkward.Check(t, func(t *testing.T, text, lines string) {
		shortcutAgrees(t, text, lines)
		template := uritemplate.MustParse(text)
		if inputs++; uritemplate.TakesShortcut(template, bind(template, lines)) {
			taken++
		}
	}, mixedTemplate, anyValues)
	if taken < inputs/5 {
		t.Errorf("only %d of %d inputs took the shortcut", taken, inputs)
	}
}

func FuzzShortcut(f *testing.F) { awkward.Fuzz(f, shortcutAgrees, mixedTemplate, anyValues) }

// uncorrected makes texts equal that differ only by Expand's first two corrections.
var uncorrected = strings.NewReplacer("%5B", "[", "%5D", "]", "%23", "#", "?", "&").Replace

// Apart from its corrections, Expand writes what ExpandText does.
func expandFollowsTheRFC(t *testing.T, text, lines string) {
	template, ok := parseOrSkip(t, text)
	if !ok {
		return
	}
	params := bind(template, lines)
	u, err := template.Expand(params...)
	if err != nil {
		skip(t, err, uritemplate.ErrValue)
		return
	}
	plain, err := template.ExpandText(params...)
	got, want := uncorrected(u.String()), uncorrected(plain)
	if strings.HasPrefix(text, "{+") {
		got, want = strings.ReplaceAll(got, "/", ""), strings.ReplaceAll(want, "/", "")
	}
	if hasEmptyPort := len(want) == len(got)+1 && strings.Count(want, ":") > strings.Count(got, ":"); err != nil || got != want && !hasEmptyPort {
		t.Errorf("Expand gives %q, but ExpandText %q, %v", u.String(), plain, err)
	}
}

func TestExpandFollowsTheRFC(t *testing.T) {
	awkward.Check(t, expandFollowsTheRFC, anyTemplate, anyValues)
}
func FuzzExpand(f *testing.F) { awkward.Fuzz(f, expandFollowsTheRFC, anyTemplate, anyValues) }

// Whatever the values are, the URL has the shape that it has when each of them is "a".
func TestExpandKeepsShape(t *testing.T) {
	base := url.MustParse("https://h/base/")
	awkward.Check(t, func(t *testing.T, text, lines string) {
		template := uritemplate.MustParse(base.String() + text)
		params := bind(template, lines)
		u, err := template.Expand(params...)
		for i := range params {
			params[i].Value = "a"
		}
		model, modelErr := template.Expand(params...)
		if err = cmp.Or(err, modelErr); err != nil {
			skip(t, err, uritemplate.ErrValue)
			return
		}
		if u.Authority() != base.Authority() || base.Contains(model) && !base.Contains(u) ||
			u.HasQuery() != model.HasQuery() || u.HasFragment() != model.HasFragment() || strings.Count(u.Query(), "&") != strings.Count(model.Query(), "&") {
			t.Errorf("%q has another shape than %q", u, model)
		}
	}, awkward.Source.Template, anyValues)
}

// Where no value can pass for its neighbour's, Match gives back the very strings that went in.
func TestMatchInvertsExpand(t *testing.T) {
	strs := func(s awkward.Source) string {
		return strings.NewReplacer("%", "", "+", "", "\t", "", "\v", "").Replace(anyValues(s))
	}
	awkward.Check(t, func(t *testing.T, text, lines string) {
		template := uritemplate.MustParse(text)
		params := bind(template, lines)
		u, err := template.Expand(params...)
		if err != nil {
			skip(t, err, uritemplate.ErrValue)
			return
		}
		_, hasQ := params.Get("q")
		if hasBase := strings.HasPrefix(text, "{+z}"); !hasQ && strings.Contains(text, "k={q}") || // it reads back as empty
			strings.Contains(text, "{+b}") && (hasBase || strings.Contains(u.Path(), "/x/")) || hasBase && strings.Contains(text, "{/b*}") {
			awkward.Skip(t)
			return
		} else if hasBase && params[0].Value != "/" {
			params[0].Value = strings.TrimSuffix(params[0].Value, "/")
		}
		if got, err := template.Match(u); !slices.Equal(got, params) {
			t.Errorf("%q reads as %v, %v; want %v", u.String(), got, err, params)
		}
	}, usualTemplate, strs)
}

// However the variables meet, and though their values hold the template's own separators,
// the search finds some way to read every expansion.
func TestEveryExpansionMatches(t *testing.T) {
	crowded := func(s awkward.Source) string {
		text := s.Pick("/x", "s://x", "https://h/x", "/?k=", "/#")
		for _, name := range "abcde"[:1+s.IntN(5)] {
			text += strings.ReplaceAll(s.Pick("-{#}", "x.{#}", "{.#}", "-{.#}", "{;#}", "~{#*}"), "#", string(name))
		}
		return text + s.Pick("", "x", "-", ".x")
	}
	words := func(s awkward.Source) string {
		var lines string
		for range 5 {
			lines += s.Pick("-", "x", "x"+s.Run(3, "x", "-x", ".x", "~x"), "x"+s.Run(3, "x", "-", ".x")) + "\n"
		}
		return lines
	}
	awkward.Check(t, func(t *testing.T, text, lines string) {
		template := uritemplate.MustParse(text)
		u, err := template.Expand(bind(template, lines)...)
		if err != nil {
			skip(t, err, uritemplate.ErrValue)
		} else if _, err := template.Match(u); err != nil {
			t.Errorf("%q gives %v", u.String(), err)
		}
	}, crowded, words)
}
