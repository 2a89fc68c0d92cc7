package destinations

import (
	"database/sql"
	"fmt"
	"log"
	"net/http"
	"strconv"

	"stdurl.example/url"
)

func reported(w http.ResponseWriter, r *http.Request, base url.URL, dsn url.Secret, name string) {
	http.Redirect(w, r, url.LinkPath("users", name).String(), http.StatusFound) // want `look at its Err before redirecting`
	link := url.Link("https", "h", url.Parts{Path: url.Path{name}})
	link = link.WithFragment("top")
	log.Print(link)
	http.Redirect(w, r, link.String(), http.StatusFound) // want `look at its Err`

	http.NewRequest("GET", fmt.Sprintf("%s/v1", base), nil) // want `fmt hides the password, .*; use String`
	text := fmt.Sprint(dsn)                                 // want `use Reveal`
	sql.Open("pgx", text)
	url.Parse(text)
}

func nearMisses(w http.ResponseWriter, r *http.Request, base url.URL, name string, n int) {
	http.Redirect(w, r, base.Join("users", url.Text(n), strconv.Itoa(n)).AddParams(url.P("q", name)).String(), http.StatusFound)
	link := base.Join(name)
	if link.Err() == nil {
		http.Redirect(w, r, link.WithFragment("top").String(), http.StatusFound)
	}
	next, err := base.Join(name).ResolveString("a")
	if err == nil {
		http.Redirect(w, r, next.String(), http.StatusFound)
	}
	log.Print(fmt.Sprint(base))
	url.Parse(fmt.Sprint(base.String(), n))
}

func isAlive(u url.URL) bool { return u.Err() == nil }

func moreNearMisses(w http.ResponseWriter, r *http.Request, base url.URL, name string, n int) {
	http.Redirect(w, r, url.LinkPath("user-"+url.Text(n), fmt.Sprint(n), fmt.Sprintf("%03d-%v", n, n)).String(), http.StatusFound)
	http.Redirect(w, r, url.LinkPath(fmt.Sprintf("%d-%s", n, name)).String(), http.StatusFound) // want `look at its Err`
	http.Redirect(w, r, url.LinkPath(url.Text(name)).String(), http.StatusFound)                // want `look at its Err`
	if link := url.LinkPath(name); isAlive(link) {
		http.Redirect(w, r, link.String(), http.StatusFound)
	}
	http.Get(fmt.Sprintf("%s/v1", base.WithoutUserinfo()))
}

func headers(w http.ResponseWriter, name string) {
	w.Header().Set("Location", url.LinkPath(name).String()) // want `look at its Err`
	w.Header().Set("X-Debug", url.LinkPath(name).String())
}
