package main

import (
	neturl "net/url"
	"strings"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/seeded"
)

// A textKind makes one text of about size bytes. The jobs that run at three sizes get
// their inputs from these.
type textKind func(g seeded.Generator, size int) string

// sized adds items to a start, and then an end. The lengths vary around size, as equal
// ones would be easy to predict.
func sized(g seeded.Generator, size int, start, item func() string, end string) string {
	for {
		front := start()
		text := front + seeded.Fill(max(size+5-g.IntN(20)-len(front)-len(end), 1), item) + end
		if len(text) <= size+size/5 {
			return text
		}
	}
}

func always(text string) func() string { return func() string { return text } }

// segments makes a path's segments with their "/". One in 20 has an escape.
func segments(g seeded.Generator) func() string {
	return func() string { return "/" + g.Pick(g.Word(), g.Word(), g.Token()) + g.Sometimes(20, "%20"+g.Word()) }
}

// maxStdParams is the most that net/url parses.
const maxStdParams = 10_000

func parameters(g seeded.Generator, size int) func() string {
	return func() string {
		return g.Word() + g.Sometimes(2, url.Text(g.IntN(size))) + "=" + url.EncodeForm(seeded.Fill(1+2*size/maxStdParams, g.Value)) + "&"
	}
}

// linkText is an ordinary link. A short one has a query once in five times, and a long one always.
func linkText(g seeded.Generator, size int) string {
	if size > 100 || g.IntN(5) == 0 {
		return queryLinkText(g, size)
	}
	return sized(g, size, func() string { return "https://" + g.Host() }, segments(g), "")
}

// queryLinkText is an ordinary link whose last parameter is "page". A quarter of a long one is its path.
func queryLinkText(g seeded.Generator, size int) string {
	start := func() string { return "https://" + g.Host() + seeded.Fill(max(size/4-20, 1), segments(g)) + "?" }
	return sized(g, size, start, parameters(g, size), "page=1")
}

func queryText(g seeded.Generator, size int) string {
	return sized(g, size, always(""), parameters(g, size), "page=1")
}

func loginText(g seeded.Generator, size int) string {
	return sized(g, size, func() string { return "https://" + g.Word() + ":" + g.Word() + "@" + g.Host() }, segments(g), "")
}

func invalidText(g seeded.Generator, size int) string {
	return sized(g, size, func() string { return "https://" + g.Host() }, segments(g), "%")
}

// untidyText has something for each step of Normalize.
func untidyText(g seeded.Generator, size int) string {
	return sized(g, size, func() string { return "HTTPS://" + strings.ToUpper(g.Word()) + ".com:443/a/../%7e" }, segments(g), "")
}

// foreignText is a link with letters outside ASCII in its path.
func foreignText(g seeded.Generator, size int) string {
	item := func() string { return "/" + g.Pick(g.Word(), g.Pick(seeded.ForeignWords...)) }
	return sized(g, size, func() string { return "https://" + g.Host() }, item, "é")
}

// typedText is a link with spaces in its path.
func typedText(g seeded.Generator, size int) string {
	return sized(g, size, func() string { return "https://" + g.Host() + "/" + g.Word() }, func() string { return " " + g.Word() }, "")
}

func pathText(g seeded.Generator, size int) string {
	return sized(g, size, always(""), segments(g), "")
}

func dottedText(g seeded.Generator, size int) string {
	return sized(g, size, always(""), func() string { return segments(g)() + g.Sometimes(4, "/..") }, "/./x")
}

func fileText(g seeded.Generator, size int) string {
	return sized(g, size, always(""), func() string { return "/" + g.Word() + g.Sometimes(4, " x") }, "")
}

// valueText needs escapes.
func valueText(g seeded.Generator, size int) string { return sized(g, size, always(""), g.Phrase, "") }

func encodedText(g seeded.Generator, size int) string {
	return sized(g, size, always(""), func() string { return url.EncodeForm(g.Phrase()) }, "")
}

func authorityText(g seeded.Generator, size int) string {
	return sized(g, size, always("app:"), func() string { return url.EncodeUserinfo(g.Value()) }, "@example.com:81")
}

// driverText is a database driver's list of settings.
func driverText(g seeded.Generator, size int) string {
	return sized(g, size, always("host=db "), func() string { return g.Word() + "=" + g.Token() + " " }, "password=pw")
}

// A source makes a job's inputs, of about size bytes each.
type source[T any] func(size int) []T

// inputCount gives each size as many bytes in all.
func inputCount(size int) int { return max(corpusSize*50/size, 1) }

// drawn makes few inputs, and lists them many times in random order. A program mostly
// works on a URL that it has just made, and thousands of net/url's structs and maps
// would miss the cache where our small values do not.
func drawn[T any](size int, next func(seeded.Generator) T) []T {
	few := seeded.Generate(max(inputCount(size)/60, 1), next)
	return seeded.Generate(inputCount(size), func(g seeded.Generator) T { return few[g.IntN(len(few))] })
}

func texts(kind textKind) source[string] {
	return func(size int) []string {
		return seeded.Texts(inputCount(size), func(g seeded.Generator) string { return kind(g, size) })
	}
}

// from prepares each text of a kind for both sides.
func from[T any](kind textKind, prepare func(text string) T) source[T] {
	return func(size int) []T {
		return drawn(size, func(g seeded.Generator) T { return prepare(kind(g, size)) })
	}
}

// A link is one URL in the types of both sides.
type link struct {
	u   url.URL
	std *neturl.URL
}

func newLink(text string) link { return link{url.MustParse(text), stdParse(text)} }

// A query is one list of parameters in the types of both sides.
type query struct {
	params url.Params
	values neturl.Values
}

func newQuery(text string) query {
	return query{must(url.ParseQuery(text)), must(neturl.ParseQuery(text))}
}

// An edit is an ordinary link, and a short value to put in it.
type edit struct {
	link
	value string
}

func edits(size int) []edit {
	return drawn(size, func(g seeded.Generator) edit { return edit{newLink(linkText(g, size)), g.Value()} })
}

// A pair is two links. Half of the pairs share their origin, and then the second is below the first.
type pair struct{ a, b link }

func pairs(size int) []pair {
	return drawn(size, func(g seeded.Generator) pair {
		b := newLink(linkText(g, size))
		return pair{newLink("https://" + g.Pick(b.u.Host(), g.Host()) + "/"), b}
	})
}

var (
	links      = from(linkText, newLink)
	queryLinks = from(queryLinkText, newLink)
	logins     = from(loginText, newLink)
	queries    = from(queryText, newQuery)
)
