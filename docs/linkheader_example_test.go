package docs_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/linkheader"
)

func eachPage(ctx context.Context, client *http.Client, first url.URL, read func(io.Reader) error) error {
	for page, seen := first, map[url.URL]bool{}; !seen[page]; {
		seen[page] = true
		links, err := getPage(ctx, client, page, read)
		if err != nil {
			return err
		}
		next, ok := links.Find("next")
		if !ok {
			return nil
		}
		if !next.SameOrigin(first) {
			return errors.New("the next page is on another origin")
		}
		page = next
	}
	return errors.New("the pages go round in a circle")
}

func getPage(ctx context.Context, client *http.Client, page url.URL, read func(io.Reader) error) (linkheader.Links, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, page.String(), nil)
	if err != nil {
		return nil, err
	}
	resp, err := client.Do(req)
	if err != nil {
		return nil, err
	}
	defer func() { _ = resp.Body.Close() }()
	if resp.StatusCode != http.StatusOK {
		return nil, errors.New(resp.Status)
	}
	if err := read(resp.Body); err != nil {
		return nil, err
	}
	base, err := url.FromStd(resp.Request.URL) // where the redirects have led
	if err != nil {
		return nil, err
	}
	return linkheader.Parse(base, resp.Header.Values("Link")...)
}

func addPageLinks(w http.ResponseWriter, list url.URL, page, last int) error {
	links := linkheader.Links{{URL: list.WithParams(url.P("page", last)), Rel: "last"}}
	if page < last {
		links = append(links, linkheader.Link{URL: list.WithParams(url.P("page", page+1)), Rel: "next"})
	}
	header, err := links.Encode()
	if err != nil {
		return err
	}
	w.Header().Add("Link", header)
	return nil
}

// pagedAPI has a list of three pages, and lists whose Link headers are wrong.
func pagedAPI() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("/issues", func(w http.ResponseWriter, r *http.Request) {
		page, err := strconv.Atoi(r.FormValue("page"))
		if err != nil {
			page = 1
		}
		if err := addPageLinks(w, url.MustParse("/issues?labels=bug,ui"), page, 3); err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
		}
		_, _ = fmt.Fprintf(w, "[%s]", r.URL.RequestURI())
	})
	mux.Handle("/moved", http.RedirectHandler("/v2/tags", http.StatusMovedPermanently))
	for path, header := range map[string]string{
		"/v2/tags":   `<more>; rel="next"`,
		"/v2/more":   ``,
		"/circle":    `</circle>; rel="next"`,
		"/malformed": `/issues; rel="next"`,
		"/gone":      `</nowhere>; rel="next"`,
	} {
		mux.HandleFunc(path, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Link", header)
			_, _ = fmt.Fprintf(w, "[%s]", path)
		})
	}
	return mux
}

func Example_paging() {
	server := httptest.NewServer(pagedAPI())
	defer server.Close()
	err := eachPage(context.Background(), server.Client(), url.MustParse(server.URL).Join("issues"), func(body io.Reader) error {
		text, err := io.ReadAll(body)
		fmt.Println(string(text))
		return err
	})
	fmt.Println(err)
	// Output:
	// [/issues]
	// [/issues?labels=bug,ui&page=2]
	// [/issues?labels=bug,ui&page=3]
	// <nil>
}

func TestPagingSaysWhyItEnds(t *testing.T) {
	server := httptest.NewServer(pagedAPI())
	defer server.Close()
	other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Link", "<"+server.URL+`/issues>; rel="next"`)
	}))
	defer other.Close()
	for first, want := range map[string]struct{ pages, end string }{
		server.URL + "/moved":     {"[/v2/tags][/v2/more]", "<nil>"},
		server.URL + "/circle":    {"[/circle]", "circle"},
		server.URL + "/malformed": {"[/malformed]", "invalid Link header"},
		server.URL + "/gone":      {"[/gone]", "404"},
		other.URL:                 {"", "another origin"},
	} {
		var pages strings.Builder
		err := eachPage(t.Context(), server.Client(), url.MustParse(first), func(body io.Reader) error {
			_, err := io.Copy(&pages, body)
			return err
		})
		if pages.String() != want.pages || !strings.Contains(fmt.Sprint(err), want.end) {
			t.Errorf("from %s: read %q and ended with %v, want %v", first, &pages, err, want)
		}
	}
}
