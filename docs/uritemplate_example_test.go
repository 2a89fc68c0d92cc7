package docs_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"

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

func withoutTracking(u url.URL) url.URL {
	return u.WithoutParamsFunc(func(key string) bool { return strings.HasPrefix(key, "utm_") })
}

func Example_templateIgnoringParameters() {
	u := url.MustParse("db://shop/orders?limit=5&utm_source=mail")
	fmt.Println(readResource(withoutTracking(u)))
	_, err := readResource(u)
	fmt.Println(err)
	// Output:
	// rows of orders <nil>
	// the URL does not match the template
}

func checkMatchable(template uritemplate.Template) error {
	if _, err := template.Match(url.URL{}); errors.Is(err, uritemplate.ErrAmbiguous) {
		return err
	}
	return nil
}

func Example_templateAtStartUp() {
	fmt.Println(checkMatchable(tables))
	fmt.Println(checkMatchable(uritemplate.MustParse("/{a}{b}")))
	// Output:
	// <nil>
	// column 6: the variable "b" follows another with nothing between them, so a URL does not show where it begins
}

func Example_templateFileNames() {
	whole, segments := uritemplate.MustParse("file:///{+path}"), uritemplate.MustParse("file://{/path*}")
	values := func(template uritemplate.Template, u url.URL) (list []string) {
		vars, _ := template.Match(u)
		for _, v := range vars {
			list = append(list, v.Value)
		}
		return list
	}
	for _, path := range []string{"a%20b/c", "C%23/why%3F", "a%2520b", "a%2Fb", "a//b"} {
		u := url.MustParse("file:///" + path)
		fmt.Printf("%q %q\n", values(whole, u), values(segments, u))
	}
	// Output:
	// ["a b/c"] ["a b" "c"]
	// [] ["C#" "why?"]
	// [] ["a%20b"]
	// [] ["a/b"]
	// ["a//b"] []
}
