package linkheader_test

import (
	"fmt"
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/linkheader"
)

// repetitiveFields are the shapes on which a careless reader takes quadratic time.
var repetitiveFields = []struct{ start, unit, end string }{
	{"", `<a>;rel=x,`, ""},
	{"", `<a,`, ""},
	{"", `<a,`, ">"},
	{"", `<a>;t=",`, ""},
	{"", `<a>;t=\",`, ""},
	{"", `, `, "x"},
	{"x", `,x `, ""},
	{"x", `="\"`, ""},
	{`<a>;rel=x`, `;k;title`, ""},
	{`<a>;rel=x`, `;k=1;k*=UTF-8''a`, ""},
	{`<a>;rel=x;k="`, `\"`, `"`},
	{`<a>;rel="`, `X `, `"`},
	{`<`, `{?`, `}>;rel=x`},
}

// In linear time, a shape has about the same MB/s at both sizes.
func BenchmarkParseOfRepetitiveFields(b *testing.B) {
	base := url.MustParse("https://h/items")
	for _, shape := range repetitiveFields {
		for _, size := range []int{10_000, 1_000_000} {
			field := shape.start + strings.Repeat(shape.unit, size/len(shape.unit)) + shape.end
			b.Run(fmt.Sprint(shape.unit, shape.end, "/", size), func(b *testing.B) {
				b.SetBytes(int64(len(field)))
				for b.Loop() {
					_, _ = linkheader.Parse(base, field)
				}
			})
		}
	}
}

func BenchmarkEncode(b *testing.B) {
	given := links{link("https://api.test/items?page=3", "next"), link("https://api.test/items?page=51", "last", url.P("title", "The end"))}
	for b.Loop() {
		_, _ = given.Encode()
	}
}
