package main

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	neturl "net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/seeded"
)

// These tests check that the benchmarks run and compare like with like, and nothing about speed.

// runBriefly runs the command with a stand-in for web.txt.
func runBriefly(t *testing.T, out io.Writer, flags ...string) error {
	t.Helper()
	defer func(size int) { corpusSize = size }(corpusSize)
	corpusFile := writeFile(t, "web.txt", "https://example.com/a?b=c\r\nnot a URL\n")
	return run(append(flags, "-rounds=1", "-turn=0", "-inputs=50", corpusFile), out)
}

func writeFile(t *testing.T, name, text string) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return file
}

func TestEveryJobHasARow(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs every job on a megabyte")
	}
	var out strings.Builder
	if err := runBriefly(t, &out); err != nil {
		t.Fatal(err)
	}
	want := []string{"Parse | web.txt | fasthttp"}
	for _, j := range allJobs(must(loadCorpora(nil))) {
		want = append(want, j.name+" | "+j.input)
	}
	for _, s := range shapes {
		want = append(want, s.name)
	}
	for _, name := range want {
		if !strings.Contains(out.String(), "| "+name+" |") {
			t.Errorf("there is no row for %s", name)
		}
	}
}

func TestPageGetsNewFiguresAndKeepsItsText(t *testing.T) {
	const first, second, third = "| Parse | web.txt | net/url |", "| Link | mixed values | by hand |", "| Parse | web.txt | fasthttp |"
	page := writeFile(t, "page.md", "Before.\n\n"+tableHead+first+" old |\n"+second+"\n\n| Other | table |\n\n"+tableHead+third+"\n\nAfter.\n")
	var out strings.Builder
	if err := runBriefly(t, &out, "-page", page); err != nil {
		t.Fatal(err)
	}
	rows := strings.SplitAfter(out.String(), "\n")
	if len(rows) != 4 || !strings.HasPrefix(rows[0], first) || !strings.HasPrefix(rows[1], second) || !strings.HasPrefix(rows[2], third) {
		t.Fatalf("it measured %q", rows)
	}
	want := "Before.\n\n" + tableHead + rows[0] + rows[1] + "\n| Other | table |\n\n" + tableHead + rows[2] + "\nAfter.\n"
	if got := string(must(os.ReadFile(page))); got != want {
		t.Errorf("the page is\n%s\nwant\n%s", got, want)
	}
	var svg struct {
		Rects []struct{} `xml:"rect"`
	}
	if err := xml.Unmarshal(must(os.ReadFile(filepath.Join(filepath.Dir(page), chartName))), &svg); err != nil || len(svg.Rects) != 3 {
		t.Errorf("the chart has %d rectangles (%v), want a background and two bars", len(svg.Rects), err)
	}
}

func TestEveryRowOfTheRealPageCanBeMeasured(t *testing.T) {
	page := writeFile(t, "page.md", string(must(os.ReadFile("../docs/performance.md"))))
	if err := runBriefly(t, io.Discard, "-page", page); err != nil {
		t.Error(err)
	}
}

func TestPageWithAnUnknownRowIsLeftAlone(t *testing.T) {
	for row, want := range map[string]string{
		"| Parse | other.txt | net/url |\n": "there is no job",
		"| Parse | web.txt | nobody |\n":    `no peer "nobody"`,
		"|\n":                               "there is no job",
		"":                                  "has no rows",
	} {
		page := writeFile(t, "page.md", tableHead+row)
		if err := runBriefly(t, io.Discard, "-page", page); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", row, err, want)
		}
		if got := string(must(os.ReadFile(page))); got != tableHead+row {
			t.Errorf("%q became %q", row, got)
		}
	}
}

// A row compares nothing if its inputs take another path than it says.
func TestCorporaAreWhatTheyClaim(t *testing.T) {
	for _, c := range []struct {
		next  func(seeded.Generator) string
		valid bool
	}{{seeded.Generator.ShortLink, true}, {seeded.Generator.LongLink, true}, {seeded.Generator.Reference, true}, {seeded.Generator.InvalidLink, false}} {
		for _, text := range seeded.Generate(1000, c.next) {
			_, err := url.Parse(text)
			if _, stdErr := neturl.Parse(text); (err == nil) != c.valid || (stdErr == nil) != c.valid {
				t.Fatalf("%q gives %v and, in net/url, %v", text, err, stdErr)
			}
		}
	}
}

func TestOneLuckyTurnDoesNotSetTheRatio(t *testing.T) {
	ours, peer := typicalRound([]float64{20, 5, 10, 22, 11, 30}, []float64{40, 40, 20, 44, 23, 50})
	if ours != 11 || peer != 23 {
		t.Errorf("got %v and %v, want 11 and 23", ours, peer)
	}
}

func TestInputsHaveTheStatedSize(t *testing.T) {
	kinds := []textKind{linkText, queryLinkText, queryText, loginText, invalidText, untidyText, foreignText, typedText,
		pathText, dottedText, fileText, valueText, encodedText, authorityText, driverText}
	for _, size := range sizes {
		for _, kind := range kinds {
			all := seeded.Generate(max(50_000/size.bytes, 1), func(g seeded.Generator) string { return kind(g, size.bytes) })
			if mean := len(strings.Join(all, "")) / len(all); mean < size.bytes*9/10 || mean > size.bytes*11/10 {
				t.Errorf("texts such as %.80q average %d bytes, want %s", all[0], mean, size.name)
			}
		}
	}
}

func TestOrdinaryLinksTakeNetURLsFastPaths(t *testing.T) {
	for _, text := range seeded.Generate(1000, func(g seeded.Generator) string { return linkText(g, 50) }) {
		if u := stdParse(text); u.User != nil || u.Port() != "" || u.RawPath != "" {
			t.Fatalf("%q has user info, a port or a raw path", text)
		}
	}
}

func TestPeersMapStaysOnTheStack(t *testing.T) {
	defer func(size int) { corpusSize = size }(corpusSize)
	corpusSize = 100
	allocations := map[string]float64{}
	for _, j := range allJobs(must(loadCorpora(nil))) {
		if strings.HasPrefix(j.input, "1 to 7 short") {
			allocations[j.name] = timer{rounds: 1}.rows(j, "net/url")[0].peer.allocations
		}
	}
	for _, name := range []string{"ParseQuery", "Param"} {
		if local, kept := allocations[name], allocations["ParseQuery, kept"]; local == 0 || local > kept-1 {
			t.Errorf("in %s, net/url allocates %.1f times, and %.1f for a map that is kept", name, local, kept)
		}
	}
}

// Both sides of a job leave their result in the same variable. A pass leaves that of its
// last input, so each count of inputs tries another.
func TestBothSidesGiveTheSameResult(t *testing.T) {
	defer func(size int) { corpusSize = size }(corpusSize)
	for _, j := range widthJobs {
		for corpusSize = 120; corpusSize <= 540; corpusSize += 60 {
			_, contenders := j.atSize(50)()
			results := convert(contenders, func(c contender) string {
				keptText, keptBytes, errKept = "", nil, nil
				c.pass()
				return fmt.Sprint(pieces(keptText+string(keptBytes)), errKept != nil)
			})
			// The peer of RawSegments decodes, and a key of a mirror is no URL.
			if results[0] != results[len(results)-1] && j.name != "RawSegments" && j.name != "mirror.Normalize, Key" {
				t.Errorf("%s gives %s, and its peer %s", j.name, results[0], results[1])
				break
			}
		}
	}
}

func TestCodeByHandDoesOurJob(t *testing.T) {
	for _, text := range seeded.Generate(500, func(g seeded.Generator) string { return "https://h/?" + g.ShortQuery() + "&" + g.ShortQuery() }) {
		l := newLink(text)
		got, gotErr := paramByHand(l.std, "id")
		if want, err := l.u.Param("id"); got != want || !errors.Is(gotErr, err) {
			t.Fatalf("in %s, the peer finds %q and %v", text, got, gotErr)
		}
		if got, want := withParamByHand(l.std, "id", "7"), l.u.WithParams(url.P("id", 7)).String(); got != want {
			t.Fatalf("the peer writes %s, want %s", got, want)
		}
	}
}

// pieces leaves out how a URL is escaped, and the order of its parameters.
func pieces(text string) []string {
	all := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("?&#", r) })
	if decoded, err := neturl.QueryUnescape(text); err == nil && decoded != text {
		return pieces(decoded)
	}
	return slices.Sorted(slices.Values(all))
}

// BenchmarkOurs runs our side of each row alone, for profiles.
func BenchmarkOurs(b *testing.B) {
	for _, j := range allJobs(must(loadCorpora(nil))) {
		b.Run(j.name+"/"+j.input, func(b *testing.B) {
			inputs, contenders := j.prepare()
			for b.Loop() {
				contenders[0].pass()
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*inputs), "ns/input")
		})
	}
}
