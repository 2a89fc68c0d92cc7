package main

import (
	"encoding/base64"
	"fmt"
	neturl "net/url"
	"slices"
	"strings"

	"github.com/PuerkitoBio/purell"
	fredbi "github.com/fredbi/uri"
	whatwg "github.com/nlnwa/whatwg-url/url"
	"github.com/valyala/fasthttp"
	petithory "github.com/vincent-petithory/dataurl"

	"stdurl.example/url"
	"stdurl.example/url/dataurl"
	"stdurl.example/url/mirror"
)

// A job returns the number of its inputs, and then us and the peers.
type job func() (inputs int, contenders []contender)

type row struct {
	job, input string
	timings    []timing
}

func (t timer) targets(corpora []corpus) (rows []row) {
	add := func(name, input string, j job) {
		if t.wants("targets", name, input) {
			if inputs, contenders := j(); inputs > 0 {
				rows = append(rows, row{name, input, t.race(inputs, contenders...)})
			}
		}
	}
	for _, c := range corpora {
		add("Parse", c.name, parseJob(c))
	}
	add("Parse", "references", plainParseJob(generator.reference))
	add("Parse", "invalid", plainParseJob(generator.invalidLink))
	add("ParseLenient", "short links", lenientJob)
	for _, c := range corpora {
		add("Parse, Normalize, String", c.name, normalizeJob(c))
	}
	add("Resolve, String", "references", resolveJob)
	for _, text := range []struct {
		name string
		next func(generator) string
	}{{"plain", generator.token}, {"phrases", generator.phrase}, {"not ASCII", generator.foreignPhrase}} {
		add("EncodeForm", text.name, encodeJob(text.next))
		add("FormDecode", text.name, decodeJob(text.next))
	}
	add("ParseQuery", "1 to 8 parameters", parseQueryJob)
	add("Param", "1 to 8 parameters", paramJob)
	add("WithParams", "1 to 8 parameters", withParamsJob)
	add("Link", "mixed values", linkJob)
	for _, c := range corpora {
		add("mirror.Normalize, Key", c.name, mirrorJob(c))
	}
	add("dataurl.Parse", "60 B", dataJob(2000, 60))
	add("dataurl.Parse", "1 MB", dataJob(1, 1<<20))
	return rows
}

func targetTable(rows []row) string {
	table := "| Job | Input | ns | Allocations | Peer | Its ns | Its allocations | Ratio | Target |\n|---|---|--:|--:|---|--:|--:|--:|--:|\n"
	for _, r := range rows {
		ours := r.timings[0]
		start := fmt.Sprintf("| %s | %s | %s | %.1f |", r.job, r.input, figure(ours.nanoseconds), ours.allocations)
		for _, peer := range r.timings[1:] {
			ratio, target := peer.nanoseconds/ours.nanoseconds, ""
			if peer.target > 0 {
				if target = fmt.Sprint(peer.target); ratio < peer.target {
					target += ", missed"
				}
			}
			table += fmt.Sprintf("%s %s | %s | %.1f | **%.1f** | %s |\n", start, peer.name, figure(peer.nanoseconds), peer.allocations, ratio, target)
			start = "| | | | |"
		}
	}
	return table
}

// figure shows no more digits than a noisy machine supports.
func figure(x float64) string {
	switch {
	case x < 1:
		return fmt.Sprintf("%.2f", x)
	case x < 20:
		return fmt.Sprintf("%.1f", x)
	}
	return fmt.Sprintf("%.0f", x)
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
func parsers(lines []string, target float64) []contender {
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
		}, target},
	}
}

func parseJob(c corpus) job {
	return func() (int, []contender) {
		var reused fasthttp.URI
		lines := accepted(c.lines(), func(s string) bool {
			_, fredbiErr := fredbi.Parse(s)
			_, whatwgErr := whatwg.Parse(s)
			return fredbiErr != nil || whatwgErr != nil || reused.Parse(nil, []byte(s)) != nil
		})
		target := 9.0
		if len(strings.Join(lines, "")) > 64*len(lines) {
			target = 7
		}
		asBytes := convert(lines, func(s string) []byte { return []byte(s) })
		return len(lines), append(parsers(lines, target),
			contender{"fasthttp", each(asBytes, func(b []byte) { errKept = reused.Parse(nil, b) }), 4},
			contender{name: "fredbi/uri", pass: each(lines, func(s string) { keptText = must(fredbi.Parse(s)).Scheme() })},
			contender{name: "whatwg-url", pass: each(lines, func(s string) { keptText = must(whatwg.Parse(s)).Scheme() })})
	}
}

func plainParseJob(next func(generator) string) job {
	return func() (int, []contender) { return corpusSize, parsers(texts(corpusSize, next), 0) }
}

func lenientJob() (int, []contender) {
	lines := texts(corpusSize, generator.shortLink)
	strict := parsers(lines, 0)[0]
	strict.name = "our Parse"
	return len(lines), []contender{{pass: func() {
		for _, s := range lines {
			keptURL, errKept = url.ParseLenient(s)
		}
	}}, strict}
}

func normalizeJob(c corpus) job {
	const flags = purell.FlagsSafe | purell.FlagRemoveDotSegments
	return func() (int, []contender) {
		lines := accepted(c.lines(), func(s string) bool {
			_, err := purell.NormalizeURLString(s, flags)
			return err != nil
		})
		return len(lines), []contender{
			{pass: each(lines, func(s string) { keptText = url.MustParse(s).Normalize().String() })},
			{"purell", each(lines, func(s string) { keptText, errKept = purell.NormalizeURLString(s, flags) }), 10},
		}
	}
}

const baseText = "https://www.example.com/docs/guide/intro/index.html?lang=en"

func resolveJob() (int, []contender) {
	refs := texts(corpusSize, generator.reference)
	base, stdBase := url.MustParse(baseText), stdParse(baseText)
	return len(refs), []contender{
		{pass: each(convert(refs, url.MustParse), func(ref url.URL) { keptText = base.Resolve(ref).String() })},
		{"net/url", each(convert(refs, stdParse), func(ref *neturl.URL) { keptText = stdBase.ResolveReference(ref).String() }), 5},
	}
}

func encodeJob(next func(generator) string) job {
	return func() (int, []contender) {
		values := texts(corpusSize, next)
		return len(values), []contender{
			{pass: each(values, func(s string) { keptText = url.EncodeForm(s) })},
			{"net/url", each(values, func(s string) { keptText = neturl.QueryEscape(s) }), 2},
		}
	}
}

func decodeJob(next func(generator) string) job {
	return func() (int, []contender) {
		values := texts(corpusSize, func(g generator) string { return url.EncodeForm(next(g)) })
		return len(values), []contender{
			{pass: each(values, func(s string) { keptText, errKept = url.FormDecode(s) })},
			{"net/url", each(values, func(s string) { keptText, errKept = neturl.QueryUnescape(s) }), 2},
		}
	}
}

func parseQueryJob() (int, []contender) {
	queries := texts(corpusSize, generator.query)
	var reused fasthttp.Args
	return len(queries), []contender{
		{pass: each(queries, func(q string) { keptParams, errKept = url.ParseQuery(q) })},
		{"net/url", each(queries, func(q string) { keptValues, errKept = neturl.ParseQuery(q) }), 2.5},
		{name: "fasthttp", pass: each(queries, func(q string) { reused.Parse(q) })},
	}
}

// A lookup is a URL and one of its keys.
type lookup struct {
	u   url.URL
	std *neturl.URL
	key string
}

func lookups() []lookup {
	lines := texts(corpusSize, func(g generator) string { return "https://" + g.host() + "/" + g.word() + "?" + g.query() })
	return generate(corpusSize, func(g generator) lookup {
		text := lines[0]
		lines = lines[1:]
		params := must(url.MustParse(text).Params())
		return lookup{url.MustParse(text), stdParse(text), params[g.IntN(len(params))].Key}
	})
}

func paramJob() (int, []contender) {
	lookups := lookups()
	var reused fasthttp.Args
	return len(lookups), []contender{
		{pass: each(lookups, func(l lookup) { keptText, errKept = l.u.Param(l.key) })},
		{"net/url", each(lookups, func(l lookup) { keptText = l.std.Query().Get(l.key) }), 8},
		{"fasthttp", each(lookups, func(l lookup) {
			reused.Parse(l.std.RawQuery)
			keptBytes = reused.Peek(l.key)
		}), 2},
	}
}

// stdEdit is how net/url's users change a query.
func stdEdit(u *neturl.URL, edit func(neturl.Values)) string {
	edited, query := *u, u.Query()
	edit(query)
	edited.RawQuery = query.Encode()
	return edited.String()
}

func withParamsJob() (int, []contender) {
	lookups := lookups()
	return len(lookups), []contender{
		{pass: each(lookups, func(l lookup) { keptText = l.u.WithParams(url.P(l.key, "new")).String() })},
		{"net/url", each(lookups, func(l lookup) { keptText = stdEdit(l.std, func(q neturl.Values) { q.Set(l.key, "new") }) }), 8},
	}
}

func link(host url.Host, name, tag string) string {
	return url.Link("https", host, url.Parts{
		Path: url.Path{"users", name}, Query: url.Params{url.P("page", 2), url.P("tag", tag)}, Fragment: "top",
	}).String()
}

func stdLink(host url.Host, name, tag string) string {
	query := neturl.Values{"page": {"2"}, "tag": {tag}}
	u := neturl.URL{Scheme: "https", Host: string(host), RawQuery: query.Encode(), Fragment: "top"}
	return u.JoinPath("users", neturl.PathEscape(name)).String()
}

func linkJob() (int, []contender) {
	type values struct {
		host      url.Host
		name, tag string
	}
	lines := texts(corpusSize, func(g generator) string { return g.host() + "|" + g.value() + "|" + g.value() })
	links := convert(lines, func(line string) values {
		fields := strings.Split(line, "|")
		return values{must(url.CheckHost(fields[0])), fields[1], fields[2]}
	})
	return len(links), []contender{
		{pass: each(links, func(v values) { keptText = link(v.host, v.name, v.tag) })},
		{"net/url", each(links, func(v values) { keptText = stdLink(v.host, v.name, v.tag) }), 4},
	}
}

func mirrorJob(c corpus) job {
	return func() (int, []contender) {
		base, stdBase := url.MustParse(baseText), stdParse(baseText)
		lines := accepted(c.lines(), func(s string) bool {
			_, err := mirror.Normalize(base, s)
			return err != nil
		})
		return len(lines), []contender{
			{pass: each(lines, func(s string) { keptText = mirror.Key(must(mirror.Normalize(base, s))) })},
			{"net/url", each(lines, func(s string) { keptText = must(stdBase.Parse(s)).String() }), 4},
		}
	}
}

func dataJob(count, size int) job {
	return func() (int, []contender) {
		urls := texts(count, func(g generator) string {
			return "data:image/png;base64," + base64.StdEncoding.EncodeToString([]byte(fill(size, g.phrase)))
		})
		return len(urls), []contender{
			{pass: each(urls, func(s string) { keptBytes = must(dataurl.Parse(s)).Bytes })},
			{"petithory/dataurl", each(urls, func(s string) { keptBytes = must(petithory.DecodeString(s)).Data }), 2},
		}
	}
}
