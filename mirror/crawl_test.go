package mirror_test

import (
	"bytes"
	"fmt"
	"io"
	"mime"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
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
	{"/report", "/report"},
}

const avatar = "/avatar?id=1"

var styleSheets = []string{"/css?family=Roboto", "/style.php?v=2", "/style.php"}

var extensions = map[string]string{"text/css": ".css", "text/javascript": ".js", "image/svg+xml": ".svg"}

// serve answers with the request's own name and, on a page, with every link.
func serve(w http.ResponseWriter, r *http.Request) {
	name := r.RequestURI
	if strings.HasPrefix(name, "/docs") {
		name = "/docs"
	}
	body := fmt.Sprintf("<title>%s</title>", name)
	w.Header().Set("Content-Type", "application/octet-stream")
	switch {
	case name == avatar:
		w.Header().Set("Content-Type", "text/html") // as a careless script sends an image
	case slices.Contains(styleSheets, name):
		w.Header().Set("Content-Type", "text/css; charset=utf-8")
	case !strings.Contains(name, ".p") && name != "/report":
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		body += fmt.Sprintf(`<img src="%s" title="%[1]s">`, avatar)
		body += `<a href="mailto:a@b.test"></a><a href="https://o.test/"></a>`
		for _, sheet := range styleSheets {
			body += fmt.Sprintf(`<link href="%s" title="%[1]s" rel="stylesheet">`, sheet)
		}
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

func eachLink(doc *html.Node, visit func(element string, attributes []html.Attribute)) {
	for node := range doc.Descendants() {
		if node.Type == html.ElementNode && (node.Data == "a" || node.Data == "img" || node.Data == "link") {
			visit(node.Data, node.Attr)
		}
	}
}

// A crawler copies a site into root.
type crawler struct {
	t      *testing.T
	client *http.Client
	seed   url.URL
	root   string
	files  map[string]string // by key
	saved  map[string]bool   // by file
}

func (c *crawler) fetch(u url.URL) (contentType string, body *bytes.Buffer) {
	response, err := c.client.Do(must(http.NewRequestWithContext(c.t.Context(), http.MethodGet, u.String(), nil)))
	if err != nil {
		c.t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	contentType, _, _ = mime.ParseMediaType(response.Header.Get("Content-Type"))
	return contentType, bytes.NewBuffer(must(io.ReadAll(response.Body)))
}

// save returns the file of what an element refers to.
func (c *crawler) save(element string, u url.URL) string {
	if file, ok := c.files[mirror.Key(u)]; ok {
		return file
	}
	contentType, body := c.fetch(u)
	file := mirror.AssetPath(u, extensions[contentType], mirror.DefaultReserved)
	isPage := element == "a" && contentType == "text/html"
	if isPage {
		file = mirror.LocalPath(c.seed.Authority().HostPort(), u, mirror.Page, mirror.DefaultReserved)
	}
	if c.files[mirror.Key(u)] = file; c.saved[file] {
		return file
	}
	if c.saved[file] = true; isPage {
		doc := must(html.Parse(body))
		eachLink(doc, func(element string, attributes []html.Attribute) {
			href := &attributes[0].Val
			target, err := mirror.Normalize(u, *href)
			if err != nil || !mirror.InScope(c.seed, target, mirror.ScopeConfig{}) {
				return
			}
			_, fragment, hasFragment := strings.Cut(*href, "#")
			if *href = mirror.Rel(mirror.Dir(file), c.save(element, target)); hasFragment {
				*href += "#" + fragment
			}
		})
		equal(c.t, "Render", html.Render(body, doc), nil)
	}
	path := filepath.Join(c.root, filepath.FromSlash(file))
	equal(c.t, "MkdirAll", os.MkdirAll(filepath.Dir(path), 0o750), nil)
	equal(c.t, "WriteFile", os.WriteFile(path, body.Bytes(), 0o600), nil)
	return file
}

func TestCrawlThenBrowseOnDisk(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(serve))
	defer server.Close()
	root := t.TempDir()
	c := crawler{t, server.Client(), must(mirror.ParseSeed(server.URL)), root, map[string]string{}, map[string]bool{}}
	c.save("a", c.seed)
	equal(t, "counting the files", len(c.saved), len(site)+len(styleSheets)+1) // the seed and the avatar, less one twin

	start := must(url.FromFilePath(filepath.Join(root, "index.html")))
	visited, followed := map[url.URL]bool{start: true}, 0
	for queue := []url.URL{start}; len(queue) > 0; queue = queue[1:] {
		content := must(os.ReadFile(must(queue[0].FilePath())))
		eachLink(must(html.Parse(bytes.NewReader(content))), func(_ string, attributes []html.Attribute) {
			target := must(queue[0].ResolveString(attributes[0].Val))
			if len(attributes) == 1 {
				equal(t, "a link off the site is local", target.SchemeIs("file"), false)
				return
			}
			want := attributes[1].Val
			if got := must(os.ReadFile(must(target.FilePath()))); !bytes.Contains(got, []byte("<title>"+want+"</title>")) {
				t.Errorf("the link to %s on %s leads to %.80s", want, queue[0], got)
			}
			if want == "/report" || want == avatar {
				equal(t, want+" is saved as HTML", strings.HasSuffix(target.Path(), ".html"), false)
			}
			if slices.Contains(styleSheets, want) {
				served := httptest.NewRecorder()
				http.ServeFile(served, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil), must(target.FilePath()))
				equal(t, "the type that a file server gives "+want, served.Header().Get("Content-Type"), "text/css; charset=utf-8")
			}
			equal(t, "the fragment of the link to "+want, target.HasFragment(), want == "/a/b")
			if followed++; !visited[target.WithFragment("")] {
				visited[target.WithFragment("")], queue = true, append(queue, target)
			}
		})
	}
	assets, links := 7+len(styleSheets), len(site)+len(styleSheets)+1
	equal(t, "counting the files reached", len(visited), links)
	equal(t, "counting the links followed", followed, (links-assets)*links)
}
