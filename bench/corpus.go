package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"stdurl.example/url"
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
		{"short links", func() []string { return texts(corpusSize, generator.shortLink) }},
		{"long links", func() []string { return texts(corpusSize, generator.longLink) }},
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

// A generator makes the same realistic text in every run.
type generator struct{ *rand.Rand }

func generate[T any](n int, next func(generator) T) []T {
	g := generator{rand.New(rand.NewPCG(1738, 3986))}
	items := make([]T, n)
	for i := range items {
		items[i] = next(g)
	}
	return items
}

// texts is generate for strings. It lays them end to end, as a file has them;
// scattered over the heap, they would measure the cache more than the code.
func texts(n int, next func(generator) string) []string {
	return strings.Split(strings.Join(generate(n, next), "\n"), "\n")
}

var (
	words = strings.Fields(`a id en v2 api faq img doc news blog shop wiki user team about index video static search
		orders assets people archive gallery reports product download projects settings community documentation`)
	foreignWords = strings.Fields("café über señor naïve Ελλάδα Москва новости 日本語 東京 한국어 مرحبا 🙂")
)

func (g generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }
func (g generator) word() string                  { return g.pick(words...) }

// sometimes returns s once in n times.
func (g generator) sometimes(n int, s string) string {
	if g.IntN(n) == 0 {
		return s
	}
	return ""
}

func (g generator) list(least, most int, separator string, item func() string) string {
	items := make([]string, least+g.IntN(most-least+1))
	for i := range items {
		items[i] = item()
	}
	return strings.Join(items, separator)
}

func (g generator) host() string {
	return g.pick("www.", "www.", "", g.word()+".") + g.word() + g.pick("", "-") + g.word() + g.pick(".com", ".com", ".org", ".de", ".co.uk")
}

// token is a value that needs no escape.
func (g generator) token() string {
	return g.pick(g.word(), g.word()+"-"+g.word(), url.Text(g.IntN(100_000)), fmt.Sprintf("%016x", g.Uint64()))
}

// phrase is a value that needs some.
func (g generator) phrase() string {
	return g.pick(g.word()+" & "+g.word(), g.list(2, 7, " ", g.word), g.word()+"+"+g.word()+"@"+g.host(),
		"https://"+g.host()+"/"+g.word()+"?id=7", g.word()+" "+g.pick(foreignWords...))
}

func (g generator) foreignPhrase() string {
	return g.list(1, 4, " ", func() string { return g.pick(foreignWords...) })
}

func (g generator) value() string { return g.pick(g.token(), g.token(), g.token(), g.phrase()) }

func (g generator) query() string {
	return g.list(1, 8, "&", func() string { return g.pick("", "", "utm_") + g.word() + "=" + url.EncodeForm(g.value()) })
}

func (g generator) path() string {
	return g.list(0, 3, "/", g.word) + g.pick("", "", "/", ".html")
}

func (g generator) shortLink() string {
	return g.pick("https", "https", "https", "https", "http") + "://" + g.host() + "/" + strings.TrimLeft(g.path(), "/") + g.sometimes(15, "?id="+g.token())
}

func (g generator) longLink() string {
	host := g.host()
	switch g.IntN(20) {
	case 0:
		host = fmt.Sprintf("[2001:db8::%x]", g.IntN(1<<16))
	case 1:
		host = fmt.Sprintf("192.0.2.%d", g.IntN(256))
	}
	path := g.list(1, 5, "/", func() string { return url.EncodeSegment(g.pick(g.word(), g.word(), g.value())) })
	return g.pick("https", "https", "https", "http") + "://" + g.sometimes(15, g.word()+":"+g.token()+"@") + host +
		g.sometimes(4, g.pick(":443", ":8080", ":8443")) + "/" + path + g.pick("?"+g.query(), "?"+g.query(), "") + g.sometimes(4, "#"+g.token())
}

func (g generator) reference() string {
	file := g.word() + g.pick(".html", ".png", "/", "")
	return g.pick(file, g.word()+"/"+file, "./"+file, "../"+file, "../../"+g.word()+"/"+file, "/"+g.word()+"/"+file, "/"+file+"?id="+g.token(),
		"?page="+g.token(), "#"+g.word(), "//"+g.host()+"/"+file, g.shortLink())
}

// invalidLink is refused by net/url too.
func (g generator) invalidLink() string {
	host, path := "https://"+g.host(), "/"+g.path()
	return g.pick(host+path+"%zz", host+":80a"+path, host+" x"+path, host+path+"\x01", "https://[::1"+path)
}

// fill repeats an item until the text has about size bytes.
func fill(size int, item func() string) string {
	var b strings.Builder
	for b.Len() < size {
		b.WriteString(item())
	}
	return b.String()
}
