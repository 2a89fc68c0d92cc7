package dataurl

import (
	"strings"

	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/limit"
	"stdurl.example/url/internal/percent"
)

// parseHeader reads what stands between "data:" and the comma. Package mime is
// no help here: it refuses a whole type where browsers skip one parameter.
func parseHeader(header string) (d Data, isBase64 bool) {
	header = strings.Trim(asBrowsersEncode(header), " ")
	if i := strings.LastIndexByte(header, ';'); i >= 0 && strings.EqualFold(strings.TrimLeft(header[i+1:], " "), "base64") {
		header, isBase64 = header[:i], true
	}
	mediaType, rest, hasParams := strings.Cut(header, ";")
	if mediaType == "" && hasParams {
		mediaType = "text/plain"
	}
	mediaType = strings.TrimRight(mediaType, " ")
	if mainType, subtype, _ := strings.Cut(mediaType, "/"); !isToken(mainType) || !isToken(subtype) {
		return Data{Type: "text/plain", Params: map[string]string{"charset": "US-ASCII"}}, isBase64
	}
	return Data{Type: strings.ToLower(mediaType), Params: parseParams(rest)}, isBase64
}

// hasTooManyParams counts the pieces after each ";" that are not empty, without
// storing them. A final ";base64" is no parameter.
func hasTooManyParams(header string) bool {
	if len(header) <= limit.Params {
		return false
	}
	n := 0
	_, list, _ := strings.Cut(header, ";")
	for piece := range strings.SplitSeq(strings.TrimSuffix(list, ";base64"), ";") {
		if n += min(len(piece), 1); n > limit.Params {
			return true
		}
	}
	return false
}

// asBrowsersEncode returns a header as a browser sees it, having parsed the text as
// a URL first. That escapes controls and text outside ASCII and, after a "?", also
// spaces, double quotes, "<" and ">".
func asBrowsersEncode(header string) string {
	path, query, hasQuery := strings.Cut(header, "?")
	if !hasQuery {
		return opaquePathEncoding.Encode(path)
	}
	// A space just before the query is encoded, so that it cannot be trimmed.
	if trimmed, ok := strings.CutSuffix(path, " "); ok {
		path = trimmed + "%20"
	}
	return opaquePathEncoding.Encode(path) + "?" + queryEncoding.Encode(query)
}

// printable is the ASCII that a browser escapes in neither the path nor the query. It
// includes "%", even where no hex digits follow.
const printable = chars.Alpha + chars.Digit + "!$%&'()*+,-./:;=?@[\\]^_`{|}~"

var (
	opaquePathEncoding = percent.Keeping(printable + ` "<>`)
	queryEncoding      = percent.Keeping(printable)
)

// parseParams follows "parse a MIME type" in the MIME Sniffing standard: the
// first of a name wins, and a malformed parameter is skipped.
func parseParams(s string) (params map[string]string) {
	for s != "" {
		piece, rest, _ := strings.Cut(s, ";")
		name, value, _ := strings.Cut(piece, "=")
		quoted := strings.HasPrefix(value, `"`)
		if quoted {
			value, rest = unquote(s[len(name)+len(`="`):])
			_, rest, _ = strings.Cut(rest, ";")
		} else {
			value = strings.TrimRight(value, " ")
		}
		name = strings.ToLower(strings.TrimLeft(name, " "))
		if _, seen := params[name]; !seen && isToken(name) && (quoted || value != "") {
			if params == nil {
				params = map[string]string{}
			}
			params[name] = value
		}
		s = rest
	}
	return params
}

// unquote reads a quoted value from just after its opening quote, up to the closing one
// or the end. A "\" makes the next byte text.
func unquote(s string) (value, rest string) {
	var b strings.Builder
	for i := 0; i < len(s); i++ {
		if s[i] == '"' {
			return b.String(), s[i+1:]
		}
		if s[i] == '\\' && i+1 < len(s) {
			i++
		}
		b.WriteByte(s[i])
	}
	return b.String(), ""
}

// isToken reports whether s is a token of RFC 9110, as a type or a parameter's name has to
// be. It need not look for controls or other bytes that asBrowsersEncode has escaped.
func isToken(s string) bool {
	for i := range len(s) {
		switch s[i] {
		case ' ', '"', '(', ')', ',', '/', ':', ';', '<', '=', '>', '?', '@', '[', '\\', ']', '{', '}':
			return false
		}
	}
	return s != ""
}
