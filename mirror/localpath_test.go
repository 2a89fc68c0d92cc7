package mirror_test

import (
	"crypto/sha256"
	"encoding/hex"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/awkward"
	"stdurl.example/url/mirror"
)

func localPath(u url.URL, kind mirror.Kind) string {
	return mirror.LocalPath("ex.com", u, kind, mirror.DefaultReserved)
}

// fileOf is AssetPath if there is an extension, and else LocalPath.
func fileOf(u url.URL, kind mirror.Kind, ext string) string {
	if ext != "" {
		return mirror.AssetPath(u, ext, mirror.DefaultReserved)
	}
	return localPath(u, kind)
}

func kindOfRow(row []string) (kind mirror.Kind, ext string) {
	name, ext, _ := strings.Cut(row[0], " ")
	return map[string]mirror.Kind{"page": mirror.Page, "asset": mirror.Asset}[name], ext
}

func goldenRows(t *testing.T) (rows [][]string) {
	t.Helper()
	text, err := os.ReadFile("testdata/layout.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		if line[0] != '#' {
			rows = append(rows, strings.Split(strings.TrimRight(line, "\r\n"), "\t"))
		}
	}
	return rows
}

// Users store keys and files: no line of the golden file may ever change.
func TestLayoutIsStable(t *testing.T) {
	for _, row := range goldenRows(t) {
		u := url.MustParse(row[1])
		kind, ext := kindOfRow(row)
		equal(t, "the key of "+row[1], mirror.Key(u), row[2])
		equal(t, "the "+row[0]+" "+row[1], fileOf(u, kind, ext), row[3])
	}
}

// Which letters stay in a name is part of the layout too.
func TestEveryCharactersFileIsStable(t *testing.T) {
	files := sha256.New()
	for r := rune(0x80); r <= 0x1FFFF; r++ {
		files.Write([]byte(localPath(url.LinkPath(string(r)), mirror.Page) + "\n"))
	}
	equal(t, "the digest", hex.EncodeToString(files.Sum(nil)), "e4c6cd4057f2ae3342d11dbcd4612a6bc785036d0d16bd3e32e981fcb0770d76")
}

func TestReservedAndSeedHost(t *testing.T) {
	css := link(t, "/a.css")
	equal(t, "a plain name", mirror.LocalPath("ex.com", css, mirror.Asset, "static"), "static/ex.com/a.css")
	for _, reserved := range []string{"", ".", "..", "a/b", `a\b`, "con", "index.html", "Static", "~", strings.Repeat("a", 256)} {
		equal(t, reserved, mirror.LocalPath("ex.com", css, mirror.Asset, reserved), "_kage/ex.com/a.css")
	}
	equal(t, "a page named as the directory", strings.HasPrefix(mirror.LocalPath("ex.com", link(t, "/static"), mirror.Page, "static"), "static~"), true)
	equal(t, "a seed with a port", mirror.LocalPath("EX.com:8080", link(t, "//ex.com:8080/a"), mirror.Page, ""), "a/index.html")
}

func TestAssetPathIgnoresWhatIsNoExtension(t *testing.T) {
	for _, u := range []url.URL{link(t, "/a.php"), link(t, "/a?b")} {
		for _, ext := range []string{"", ".", "css", "a.css", "..css", ".css ", ".c/s", "/../x.css", ".é", ".c~s", "." + strings.Repeat("a", 17)} {
			equal(t, ext+" on "+u.String(), mirror.AssetPath(u, ext, "static"), mirror.LocalPath("", u, mirror.Asset, "static"))
		}
	}
}

func TestOnlyTheRootReservesADirectory(t *testing.T) {
	if got := localPath(url.MustParse("https://ex.com/a/_kage"), mirror.Page); got != "a/_kage/index.html" {
		t.Errorf("got %s", got)
	}
}

func TestHashedFileKeepsDirectoriesUpToByte704(t *testing.T) {
	const start = "_kage/ex.com/"
	outer := strings.Repeat(strings.Repeat("d", 199)+"/", 3)
	for end, isKept := range map[int]bool{704: true, 705: false} {
		last := strings.Repeat("e", end-len(start+outer+"/")) + "/"
		file := mirror.AssetPath(url.MustParse("https://ex.com/"+outer+last+"a.php"), ".css", mirror.DefaultReserved)
		if !strings.HasPrefix(file, start+outer) || strings.Contains(file, last) != isKept {
			t.Errorf("with directories that end at byte %d, the file is %s", end, file)
		}
	}
}

func TestLongestPlainPath(t *testing.T) {
	dirs := strings.Repeat("a/", 379)
	equal(t, "768 bytes", localPath(link(t, "/"+dirs), mirror.Page), dirs+"index.html")
}

// A disk checks the promises of LocalPath and AssetPath for the URLs that are put on it. It
// ignores case and Unicode form.
type disk struct {
	owners map[string]string // of files, and "" for directories
	files  map[string]string // by owner, and the extension that was asked for
}

func newDisk() disk { return disk{map[string]string{}, map[string]string{}} }

var (
	unportable = regexp.MustCompile(`(?i)^$|[\x00-\x1f\x7f<>:"\\|?*]|[. ]$|^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)`)
	ordinary   = regexp.MustCompile(`^\.[a-z0-9]{1,16}$`)
)

func (d disk) put(t *testing.T, u url.URL, kind mirror.Kind, ext string) {
	t.Helper()
	file := fileOf(u, kind, ext)
	names := strings.Split(file, "/")
	if len(file) > 768 || !utf8.ValidString(file) ||
		slices.ContainsFunc(names, func(name string) bool { return len(name) > 255 || unportable.MatchString(name) }) {
		t.Errorf("%q cannot be created everywhere", file)
	}
	var wantedExt string
	switch ext = strings.ToLower(ext); {
	case kind == mirror.Page:
		wantedExt = ".html"
	case ordinary.MatchString(ext):
		wantedExt = ext
	case !strings.Contains(u.Path(), ";") && ordinary.MatchString(mirror.Ext(u)):
		wantedExt = mirror.Ext(u)
	}
	if !strings.HasSuffix(file, wantedExt) {
		t.Errorf("%q has the wrong extension for %q", file, u)
	}
	if strings.EqualFold(names[0], "_kage") != (kind == mirror.Asset) || kind == mirror.Asset && names[1][0] == '~' {
		t.Errorf("%q is in the wrong place", file)
	}

	key := url.MustParse(mirror.Key(u)).Components()
	if key.Scheme = "asset"; kind == mirror.Page {
		key.Scheme, key.Path = "page", regexp.MustCompile(`/(index\.html)?$`).ReplaceAllString(key.Path, "")
	}
	identity, _ := url.Compose(key)
	owner := identity.String()
	if earlier, ok := d.files[owner+" "+ext]; ok && earlier != file {
		t.Errorf("%s is in both %q and %q", owner, earlier, file)
	}
	d.files[owner+" "+ext] = file
	if usual := localPath(u, kind); strings.HasSuffix(usual, wantedExt) && file != usual {
		t.Errorf("%s is in %q, though %q would do", owner, file, usual)
	}
	for p := cases.Fold().String(norm.NFKD.String(file)); p != ""; p, owner = mirror.Dir(p), "" {
		if earlier, ok := d.owners[p]; ok && earlier != owner {
			t.Errorf("%q is wanted by both %q and %q", p, earlier, owner)
		}
		d.owners[p] = owner
	}
}

func anyResource(s awkward.Source) string {
	return s.Pick("http://", "https://") + s.Pick("ex.com", "ex.com", "ex.com", "ex.com:81", "ex.com.", "sub.ex.com", "con.io", "[::1]", "..", "~") + "/" +
		s.Run(5, "/", "/", "/", "a", "A", "img", ".png", ".PNG", ".", "index.html", "index", "_kage", "sub.ex.com", "con", "NUL", "%2F", "%00", "%FF",
			"%C3%A9", "e%CC%81", ":", "%20", "~", "_", "?", "?p=1", strings.Repeat("x", 250), strings.Repeat("%E6%97%A5", 86), strings.Repeat("d/", 170))
}

func TestLocalPathPromises(t *testing.T) {
	d := newDisk()
	for _, row := range goldenRows(t) {
		kind, ext := kindOfRow(row)
		d.put(t, url.MustParse(row[1]), kind, ext)
	}
	source := awkward.New()
	for range 8000 {
		u := url.MustParse(anyResource(source))
		d.put(t, u, mirror.Page, "")
		d.put(t, u, mirror.Asset, source.Pick(".png", ".PNG", ".html", ".css", ".abcdefghijklmnop"))
		if d.put(t, u, mirror.Asset, ""); t.Failed() {
			t.Fatalf("with %q", u)
		}
	}
}

func pathProperty(t *testing.T, a, b string) {
	d := newDisk()
	var files []string
	for _, text := range []string{a, b} {
		if u, err := url.ParseLenient(text); err == nil {
			d.put(t, u, mirror.Page, "")
			d.put(t, u, mirror.Asset, "")
			d.put(t, u, mirror.Asset, ".png")
			files = append(files, localPath(u, mirror.Page), localPath(u, mirror.Asset))
		}
	}
	for i, from := range files {
		to := files[(i+2)%len(files)]
		href := mirror.Rel(mirror.Dir(from), to)
		reached, err := url.LinkPath("root").Join(strings.Split(from, "/")...).ResolveString(href)
		if err != nil || decode(reached.String()) != "/root/"+to || strings.ContainsAny(href, `"'() &<>`) {
			t.Errorf("%q leads from %q to %q, want %q", href, from, reached, to)
		}
	}
}

func TestPathProperty(t *testing.T) {
	awkward.Check(t, pathProperty, awkward.Source.Reference, anyResource)
}
func FuzzLocalPath(f *testing.F) { awkward.Fuzz(f, pathProperty, anyResource, anyResource) }

func TestDirAndRel(t *testing.T) {
	equal(t, "Dir at the root", mirror.Dir("index.html"), "")
	equal(t, "Dir", mirror.Dir("a/b/index.html"), "a/b")
	for _, c := range [][3]string{
		{"", "index.html", "index.html"},
		{".", "a/index.html", "a/index.html"},
		{"docs/a/", "docs/index.html", "../index.html"},
		{"docs", "docs2/index.html", "../docs2/index.html"},
		{"a/b", "a/b", "../b"},
		{"a/b", "_kage/ex.com/a.css", "../../_kage/ex.com/a.css"},
		{"", "a:b/C#/Why?/100%/(x)", "a%3Ab/C%23/Why%3F/100%25/%28x%29"},
	} {
		equal(t, c[0]+" to "+c[1], mirror.Rel(c[0], c[1]), c[2])
	}
}
