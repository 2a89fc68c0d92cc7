package main

import (
	neturl "net/url"
	"regexp"
	"strings"

	stduritemplate "github.com/std-uritemplate/std-uritemplate/go/v2"
	yosida "github.com/yosida95/uritemplate/v3"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/seeded"
	"stdurl.example/url/uritemplate"
)

// Each library gets its template and its values beforehand, in its own types.
type expansion struct {
	template     uritemplate.Template
	peerTemplate *yosida.Template
	peerPattern  *regexp.Regexp
	vars         url.Params
	peerVars     yosida.Values
	stdVars      stduritemplate.Substitutions
	text         string
}

func newExpansion(template uritemplate.Template, peerTemplate *yosida.Template, vars url.Params) *expansion {
	e := &expansion{template, peerTemplate, peerTemplate.Regexp(), vars, yosida.Values{}, stduritemplate.Substitutions{}, must(template.Expand(vars...)).String()}
	for _, p := range vars {
		e.peerVars[p.Key], e.stdVars[p.Key] = yosida.String(p.Value), p.Value
	}
	if e.peerTemplate.Match(e.text) == nil || !e.peerPattern.MatchString(e.text) {
		panic("the peer would be timed on a failure: " + e.text)
	}
	return e
}

func expansions(text string) []*expansion {
	template, peerTemplate := uritemplate.MustParse(text), yosida.MustNew(text)
	return seeded.Generate(max(corpusSize/10, 1), func(g seeded.Generator) *expansion {
		var vars url.Params
		for _, name := range template.Names() {
			switch {
			case name == "path":
				vars = append(vars, url.P(name, g.List(1, 4, "/", g.Token)))
			case name == "page":
				vars = append(vars, url.P(name, g.IntN(100)))
			case name != "labels" || g.IntN(2) == 0:
				vars = append(vars, url.P(name, g.Value()))
			}
		}
		return newExpansion(template, peerTemplate, vars)
	})
}

func addTemplateJobs(add adder) {
	templates := [][2]string{
		{"an API's path and query", "https://api.test/repos/{owner}/{repo}/issues{?labels,page}"},
		{"a resource with {+path}", "repo://{owner}/contents/{+path}"},
	}
	for _, t := range templates {
		add("Template.Expand", t[0], func() (int, []contender) {
			all := expansions(t[1])
			return len(all), []contender{
				{pass: each(all, func(e *expansion) { keptURL = must(e.template.Expand(e.vars...)) })},
				{"yosida95", each(all, func(e *expansion) { keptText = must(e.peerTemplate.Expand(e.peerVars)) })},
				{"std-uritemplate", each(all, func(e *expansion) { keptText = must(stduritemplate.Expand(t[1], e.stdVars)) })},
			}
		})
	}
	for _, t := range templates {
		add("Parse, Template.Match", t[0], func() (int, []contender) {
			all := expansions(t[1])
			return len(all), []contender{
				{pass: each(all, func(e *expansion) { keptNumber = len(must(e.template.Match(url.MustParse(e.text)))) })},
				{"yosida95", each(all, func(e *expansion) { keptNumber = len(e.peerTemplate.Match(e.text)) })},
				{"yosida95, Regexp", each(all, func(e *expansion) { keptNumber = decodeGroups(e.peerPattern, e.text) })},
			}
		})
	}
}

// decodeGroups finishes a match by the peer's pattern, which has a group for each expression.
func decodeGroups(pattern *regexp.Regexp, text string) (size int) {
	groups := pattern.FindStringSubmatch(text)[1:]
	if strings.Contains(text, "?") {
		query, _ := neturl.ParseQuery(groups[len(groups)-1])
		size, groups = len(query), groups[:len(groups)-1]
	}
	for _, group := range groups {
		size += len(must(neturl.PathUnescape(group)))
	}
	return size
}
