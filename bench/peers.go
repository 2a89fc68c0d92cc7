package main

import (
	"encoding/base64"
	neturl "net/url"
	"slices"
	"strings"

	"github.com/PuerkitoBio/purell"
	fredbi "github.com/fredbi/uri"
	"github.com/valyala/fasthttp"
	petithory "github.com/vincent-petithory/dataurl"

	"stdurl.example/url"
	"stdurl.example/url/dataurl"
	"stdurl.example/url/internal/testutil/seeded"
	"stdurl.example/url/mirror"
)

// addPeerJobs adds the jobs that programs do most, on realistic input.
func addPeerJobs(add adder, corpora []corpus) {
	for _, c := range corpora {
		add("Parse", c.name, parseJob(c))
	}
	for _, c := range corpora {
		add("Parse, Host, Path, Query", c.name, partsJob(c))
	}
	add("Parse", "references", plainParseJob(seeded.Generator.Reference))
	add("Parse", "invalid", plainParseJob(seeded.Generator.InvalidLink))
	add("ParseLenient, String", "links to repair", lenientJob)
	untidy := seededCorpus("untidy links", func(g seeded.Generator) string { return untidyText(g, 50) })
	for _, c := range append([]corpus{untidy}, corpora...) {
		add("Parse, Normalize, String", c.name, normalizeJob(c))
	}
	add("Resolve, String", "references", resolveJob)
	for _, text := range []struct {
		name string
		next func(seeded.Generator) string
	}{{"plain", seeded.Generator.Token}, {"phrases", seeded.Generator.Phrase}, {"not ASCII", seeded.Generator.ForeignPhrase}} {
		add("EncodeForm", text.name, encodeJob(text.next))
		add("FormDecode", text.name, decodeJob(text.next))
	}
	addQueryJobs(add, corpora)
	add("Link", "mixed values", linkJob)
	for _, c := range corpora {
		add("mirror.Normalize, Key", c.name, mirrorJob(c))
	}
	add("dataurl.Parse", "60 B of base64", dataJob(60))
	add("dataurl.Parse", "1 MB of base64", dataJob(1<<20))
	addTemplateJobs(add)
	addFormJobs(add)
	addLinkHeaderJobs(add)
	addLinkifyJobs(add)
}

// accepted keeps the lines that both this library and net/url read, and that
// no other contender refuses.
func accepted(lines []string, refused func(string) bool) []string {
	return slices.DeleteFunc(lines, func(s string) bool {
		_, err := url.Parse(s)
		_, stdErr := neturl.Parse(s)
		return err != nil || stdErr != nil || refused(s)
	})
}

// The two loops are written out, as a call through each would be a tenth of ours.
func parsers(lines []string) []contender {
	return []contender{
		{pass: func() {
			for _, s := range lines {
				keptURL, errKept = url.Parse(s)
			}
		}},
		{"net/url", func() {
			for _, s := range lines {
				keptStd, errKept = neturl.Parse(s)
			}
		}},
	}
}

//go:noinline
func parseJob(c corpus) job {
	return func() (int, []contender) {
		var reused fasthttp.URI
		lines := accepted(c.lines(), func(s string) bool {
			_, fredbiErr := fredbi.Parse(s)
			return fredbiErr != nil || reused.Parse(nil, []byte(s)) != nil
		})
		asBytes := convert(lines, toBytes)
		return len(lines), append(parsers(lines),
			contender{"fasthttp", each(asBytes, func(b []byte) { errKept = reused.Parse(nil, b) })},
			contender{"fredbi/uri", each(lines, func(s string) { keptText = must(fredbi.Parse(s)).Scheme() })})
	}
}

//go:noinline
func partsJob(c corpus) job {
	return func() (int, []contender) {
		lines := accepted(c.lines(), func(string) bool { return false })
		return len(lines), []contender{
			{pass: each(lines, func(s string) {
				u, _ := url.Parse(s)
				keptNumber = len(u.Host()) + len(u.Path()) + len(u.Query())
			})},
			{"net/url", each(lines, func(s string) {
				u, _ := neturl.Parse(s)
				keptNumber = len(u.Host) + len(u.Path) + len(u.RawQuery)
			})},
		}
	}
}

//go:noinline
func plainParseJob(next func(seeded.Generator) string) job {
	return func() (int, []contender) { return corpusSize, parsers(seeded.Texts(corpusSize, next)) }
}

// net/url repairs a path and a fragment, though it leaves a query as it is.
func lenientJob() (int, []contender) {
	lines := seeded.Texts(corpusSize, seeded.Generator.TypedLink)
	return len(lines), []contender{
		{pass: each(lines, func(s string) { keptText = must(url.ParseLenient(s)).String() })},
		{"net/url", each(lines, func(s string) { keptText = stdParse(strings.TrimSpace(s)).String() })},
	}
}

//go:noinline
func normalizeJob(c corpus) job {
	const flags = purell.FlagsSafe | purell.FlagRemoveDotSegments
	return func() (int, []contender) {
		lines := accepted(c.lines(), func(string) bool { return false })
		return len(lines), []contender{
			{pass: each(lines, func(s string) { keptText = url.MustParse(s).Normalize().String() })},
			{"purell", each(lines, func(s string) { keptText = purell.NormalizeURL(stdParse(s), flags) })},
			{"by hand", each(lines, func(s string) { keptText = stdNormalize(stdParse(s)) })},
		}
	}
}

var base = newLink("https://www.example.com/docs/guide/intro/index.html?lang=en")

func resolveJob() (int, []contender) {
	refs := seeded.Texts(corpusSize, seeded.Generator.Reference)
	return len(refs), []contender{
		{pass: each(convert(refs, url.MustParse), func(ref url.URL) { keptText = base.u.Resolve(ref).String() })},
		{"net/url", each(convert(refs, stdParse), func(ref *neturl.URL) { keptText = base.std.ResolveReference(ref).String() })},
	}
}

//go:noinline
func encodeJob(next func(seeded.Generator) string) job {
	return func() (int, []contender) {
		values := seeded.Texts(corpusSize, next)
		return len(values), []contender{
			{pass: each(values, func(s string) { keptText = url.EncodeForm(s) })},
			{"net/url", each(values, func(s string) { keptText = neturl.QueryEscape(s) })},
		}
	}
}

//go:noinline
func decodeJob(next func(seeded.Generator) string) job {
	return func() (int, []contender) {
		values := seeded.Texts(corpusSize, func(g seeded.Generator) string { return url.EncodeForm(next(g)) })
		return len(values), []contender{
			{pass: each(values, func(s string) { keptText, errKept = url.FormDecode(s) })},
			{"net/url", each(values, func(s string) { keptText, errKept = neturl.QueryUnescape(s) })},
		}
	}
}

func ourLink(host url.Host, name, tag string) string {
	return url.Link("https", host, url.Parts{
		Path: url.Path{"users", name}, Query: url.Params{url.P("page", 2), url.P("tag", tag)}, Fragment: "top",
	}).String()
}

func stdLink(host url.Host, name, tag string) string {
	return "https://" + string(host) + "/users/" + neturl.PathEscape(name) + "?page=2&tag=" + neturl.QueryEscape(tag) + "#top"
}

func linkJob() (int, []contender) {
	type values struct {
		host      url.Host
		name, tag string
	}
	lines := seeded.Texts(corpusSize, func(g seeded.Generator) string { return g.Host() + "|" + g.Value() + "|" + g.Value() })
	links := convert(lines, func(line string) values {
		fields := strings.Split(line, "|")
		return values{must(url.CheckHost(fields[0])), fields[1], fields[2]}
	})
	return len(links), []contender{
		{pass: each(links, func(v values) { keptText = ourLink(v.host, v.name, v.tag) })},
		{"by hand", each(links, func(v values) { keptText = stdLink(v.host, v.name, v.tag) })},
	}
}

//go:noinline
func mirrorJob(c corpus) job {
	return func() (int, []contender) {
		lines := accepted(c.lines(), func(s string) bool {
			_, err := mirror.Normalize(base.u, s)
			return err != nil
		})
		return len(lines), []contender{
			{pass: each(lines, func(s string) { keptText = mirror.Key(must(mirror.Normalize(base.u, s))) })},
			{"net/url", each(lines, func(s string) { keptText = must(base.std.Parse(s)).String() })},
		}
	}
}

//go:noinline
func dataJob(size int) job {
	return func() (int, []contender) {
		urls := texts(func(g seeded.Generator, size int) string {
			return "data:image/png;base64," + base64.StdEncoding.EncodeToString([]byte(valueText(g, size*3/4)))
		})(size)
		return len(urls), []contender{
			{pass: each(urls, func(s string) { keptBytes = must(dataurl.Parse(s)).Bytes })},
			{"petithory/dataurl", each(urls, func(s string) { keptBytes = must(petithory.DecodeString(s)).Data })},
			{"encoding/base64", each(urls, func(s string) {
				_, body, _ := strings.Cut(s, ";base64,")
				keptBytes = must(base64.StdEncoding.DecodeString(body))
			})},
		}
	}
}
