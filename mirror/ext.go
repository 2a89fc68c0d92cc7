package mirror

import (
	"strings"

	"stdurl.example/url"
)

// Ext returns the extension of the last segment of u's path, in lower case and
// with its dot, or "" if there is none. It stays encoded, so it never holds a
// separator. What follows a ";", such as a session's ID, does not count.
func Ext(u url.URL) string {
	path := canonical(u).Path()
	name, _, _ := strings.Cut(path[strings.LastIndexByte(path, '/')+1:], ";")
	if i := strings.LastIndexByte(name, '.'); i >= 0 && i+1 < len(name) {
		return strings.ToLower(name[i:])
	}
	return ""
}

// LikelyPage reports whether a link to u is likely to lead to a page. It is
// false for the usual extensions of archives, documents, media, fonts, scripts,
// styles and data.
func LikelyPage(u url.URL) bool {
	switch Ext(u) {
	case ".7z", ".apk", ".bin", ".br", ".bz2", ".deb", ".dmg", ".exe", ".gz", ".img", ".iso", ".jar", ".msi", ".pkg",
		".rar", ".rpm", ".tar", ".tgz", ".whl", ".xz", ".zip", ".zst",

		".doc", ".docx", ".epub", ".mobi", ".odp", ".ods", ".odt", ".pdf", ".ppt", ".pptx", ".ps", ".rtf", ".txt",
		".xls", ".xlsx",

		".apng", ".avif", ".bmp", ".gif", ".heic", ".ico", ".jpeg", ".jpg", ".jxl", ".png", ".psd", ".svg", ".tif",
		".tiff", ".webp",

		".aac", ".flac", ".m4a", ".mid", ".mp3", ".oga", ".ogg", ".opus", ".wav", ".wma",
		".avi", ".flv", ".m3u8", ".m4v", ".mkv", ".mov", ".mp4", ".mpeg", ".mpg", ".ogv", ".swf", ".vtt", ".webm", ".wmv",

		".eot", ".otf", ".ttc", ".ttf", ".woff", ".woff2",

		".cjs", ".css", ".js", ".map", ".mjs", ".wasm",

		".atom", ".csv", ".ics", ".json", ".jsonl", ".parquet", ".rss", ".sql", ".sqlite", ".toml", ".tsv",
		".webmanifest", ".xml", ".yaml", ".yml":
		return false
	}
	return true
}
