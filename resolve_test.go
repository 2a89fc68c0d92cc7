package url_test

import (
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/awkward"
)

func TestResolve(t *testing.T) {
	for _, c := range []struct{ base, ref, want string }{
		{"https://example.com/a/b?q=1", "../c", "https://example.com/c"},
		{"http://example.com/foo/index.html", "a/b/c", "http://example.com/foo/a/b/c"},
		{"http://example.com/foo/search?q=abc", "../about#me", "http://example.com/about#me"},
		{"http://example.com/foo", "http://example.net/bar", "http://example.net/bar"},
		{"http://u@h:1", "a", "http://u@h:1/a"},
		{"http://h/a#f", "", "http://h/a"},
		{"http://h/a?q", "?", "http://h/a?"},
		{"http://h/a/b", "%2E%2E/c", "http://h/a/%2E%2E/c"},
		{"http://h/a/../b", "#f", "http://h/a/../b#f"},
		{"http://h/", "ftp://u@g:1/a/../b", "ftp://u@g:1/b"},
		{"app:/a/b", "..//c/d", "app:/.//c/d"},
		{"a", "./b:c", "./b:c"},
		{"mailto:a@b", "c@d", "mailto:c@d"},
	} {
		naming(t, c.base+" "+c.ref, func(t *testing.T) { isURL(t, must(url.MustParse(c.base).ResolveString(c.ref)), c.want) })
	}
	isURL(t, url.MustParse("http://example.com/foo/").Resolve(url.MustParse("q")).Resolve(url.MustParse("?xyz")),
		"http://example.com/foo/q?xyz")
	isFault(t, errorOf(url.MustParse("http://h/").ResolveString("a b")), url.ErrChar, url.PartPath, 1)
}

func TestRemoveDotSegments(t *testing.T) {
	for path, want := range map[string]string{
		"/a/b/../c/./d": "/a/c/d", "/a/..": "/", "/a/../../b": "/b", "/a/.": "/a/", "a/../b": "/b", "../a": "a", "..": "", "/.../a": "/.../a",
	} {
		equal(t, path, url.RemoveDotSegments(path), want)
	}
}

func TestRemoveDotSegmentsOfEveryShortPath(t *testing.T) {
	var extend func(path string)
	extend = func(path string) {
		if got, want := url.RemoveDotSegments(path), slowRemoveDots(path); got != want || url.RemoveDotSegments(got) != got {
			t.Fatalf("RemoveDotSegments(%q) = %q, want %q both times", path, got, want)
		}
		if len(path) < 10 {
			extend(path + "a")
			extend(path + ".")
			extend(path + "/")
		}
	}
	extend("")
}

func resolveProperty(t *testing.T, baseText, refText string) {
	equal(t, "RemoveDotSegments", url.RemoveDotSegments(refText), slowRemoveDots(refText))
	base, slowBase, baseOK := agreesWithSlow(t, baseText)
	ref, slowRef, refOK := agreesWithSlow(t, refText)
	if baseOK && refOK {
		isURL(t, base.Resolve(ref), slowResolve(slowBase, slowRef).String())
	}
}

func TestResolveEveryShortPath(t *testing.T) {
	bases := []string{"s://h", "s://h/", "s://u@h:1/a/b/c?q#f", "s://h//a//", "s://h/a/../b/./c", "//h/a/b", "s:/a/b", "s:a/b", "/a/b", ""}
	for paths := []string{""}; len(paths[0]) <= 6; {
		var longer []string
		for _, path := range paths {
			for _, base := range bases {
				resolveProperty(t, base, path)
				resolveProperty(t, base, path+"?y#z")
			}
			longer = append(longer, path+".", path+"/", path+"x")
		}
		paths = longer
	}
}

func TestResolveProperty(t *testing.T) { awkward.Check(t, resolveProperty, reference, reference) }
func FuzzResolve(f *testing.F)         { awkward.Fuzz(f, resolveProperty, reference, reference) }

func TestRel(t *testing.T) {
	for _, c := range []struct{ base, target, want string }{
		{"http://h/a/b/c?q", "http://h/a/b/d", "d"},
		{"http://h/a/b/c?q", "http://h/a/b/c", "c"},
		{"http://h/a/b/c?q", "http://h/a/b/c?q", ""},
		{"http://h/a/b/c?q", "http://h/a/b/c?q#f", "#f"},
		{"http://h/a/b/c?q", "http://h/a/b/c?r", "?r"},
		{"http://h/a/b/c?q", "http://h/a/b/", "./"},
		{"http://h/a/b/c?q", "http://h/a/x", "../x"},
		{"http://h/a/b/c?q", "http://h/x", "/x"},
		{"http://h/a/b/c?q", "http://h/a/b/x:y", "./x:y"},
		{"http://h/a/b/c?q", "http://h/a/b//x", ".//x"},
		{"http://h/a/b/c?q", "http://h//x", "/.//x"},
		{"http://h/a/b/c?q", "http://h", "//h"},
		{"http://h/a/b/c?q", "http://u@g:1/a?b#c", "//u@g:1/a?b#c"},
		{"http://h/a/b/c?q", "https://h/a", "https://h/a"},
		{"mailto:a", "mailto:b", "mailto:b"},
		{"/a/b", "/a/./c", "/a/./c"},
	} {
		naming(t, c.base+" "+c.target, func(t *testing.T) { isURL(t, url.MustParse(c.base).Rel(url.MustParse(c.target)), c.want) })
	}
}

func relProperty(t *testing.T, baseText, targetText string) {
	base, baseErr := url.Parse(baseText)
	target, targetErr := url.Parse(targetText)
	if baseErr != nil || targetErr != nil {
		awkward.Skip(t)
		return
	}
	rel, want := base.Rel(target), base.Resolve(target)
	isValid(t, rel)
	equal(t, "where "+rel.String()+" leads", base.Resolve(rel), want)
	if base.IsAbs() && len(rel.String()) > len(want.String()) {
		t.Errorf("%q is longer than %q", rel, want)
	}
}

func TestRelProperty(t *testing.T) { awkward.Check(t, relProperty, reference, reference) }
func FuzzRel(f *testing.F)         { awkward.Fuzz(f, relProperty, reference, reference) }

func TestRelClimbsToADirectory(t *testing.T) {
	isURL(t, url.MustParse("s://h/docs/a/b").Rel(url.MustParse("/docs/")), "../")
	isDead(t, url.MustParse("about:invalid").Rel(url.LinkPath("..")), url.ErrPath)
}
