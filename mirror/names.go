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
	maxName      = 255
	maxExtension = 16
	hashBytes    = 10
)

// A dotRule says whether a plain name has dots inside.
type dotRule int

const (
	noDots dotRule = iota
	anyDots
	someDots
)

// isPlain reports whether a name is the same file on every disk as it stands.
// A plain name has no "~", so it never equals a hashed one.
func isPlain(name string, rule dotRule) bool {
	if name == "" || len(name) > maxName || name[0] == '.' || name[len(name)-1] == '.' {
		return false
	}
	stem := len(name)
	for i := len(name) - 1; i >= 0; i-- {
		switch c := name[i]; {
		case 'a' <= c && c <= 'z', '0' <= c && c <= '9', c == '_', c == '-':
		case c == '.' && rule != noDots:
			stem = i
		default:
			return false
		}
	}
	return (rule != someDots || stem < len(name)) && !isDevice(name[:stem])
}

// isDevice reports whether Windows takes a name that has this before its first
// dot for a device.
func isDevice(stem string) bool {
	switch len(stem) {
	case len("con"):
		return stem == "con" || stem == "prn" || stem == "aux" || stem == "nul"
	case len("com1"):
		return (stem[:3] == "com" || stem[:3] == "lpt") && '0' <= stem[3] && stem[3] <= '9'
	}
	return false
}

// cutExtension cuts off an ordinary extension, and gives it in lower case.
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

// One case only, for disks that ignore it.
var hashEncoding = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567")

func hash(r role, text string) string {
	sum := sha256.Sum256([]byte(string(r) + text))
	return "~" + hashEncoding.EncodeToString(sum[:hashBytes])
}

// appendHashed appends a name of at most size bytes: what can be kept of an
// encoded text, and then a suffix that begins with a hash.
func appendHashed(out []byte, text, suffix string, size int) []byte {
	start, room := len(out), size-len(suffix)
	// A cut may fall inside an escape; what comes before it is enough.
	var stack [3 * maxName]byte
	decoded, _ := url.UnreservedEncoding.AppendDecode(stack[:0], text[:min(len(text), len(stack))])
	pastFirstDot := false
	for _, r := range string(decoded) {
		if r == '.' && !pastFirstDot {
			if pastFirstDot = true; isDevice(strings.ToLower(string(out[start:]))) {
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
		out = append(out, '_') // a name that begins with "~" is the caller's
	}
	return append(out, suffix...)
}
