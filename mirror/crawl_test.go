package mirror_test

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"stdurl.example/url"
	"stdurl.example/url/mirror"
)

// site has each link of the test site, and the request that it stands for.
var site = [][2]string{
	{"/?p=5600", "/?p=5600"}, {"/?p=6074", "/?p=6074"}, {"/a%2Fb", "/a%2Fb"}, {"/a/b#part", "/a/b"},
	{"/Map.png", "/Map.png"}, {"/map.png", "/map.png"}, {"/é", "/%C3%A9"}, {"/e\u0301", "/e%CC%81"},
	{"/img.png", "/img.png"}, {"/img.png/a.png", "/img.png/a.png"}, {"/index.html/x", "/index.html/x"},
	{"/" + strings.Repeat("日", 86), "/" + strings.Repeat("%E6%97%A5", 86)}, {"/%00", "/%00"}, {"/con", "/con"},
	{"/Talk:Main", "/Talk:Main"}, {"/C%23", "/C%23"}, {"/Why%3F", "/Why%3F"}, {"/100%", "/100%25"},
	{" \\docs\\%2e%2e\\my file.pdf ", "/my%20file.pdf"}, {"/_kage/x", "/_kage/x"}, {"/docs/", "/docs"}, {"/docs/index.html", "/docs"},
}

// serve answers with the request's own name and, on a page, with every link.
func serve(w http.ResponseWriter, r *http.Request) {
	name := r.RequestURI
	if strings.HasPrefix(name, "/docs") {
		name = "/docs"
	}
	body := fmt.Sprintf("<title>%s</title>", name)
	if !strings.Contains(name, ".p") {
		body += `<a href="mailto:a@b.test"></a><a href="https://o.test/"></a>`
		for _, link := range site {
			body += fmt.Sprintf(`<a href="%s" title="%s"></a>`, link[0], link[1])
		}
	}
	_, _ = io.WriteString(w, body)
}

func must[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}

func eachLink(doc *html.Node, visit func(attributes []html.Attribute)) {
	for node := range doc.Descendants() {
		if node.Type == html.ElementNode && node.Data == "a" {
			visit(node.Attr)
		}
	}
}

func kindOf(u url.URL) mirror.Kind {
	if mirror.LikelyPage(u) {
		return mirror.Page
	}
	return mirror.Asset
}

// crawl copies a site into root, and returns the number of files.
func crawl(t *testing.T, client *http.Client, seed url.URL, root string) int {
	t.Helper()
	fileOf := func(u url.URL) string { return mirror.LocalPath(seed.Authority().HostPort(), u, kindOf(u), "") }
	seen := map[string]bool{fileOf(seed): true}
	for queue := []url.URL{seed}; len(queue) > 0; queue = queue[1:] {
		u := queue[0]
		response, err := client.Do(must(http.NewRequestWithContext(t.Context(), http.MethodGet, u.String(), nil)))
		if err != nil {
			t.Fatal(err)
		}
		body := bytes.NewBuffer(must(io.ReadAll(response.Body)))
		equal(t, "Close", response.Body.Close(), nil)
		if kindOf(u) == mirror.Page {
			doc := must(html.Parse(body))
			eachLink(doc, func(attributes []html.Attribute) {
				href := &attributes[0].Val
				target, err := mirror.Normalize(u, *href)
				if err != nil || !mirror.InScope(seed, target, mirror.ScopeConfig{}) {
					return
				}
				if !seen[fileOf(target)] {
					seen[fileOf(target)], queue = true, append(queue, target)
				}
				written := must(url.ParseLenient(*href))
				if *href = mirror.Rel(mirror.Dir(fileOf(u)), fileOf(target)); written.HasFragment() {
					*href += "#" + written.Fragment()
				}
			})
			equal(t, "Render", html.Render(body, doc), nil)
		}
		file := filepath.Join(root, filepath.FromSlash(fileOf(u)))
		equal(t, "MkdirAll", os.MkdirAll(filepath.Dir(file), 0o750), nil)
		equal(t, "WriteFile", os.WriteFile(file, body.Bytes(), 0o600), nil)
	}
	return len(seen)
}

func TestCrawlThenBrowseOnDisk(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(serve))
	defer server.Close()
	root := t.TempDir()
	equal(t, "counting the files", crawl(t, server.Client(), must(mirror.ParseSeed(server.URL)), root), len(site)) // the seed, less one twin

	start := must(url.FromFilePath(filepath.Join(root, "index.html")))
	visited, followed := map[url.URL]bool{start: true}, 0
	for queue := []url.URL{start}; len(queue) > 0; queue = queue[1:] {
		content := must(os.ReadFile(must(queue[0].FilePath())))
		eachLink(must(html.Parse(bytes.NewReader(content))), func(attributes []html.Attribute) {
			target := must(queue[0].ResolveString(attributes[0].Val))
			if len(attributes) == 1 {
				equal(t, "a link off the site is local", target.SchemeIs("file"), false)
				return
			}
			want := attributes[1].Val
			if got := must(os.ReadFile(must(target.FilePath()))); !bytes.Contains(got, []byte("<title>"+want+"</title>")) {
				t.Errorf("the link to %s on %s leads to %.80s", want, queue[0], got)
			}
			equal(t, "the fragment of the link to "+want, target.HasFragment(), want == "/a/b")
			if followed++; !visited[target.WithFragment("")] {
				visited[target.WithFragment("")], queue = true, append(queue, target)
			}
		})
	}
	const assets = 5
	equal(t, "counting the files reached", len(visited), len(site))
	equal(t, "counting the links followed", followed, (len(site)-assets)*len(site))
}
