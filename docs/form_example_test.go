package docs_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"time"

	"stdurl.example/url"
	"stdurl.example/url/form"
)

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
