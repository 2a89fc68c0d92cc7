package url_test

import (
	"cmp"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"path"
	"strings"
	"testing"
	"testing/fstest"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/awkward"
)

// These tests send values to the programs that really get them, on loopback.

func serve(t *testing.T, handler http.Handler) url.URL {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return url.MustParse(server.URL)
}

// fetch follows no redirect. It returns the status, and the Location or else the body.
func fetch(t *testing.T, u url.URL) (int, string) {
	t.Helper()
	client := http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	response, err := client.Do(must(http.NewRequestWithContext(t.Context(), http.MethodGet, u.String(), nil)))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	body := must(io.ReadAll(response.Body))
	return response.StatusCode, cmp.Or(response.Header.Get("Location"), string(body))
}

// eachValue calls send with seeded values that fit in a link, and checks that only
// unsafe ones give the dead link.
func eachValue(t *testing.T, link func(value string) url.URL, send func(u url.URL, value string)) {
	t.Helper()
	const rounds = 1500
	source, sent := awkward.New(), 0
	for range rounds {
		value := source.Run(5, "a", "a", "outside.txt", ".", "..", "/", "/", `\`, ";", ",", "+", " ", "%2e", "%2F", "?", "#", "&", "=", "'", "é", ":")
		if u := link(value); u.Err() == nil {
			send(u, value)
			sent++
		} else if !isUnsafeSegment(value) {
			t.Errorf("got %v", u.Err())
		}
		if t.Failed() {
			t.Fatalf("with %q", value)
		}
	}
	if sent < rounds/2 {
		t.Errorf("only %d of %d values were sent", sent, rounds)
	}
}

func usersMux() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("/api/users/{id}/sessions", func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.WriteString(w, r.PathValue("id")+"|"+r.FormValue("q"))
	})
	return mux
}

func valuesArrive(t *testing.T, api url.URL) {
	t.Helper()
	eachValue(t, func(value string) url.URL {
		return api.Join("users", value, "sessions").AddParams(url.P("q", value))
	}, func(u url.URL, value string) {
		_, body := fetch(t, u)
		equal(t, "what arrived", body, value+"|"+value)
	})
}

func TestValuesArriveAtServeMux(t *testing.T) { valuesArrive(t, serve(t, usersMux()).Join("api")) }

func TestValuesArriveThroughReverseProxy(t *testing.T) {
	backend := must(serve(t, usersMux()).Join("api").Std())
	valuesArrive(t, serve(t, &httputil.ReverseProxy{Rewrite: func(p *httputil.ProxyRequest) { p.SetURL(backend) }}))
}

// A namingFS has every file, and each holds its own name.
type namingFS struct{}

func (namingFS) Open(name string) (fs.File, error) {
	return fstest.MapFS{"file": {Data: []byte(name)}}.Open("file")
}

func TestValuesStayInsideAFileServer(t *testing.T) {
	base := serve(t, http.FileServerFS(namingFS{})).Join("public")
	eachValue(t, func(value string) url.URL { return base.Join(value).JoinText("a b/c") }, func(u url.URL, value string) {
		equal(t, "Contains", base.Contains(u), true)
		want := path.Join("public", value, "a b/c")
		if status, name := fetch(t, u); name != want || !strings.HasPrefix(name, "public/") || name == "public/a b/c" {
			t.Errorf("%s gave %d and %q, want %q, in a directory of its own below public", u, status, name, want)
		}
	})
}

func TestValuesSurviveRedirect(t *testing.T) {
	for _, link := range []func(string) url.URL{
		func(value string) url.URL { return url.LinkPath("docs").WithFragment(value) },
		func(value string) url.URL { return url.LinkPath("docs", value).WithFragment(value) },
		func(value string) url.URL {
			return url.LinkPath(value).AddParams(url.P(value, value)).WithFragment(value)
		},
	} {
		site := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			http.Redirect(w, r, link(r.FormValue("value")).String(), http.StatusFound)
		}))
		eachValue(t, link, func(u url.URL, value string) {
			_, location := fetch(t, site.AddParams(url.P("value", value)))
			equal(t, "Location", location, u.String())
		})
	}
}

func TestValuesSurviveALinkHeader(t *testing.T) {
	eachValue(t, func(value string) url.URL { return url.LinkPath(value).AddParams(url.P(value, value)) }, func(u url.URL, _ string) {
		equal(t, "has a byte that the header is split at", strings.ContainsAny(u.String(), ",;"), false)
	})
}
