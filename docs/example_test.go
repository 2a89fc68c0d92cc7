// Package docs_test holds the code of the manual, so that it is compiled and run.
package docs_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"html/template"
	"log"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	neturl "net/url"
	"os"
	"slices"
	"strings"

	"golang.org/x/text/encoding/japanese"

	"stdurl.example/url"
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
	r, _ := issuesRequest(context.Background(), api, "ada", "a/b?", 2)
	_, err := issuesRequest(context.Background(), api, "..", "admin", 1)
	fmt.Println(r.URL, err != nil)
	// Output: https://example.com/v3/repos/ada/a%2Fb%3F/issues?key=1&page=2 true
}

func location(requested url.URL, header http.Header) (url.URL, error) {
	ref, err := url.ParseLenient(header.Get("Location")) // net/http, too, follows "/My File.pdf"
	if err != nil {
		return url.URL{}, err
	}
	return requested.Resolve(ref), nil
}

func Example_location() {
	fmt.Println(location(url.MustParse("https://h/a?b"), http.Header{"Location": {"/My File.pdf"}}))
	// Output: https://h/My%20File.pdf <nil>
}

func search(w http.ResponseWriter, r *http.Request) {
	params, err := url.ParseQuery(r.URL.RawQuery)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	q, _ := params.Get("q")
	_, _ = fmt.Fprintf(w, "%q in %q\n", q, params.GetAll("tag"))
}

func request(target string) *http.Request {
	return httptest.NewRequestWithContext(context.Background(), http.MethodGet, target, nil)
}

func Example_handler() {
	for _, target := range []string{"/?q=a+b&tag=x&tag=y", "/?q=%FF"} {
		w := httptest.NewRecorder()
		search(w, request(target))
		fmt.Print(w.Code, " ", w.Body)
	}
	// Output:
	// 200 "a b" in ["x" "y"]
	// 400 column 3: the value of parameter 1 is not UTF-8 once decoded; an Encoding's Decode method reads any bytes
}

func afterLogin(w http.ResponseWriter, r *http.Request) {
	next, err := url.ParseLenient(r.FormValue("next"))
	if err != nil || !next.IsLocal() {
		next = url.LinkPath()
	}
	http.Redirect(w, r, next.String(), http.StatusSeeOther)
}

func Example_redirect() {
	for _, next := range []string{"/cart?id=7", "/wiki/Käse", "/items?ids[]=1", "/explore?pane={%22q%22}", "/\t/evil.test", "//evil.test", `/\evil.test`, "https:evil.test", "/.//evil.test"} {
		w, login := httptest.NewRecorder(), url.LinkPath("login").AddParams(url.P("next", next))
		afterLogin(w, request(login.String()))
		fmt.Println(w.Header().Get("Location"))
	}
	// Output:
	// /cart?id=7
	// /wiki/K%C3%A4se
	// /items?ids%5B%5D=1
	// /explore?pane=%7B%22q%22%7D
	// /
	// /
	// /
	// /
	// /evil.test
}

func Example_tracking() {
	u := url.MustParse("https://shop.example/item?utm_source=mail&id=7&gclid=x#reviews")
	clean := u.WithoutParamsFunc(func(key string) bool {
		return strings.HasPrefix(key, "utm_") || key == "gclid" || key == "fbclid"
	})
	fmt.Println(clean) // https://shop.example/item?id=7#reviews
	// Output: https://shop.example/item?id=7#reviews
}

func Example_edits() {
	u := url.MustParse("/a?x=1&y=2")
	fmt.Println(u.Join("b/c", "d"), u.JoinText("b c/d"), u.JoinRaw("/"), u.WithPath("b")) //urlvet:ignore This shows the escape.
	fmt.Println(u.AddParams(url.P("x", 3)), u.WithParams(url.P("x", 3)), u.WithValues("x", "3", "4"))
	fmt.Println(u.WithoutParams("x"), u.WithQuery(url.P("z", 3)), u.WithRaw(url.PartQuery, "a,b"))
	// Output:
	// /a/b%2Fc/d?x=1&y=2 /a/b%20c/d?x=1&y=2 /a/?x=1&y=2 /b?x=1&y=2
	// /a?x=1&y=2&x=3 /a?x=3&y=2 /a?x=3&x=4&y=2
	// /a?y=2 /a?z=3 /a?a,b
}

func Example_signedURL() {
	signed := url.MustParse("https://cdn.example/f?sig=a~b/c%2fd%20e&dl&page=1")
	fmt.Println(signed.WithParams(url.P("page", 2))) // https://cdn.example/f?sig=a~b/c%2fd%20e&dl&page=2
	// Output: https://cdn.example/f?sig=a~b/c%2fd%20e&dl&page=2
}

var callbacks = []url.URL{url.MustParse("https://app.example/oauth/"), url.MustParse("http://localhost:3000")}

func isAllowed(callback url.URL) bool {
	return slices.ContainsFunc(callbacks, func(allowed url.URL) bool { return allowed.Contains(callback) })
}

func Example_allowList() {
	for _, text := range []string{
		"https://app.example/oauth/done?x=1", "https://app.example/oauth/..%2Fadmin", "https://app.example.evil.test/oauth/", "http://localhost:3000@evil.test",
	} {
		fmt.Println(isAllowed(url.MustParse(text)))
	}
	// Output:
	// true
	// false
	// false
	// false
}

func isOurs(u url.URL) bool { return u.SchemeIs("https") && u.InDomain("example.com") }

func Example_domain() {
	fmt.Println(isOurs(url.MustParse("https://eu.Example.com/a")), isOurs(url.MustParse("https://evilexample.com")), isOurs(url.MustParse("javascript://example.com")))
	// Output: true false false
}

func Example_changeHost() {
	u := url.MustParse("https://example.com:8443/chat?room=a%2Fb")
	host, err := url.CheckHost("eu.example.com") // from configuration
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(u.WithScheme("wss").WithHost(host).WithPort(url.Port{})) // wss://eu.example.com/chat?room=a%2Fb
	// Output: wss://eu.example.com/chat?room=a%2Fb
}

func proxyTo(backend, public url.URL) (http.HandlerFunc, error) {
	target, err := backend.Std()
	if err != nil {
		return nil, err
	}
	proxy := httputil.ReverseProxy{Rewrite: func(p *httputil.ProxyRequest) { p.SetURL(target) }}
	return func(w http.ResponseWriter, r *http.Request) {
		if in, err := url.FromStd(r.URL); err != nil || !public.Contains(in) {
			http.NotFound(w, r)
			return
		}
		proxy.ServeHTTP(w, r)
	}, nil
}

func Example_reverseProxy() {
	backend := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { fmt.Println(r.RequestURI) }))
	defer backend.Close()
	proxy, err := proxyTo(url.MustParse(backend.URL).Join("public").AddParams(url.P("key", 1)), url.LinkPath())
	if err != nil {
		fmt.Println(err)
		return
	}
	for _, target := range []string{"/a%2Fb?sig=%7e|&a", "//k", "/a?z=%7e&x=1;admin=1&y=2", "/a?z=%7e&x=100%&y=2", "/%2e%2e/admin", "/..%2Foutside.txt"} {
		w := httptest.NewRecorder()
		if proxy(w, request(target)); w.Code != http.StatusOK {
			fmt.Println(w.Code)
		}
	}
	// Output:
	// /public/a%2Fb?key=1&sig=%7e|&a
	// /public//k?key=1
	// /public/a?key=1&y=2&z=~
	// /public/a?key=1&y=2&z=~
	// 404
	// 404
}

func Example_mailto() {
	body := strings.ReplaceAll("Is a/b done?\nAda", "\n", "\r\n")
	mail, err := url.Compose(url.Components{
		Scheme: "mailto",
		Path:   url.PercentEncode("ada+news") + "@example.com",
		Query:  url.Params{url.P("subject", "Q & A"), url.P("body", body)}.EncodeSorted(),
	})
	fmt.Println(mail, err) // mailto:ada%2Bnews@example.com?body=Is%20a%2Fb%20done%3F%0D%0AAda&subject=Q%20%26%20A <nil>
	// Output: mailto:ada%2Bnews@example.com?body=Is%20a%2Fb%20done%3F%0D%0AAda&subject=Q%20%26%20A <nil>
}

func Example_settings() {
	var settings struct {
		API      url.URL
		Database url.Secret
	}
	err := json.Unmarshal([]byte(`{"API": "https://api.example/v1", "Database": "postgres://shop:pw@db:5432/orders"}`), &settings)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%+v\n", settings)           // {API:https://api.example/v1 Database:postgres://db:5432/[redacted]}
	fmt.Println(settings.Database.Reveal()) // postgres://shop:pw@db:5432/orders, for sql.Open
	// Output:
	// {API:https://api.example/v1 Database:postgres://db:5432/[redacted]}
	// postgres://shop:pw@db:5432/orders
}

func Example_redact() {
	err := errors.New(`Get "https://h/v1?q=go&key=s3cret": dial tcp: connection refused`)
	fmt.Println(url.Redact(err.Error())) // Get "https://h/v1?q=go&key=xxxxx": dial tcp: connection refused
	// Output: Get "https://h/v1?q=go&key=xxxxx": dial tcp: connection refused
}

// The page on net/url says where the two differ.
func Example_spellingsOfNetURL() {
	const text = "*~!'(),; "
	fmt.Println(url.EncodeForm(text), neturl.QueryEscape(text))
	fmt.Println(url.EncodeSegment(text), neturl.PathEscape(text))
	params := url.Params{url.P("b", text), url.Bare("a")}
	fmt.Println(params.Values().Encode())
	// Output:
	// *%7E%21%27%28%29%2C%3B+ %2A~%21%27%28%29%2C%3B+
	// *~!'(),;%20 %2A~%21%27%28%29%2C%3B%20
	// a=&b=%2A~%21%27%28%29%2C%3B+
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
