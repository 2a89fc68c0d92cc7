package linkify_test

import (
	"fmt"

	"stdurl.example/url/linkify"
)

func ExampleAll() {
	text := "Read https://example.com/Go_(game) first (or www.bücher.example/go)."
	for link := range linkify.All(text) {
		fmt.Println(text[link.Start:link.End], "leads to", link.URL)
	}
	// Output:
	// https://example.com/Go_(game) leads to https://example.com/Go_(game)
	// www.bücher.example/go leads to https://www.xn--bcher-kva.example/go
}

func ExampleFinder_All() {
	finder := linkify.Finder{Schemes: []string{"s3"}, Domains: true, Emails: true}
	for link := range finder.All("README.md is on go.dev and in s3://docs/v2; ask ada@example.com.") {
		fmt.Println(link.Start, link.End, link.URL)
	}
	// Output:
	// 16 22 https://go.dev
	// 30 42 s3://docs/v2
	// 48 63 mailto:ada@example.com
}
