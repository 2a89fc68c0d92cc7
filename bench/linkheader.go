package main

import (
	"fmt"

	hellberg "github.com/peterhellberg/link"
	tomnomnom "github.com/tomnomnom/linkheader"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/seeded"
	"stdurl.example/url/linkheader"
)

// pagingHeader has two to four absolute links, as GitHub and GitLab send them.
func pagingHeader(g seeded.Generator) string {
	list := "https://" + g.Host() + "/" + g.List(2, 4, "/", g.Word) + "?" + g.Sometimes(2, g.Word()+"="+g.Token()+"&") + "per_page=100&page="
	rels := []string{"next", "last", "prev", "first"}
	return g.List(2, 4, ", ", func() string {
		rel := rels[0]
		rels = rels[1:]
		return fmt.Sprintf(`<%s%d>; rel="%s"`, list, 1+g.IntN(200), rel)
	})
}

// cursorHeader has one relative link, as a container registry sends it.
func cursorHeader(g seeded.Generator) string {
	return fmt.Sprintf(`</v2/%s/tags/list?last=%s&n=100>; rel="next"`, g.List(1, 2, "/", g.Word), g.Token())
}

// preloadHeader has one to six links with parameters, of which half are relative.
func preloadHeader(g seeded.Generator) string {
	return g.List(1, 6, ", ", func() string {
		return "<" + g.Sometimes(2, "https://"+g.Host()) + "/" + g.Word() + "/" + g.Token() +
			g.Pick(`.css>; rel=preload; as=style`, `.js>; rel="preload"; as="script"; nopush`, `.woff2>; rel=preload; as=font; type="font/woff2"; crossorigin`)
	})
}

// The peers return each target as text, which they neither check nor resolve.
func addLinkHeaderJobs(add adder) {
	base := url.MustParse("https://api.test/v2/items?page=1")
	for _, input := range []struct {
		name string
		next func(seeded.Generator) string
	}{{"an API's pages", pagingHeader}, {"one relative link", cursorHeader}, {"preload hints", preloadHeader}} {
		add("linkheader.Parse", input.name, func() (int, []contender) {
			fields := seeded.Texts(max(corpusSize/10, 1), input.next)
			return len(fields), []contender{
				{pass: each(fields, func(field string) { keptNumber = len(must(linkheader.Parse(base, field))) })},
				{"tomnomnom", each(fields, func(field string) { keptNumber = len(tomnomnom.Parse(field)) })},
				{"peterhellberg", each(fields, func(field string) { keptNumber = len(hellberg.Parse(field)) })},
			}
		})
	}
}
