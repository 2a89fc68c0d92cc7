package docs_test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"time"

	"stdurl.example/url"
	"stdurl.example/url/form"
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
	// column 33: the variable "repo" makes a segment empty, "." or "..", which would lead to another resource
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

type ListOptions struct {
	Labels []string  `url:"labels,comma,omitempty"`
	Since  time.Time `url:"since,omitempty"`
	Page   int       `url:"page,omitempty"`
}

func listLink(api url.URL, options *ListOptions) (url.URL, error) {
	params, err := form.Marshal(options) // for a body, params.EncodeForm()
	if err != nil {
		return url.URL{}, err
	}
	return api.Join("issues").WithParams(params...), nil
}

func Example_formClient() {
	fmt.Println(listLink(url.MustParse("https://api.test"), &ListOptions{Labels: []string{"bug", "ui"}}))
	fmt.Println(listLink(url.MustParse("https://api.test"), nil))
	// Output:
	// https://api.test/issues?labels=bug%2Cui <nil>
	// https://api.test/issues <nil>
}

func list(w http.ResponseWriter, r *http.Request) {
	options := ListOptions{Page: 1} // the defaults
	if err := form.Unmarshal(r.URL.RawQuery, &options); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	if here, err := url.FromStd(r.URL); err == nil {
		next := here.WithParams(url.P("page", options.Page+1))
		w.Header().Set("Link", "<"+next.String()+`>; rel="next"`)
	}
}

func Example_formHandler() {
	for _, target := range []string{"/issues?labels=bug%2Cui", "/issues?since=soon"} {
		w := httptest.NewRecorder()
		list(w, request(target))
		fmt.Println(w.Code, w.Header().Get("Link")+w.Body.String())
	}
	// Output:
	// 200 </issues?labels=bug%2Cui&page=2>; rel="next"
	// 400 the parameter "since" has to be a time with its zone, such as 2006-01-02T15:04:05Z, or a date
}
