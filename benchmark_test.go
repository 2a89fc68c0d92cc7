package url_test

import (
	neturl "net/url"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/seeded"
)

// These time the hot paths by themselves, for benchstat and for profiles. The module
// bench compares them with other libraries.

// inputs is more than a branch predictor can learn.
const inputs = 1 << 14

func over[T any](b *testing.B, items []T, job func(T)) {
	b.Helper()
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		job(items[i&(inputs-1)])
	}
}

func urls(next func(seeded.Generator) string) (all []url.URL) {
	for _, text := range seeded.Texts(inputs, next) {
		all = append(all, url.MustParse(text))
	}
	return all
}

// Results go here, so that they escape as a caller's would.
var (
	keptURL    url.URL
	keptText   string
	keptParams url.Params
)

var links = map[string]func(seeded.Generator) string{"short": seeded.Generator.ShortLink, "long": seeded.Generator.LongLink}

func BenchmarkParse(b *testing.B) {
	for name, next := range links {
		b.Run(name, func(b *testing.B) { over(b, seeded.Texts(inputs, next), func(s string) { keptURL, _ = url.Parse(s) }) })
	}
}

func BenchmarkParseLenient(b *testing.B) {
	over(b, seeded.Texts(inputs, seeded.Generator.TypedLink), func(s string) { keptURL, _ = url.ParseLenient(s) })
}

func BenchmarkNormalize(b *testing.B) {
	for name, next := range links {
		b.Run(name, func(b *testing.B) { over(b, urls(next), func(u url.URL) { keptURL = u.Normalize() }) })
	}
}

func BenchmarkResolve(b *testing.B) {
	base := url.MustParse("https://www.example.com/docs/guide/intro/index.html?lang=en")
	over(b, urls(seeded.Generator.Reference), func(ref url.URL) { keptURL = base.Resolve(ref) })
}

func BenchmarkEncode(b *testing.B) {
	over(b, seeded.Texts(inputs, seeded.Generator.Value), func(s string) { keptText = url.EncodeForm(s) })
}

func BenchmarkDecode(b *testing.B) {
	texts := seeded.Texts(inputs, func(g seeded.Generator) string { return url.EncodeForm(g.Value()) })
	over(b, texts, func(s string) { keptText, _ = url.FormDecode(s) })
}

func BenchmarkCheckHost(b *testing.B) {
	over(b, seeded.Texts(inputs, seeded.Generator.Host), func(s string) {
		host, _ := url.CheckHost(s)
		keptText = string(host)
	})
}

func BenchmarkLink(b *testing.B) {
	values := seeded.Generate(inputs, func(g seeded.Generator) [3]string { return [3]string{g.Host(), g.Value(), g.Value()} })
	over(b, values, func(v [3]string) {
		keptURL = url.Link("https", url.Host(v[0]), url.Parts{
			Path: url.Path{"users", v[1]}, Query: url.Params{url.P("page", 2), url.P("tag", v[2])}, Fragment: "top",
		})
	})
}

func BenchmarkWithHost(b *testing.B) {
	over(b, urls(seeded.Generator.ShortLink), func(u url.URL) { keptURL = u.WithHost("example.com") })
}

func BenchmarkRedacted(b *testing.B) {
	over(b, urls(seeded.Generator.LongLink), func(u url.URL) { keptText = u.Redacted() })
}

func BenchmarkFromStd(b *testing.B) {
	stds := seeded.Generate(inputs, func(g seeded.Generator) *neturl.URL { return must(neturl.Parse(g.LongLink())) })
	over(b, stds, func(std *neturl.URL) { keptURL, _ = url.FromStd(std) })
}

// overQueries runs a job on a URL and its last key.
func overQueries(b *testing.B, job func(u url.URL, key string)) {
	b.Helper()
	type lookup struct {
		u   url.URL
		key string
	}
	for name, query := range map[string]func(seeded.Generator) string{
		"short": seeded.Generator.ShortQuery, "mixed": seeded.Generator.Query, "tracking": seeded.Generator.TrackingQuery,
	} {
		b.Run(name, func(b *testing.B) {
			var lookups []lookup
			for _, u := range urls(func(g seeded.Generator) string { return "https://" + g.Host() + "/?" + query(g) }) {
				params := must(u.Params())
				lookups = append(lookups, lookup{u, params[len(params)-1].Key})
			}
			over(b, lookups, func(l lookup) { job(l.u, l.key) })
		})
	}
}

func BenchmarkParams(b *testing.B) {
	overQueries(b, func(u url.URL, _ string) { keptParams, _ = u.Params() })
}

func BenchmarkParam(b *testing.B) {
	overQueries(b, func(u url.URL, key string) { keptText, _ = u.Param(key) })
}

func BenchmarkWithParams(b *testing.B) {
	overQueries(b, func(u url.URL, key string) { keptURL = u.WithParams(url.P(key, "new")) })
}
