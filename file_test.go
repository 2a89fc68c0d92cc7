package url_test

import (
	neturl "net/url"
	"path/filepath"
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/awkward"
)

const unix, windows = false, true

func TestFilePathsBothWays(t *testing.T) {
	for _, c := range []struct {
		system     bool
		path, text string
	}{
		{unix, "/", "file:///"},
		{unix, "/a b/c%d?#é/", "file:///a%20b/c%25d%3F%23%C3%A9/"},
		{unix, "/a\\b/\xff", "file:///a%5Cb/%FF"},
		{unix, "//a/../b", "file:////a/../b"},
		{windows, `C:\`, "file:///C:/"},
		{windows, `c:\a b\c#`, "file:///c:/a%20b/c%23"},
		{windows, `\\server\share\a`, "file://server/share/a"},
		{windows, `\\bü@SSL\c$`, "file://b%C3%BC%40SSL/c$"},
		{windows, `\\localhost\share`, "file:////localhost/share"},
	} {
		naming(t, c.text+" "+c.path, func(t *testing.T) {
			isURL(t, must(url.FromFilePathOn(c.system, c.path)), c.text)
			equal(t, c.text, must(url.FilePathOn(c.system, url.MustParse(c.text))), c.path)
		})
	}
}

func TestOtherSpellingsOfFiles(t *testing.T) {
	for path, want := range map[string]string{"C:/a": "file:///C:/a", `\\?\C:\a`: "file:///C:/a", `\\?\UNC\s\a`: "file://s/a"} {
		naming(t, path, func(t *testing.T) { isURL(t, must(url.FromFilePathOn(windows, path)), want) })
	}
	for text, want := range map[string]string{"FILE://LocalHost/a?q#f": "/a", "file:/a+b": "/a+b", "file:/.//a": "//a"} {
		equal(t, text, must(url.FilePathOn(unix, url.MustParse(text))), want)
	}
	for text, want := range map[string]string{
		"file:c:/a": `c:\a`, "file:///c%3A/a": `c:\a`, "file://localhost/C:": `C:\`, "file:////s/a": `\\s\a`,
		"file:///c%7C/a": `c:\a`, "file://///s/a": `\\s\a`,
	} {
		equal(t, text, must(url.FilePathOn(windows, url.MustParse(text))), want)
	}
}

func TestFromFilePathRefuses(t *testing.T) {
	for _, path := range []string{"", "a/b", `C:\a`} {
		naming(t, path, func(t *testing.T) { isFault(t, errorOf(url.FromFilePathOn(unix, path)), url.ErrPath, url.PartPath, -1) })
	}
	for _, path := range []string{"", `a\b`, `\a`, "/a", "C:", "C:a", `\\server`, `\\server\`, `\\\a`, `\\.\pipe\a`, `\\?\Volume{1}\a`} {
		naming(t, path, func(t *testing.T) {
			isFault(t, errorOf(url.FromFilePathOn(windows, path)), url.ErrPath, url.PartPath, -1)
		})
	}
	isFault(t, errorOf(url.FromFilePathOn(unix, "/a\x00")), url.ErrPath, url.PartPath, 2)
}

func TestFilePathRefuses(t *testing.T) {
	for _, c := range []struct {
		system bool
		text   string
		cause  error
		part   url.Part
		offset int
	}{
		{unix, "https://h/a", url.ErrScheme, url.PartScheme, -1},
		{unix, "/a", url.ErrScheme, url.PartScheme, -1},
		{unix, "file://h/a", url.ErrHost, url.PartHost, 7},
		{unix, "file://u@/a", url.ErrHost, url.PartUserinfo, 7},
		{unix, "file://:1/a", url.ErrPort, url.PartPort, 8},
		{unix, "file:a", url.ErrPath, url.PartPath, -1},
		{unix, "file://", url.ErrPath, url.PartPath, -1},
		{unix, "file:///a%2fb", url.ErrPath, url.PartPath, 9},
		{unix, "file:///a%00", url.ErrPath, url.PartPath, 9},
		{windows, "file:///C:/a%5Cb", url.ErrPath, url.PartPath, 12},
		{windows, "file://a%5Cb/c", url.ErrHost, url.PartHost, 8},
		{windows, "file://[::1]/a", url.ErrHost, url.PartHost, 7},
		{windows, "file:///a", url.ErrPath, url.PartPath, -1},
		{windows, "file://localhost//s/a", url.ErrPath, url.PartPath, -1},
		{windows, "file://localhost///s/a", url.ErrPath, url.PartPath, -1},
		{windows, "file:///C:a", url.ErrPath, url.PartPath, -1},
		{windows, "file://./pipe/a", url.ErrPath, url.PartPath, -1},
		{windows, "file:////%3F/C:/a", url.ErrPath, url.PartPath, -1},
	} {
		naming(t, c.text, func(t *testing.T) {
			isFault(t, errorOf(url.FilePathOn(c.system, url.MustParse(c.text))), c.cause, c.part, c.offset)
		})
	}
}

func TestADriveIsNotAHost(t *testing.T) {
	for _, text := range []string{"file://C:/data", "FILE://c:", "file://C:/a b"} {
		naming(t, text, func(t *testing.T) {
			isFault(t, errorOf(url.Parse(text)), url.ErrHost, url.PartHost, 7)
			isFault(t, new(url.URL).Scan(text), url.ErrHost, url.PartHost, 7)
		})
	}
	for _, u := range []url.URL{
		must(url.ParseLenient("file://C:/data")), must(url.ParseLenient(`file://C:\data`)), must(url.FromStd(must(neturl.Parse("file://C:/data")))),
	} {
		isURL(t, u, "file:///C:/data")
	}
	isURL(t, url.MustParse("s://C:/data"), "s://C/data")
	equal(t, "a bar for a colon", must(url.FilePathOn(windows, must(url.ParseLenient("file:///c|/a")))), `c:\a`)
}

func TestFilePathOnThisSystem(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a b#c.txt")
	equal(t, "the path", must(must(url.FromFilePath(path)).FilePath()), path)
}

func fileProperty(t *testing.T, path, text string) {
	for system, separator := range map[bool]string{unix: "/", windows: `\`} {
		if u, err := url.FromFilePathOn(system, path); err == nil {
			isValid(t, u)
			back, want := must(url.FilePathOn(system, u)), strings.ReplaceAll(path, "/", separator)
			if system == unix || !strings.HasPrefix(want, `\\?\`) {
				equal(t, "the path, read back", back, want)
			}
		}
		u, _ := url.Parse("file:" + text)
		if named, err := url.FilePathOn(system, u); err == nil {
			equal(t, "the path, written and read", must(url.FilePathOn(system, must(url.FromFilePathOn(system, named)))), named)
		}
	}
}

func anyFile(s awkward.Source) string {
	return s.Pick("/", "//", "///", "///C:/", `C:\`, `\\s\`, `\\localhost\`, `\\?\`) + s.Text()
}

func TestFileProperty(t *testing.T) { awkward.Check(t, fileProperty, anyFile, anyFile) }
func FuzzFilePath(f *testing.F)     { awkward.Fuzz(f, fileProperty, anyFile, anyFile) }

func TestPathsThatOnlyLookAbsolute(t *testing.T) {
	for _, path := range []string{`1:\a`, `\\host\\share`} {
		isFault(t, errorOf(url.FromFilePathOn(true, path)), url.ErrPath, url.PartPath, -1)
	}
	isFault(t, errorOf(url.FromFilePathOn(false, "\x00")), url.ErrPath, url.PartPath, 0)
}
