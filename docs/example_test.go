// Package docs_test holds the code of the manual, so that it is compiled and run.
package docs_test

import (
	"context"
	"fmt"
	"html/template"
	"log"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"os"
	"strings"

	"golang.org/x/text/encoding/japanese"

	"stdurl.example/url"
	"stdurl.example/url/mirror"
)

func issuesRequest(ctx context.Context, api url.URL, owner, repo string, page int) (*http.Request, error) {
	u := api.Join("repos", owner, repo, "issues").AddParams(url.P("page", page))
	if err := u.Err(); err != nil {
		return nil, err // such as for "" or "../admin"
	}
	return http.NewRequestWithContext(ctx, http.MethodGet, u.String(), nil)
}

func Example_apiClient() {
	api := url.MustParse("https://example.com/v3/?key=1")
	request, _ := issuesRequest(context.Background(), api, "ada", "a/b?", 2)
	_, err := issuesRequest(context.Background(), api, "..", "admin", 1)
	fmt.Println(request.URL, err != nil)
	// Output: https://example.com/v3/repos/ada/a%2Fb%3F/issues?key=1&page=2 true
}

func afterLogin(w http.ResponseWriter, r *http.Request) {
	next, err := url.Parse(r.FormValue("next"))
	if err != nil || !next.IsLocal() {
		next = url.LinkPath()
	}
	http.Redirect(w, r, next.String(), http.StatusSeeOther)
}

func Example_redirect() {
	for _, next := range []string{"/cart?id=7", "//evil.test", `/\evil.test`, "https:evil.test", "/.//evil.test"} {
		w, login := httptest.NewRecorder(), url.LinkPath("login").AddParams(url.P("next", next))
		afterLogin(w, httptest.NewRequestWithContext(context.Background(), http.MethodGet, login.String(), nil))
		fmt.Println(w.Header().Get("Location"))
	}
	// Output:
	// /cart?id=7
	// /
	// /
	// /
	// /evil.test
}

func Example_signedURL() {
	signed := url.MustParse("https://cdn.example/f?sig=a~b/c%2fd%20e&dl&page=1")
	fmt.Println(signed.WithParams(url.P("page", 2))) // https://cdn.example/f?sig=a~b/c%2fd%20e&dl&page=2
	// Output: https://cdn.example/f?sig=a~b/c%2fd%20e&dl&page=2
}

func proxyTo(backend url.URL) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		in, err := url.FromStd(r.URL)
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		target, err := backend.JoinRaw(in.Path()).Std()
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest) // the path tried to climb
			return
		}
		target.RawQuery = in.Query()
		proxy := httputil.ReverseProxy{Rewrite: func(p *httputil.ProxyRequest) { p.Out.URL, p.Out.Host = target, "" }}
		proxy.ServeHTTP(w, r)
	}
}

func Example_reverseProxy() {
	backend := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { fmt.Println(r.RequestURI) }))
	defer backend.Close()
	for _, target := range []string{"/a%2Fb/c|d?x=%7e", "/%2e%2e/admin"} {
		w := httptest.NewRecorder()
		proxyTo(url.MustParse(backend.URL).Join("public"))(w, httptest.NewRequestWithContext(context.Background(), http.MethodGet, target, nil))
		fmt.Println(w.Code)
	}
	// Output:
	// /public/a%2Fb/c%7Cd?x=%7e
	// 200
	// 400
}

func Example_mailto() {
	mail, err := url.Compose(url.Components{
		Scheme: "mailto",
		Path:   url.PercentEncode("ada+news") + "@example.com",
		Query:  url.Params{url.P("subject", "Q & A")}.Encode(),
	})
	fmt.Println(mail, err) // mailto:ada%2Bnews@example.com?subject=Q%20%26%20A <nil>
	// Output: mailto:ada%2Bnews@example.com?subject=Q%20%26%20A <nil>
}

func Example_database() {
	host, err := url.CheckHost("db.example") // from configuration
	if err != nil {
		log.Fatal(err)
	}
	dsn := url.Link("postgres", host, url.Parts{
		User: "shop", Password: "p@ss/word", Port: url.PortOf(5432),
		Path: url.Path{"orders"}, Query: url.Params{url.P("sslmode", "require")},
	})
	fmt.Println(dsn.String())   // postgres://shop:p%40ss%2Fword@db.example:5432/orders?sslmode=require
	fmt.Println(dsn.Redacted()) // postgres://xxxxx@db.example:5432/orders?sslmode=require
	// Output:
	// postgres://shop:p%40ss%2Fword@db.example:5432/orders?sslmode=require
	// postgres://xxxxx@db.example:5432/orders?sslmode=require
}

func Example_characterSet() {
	raw, err := japanese.ShiftJIS.NewEncoder().String("日本")
	if err != nil {
		log.Fatal(err)
	}
	u := url.LinkPath("search").AddParams(url.P("q", raw))
	fmt.Println(u) // /search?q=%93%FA%96%7B

	for _, value := range u.RawParams() {
		raw, _ := url.FormEncoding.Decode(value)
		fmt.Println(japanese.ShiftJIS.NewDecoder().String(raw)) // 日本 <nil>
	}
	// Output:
	// /search?q=%93%FA%96%7B
	// 日本 <nil>
}

func Example_template() {
	page := template.Must(template.New("").Parse(`{{range .}}<a href="{{.}}">{{end}}` + "\n"))
	phone, search := url.MustParse("tel:555"), url.MustParse("?at=12:00")
	_ = page.Execute(os.Stdout, []url.URL{url.LinkPath("a b:c"), phone, search})
	_ = page.Execute(os.Stdout, []template.URL{template.URL(phone.String()), template.URL(search.String())})
	// Output:
	// <a href="/a%20b:c"><a href="#ZgotmplZ"><a href="#ZgotmplZ">
	// <a href="tel:555"><a href="?at=12:00">
}

func Example_slog() {
	logger := slog.New(slog.NewTextHandler(os.Stdout, &slog.HandlerOptions{ReplaceAttr: func(_ []string, a slog.Attr) slog.Attr {
		if a.Key == slog.TimeKey {
			return slog.Attr{}
		}
		return a
	}}))
	u := url.MustParse("db://ada:secret@h")
	logger.Info("open", "direct", u, "inside", []url.URL{u})
	// Output: level=INFO msg=open direct=db://xxxxx@h inside=[db://[redacted]@h]
}

func Example_crawl() {
	type link struct{ element, href string }
	fetch := func(u url.URL) (contentType string, links []link) {
		switch u.Path() {
		case "/":
			return "text/html", []link{{"a", "docs#intro"}, {"a", "/docs/"}, {"a", "report"}, {"img", "/avatar?id=1"}, {"a", "mailto:a@ex.com"}}
		case "/docs", "/docs/":
			return "text/html", []link{{"a", ".."}}
		}
		return "application/octet-stream", nil
	}

	seed, err := mirror.ParseSeed("ex.com")
	if err != nil {
		log.Fatal(err)
	}
	files, saved := map[string]string{}, map[string]bool{}
	var save func(element string, u url.URL) (file string)
	save = func(element string, u url.URL) string {
		if file, ok := files[mirror.Key(u)]; ok {
			return file
		}
		contentType, links := fetch(u)
		kind := mirror.Asset
		if element == "a" && contentType == "text/html" {
			kind = mirror.Page
		}
		file := mirror.LocalPath(seed.Authority().HostPort(), u, kind, mirror.DefaultReserved)
		if files[mirror.Key(u)] = file; saved[file] {
			return file
		}
		saved[file] = true
		for _, link := range links {
			target, err := mirror.Normalize(u, link.href)
			if err != nil || !mirror.InScope(seed, target, mirror.ScopeConfig{}) {
				continue // leave the link as it is
			}
			local := mirror.Rel(mirror.Dir(file), save(link.element, target))
			if _, fragment, ok := strings.Cut(link.href, "#"); ok {
				local += "#" + fragment
			}
			fmt.Println(link.href, "becomes", local)
		}
		return file
	}
	save("a", seed)
	// Output:
	// .. becomes ../index.html
	// docs#intro becomes docs/index.html#intro
	// /docs/ becomes docs/index.html
	// report becomes _kage/ex.com/report~yhaxgvxnybnb33hw
	// /avatar?id=1 becomes _kage/ex.com/avatar_id%3D1~acj7vo7quydjawlp
}
