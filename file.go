package url

import (
	"runtime"
	"strings"

	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/limit"
	"stdurl.example/url/internal/percent"
)

// A pathStyle is a system's rules for file paths.
type pathStyle bool

const (
	unixStyle    pathStyle = false
	windowsStyle pathStyle = true
	localStyle   pathStyle = runtime.GOOS == "windows"
)

var pathEncoding = percent.Keeping(chars.PChar + "/")

// FromFilePath returns the file URL (RFC 8089) of an absolute path of this
// system. On Windows, that is a path with a drive or a UNC path. It does not
// clean the path, or look at the disk.
func FromFilePath(path string) (URL, error) { return fromFilePath(path, localStyle) }

// FilePath returns the absolute path on this system that a file URL names. It
// ignores the query and the fragment.
//
// It refuses an encoded separator or NUL, user info, and a port. A host other
// than localhost is a UNC server on Windows, and is refused elsewhere. Dot
// segments stay, so check the result before you open a path from a stranger.
func (u URL) FilePath() (string, error) { return u.filePath(localStyle) }

const (
	reasonNotAbsolute = "the file path is not absolute, and has to begin at a root, a drive or a share"
	reasonNUL         = "a file path cannot hold a NUL byte; remove it"
)

func fromFilePath(path string, style pathStyle) (URL, error) {
	if limit.Exceeded(len(path)) {
		return URL{}, tooLongError()
	}
	if i := strings.IndexByte(path, 0); i >= 0 {
		return URL{}, pathError(i, reasonNUL)
	}
	server, absolute := "", isRooted(path)
	if style == windowsStyle {
		server, path, absolute = splitWindowsPath(strings.ReplaceAll(path, `\`, "/"))
	}
	if !absolute {
		return URL{}, pathError(-1, reasonNotAbsolute)
	}
	var w writer
	w.open()
	w.Write("file://")
	w.Encode(userinfoEncoding, server) // it keeps the bytes that a host can hold
	pathStart := w.Len()
	w.Encode(pathEncoding, path)
	return w.url(offsetsAt(len("file:"), pathStart, w.Len(), w.Len())).orError()
}

// splitWindowsPath returns the host and the path of a URL, not encoded, for a
// Windows path that is written with slashes.
func splitWindowsPath(path string) (server, rest string, absolute bool) {
	if long, ok := strings.CutPrefix(path, "//?/"); ok {
		if path = long; len(long) >= 4 && strings.EqualFold(long[:4], "UNC/") {
			path = "//" + long[4:]
		}
	}
	if hasDrive(path) && len(path) > len("C:") {
		return "", "/" + path, true
	}
	if !isUNC(path) {
		return "", "", false
	}
	server, _, _ = strings.Cut(path[len("//"):], "/")
	if isLocalhost(server) {
		return "", path, true // as a host it would mean "no server"; RFC 8089 E.3.2
	}
	return server, path[len("//")+len(server):], true
}

// hasDrive reports whether the first segment of path is a drive, such as "C:".
func hasDrive(path string) bool {
	return len(path) >= 2 && chars.IsAlpha(path[0]) && path[1] == ':' && (len(path) == 2 || path[2] == '/')
}

// isUNC reports whether path names a server and a share. The servers "." and
// "?" are Windows's devices, and do not count.
func isUNC(path string) bool {
	rest, ok := strings.CutPrefix(path, "//")
	server, share, _ := strings.Cut(rest, "/")
	return ok && strings.Trim(server, ".?") != "" && share != "" && !isRooted(share)
}

func (u URL) filePath(style pathStyle) (string, error) {
	if u.dead() {
		return "", u.Err()
	}
	if err := u.checkFileURL(style); err != nil {
		return "", err
	}
	raw := u.unguardedPath()
	if u.Host() != "" && !isLocalhost(u.Host()) {
		raw = u.text[u.schemeEnd():u.pathEnd()]
	}
	path := decodeBytes(raw)
	if style == windowsStyle {
		return asError(windowsPath(path, isLocalhost(u.Host())))
	}
	if !isRooted(path) {
		return "", pathError(-1, reasonNotAbsolute)
	}
	return path, nil
}

// windowsPath returns the Windows path for the decoded path of a file URL. It also reads
// the old forms of RFC 8089 appendix E: "/c|/a" for a drive, and "///host/share".
func windowsPath(path string, onLocalhost bool) (string, *ParseError) {
	drivePath := strings.TrimPrefix(path, "/")
	drive, rest, _ := strings.Cut(drivePath, "/")
	if hasDrive(strings.Replace(drive, "|", ":", 1)) {
		return drive[:1] + `:\` + strings.ReplaceAll(rest, "/", `\`), nil
	}
	if isUNC(drivePath) {
		path = drivePath
	}
	switch {
	case !isUNC(path):
		return "", pathError(-1, reasonNotAbsolute)
	case onLocalhost:
		return "", pathError(-1, "the host is localhost, but the path names a server; give one of the two")
	}
	return strings.ReplaceAll(path, "/", `\`), nil
}

func (u URL) checkFileURL(style pathStyle) *ParseError {
	a, start := u.Authority(), u.schemeEnd()+len("//")
	switch host := a.Host(); {
	case !u.SchemeIs("file"):
		return newError(ErrScheme, PartScheme, -1, "the URL names no file; its scheme has to be file")
	case a.HasUserinfo():
		return newError(ErrHost, PartUserinfo, start, "a file URL cannot have user info; remove it")
	case a.portText() != "":
		return newError(ErrPort, PartPort, start+a.hostEnd+len(":"), "a file URL cannot have a port; remove it")
	case host != "" && !isLocalhost(host) && (style == unixStyle || isIPLiteral(host)):
		return hostError(start, "the file is on another host, which has no path on this system")
	}
	text := u.text[:u.pathEnd()]
	for i := percent.Next(text, 0); i < len(text); i = percent.Next(text, i+percent.Size) {
		switch c := percent.Escaped(text, i); {
		case c != 0 && c != '/' && (c != '\\' || style == unixStyle):
		case i < u.pathStart():
			return hostError(i, "a server's name cannot hold a separator or NUL; remove the escape")
		case c == 0:
			return pathError(i, reasonNUL)
		default:
			return pathError(i, "a file's name cannot hold a separator; remove the escape")
		}
	}
	return nil
}
