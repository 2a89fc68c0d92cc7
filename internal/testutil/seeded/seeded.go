// Package seeded makes realistic input for benchmarks.
package seeded

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"stdurl.example/url"
)

// A Generator makes the same realistic text in every run.
type Generator struct{ *rand.Rand }

// Generate returns n items.
func Generate[T any](n int, next func(Generator) T) []T {
	g := Generator{rand.New(rand.NewPCG(1738, 3986))}
	items := make([]T, n)
	for i := range items {
		items[i] = next(g)
	}
	return items
}

// Texts is Generate for strings. It lays them end to end, as a file has them;
// scattered over the heap, they would measure the cache more than the code.
func Texts(n int, next func(Generator) string) []string {
	return strings.Split(strings.Join(Generate(n, next), "\n"), "\n")
}

// The vocabulary.
var (
	words = strings.Fields(`a id en v2 api faq img doc news blog shop wiki user team about index video static search
		orders assets people archive gallery reports product download projects settings community documentation`)
	ForeignWords = strings.Fields("café über señor naïve Ελλάδα Москва новости 日本語 東京 한국어 مرحبا 🙂")
)

// Pick returns one of the choices.
func (g Generator) Pick(choices ...string) string { return choices[g.IntN(len(choices))] }

// Word is a word such as paths and keys have.
func (g Generator) Word() string { return g.Pick(words...) }

// Sometimes returns s once in n times.
func (g Generator) Sometimes(n int, s string) string {
	if g.IntN(n) == 0 {
		return s
	}
	return ""
}

// List joins from least to most items.
func (g Generator) List(least, most int, separator string, item func() string) string {
	items := make([]string, least+g.IntN(most-least+1))
	for i := range items {
		items[i] = item()
	}
	return strings.Join(items, separator)
}

// Host is a name.
func (g Generator) Host() string {
	return g.Pick("www.", "www.", "", g.Word()+".") + g.Word() + g.Pick("", "-") + g.Word() + g.Pick(".com", ".com", ".org", ".de", ".co.uk")
}

// Token is a value that needs no escape.
func (g Generator) Token() string {
	return g.Pick(g.Word(), g.Word()+"-"+g.Word(), url.Text(g.IntN(100_000)), fmt.Sprintf("%016x", g.Uint64()))
}

// Phrase is a value that needs some.
func (g Generator) Phrase() string {
	return g.Pick(g.Word()+" & "+g.Word(), g.List(2, 7, " ", g.Word), g.Word()+"+"+g.Word()+"@"+g.Host(),
		"https://"+g.Host()+"/"+g.Word()+"?id=7", g.Word()+" "+g.Pick(ForeignWords...))
}

// ForeignPhrase is a value outside ASCII.
func (g Generator) ForeignPhrase() string {
	return g.List(1, 4, " ", func() string { return g.Pick(ForeignWords...) })
}

// Value is a token, or now and then a phrase.
func (g Generator) Value() string { return g.Pick(g.Token(), g.Token(), g.Token(), g.Phrase()) }

// Query has 1 to 8 parameters with mixed values.
func (g Generator) Query() string {
	return g.List(1, 8, "&", func() string { return g.Pick("", "", "utm_") + g.Word() + "=" + url.EncodeForm(g.Value()) })
}

// Path has up to three plain segments.
func (g Generator) Path() string {
	return g.List(0, 3, "/", g.Word) + g.Pick("", "", "/", ".html")
}

// ShortLink has the mix of web.txt: a query in 21 links, a fragment in 260, an escape
// in 320, a ":" or an "@" in the path in 600, and a port in 1,500.
func (g Generator) ShortLink() string {
	return g.Pick("https", "https", "https", "https", "http") + "://" + g.Host() + g.Sometimes(1500, ":8080") + "/" + strings.TrimLeft(g.Path(), "/") +
		g.Sometimes(320, "%20"+g.Word()) + g.Sometimes(600, g.Pick(":", "@")+g.Word()) + g.Sometimes(21, "?id="+g.Token()) + g.Sometimes(260, "#"+g.Word())
}

// TypedLink needs a repair.
func (g Generator) TypedLink() string {
	return g.Sometimes(4, " ") + "https://" + g.Host() + "/" + g.Word() + "/" + g.Pick(g.ForeignPhrase()+"é", g.Word()+" "+g.Word()+".pdf") +
		g.Sometimes(4, "?ids[]="+g.Token())
}

// ShortQuery has 1 to 7 short parameters with different keys. Two in five have an
// escape or a "+".
func (g Generator) ShortQuery() string {
	keys := g.Perm(len(words))
	return g.List(1, 7, "&", func() string {
		key := words[keys[0]]
		keys = keys[1:]
		return key + "=" + g.Pick(g.Word(), url.Text(g.IntN(1000)), g.Pick("true", "desc", "1"), g.Word()+"+"+g.Word(), g.Word()+g.Pick("%2F", "%2C", "%C3%A9")+g.Word())
	})
}

// TrackingQuery is what a link in an advertisement or a newsletter carries.
func (g Generator) TrackingQuery() string {
	id := func() string { return Fill(20+g.IntN(70), func() string { return fmt.Sprintf("%x", g.Uint32()) }) }
	query := g.Sometimes(2, "redirect="+url.EncodeForm(g.ShortLink())+"&")
	for _, key := range []string{"source", "medium", "campaign", "term", "content"}[:3+g.IntN(3)] {
		query += "utm_" + key + "=" + url.EncodeForm(g.Value()) + "&"
	}
	return query + g.Pick("gclid", "fbclid", "mc_eid") + "=" + id() + "&" + g.List(0, 4, "", func() string { return "_" + g.Word() + "=" + g.Token() + "&" }) + "ref=" + g.Word()
}

// LongLink has a random mix of every part.
func (g Generator) LongLink() string {
	host := g.Host()
	switch g.IntN(20) {
	case 0:
		host = fmt.Sprintf("[2001:db8::%x]", g.IntN(1<<16))
	case 1:
		host = fmt.Sprintf("192.0.2.%d", g.IntN(256))
	}
	path := g.List(1, 5, "/", func() string { return url.EncodeSegment(g.Pick(g.Word(), g.Word(), g.Value())) })
	return g.Pick("https", "https", "https", "http") + "://" + g.Sometimes(15, g.Word()+":"+g.Token()+"@") + host +
		g.Sometimes(4, g.Pick(":443", ":8080", ":8443")) + "/" + path + g.Pick("?"+g.Query(), "?"+g.Query(), "") + g.Sometimes(4, "#"+g.Token())
}

// Reference is a link as pages have them.
func (g Generator) Reference() string {
	file := g.Word() + g.Pick(".html", ".png", "/", "")
	return g.Pick(file, g.Word()+"/"+file, "./"+file, "../"+file, "../../"+g.Word()+"/"+file, "/"+g.Word()+"/"+file, "/"+file+"?id="+g.Token(),
		"?page="+g.Token(), "#"+g.Word(), "//"+g.Host()+"/"+file, g.ShortLink())
}

// InvalidLink is refused by net/url too.
func (g Generator) InvalidLink() string {
	host, path := "https://"+g.Host(), "/"+g.Path()
	return g.Pick(host+path+"%zz", host+":80a"+path, host+" x"+path, host+path+"\x01", "https://[::1"+path)
}

// Fill repeats an item until the text has about size bytes.
func Fill(size int, item func() string) string {
	var b strings.Builder
	for b.Len() < size {
		b.WriteString(item())
	}
	return b.String()
}
