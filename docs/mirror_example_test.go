package docs_test

import (
	"fmt"
	"log"
	"strings"

	"stdurl.example/url"
	"stdurl.example/url/mirror"
)

func Example_crawler() {
	type link struct{ element, href string }
	fetch := func(u url.URL) (contentType string, links []link) {
		switch u.Path() {
		case "/":
			return "text/html", []link{{"a", "docs#intro"}, {"a", "/docs/"}, {"a", "report"}, {"img", "/avatar?id=1"}, {"link", "/style.php?v=2"}, {"a", "mailto:a@ex.com"}}
		case "/docs", "/docs/":
			return "text/html", []link{{"a", ".."}}
		case "/style.php":
			return "text/css", nil
		}
		return "application/octet-stream", nil
	}

	seed, err := mirror.ParseSeed("ex.com")
	if err != nil {
		log.Fatal(err)
	}
	extensions := map[string]string{"text/css": ".css", "text/javascript": ".js", "image/svg+xml": ".svg"}
	files, saved := map[string]string{}, map[string]bool{}
	var save func(element string, u url.URL) (file string)
	save = func(element string, u url.URL) string {
		if file, ok := files[mirror.Key(u)]; ok {
			return file
		}
		contentType, links := fetch(u)
		file := mirror.AssetPath(u, extensions[contentType], mirror.DefaultReserved)
		if element == "a" && contentType == "text/html" {
			file = mirror.LocalPath(seed.Authority().HostPort(), u, mirror.Page, mirror.DefaultReserved)
		}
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
	// /style.php?v=2 becomes _kage/ex.com/style_v%3D2~wzbzuzhh7ucljw2p.css
}
