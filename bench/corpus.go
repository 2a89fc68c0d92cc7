package main

import (
	"os"
	"path/filepath"
	"strings"

	"stdurl.example/url/internal/testutil/seeded"
)

// corpusSize is by default too large for a branch predictor to learn by heart.
var corpusSize = 20_000

// A corpus is a list of absolute URLs.
type corpus struct {
	name  string
	lines func() []string // made on demand, so that the collector has only one to scan
}

func loadCorpora(files []string) ([]corpus, error) {
	corpora := []corpus{
		{"short links", func() []string { return seeded.Texts(corpusSize, seeded.Generator.ShortLink) }},
		{"long links", func() []string { return seeded.Texts(corpusSize, seeded.Generator.LongLink) }},
	}
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		corpora = append(corpora, corpus{filepath.Base(file), func() []string {
			return strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' })
		}})
	}
	return corpora, nil
}
