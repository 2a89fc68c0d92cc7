package uritemplate_test

import (
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/seeded"
	"stdurl.example/url/uritemplate"
)

// A call is one expansion: the values, and the URL that they give.
type call struct {
	vars url.Params
	u    url.URL
}

// benchmarkCalls times a job for several kinds of template, each with more values than
// the branch predictor can learn.
func benchmarkCalls(b *testing.B, job func(uritemplate.Template, *call) error) {
	for _, c := range [][2]string{
		{"api", "https://api.test/repos/{owner}/{repo}/issues{?labels,page}"},
		{"resource", "repo://{owner}/contents/{+path}"},
		{"route", "/users/{id}/files/{word}{.format}"},
		{"host", "https://{word}.api.test/v1/{id}?v=2{&page}"},
		{"long", "https://api.test/files/{+long}{?q}"},
	} {
		b.Run(c[0], func(b *testing.B) {
			template := uritemplate.MustParse(c[1])
			calls := seeded.Generate(4096, func(g seeded.Generator) (c call) {
				for _, name := range template.Names() {
					c.vars = append(c.vars, url.P(name, realisticValue(g, name)))
				}
				c.u, _ = template.Expand(c.vars...)
				return c
			})
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				if err := job(template, &calls[i%4096]); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func realisticValue(g seeded.Generator, name string) string {
	switch name {
	case "path":
		return g.List(1, 4, "/", g.Token)
	case "long":
		return g.List(200, 300, "/", g.Token)
	case "page":
		return url.Text(g.IntN(100))
	case "word", "format":
		return g.Word()
	}
	return g.Value()
}

func BenchmarkExpand(b *testing.B) {
	benchmarkCalls(b, func(t uritemplate.Template, c *call) error {
		_, err := t.Expand(c.vars...)
		return err
	})
}

func BenchmarkMatch(b *testing.B) {
	benchmarkCalls(b, func(t uritemplate.Template, c *call) error {
		_, err := t.Match(c.u)
		return err
	})
}

// A server tries each of its templates in turn, so most calls of Match fail.
func BenchmarkNoMatch(b *testing.B) {
	other := uritemplate.MustParse("repo://{owner}/issues/{number}{?page}")
	benchmarkCalls(b, func(_ uritemplate.Template, c *call) error {
		if _, err := other.Match(c.u); err == nil {
			b.Fatalf("%s matches", c.u)
		}
		return nil
	})
}

// The time for each byte stays the same as the URL grows, even for the template that
// gives the search the most to try.
func BenchmarkMatchWorstCase(b *testing.B) {
	text := "/x"
	for i := range 32 {
		text += "{.a" + url.Text(i) + "}"
	}
	template := uritemplate.MustParse(text + "/end")
	for _, size := range []int{1 << 10, 1 << 14, 1 << 18} {
		b.Run(url.Text(size), func(b *testing.B) {
			u := url.MustParse("/x" + strings.Repeat(".a", size/2))
			b.SetBytes(int64(size))
			for b.Loop() {
				if _, err := template.Match(u); err == nil {
					b.Fatal("it matches")
				}
			}
		})
	}
}

func BenchmarkParse(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		uritemplate.MustParse("https://api.test/repos/{owner}/{repo}/issues{?labels,page}")
	}
}
