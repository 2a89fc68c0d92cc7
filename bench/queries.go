package main

import (
	neturl "net/url"

	"github.com/valyala/fasthttp"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/seeded"
)

// A lookup is a URL and a key to read or set.
type lookup struct {
	u   url.URL
	std *neturl.URL
	key string
}

// A keyChoice picks the key among a query's parameters.
type keyChoice struct {
	name string
	pick func(url.Params) string
}

var (
	firstKey  = keyChoice{"first", func(p url.Params) string { return p[0].Key }}
	lastKey   = keyChoice{"last", func(p url.Params) string { return p[len(p)-1].Key }}
	absentKey = keyChoice{"absent", func(url.Params) string { return "cursor" }}
)

func addQueryJobs(add adder, corpora []corpus) {
	links := func(query func(seeded.Generator) string) func() []string {
		return func() []string {
			return seeded.Texts(corpusSize, func(g seeded.Generator) string { return "https://" + g.Host() + "/" + g.Word() + "?" + query(g) })
		}
	}
	shapes := append([]corpus{{"1 to 7 short", links(seeded.Generator.ShortQuery)}, {"tracking", links(seeded.Generator.TrackingQuery)}}, corpora[1:]...)
	for _, c := range shapes {
		add("ParseQuery", c.name, parseQueryJob(c))
	}
	for _, row := range []struct {
		name string
		job  func(corpus, keyChoice) job
	}{{"Param", paramJob}, {"WithParams", withParamsJob}} {
		for i, c := range shapes {
			choices := []keyChoice{lastKey, firstKey, absentKey}
			if i >= 2 {
				choices = choices[:1]
			}
			for _, choice := range choices {
				add(row.name, c.name+", key "+choice.name, row.job(c, choice))
			}
		}
	}
}

// lookupsIn keeps the links with parameters that both libraries read.
func lookupsIn(c corpus, choice keyChoice) (lookups []lookup) {
	for _, text := range accepted(c.lines(), func(string) bool { return false }) {
		u, std := url.MustParse(text), stdParse(text)
		params, err := u.Params()
		if _, stdErr := neturl.ParseQuery(std.RawQuery); err == nil && stdErr == nil && len(params) > 0 {
			lookups = append(lookups, lookup{u, std, choice.pick(params)})
		}
	}
	return lookups
}

func parseQueryJob(c corpus) job {
	return func() (int, []contender) {
		queries := convert(lookupsIn(c, firstKey), func(l lookup) string { return l.u.Query() })
		var reused fasthttp.Args
		return len(queries), []contender{
			{pass: each(queries, func(q string) { keptParams, errKept = url.ParseQuery(q) })},
			{"net/url", each(queries, func(q string) { keptValues, errKept = neturl.ParseQuery(q) })},
			{"fasthttp", each(queries, func(q string) { reused.Parse(q) })},
		}
	}
}

func paramJob(c corpus, choice keyChoice) job {
	return func() (int, []contender) {
		lookups := lookupsIn(c, choice)
		var reused fasthttp.Args
		return len(lookups), []contender{
			{pass: each(lookups, func(l lookup) { keptText, errKept = l.u.Param(l.key) })},
			{"net/url", each(lookups, func(l lookup) { keptText = l.std.Query().Get(l.key) })},
			{"fasthttp", each(lookups, func(l lookup) {
				reused.Parse(l.std.RawQuery)
				keptBytes = reused.Peek(l.key)
			})},
		}
	}
}

// stdEdit is how net/url's users change a query.
func stdEdit(u *neturl.URL, edit func(neturl.Values)) string {
	edited, query := *u, u.Query()
	edit(query)
	edited.RawQuery = query.Encode()
	return edited.String()
}

func withParamsJob(c corpus, choice keyChoice) job {
	return func() (int, []contender) {
		lookups := lookupsIn(c, choice)
		return len(lookups), []contender{
			{pass: each(lookups, func(l lookup) { keptText = l.u.WithParams(url.P(l.key, "new")).String() })},
			{"net/url", each(lookups, func(l lookup) { keptText = stdEdit(l.std, func(q neturl.Values) { q.Set(l.key, "new") }) })},
		}
	}
}
