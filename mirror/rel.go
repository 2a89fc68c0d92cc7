package mirror

import (
	"path"
	"strings"

	"stdurl.example/url"
)

// Dir returns the directory of a file from [LocalPath], or "" for a file at the
// mirror's root.
func Dir(file string) string { return file[:max(strings.LastIndexByte(file, '/'), 0)] }

// Rel returns the href that leads from a page in fromDir to toFile, both of
// them relative to the mirror's root. Each name is written by
// [url.PercentEncode], so the result needs no quoting in HTML or in CSS.
func Rel(fromDir, toFile string) string {
	from, to := cleanPath(fromDir), cleanPath(toFile)
	for from != "" { // Drop the directories that both begin with.
		dir, fromRest, _ := strings.Cut(from, "/")
		name, toRest, isDir := strings.Cut(to, "/")
		if !isDir || name != dir {
			break
		}
		from, to = fromRest, toRest
	}
	href := hrefEncoding.Encode(to)
	if from == "" {
		return href
	}
	return strings.Repeat("../", strings.Count(from, "/")+1) + href
}

var hrefEncoding = url.NewEncoding("-._~/")

// cleanPath gives a path one spelling: "docs/" and "/docs" are "docs", and "." is "".
func cleanPath(p string) string {
	if p = strings.TrimPrefix(path.Clean(p), "/"); p == "." {
		return ""
	}
	return p
}
