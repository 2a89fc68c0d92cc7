package docs_test

import (
	"fmt"
	"html"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	nethtml "golang.org/x/net/html"

	"stdurl.example/url/internal/testutil/awkward"
	"stdurl.example/url/linkify"
)

var chatLinks = linkify.Finder{Domains: true, Emails: true}

func messageHTML(text string) string {
	var b strings.Builder
	done := 0
	for link := range chatLinks.All(text) {
		b.WriteString(html.EscapeString(text[done:link.Start]))
		fmt.Fprintf(&b, `<a href="%s" rel="nofollow ugc">%s</a>`,
			html.EscapeString(link.URL.String()), html.EscapeString(text[link.Start:link.End]))
		done = link.End
	}
	b.WriteString(html.EscapeString(text[done:]))
	return b.String()
}

func Example_messageHTML() {
	fmt.Println(messageHTML("<b>See</b> example.com/?a=1&copy=2."))
	// Output:
	// &lt;b&gt;See&lt;/b&gt; <a href="https://example.com/?a=1&amp;copy=2" rel="nofollow ugc">example.com/?a=1&amp;copy=2</a>.
}

func TestMessageStaysTextInHTML(t *testing.T) {
	message := func(s awkward.Source) string {
		markup := func() string {
			return s.Run(4, "<script>", "</a>", "<!--", `"onclick="x`, "'", ">", "&amp;", "&copy", "&#60;", " ", "\n", "é", "/", "?", "javascript://h")
		}
		return markup() + s.Pick("https://h.com/", " h.com?", " o'a@h.com") + markup()
	}
	awkward.Check(t, func(t *testing.T, text, _ string) {
		page, err := nethtml.Parse(strings.NewReader("<body>" + messageHTML(text)))
		if err != nil {
			t.Fatal(err)
		}
		var shown string
		var elements, want []string
		for node := range page.FirstChild.LastChild.Descendants() { // of the body
			if node.Type == nethtml.TextNode {
				shown += node.Data
			} else {
				elements = append(elements, fmt.Sprint(node.Data, node.Attr))
			}
		}
		for link := range chatLinks.All(text) {
			want = append(want, fmt.Sprint("a", []nethtml.Attribute{{Key: "href", Val: link.URL.String()}, {Key: "rel", Val: "nofollow ugc"}}))
		}
		if shown != text || !slices.Equal(elements, want) {
			t.Errorf("the page shows %q with %q, want %q", shown, elements, want)
		}
		if want == nil {
			awkward.Skip(t)
		}
	}, message, awkward.Nothing)
}

func listLinks(file string) error {
	data, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	number := 0
	for line := range strings.Lines(string(data)) {
		number++
		for link := range linkify.All(line) {
			fmt.Printf("%s:%d:%d: %s\n", filepath.Base(file), number, link.Start+1, link.URL.String())
		}
	}
	return nil
}

func Example_listLinks() {
	dir, _ := os.MkdirTemp("", "")
	defer func() { _ = os.RemoveAll(dir) }()
	file := filepath.Join(dir, "notes.md")
	_ = os.WriteFile(file, []byte("# Notes\nSee [the spec](https://go.dev/ref/spec), or www.example.com.\n"), 0o600)
	fmt.Println(listLinks(file))
	// Output:
	// notes.md:2:16: https://go.dev/ref/spec
	// notes.md:2:45: https://www.example.com
	// <nil>
}

// The last cell of each row under "The rules" holds examples.
func TestLinkRulesHold(t *testing.T) {
	_, rules, _ := strings.Cut(read(t, "linkify.md"), "## The rules")
	examples := 0
	for row := range strings.Lines(rules) {
		if !strings.HasSuffix(row, "` |\n") {
			continue
		}
		cell := row[strings.LastIndex(row, " | "):]
		for i, want := range strings.Split(strings.ReplaceAll(cell, `\|`, "|"), "`") {
			if i%2 == 0 {
				continue
			}
			examples++
			text := strings.NewReplacer("⟦", "", "⟧", "").Replace(want)
			got := text
			for _, link := range slices.Backward(slices.Collect(chatLinks.All(text))) {
				got = got[:link.Start] + "⟦" + got[link.Start:link.End] + "⟧" + got[link.End:]
			}
			if got != want {
				t.Errorf("found %s, but the manual says %s", got, want)
			}
		}
	}
	if examples < 50 {
		t.Errorf("found only %d examples", examples)
	}
}
