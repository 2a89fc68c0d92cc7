package mirror

import (
	"cmp"
	"strings"

	"stdurl.example/url"
)

// DefaultReserved is the directory, below the mirror's root, that holds assets.
// Names in it that begin with "~" are free for the crawler's own state.
const DefaultReserved = "_kage"

// A Kind says what a crawler does with a resource.
type Kind int

// The kinds of resource.
const (
	Page  Kind = iota // HTML, which gets its links rewritten
	Asset             // anything else, such as an image or a style sheet
)

const (
	indexFile = "index.html"
	// maxPath is the most bytes of a path below the mirror's root.
	maxPath = 768
	// hashedFileRoom is how much of maxPath is kept free for a hashed file's name.
	// Directories that would reach into it are left out.
	hashedFileRoom = 64
	// maxQueryShown is how many bytes of a query a file's name repeats.
	maxQueryShown = 48
)

// LocalPath returns the file for u, relative to the mirror's root and with "/" between
// names. seedHost is the host and port where the crawl began, as
// seed.Authority().HostPort() gives them. reserved names the directory for assets; unless
// it is one name made of a-z, 0-9, "_" and "-", [DefaultReserved] is used.
//
// The page /docs is docs/index.html, and so are /docs/ and /docs/index.html. The
// asset https://cdn.io/x.css is _kage/cdn.io/x.css. The scheme does not count.
// Other than that, two URLs never share a file, even on a disk that ignores
// case, and no file is where another needs a directory. Every name can be
// created on Linux, macOS and Windows, and the path has at most 768 bytes.
//
// A name that cannot stay as it is gets a hash after its readable part. The
// layout is stable, and docs/mirror-layout.md defines it.
func LocalPath(seedHost string, u url.URL, kind Kind, reserved string) string {
	return localPath(seedHost, u, kind, "", reserved)
}

// AssetPath is [LocalPath] for an asset whose file has to end in ext, such as ".css".
// A file server picks a file's content type by its extension, and a browser ignores
// a style sheet of the wrong type, which is what /style.php?v=2 would be.
//
// If the file from LocalPath ends in ext, AssetPath returns that file. Otherwise it
// gives the asset a hashed name that does, such as style_v=2~HASH.css. The case of
// ext does not count, and one that is not a dot and 1 to 16 ASCII letters or digits
// is ignored. What LocalPath promises of files and names holds among the results of
// both functions, and these names are as stable.
func AssetPath(u url.URL, ext, reserved string) string {
	stem, ext := cutExtension(ext)
	if stem != "" {
		ext = ""
	}
	return localPath("", u, Asset, ext, reserved)
}

// localPath returns the file for u. If ext is not empty, the file ends in it.
func localPath(seedHost string, u url.URL, kind Kind, ext, reserved string) string {
	if !isPortableName(reserved, dotsRefused) {
		reserved = DefaultReserved
	}
	u = canonical(u).WithoutUserinfo()
	host := u.Authority().HostPort()
	var stack [maxPath]byte
	out := stack[:0]

	dirs, file, dirRule := u.Path(), indexFile, dotsAllowed
	if kind == Page {
		dirs = pagePath(u)
		if host != seedHost && host != strings.ToLower(seedHost) {
			out = appendDir(out, hostRole, host, false)
		}
	} else {
		// The plain name of an asset's file has a dot and that of a directory has none,
		// so the file for /img is never where /img/a.png needs a directory.
		slash := strings.LastIndexByte(dirs, '/')
		dirs, file, dirRule = dirs[:max(slash, 0)], dirs[slash+1:], dotsRefused
		out = append(append(out, reserved...), '/')
		out = appendDir(out, hostRole, host, isPortableName(host, dotsAllowed))
	}

	keptDirsEnd := len(out) // where the directories end if the file has to be hashed
	for rest, more := strings.TrimPrefix(dirs, "/"), dirs != ""; more && len(out) < maxPath; {
		var segment string
		segment, rest, more = strings.Cut(rest, "/")
		// These two names belong to a page's file and to the directory of the assets.
		isTaken := segment == indexFile || len(out) == 0 && segment == reserved
		if out = appendDir(out, dirRole, segment, !isTaken && isPortableName(segment, dirRule)); len(out) <= maxPath-hashedFileRoom {
			keptDirsEnd = len(out)
		}
	}
	if u.HasAuthority() && !u.HasQuery() && len(out)+len(file) <= maxPath && isPortableName(file, dotRequired) && strings.HasSuffix(file, ext) {
		return string(append(out, file...))
	}
	if kind == Page && keptDirsEnd < len(out) {
		// The page has lost its own directory, so its file takes that name.
		file = dirs[strings.LastIndexByte(dirs, '/')+1:] + ".html"
	}
	return string(appendHashedFile(out[:keptDirsEnd], u, kind, file, ext))
}

// pagePath returns "/docs" for each of /docs, /docs/ and /docs/index.html, which are one page.
func pagePath(u url.URL) string {
	if path, isIndex := strings.CutSuffix(u.Path(), "/"+indexFile); isIndex {
		return path
	}
	return strings.TrimSuffix(u.Path(), "/")
}

// appendDir appends the directory for a host or a segment, and a "/".
func appendDir(out []byte, r role, text string, staysPlain bool) []byte {
	if staysPlain {
		return append(append(out, text...), '/')
	}
	return append(appendHashedName(out, text, hashSuffix(r, text), maxName), '/')
}

// appendHashedFile appends a name such as "main_v=2~HASH.css". The hash is of all of u,
// so it also tells apart URLs that differ only in directories that were left out.
// An ext that is not empty replaces the file's own extension.
func appendHashedFile(out []byte, u url.URL, kind Kind, file, ext string) []byte {
	r, path, query := assetRole, u.Path(), ""
	if kind == Page {
		r, path = pageRole, pagePath(u)
	}
	stem, ownExt := cutExtension(file)
	if file == "" {
		stem = "index"
	}
	if u.HasQuery() {
		query = "?" + u.Query()
		stem += query[:min(len(query), maxQueryShown)]
	}
	if u.HasAuthority() {
		path = "//" + u.Authority().String() + path
	}
	return appendHashedName(out, stem, hashSuffix(r, path+query)+cmp.Or(ext, ownExt), min(maxName, maxPath-len(out)))
}
