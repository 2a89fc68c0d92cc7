package form_test

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/form"
)

type order struct {
	Note  string   `url:"note"`
	Gift  bool     `url:"gift"`
	Tags  []string `url:"tags"`
	Items []item   `url:"items"`
}

var sample = order{"a b+é", true, []string{"x", "y"}, []item{{SKU: "s1", N: 2}, {SKU: "s2"}}}

func TestQueriesOfRealClients(t *testing.T) {
	for client, query := range map[string]string{
		"an HTML form":    "note=a+b%2B%C3%A9&gift=on&tags=x&tags=y&items%5B0%5D%5Bsku%5D=s1&items%5B0%5D%5Bn%5D=2&items%5B1%5D%5Bsku%5D=s2&items%5B1%5D%5Bn%5D=&submit=Send",
		"URLSearchParams": "note=a+b%2B%C3%A9&gift=true&tags=x&tags=y&items%5B0%5D%5Bsku%5D=s1&items%5B0%5D%5Bn%5D=2&items%5B1%5D%5Bsku%5D=s2",
		"qs":              "note=a%20b%2B%C3%A9&gift=true&tags%5B0%5D=x&tags%5B1%5D=y&items%5B0%5D%5Bsku%5D=s1&items%5B0%5D%5Bn%5D=2&items%5B1%5D%5Bsku%5D=s2",
		"Rails":           "utf8=%E2%9C%93&note=a+b%2B%C3%A9&gift=0&gift=1&tags%5B%5D=x&tags%5B%5D=y&items%5B%5D%5Bsku%5D=s1&items%5B%5D%5Bn%5D=2&items%5B%5D%5Bsku%5D=s2",
		"PHP":             "note=a+b%2B%C3%A9&gift=1&tags%5B3%5D=x&tags%5B8%5D=y&items%5B0%5D%5Bsku%5D=s1&items%5B0%5D%5Bn%5D=2&items%5B1%5D%5Bsku%5D=s2",
	} {
		var got order
		same(t, "the error of "+client, form.Unmarshal(query, &got), nil)
		same(t, client, got, sample)
	}

	type jsonAPI struct {
		Include []string            `url:"include,comma"`
		Fields  map[string][]string `url:"fields,comma"`
		Number  int                 `url:"page[number]"`
	}
	var got jsonAPI
	same(t, "the error of JSON:API", form.Unmarshal("include=author,comments.author&fields[articles]=title,body&page[number]=3", &got), nil)
	same(t, "JSON:API", got, jsonAPI{[]string{"author", "comments.author"}, map[string][]string{"articles": {"title", "body"}}, 3})
}

func TestClientAndServer(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		var got order
		if err := form.Unmarshal(r.URL.RawQuery+string(body), &got); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		_ = json.NewEncoder(w).Encode(got)
	}))
	defer server.Close()
	params, err := form.Marshal(sample)
	same(t, "the error", err, nil)
	api := url.MustParse(server.URL)
	for method, c := range map[string]struct {
		u    url.URL
		body string
	}{http.MethodGet: {api.WithParams(params...), ""}, http.MethodPost: {api, params.EncodeForm()}} {
		request, _ := http.NewRequestWithContext(t.Context(), method, c.u.String(), strings.NewReader(c.body))
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		response, err := server.Client().Do(request)
		if err != nil {
			t.Fatal(err)
		}
		var got order
		same(t, "the error of "+method, errors.Join(json.NewDecoder(response.Body).Decode(&got), response.Body.Close()), nil)
		same(t, method, got, sample)
	}
}
