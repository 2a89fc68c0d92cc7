package main

import (
	"go/build"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"stdurl.example/url/internal/testutil/seeded"
)

// corpusSize is by default too large for a branch predictor to learn by heart.
var corpusSize = 60_000

// A corpus is a list of absolute URLs.
type corpus struct {
	name  string
	lines func() []string // made on demand, so that the collector has only one to scan
}

func seededCorpus(name string, next func(seeded.Generator) string) corpus {
	return corpus{name, func() []string { return seeded.Texts(corpusSize, next) }}
}

// realCorpus draws from the lines of a text at random. In a file, neighbours are alike,
// which would make every branch easy to predict.
func realCorpus(name string, text func() string) corpus {
	return corpus{name, func() []string {
		lines := strings.FieldsFunc(text(), func(r rune) bool { return r == '\n' || r == '\r' })
		if len(lines) == 0 {
			return nil
		}
		return seeded.Texts(corpusSize, func(g seeded.Generator) string { return g.Pick(lines...) })
	}}
}

func loadCorpora(files []string) ([]corpus, error) {
	corpora := []corpus{
		seededCorpus("short links", seeded.Generator.ShortLink),
		seededCorpus("long links", seeded.Generator.LongLink),
		realCorpus("Go's links", goLinks),
	}
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		corpora = append(corpora, realCorpus(filepath.Base(file), func() string { return string(data) }))
	}
	return corpora, nil
}

// goLinks returns each link in the documents and the source that come with Go, one a
// line. It leaves out tests, whose links are made up.
var goLinks = sync.OnceValue(func() string {
	root, pattern := os.DirFS(build.Default.GOROOT), regexp.MustCompile("https?://[^\\s<>()\"'`]*[\\w/]")
	var links []string
	_ = fs.WalkDir(root, ".", func(name string, _ fs.DirEntry, err error) error { // without Go there are none
		switch ext := filepath.Ext(name); {
		case strings.HasSuffix(name, "/testdata"):
			return fs.SkipDir
		case ext == ".md" || ext == ".html" || ext == ".go" && !strings.HasSuffix(name, "_test.go"):
			text, _ := fs.ReadFile(root, name)
			for _, link := range pattern.FindAll(text, -1) {
				links = append(links, string(link))
			}
		}
		return err
	})
	slices.Sort(links)
	return strings.Join(slices.Compact(links), "\n")
})
