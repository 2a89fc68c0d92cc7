package docs_test

import (
	"context"
	"fmt"
	"net/http"

	"stdurl.example/url"
	"stdurl.example/url/uritemplate"
)

var issues = uritemplate.MustParse("https://api.test/repos/{owner}/{repo}/issues{?labels,page}")

func listIssues(ctx context.Context, owner, repo string, page int) (*http.Request, error) {
	u, err := issues.Expand(url.P("owner", owner), url.P("repo", repo), url.P("page", page))
	if err != nil {
		return nil, err // names the variable, never its value
	}
	return http.NewRequestWithContext(ctx, http.MethodGet, u.String(), nil)
}

func Example_templateClient() {
	r, _ := listIssues(context.Background(), "ada", "a/b", 2)
	_, err := listIssues(context.Background(), "ada", "..", 1)
	fmt.Println(r.URL)
	fmt.Println(err)
	// Output:
	// https://api.test/repos/ada/a%2Fb/issues?page=2
	// column 33: the variable "repo" climbs or vanishes in a path, as ".." and "/" do, which would lead to another resource
}

var tables = uritemplate.MustParse("db://{db}/{table}{?limit}")

func readResource(u url.URL) (string, error) {
	vars, err := tables.Match(u)
	if err != nil {
		return "", err // ErrNoMatch: try the next template
	}
	table, _ := vars.Get("table")
	return "rows of " + table, nil
}

func Example_templateMatcher() {
	fmt.Println(readResource(url.MustParse("db://shop/order%20items?limit=5")))
	fmt.Println(readResource(url.MustParse("db://shop/..")))
	// Output:
	// rows of order items <nil>
	//  the URL does not match the template
}
