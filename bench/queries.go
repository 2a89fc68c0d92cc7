package main

import (
	neturl "net/url"
	"strings"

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
	linksWith := func(name string, query func(seeded.Generator) string) corpus {
		return seededCorpus(name, func(g seeded.Generator) string { return "https://" + g.Host() + "/" + g.Word() + "?" + query(g) })
	}
	shapes := append([]corpus{linksWith("1 to 7 short", seeded.Generator.ShortQuery), linksWith("tracking", seeded.Generator.TrackingQuery)}, corpora[1:]...)
	for _, c := range shapes {
		add("ParseQuery", c.name, parseQueryJob(c))
		add("ParseQuery, kept", c.name, keptQueryJob(c))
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

// queriesIn lays the queries end to end, as seeded.Texts does.
func queriesIn(c corpus) []string {
	all := convert(lookupsIn(c, firstKey), func(l lookup) string { return l.u.Query() })
	return strings.Fields(strings.Join(all, " "))
}

//go:noinline
func parseQueryJob(c corpus) job {
	return func() (int, []contender) {
		all := queriesIn(c)
		var reused fasthttp.Args
		return len(all), []contender{
			{pass: each(all, func(q string) { params, _ := url.ParseQuery(q); keptNumber = len(params) })},
			{"net/url", each(all, func(q string) { values, _ := neturl.ParseQuery(q); keptNumber = len(values) })},
			{"fasthttp", each(convert(all, toBytes), func(q []byte) { reused.ParseBytes(q); keptNumber = reused.Len() })},
		}
	}
}

// keptQueryJob is for a result that outlives the caller, and so has to be on the heap.
//
//go:noinline
func keptQueryJob(c corpus) job {
	return func() (int, []contender) {
		all := queriesIn(c)
		return len(all), []contender{
			{pass: each(all, func(q string) { keptParams, errKept = url.ParseQuery(q) })},
			{"net/url", each(all, func(q string) { keptValues, errKept = neturl.ParseQuery(q) })},
		}
	}
}

//go:noinline
func paramJob(c corpus, choice keyChoice) job {
	return func() (int, []contender) {
		lookups := lookupsIn(c, choice)
		var reused fasthttp.Args
		return len(lookups), []contender{
			{pass: each(lookups, func(l lookup) { keptText, errKept = l.u.Param(l.key) })},
			{"net/url", each(lookups, func(l lookup) {
				values, _ := neturl.ParseQuery(l.std.RawQuery) // the method Query would put the map on the heap
				keptText = values.Get(l.key)
			})},
			{"by hand", each(lookups, func(l lookup) { keptText, errKept = paramByHand(l.std, l.key) })},
			{"fasthttp", each(lookups, func(l lookup) {
				reused.Parse(l.std.RawQuery)
				keptBytes = reused.Peek(l.key)
			})},
		}
	}
}

// stdWithValues is how net/url's users set a key, or with no values remove it.
func stdWithValues(old *neturl.URL, key string, values ...string) string {
	u := *old
	query, _ := neturl.ParseQuery(u.RawQuery)
	if len(values) == 0 {
		query.Del(key)
	} else {
		query[key] = values
	}
	u.RawQuery = query.Encode()
	return u.String()
}

//go:noinline
func withParamsJob(c corpus, choice keyChoice) job {
	return func() (int, []contender) {
		lookups := lookupsIn(c, choice)
		return len(lookups), []contender{
			{pass: each(lookups, func(l lookup) { keptText = l.u.WithParams(url.P(l.key, "new")).String() })},
			{"net/url", each(lookups, func(l lookup) { keptText = stdWithValues(l.std, l.key, "new") })},
			{"by hand", each(lookups, func(l lookup) { keptText = withParamByHand(l.std, l.key, "new") })},
		}
	}
}

// The two functions below do without net/url's map, as few of its users do.

func paramByHand(u *neturl.URL, key string) (string, error) {
	for piece := range strings.SplitSeq(u.RawQuery, "&") {
		rawKey, rawValue, _ := strings.Cut(piece, "=")
		if decoded, _ := neturl.QueryUnescape(rawKey); decoded == key {
			return neturl.QueryUnescape(rawValue)
		}
	}
	return "", url.ErrNoParam
}

func withParamByHand(old *neturl.URL, key, value string) string {
	u, query, isSet := *old, make([]byte, 0, 256), false
	set := func() {
		query = append(append(query, neturl.QueryEscape(key)...), '=')
		query, isSet = append(append(query, neturl.QueryEscape(value)...), '&'), true
	}
	for piece := range strings.SplitSeq(u.RawQuery, "&") {
		rawKey, _, _ := strings.Cut(piece, "=")
		if decoded, _ := neturl.QueryUnescape(rawKey); decoded != key {
			query = append(append(query, piece...), '&')
		} else if !isSet {
			set()
		}
	}
	if !isSet {
		set()
	}
	u.RawQuery = string(query[:len(query)-len("&")])
	return u.String()
}
