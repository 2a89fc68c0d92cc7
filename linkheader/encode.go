package linkheader

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"stdurl.example/url"
	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/limit"
	"stdurl.example/url/internal/percent"
)

var (
	errBadRel       = errors.New("its Rel has to be one relation type, a name or a URI in ASCII; for several, write a Link for each")
	errBadKey       = errors.New(`a key has to be a token of HTTP, such as "title", that does not end in "*"`)
	errRepeatedKey  = errors.New("it may have only one each of title, type and media, and rel belongs in Rel")
	errBadValue     = errors.New("a value has to be UTF-8 without control characters")
	errBareExtended = errors.New("a key cannot be both Bare and have a value outside ASCII")
)

// extendedEncoding keeps the attr-char of RFC 8187 §3.2.1.
var extendedEncoding = percent.Keeping(chars.Alpha + chars.Digit + "!#$&+-.^_`|~")

// Encode returns the value of a Link header, such as
//
//	</items?page=2>; rel="next"; title="More", </items?page=9>; rel="last"
//
// It quotes every value, and writes one that is not ASCII as an extended parameter (RFC
// 8187). For an empty list, it returns "". [Parse] with the zero base reads the result
// back as the same links, with relation types and keys in lower case.
//
// What could not be read back is an error that wraps [ErrSyntax]:
//
//   - a Rel that is not one name or URI in ASCII, such as "" or "next last";
//   - a key that is rel, is not a token of HTTP, or ends in "*";
//   - a second title, type or media;
//   - a value with a control character or with bytes that are not UTF-8;
//   - a Bare key that the link also has with a value outside ASCII;
//   - more than 1,000,000 parameters.
//
// For the dead link, the error wraps [url.URL.Err].
func (l Links) Encode() (string, error) {
	var b percent.Buffer
	for i, link := range l {
		if err := link.URL.Err(); err != nil {
			return "", fmt.Errorf("the URL of link %d for a Link header: %w", i+1, err)
		}
		if i > 0 {
			b.Write(", ")
		}
		if err := writeLink(&b, link); err != nil {
			return "", fmt.Errorf("%w: link %d: %w", ErrSyntax, i+1, err)
		}
	}
	return b.String(), nil
}

func writeLink(b *percent.Buffer, link Link) error {
	if !isRelationType(link.Rel) {
		return errBadRel
	}
	if len(link.Params) > limit.Params {
		return errTooManyParams
	}
	b.Byte('<')
	b.Write(link.URL.String())
	b.Write(">; rel=")
	writeQuoted(b, link.Rel)

	extended, seen := extendedKeys(link.Params), singleKeys{rel: true}
	for _, p := range link.Params {
		key, isBare := toLower(p.Key), p.Bare && p.Value == ""
		switch {
		case !isPlainKey(key):
			return errBadKey
		case seen.isRepeat(key):
			return errRepeatedKey
		case !utf8.ValidString(p.Value) || strings.ContainsFunc(p.Value, unicode.IsControl):
			return errBadValue
		case isBare && extended[key]:
			return errBareExtended
		}
		b.Write("; ")
		b.Write(p.Key)
		if extended[key] {
			b.Write("*=UTF-8''")
			b.Encode(extendedEncoding, p.Value)
		} else if !isBare {
			b.Byte('=')
			writeQuoted(b, p.Value)
		}
	}
	return nil
}

// extendedKeys returns, in lower case, the keys that have a value outside ASCII. Their
// other values have to be extended too, as a reader drops a plain k beside a k*.
func extendedKeys(params url.Params) (keys map[string]bool) {
	for _, p := range params {
		if chars.IsASCII(p.Value) {
			continue
		}
		if keys == nil {
			keys = map[string]bool{}
		}
		keys[toLower(p.Key)] = true
	}
	return keys
}

// writeQuoted writes a quoted-string.
func writeQuoted(b *percent.Buffer, text string) {
	b.Byte('"')
	for i := range len(text) {
		if !quotedChars.Has(text[i]) {
			b.Byte('\\')
		}
		b.Byte(text[i])
	}
	b.Byte('"')
}
