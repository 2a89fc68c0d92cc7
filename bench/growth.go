package main

import (
	"regexp"
	"slices"
	"strings"

	"stdurl.example/url"
	"stdurl.example/url/dataurl"
	"stdurl.example/url/form"
	"stdurl.example/url/linkheader"
	"stdurl.example/url/linkify"
	"stdurl.example/url/mirror"
	"stdurl.example/url/uritemplate"
)

// A shape is text that would show a quadratic step. Its job gets a run of the
// unit, and returns the work to time.
type shape struct {
	name, unit string
	job        func(run string) func()
}

var shapes = []shape{
	{"Resolve, `../` on a deep base", "../", func(run string) func() {
		base, ref := url.MustParse("s://h/"+strings.ReplaceAll(run, ".", "a")), url.MustParse(run)
		return func() { keptURL = base.Resolve(ref) }
	}},
	{"Normalize, `a/./b/%2E./`", "a/./b/%2E./", func(run string) func() {
		u := url.MustParse("/" + run)
		return func() { keptURL = u.Normalize() }
	}},
	{"Normalize, `/./`", "/./", func(run string) func() {
		u := url.MustParse("s://h" + run)
		return func() { keptURL = u.Normalize() }
	}},
	redacting("", "pass=; ", ""),
	redacting("s://u:p@h?", "key=a&", ""),
	redacting("pwd=", "a b ", ""),
	redacting("pwd=", "'", ""),
	redacting("", "s://", ""),
	redacting("", "s://u:p ", ""),
	redacting("", "s://u:p ", "@h"),
	redacting("", "s://u:1#", "@h"),
	redacting("", "u:p ", "@tcp("),
	redacting("", "a:", "@"),
	redacting("s://u:p", "@", ""),
	redacting("s://", "h:1,", ""),
	redacting("s://h/", "?", ""),
	redacting("s://h/", "?a=s://h/", ""),
	redacting("s://h/", ".", ""),
	redacting("https://h", "/bot1", ""),
	redacting("", `"s://h\"`, ""),
	redacting("", "a[", "=v"),
	finding("", "a.", ""),
	finding("", "www.", ""),
	finding("", "a@", ""),
	finding("", "a.b+", "@"),
	finding("", "a.com!", " @"),
	finding("", "a-", "://"),
	finding("", "http://[", ""),
	finding("", "http://a,", ""),
	finding("http://h/", "(", ""),
	finding("http://h/", ",", ""),
	finding("http://", "a@", ""),
	readingHeader("", "<", ""),
	readingHeader("", "<a>; rel=x, ", ""),
	readingHeader("", `<a>; k=", `, ""),
	readingHeader("", "<a, ", ">"),
	readingHeader("<a>; rel=x", "; k", ""),
	readingHeader("<a>; rel=x", "; k*=UTF-8''v; k=v", ""),
	readingHeader(`<a>; rel="`, "x ", `"`),
	readingHeader(`<a>; rel=x; title="`, `\"`, ""),
	{"Template.Match, `{a}-{b}-{c}x` on `1-`", "1-", func(run string) func() {
		template, u := uritemplate.MustParse("{a}-{b}-{c}x"), url.MustParse(run)
		return func() { keptParams, errKept = template.Match(u) }
	}},
	{"Template.Expand, many elements in `{/list*}`", "/element", func(run string) func() {
		template, vars := uritemplate.MustParse("{/list*}"), url.Multi("list", strings.Split(run, "/")[1:]...)
		return func() { keptURL = must(template.Expand(vars...)) }
	}},
	{"form.Unmarshal, `id[999999999]=1&`", "id[999999999]=1&", func(run string) func() {
		return func() { errKept = form.Unmarshal(run, new(batch)) }
	}},
	{"Rel, `a/`", "a/", func(run string) func() {
		base, target := url.MustParse("s:/"+run+"b/c"), url.MustParse("s:/"+run+"d")
		return func() { keptURL = base.Rel(target) }
	}},
	{"Parse, `%41`", "%41", func(run string) func() { return func() { keptURL, errKept = url.Parse(run) } }},
	{"ParseLenient, `%`", "%", func(run string) func() { return func() { keptURL, errKept = url.ParseLenient(run) } }},
	{"ParseLenient, `@` in the authority", "@", func(run string) func() {
		text := "//" + run
		return func() { keptURL, errKept = url.ParseLenient(text) }
	}},
	{"CheckHost, `é`", "é", func(run string) func() { return func() { _, errKept = url.CheckHost(run) } }},
	{"IRI, `%C3`", "%C3", func(run string) func() {
		u := url.MustParse(run)
		return func() { keptText = u.IRI() }
	}},
	{"ParseQuery, `&`", "&", func(run string) func() { return func() { keptParams, errKept = url.ParseQuery(run) } }},
	{"ParseQuerySep, `+;`", "+;", func(run string) func() { return func() { keptParams, errKept = url.ParseQuerySep(run, "&;") } }},
	{"WithoutParams, `a&`", "a&", func(run string) func() {
		u := url.MustParse("?" + run + "b")
		return func() { keptURL = u.WithoutParams("a") }
	}},
	{"WithParams, every key at once", "k0000=v&", func(run string) func() {
		var old, params url.Params
		for i := range strings.Count(run, "&") {
			old, params = append(old, url.P(url.Text(i), "v")), append(params, url.P(url.Text(i), "w"))
		}
		u := url.LinkPath().AddParams(old...)
		return func() { keptURL = u.WithParams(params...) }
	}},
	{"dataurl.Parse, `;` in the header", `;;a="`, func(run string) func() {
		text := run + ","
		return func() { keptBytes = must(dataurl.Parse(text)).Bytes }
	}},
	{"dataurl.Parse, `%` in the body", "%", func(run string) func() {
		text := "," + run
		return func() { keptBytes = must(dataurl.Parse(text)).Bytes }
	}},
	{"mirror.Normalize, `/`", "/", func(run string) func() {
		text := run + "h"
		return func() { keptURL, errKept = mirror.Normalize(site.u, text) }
	}},
	{"mirror.SameRegistrableDomain, `a.`", "a.", func(run string) func() {
		u := url.MustParse("https://" + run + "ex.io")
		return func() { keptBool = mirror.SameRegistrableDomain(site.u, u) }
	}},
	{"mirror.LocalPath, `A/`", "A/", func(run string) func() {
		u := site.u.JoinRaw(run)
		return func() { keptText = mirror.LocalPath("", u, mirror.Page, "") }
	}},
}

// between makes a shape of a unit that is repeated between two ends.
func between(name, start, unit, end string, job func(text string)) shape {
	return shape{name + ", `" + start + unit + unit + "…" + end + "`", unit, func(run string) func() {
		text := start + run + end
		return func() { job(text) }
	}}
}

func redacting(start, unit, end string) shape {
	return between("Redact", start, unit, end, func(text string) { keptText = url.Redact(text) })
}

func finding(start, unit, end string) shape {
	finder := linkify.Finder{Schemes: []string{"*"}, Domains: true, Emails: true}
	return between("linkify", start, unit, end, func(text string) {
		for link := range finder.All(text) {
			keptURL = link.URL
		}
	})
}

func readingHeader(start, unit, end string) shape {
	return between("linkheader.Parse", start, unit, end, func(text string) { _, errKept = linkheader.Parse(base.u, text) })
}

// growthTable gives the time and the memory for a byte of input, which stay level if
// they are linear. A quadratic step would multiply them by 100 across a row.
func (t timer) growthTable(only *regexp.Regexp) string {
	table := "| Job and shape | 2 KB: ns | Bytes | 20 KB: ns | Bytes | 200 KB: ns | Bytes |\n|---|--:|--:|--:|--:|--:|--:|\n"
	for _, s := range shapes {
		if !only.MatchString("growth/" + s.name) {
			continue
		}
		table += "| " + s.name + " |"
		for _, size := range []int{2_000, 20_000, 200_000} {
			run := strings.Repeat(s.unit, size/len(s.unit))
			timing := t.race(len(run), contender{pass: s.job(run)})[0]
			table += " " + figure(slices.Min(timing.turns)) + " | " + figure(timing.bytes) + " |"
		}
		table += "\n"
	}
	return table
}
