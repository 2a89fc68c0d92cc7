package mirror

import (
	"crypto/sha256"
	"encoding/base32"
	"strings"
	"unicode/utf8"

	"stdurl.example/url"
)

// Everything in this file is part of a stored format: see docs/mirror-layout.md.

const (
	maxName      = 255 // bytes in one name, which is the limit of the usual file systems
	maxExtension = 16  // letters and digits after the dot
	hashBytes    = 10  // 80 bits, which are 16 characters of base32
)

// A dotRule says whether a name may, or has to, have a dot in order to stay plain.
type dotRule int

const (
	dotsRefused dotRule = iota
	dotsAllowed
	dotRequired
)

// isPortableName reports whether a name can be used as it is on every disk, as "main.css"
// can and "Main.css" or "con" cannot. A plain name has no "~", so it never equals a
// hashed one.
func isPortableName(name string, rule dotRule) bool {
	if name == "" || len(name) > maxName || name[0] == '.' || name[len(name)-1] == '.' {
		return false
	}
	firstDot := len(name)
	for i := len(name) - 1; i >= 0; i-- {
		switch c := name[i]; {
		case 'a' <= c && c <= 'z', '0' <= c && c <= '9', c == '_', c == '-':
		case c == '.' && rule != dotsRefused:
			firstDot = i
		default:
			return false
		}
	}
	return (rule != dotRequired || firstDot < len(name)) && !isWindowsDevice(name[:firstDot])
}

// isWindowsDevice reports whether stem, the part of a name before its first dot, names
// a device. Windows cannot create a file called "con" or "con.txt".
func isWindowsDevice(stem string) bool {
	switch len(stem) {
	case len("con"):
		return stem == "con" || stem == "prn" || stem == "aux" || stem == "nul"
	case len("com1"):
		return (stem[:3] == "com" || stem[:3] == "lpt") && '0' <= stem[3] && stem[3] <= '9'
	}
	return false
}

// cutExtension cuts "a.min.JS" into "a.min" and ".js". An extension is a final dot with
// 1 to 16 ASCII letters or digits, and a name without one is all stem.
func cutExtension(name string) (stem, ext string) {
	stem = strings.TrimRightFunc(name, isAlphanumeric)
	if n := len(name) - len(stem); n == 0 || n > maxExtension || !strings.HasSuffix(stem, ".") {
		return name, ""
	}
	return stem[:len(stem)-1], strings.ToLower(name[len(stem)-1:])
}

func isAlphanumeric(r rune) bool {
	return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9'
}

// A role goes into a hash, so that a file and a directory, or a host and a
// segment, never get the same name.
type role string

const (
	hostRole  role = "host:"
	dirRole   role = "dir:"
	pageRole  role = "page:"
	assetRole role = "asset:"
)

// hashEncoding has only lower case, so two hashes stay apart on a disk that ignores case.
var hashEncoding = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567")

// hashSuffix returns "~" and the hash of a text in a role.
func hashSuffix(r role, text string) string {
	sum := sha256.Sum256([]byte(string(r) + text))
	return "~" + hashEncoding.EncodeToString(sum[:hashBytes])
}

// appendHashedName appends a name of at most size bytes, such as "Talk_Main~HASH" for the
// encoded text "Talk:Main". It is as much of the decoded text as fits before the suffix,
// with "_" for each character that some disk refuses.
func appendHashedName(out []byte, text, suffix string, size int) []byte {
	start, room := len(out), size-len(suffix)
	// An escape has three bytes, so this much text fills any name. If the cut falls
	// inside an escape, the error does not matter, as all before it is decoded.
	var stack [3 * maxName]byte
	decoded, _ := url.UnreservedEncoding.AppendDecode(stack[:0], text[:min(len(text), len(stack))])
	pastFirstDot := false
	for _, r := range string(decoded) {
		if r == '.' && !pastFirstDot {
			// "nul.a" would still be a device after the hash is added, and "nul_a" is not.
			if pastFirstDot = true; isWindowsDevice(strings.ToLower(string(out[start:]))) {
				r, pastFirstDot = '_', false
			}
		}
		if !isAlphanumeric(r) && !strings.ContainsRune("-_.,=+@()", r) && !isPortableLetter(r) {
			r = '_'
		}
		if len(out)-start+utf8.RuneLen(r) > room {
			break
		}
		out = utf8.AppendRune(out, r)
	}
	if len(out) == start {
		out = append(out, '_') // Names that begin with "~" are left for the crawler's own files.
	}
	return append(out, suffix...)
}
