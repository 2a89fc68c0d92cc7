package form_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"stdurl.example/url/form"
	"stdurl.example/url/internal/testutil/seeded"
)

type search struct {
	Query  string   `url:"q,omitempty"`
	Page   int      `url:"page,omitempty"`
	Labels []string `url:"labels,omitempty"`
	Draft  bool     `url:"draft,omitempty"`
	Score  float64  `url:"score,omitempty"`
}

func newSearch(g seeded.Generator) any {
	return &search{g.Phrase(), g.IntN(50), strings.Fields(g.List(0, 3, " ", g.Word)), g.IntN(2) == 0, float64(g.IntN(40)) / 4}
}

func newOrder(g seeded.Generator) any {
	o := &order{Note: g.Phrase()}
	for range 1 + g.IntN(4) {
		o.Items = append(o.Items, item{SKU: g.Word(), N: g.IntN(10)})
	}
	return o
}

type batch struct {
	IDs  []int    `url:"id"`
	Tags []string `url:"tag"`
}

func newBatch(g seeded.Generator) any {
	v := new(batch)
	for range 100 {
		v.IDs, v.Tags = append(v.IDs, g.IntN(1<<20)), append(v.Tags, g.Value())
	}
	return v
}

// benchmarkForms times a job on more values of each kind than a branch predictor can learn.
// The job gets a value, and the text that it is written as.
func benchmarkForms(b *testing.B, job func(v any, text string) error) {
	b.Helper()
	for _, kind := range []struct {
		name string
		next func(seeded.Generator) any
	}{{"flat", newSearch}, {"rows", newOrder}, {"lists", newBatch}} {
		b.Run(kind.name, func(b *testing.B) {
			values := seeded.Generate(2048, kind.next)
			texts := make([]string, len(values))
			for i, v := range values {
				params, _ := form.Marshal(v)
				texts[i] = params.EncodeForm()
			}
			b.ReportAllocs()
			for i := 0; b.Loop(); i = (i + 1) % len(values) {
				if err := job(values[i], texts[i]); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkMarshal(b *testing.B) {
	benchmarkForms(b, func(v any, _ string) error {
		_, err := form.Marshal(v)
		return err
	})
}

func BenchmarkUnmarshal(b *testing.B) {
	benchmarkForms(b, func(v any, text string) error { return form.Unmarshal(text, v) })
}

func BenchmarkUnmarshalRequest(b *testing.B) {
	r, reader := httptest.NewRequestWithContext(b.Context(), http.MethodPost, "/", nil), new(strings.Reader)
	r.Header.Set("Content-Type", urlencoded)
	body := io.NopCloser(reader)
	benchmarkForms(b, func(v any, text string) error {
		reader.Reset(text)
		r.Body, r.ContentLength = body, int64(len(text))
		return form.UnmarshalRequest(r, v)
	})
}
