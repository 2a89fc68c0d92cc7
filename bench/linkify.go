package main

import (
	"go/build"
	"io/fs"
	neturl "net/url"
	"os"
	"regexp"
	"strings"

	"mvdan.cc/xurls/v2"

	"stdurl.example/url/internal/testutil/seeded"
	"stdurl.example/url/linkify"
)

// goMarkdown returns the Markdown files that come with Go, or none if Go is not there.
func goMarkdown() (texts []string) {
	root := os.DirFS(build.Default.GOROOT)
	_ = fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && strings.HasSuffix(name, ".md") {
			texts = append(texts, string(must(fs.ReadFile(root, name))))
		}
		return err
	})
	return texts
}

// chatMessage has one or two short sentences. One in four has a link of some kind.
func chatMessage(g seeded.Generator) string {
	words := func() string {
		return g.List(2, 8, " ", func() string {
			return g.Pick(g.Word(), g.Pick("the", "is", "we", "you", "will", "it's", "now,", "ok", "see", "so")) + g.Sometimes(40, " "+g.Pick(seeded.ForeignWords...))
		})
	}
	link := g.Pick(g.ShortLink(), g.ShortLink(), g.ShortLink(), "("+g.ShortLink()+")", g.ShortLink()+"?"+g.ShortQuery(), g.Host(), g.Word()+"@"+g.Host())
	return words() + g.Sometimes(4, " "+link) + g.Sometimes(2, g.Pick(". ", ": ", " ")+words()) + g.Pick("", "", ".", "?", "!", "...", " :)")
}

func addLinkifyJobs(add adder) {
	inputs := []struct {
		name  string
		texts func() []string
	}{
		{"Go's Markdown files", goMarkdown},
		{"chat messages", func() []string { return seeded.Texts(max(corpusSize/4, 1), chatMessage) }},
	}
	for _, input := range inputs {
		add("linkify.All", input.name, func() (int, []contender) {
			return linkifyRace(input.texts(), linkify.Finder{}, "xurls, http and https", must(xurls.StrictMatchingScheme("https?://")))
		})
	}
	for _, input := range inputs {
		add("linkify, Domains and Emails", input.name, func() (int, []contender) {
			return linkifyRace(input.texts(), linkify.Finder{Domains: true, Emails: true}, "xurls.Relaxed", xurls.Relaxed())
		})
	}
}

// Both sides make a URL of each link, though xurls gives one without a scheme none.
func linkifyRace(texts []string, finder linkify.Finder, peerName string, peer *regexp.Regexp) (int, []contender) {
	return len(texts), []contender{
		{pass: each(texts, func(text string) {
			for link := range finder.All(text) {
				keptURL = link.URL
			}
		})},
		{peerName, each(texts, func(text string) {
			if !finder.Domains && !strings.Contains(text, "://") { // which spares most messages the pattern
				return
			}
			for _, link := range peer.FindAllString(text, -1) {
				keptStd, errKept = neturl.Parse(link)
			}
		})},
	}
}
