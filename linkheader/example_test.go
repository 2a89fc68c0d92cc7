package linkheader_test

import (
	"fmt"

	"stdurl.example/url"
	"stdurl.example/url/linkheader"
)

func ExampleParse() {
	page := url.MustParse("https://api.test/issues?labels=bug,ui")
	links, err := linkheader.Parse(page, `<?labels=bug,ui&page=2>; rel="next last"; title*=UTF-8''Seite%202`)
	if err != nil {
		fmt.Println(err)
	}
	for _, link := range links {
		title, _ := link.Params.Get("title")
		fmt.Println(link.Rel, link.URL, title)
	}
	// Output:
	// next https://api.test/issues?labels=bug,ui&page=2 Seite 2
	// last https://api.test/issues?labels=bug,ui&page=2 Seite 2
}

func ExampleParse_malformed() {
	links, err := linkheader.Parse(url.URL{}, `</1>; rel=prev, /3; rel=next`)
	fmt.Println(len(links), err)
	// Output: 1 invalid Link header: the link at column 17 of field 1: it has to begin with a URL between "<" and ">"
}

func ExampleLinks_Find() {
	links, _ := linkheader.Parse(url.MustParse("https://api.test/items"), `<?page=2>; rel="next"`)
	fmt.Println(links.Find("next"))
	_, hasPrevious := links.Find("prev")
	fmt.Println(hasPrevious)
	// Output:
	// https://api.test/items?page=2 true
	// false
}

func ExampleLinks_Encode() {
	fmt.Println(linkheader.Links{
		{URL: url.LinkPath("items").WithParams(url.P("page", 2)), Rel: "next"},
		{URL: url.LinkPath("menu"), Rel: "help", Params: url.Params{url.P("title", "Café")}},
	}.Encode())
	// Output: </items?page=2>; rel="next", </menu>; rel="help"; title*=UTF-8''Caf%C3%A9 <nil>
}
