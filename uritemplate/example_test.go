package uritemplate_test

import (
	"fmt"

	"stdurl.example/url"
	"stdurl.example/url/uritemplate"
)

func ExampleTemplate_Expand() {
	issues := uritemplate.MustParse("https://api.test/repos/{owner}/{repo}/issues{?labels,page}")

	fmt.Println(issues.Expand(url.P("owner", "ada"), url.P("repo", "a/b"), url.P("page", 2)))
	_, err := issues.Expand(url.P("owner", "ada"))
	fmt.Println(err)
	// Output:
	// https://api.test/repos/ada/a%2Fb/issues?page=2 <nil>
	// column 33: the variable "repo" has no value, which would lead to another resource
}

func ExampleTemplate_ExpandText() {
	search := uritemplate.MustParse("/search{/scope}{?tags,filter*}")
	fmt.Println(search.ExpandText(url.P("tags", "a"), url.P("tags", "b"), url.P("filter[state]", "open")))
	// Output: /search?tags=a,b&state=open <nil>
}

func ExampleTemplate_Match() {
	table := uritemplate.MustParse("db://{db}/{table}{?limit}")
	vars, err := table.Match(url.MustParse("db://shop/order%20items?limit=10"))
	name, _ := vars.Get("table")
	fmt.Println(name, len(vars), err)
	// Output: order items 3 <nil>
}

func ExampleParse() {
	for _, text := range []string{"/users/{user%2Did}", "/users/{user-id}"} {
		template, err := uritemplate.Parse(text)
		fmt.Println(template.Names(), err)
	}
	// Output:
	// [user-id] <nil>
	// [] column 13: a name has only letters, digits, _ and dots; write this character as %2D
}
