// Package dataurl reads and writes data: URLs (RFC 2397).
//
// [Parse] reads them as browsers do, by the Fetch standard. [Data.URL] writes
// only what reads back the same.
package dataurl

import (
	"encoding/base64"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"stdurl.example/url"
	"stdurl.example/url/internal/limit"
	"stdurl.example/url/internal/trim"
)

// Data is the content of a data: URL.
type Data struct {
	Type   string            // such as "text/plain", in lower case
	Params map[string]string // with keys in lower case; nil if there are none
	Bytes  []byte
}

// An Encoding is a way to write the body of a data: URL.
type Encoding int

// The encodings for [Data.URL].
const (
	Auto    Encoding = iota // Percent for text/*, and Base64 for the rest
	Percent                 // by url.PercentEncode
	Base64
)

// ErrInvalid is wrapped by every error of this package. None quotes its input.
var ErrInvalid = errors.New("invalid data URL")

var errTooLong = fmt.Errorf("%w: %w: the limit is 1 GiB", ErrInvalid, url.ErrTooLong)

var errTooManyParams = fmt.Errorf("%w: %w: the limit is 1,000,000 parameters", ErrInvalid, url.ErrTooLong)

func invalid(reason string) error { return fmt.Errorf("%w: %s", ErrInvalid, reason) }

func invalidAt(offset int, reason string) error {
	return fmt.Errorf("%w: column %d: %s", ErrInvalid, offset+1, reason)
}

// FromText returns s as text/plain in UTF-8.
func FromText(s string) Data {
	return Data{Type: "text/plain", Params: map[string]string{"charset": "utf-8"}, Bytes: []byte(s)}
}

// Parse reads a data: URL, with or without its "data:".
//
// Like a browser, it takes any letter case, raw spaces, a stray "%", and base64
// with spaces or without padding. A "?" or a "+" is part of the body, and a "#"
// ends it. A header that begins with ";" has the type text/plain, and an empty
// or malformed one is text/plain;charset=US-ASCII.
func Parse(s string) (Data, error) {
	if limit.Exceeded(len(s)) {
		return Data{}, errTooLong
	}
	text, start := trim.Browser(s)
	text, _, _ = strings.Cut(text, "#")
	end := start + len(text)
	header, body, hasBody := strings.Cut(text, ",")
	if hasTooManyParams(header) {
		return Data{}, errTooManyParams
	}
	header, err := withoutScheme(trim.WithoutBreaks(header))
	if err != nil {
		return Data{}, err
	}
	if !hasBody {
		return Data{}, invalidAt(end, "the header has to end in a comma, even before an empty body")
	}
	d, isBase64 := parseHeader(header)
	if !isBase64 {
		d.Bytes = decodePercent(body)
		return d, nil
	}
	var ok bool
	if d.Bytes, ok = decodeBase64(body); !ok {
		return Data{}, invalidAt(end-len(body)+base64FaultOffset(body),
			"the body is not base64, which has letters, digits, + and / in groups of four, and = only to fill the last")
	}
	return d, nil
}

// withoutScheme removes "data:" and refuses any other scheme. A colon that ends no
// scheme, as in "text/plain;a=b:c", stays.
func withoutScheme(header string) (string, error) {
	scheme, rest, found := strings.Cut(header, ":")
	if !found {
		return header, nil
	}
	if strings.EqualFold(scheme, "data") {
		return rest, nil
	}
	if _, err := url.CheckScheme(scheme); err == nil {
		return "", invalidAt(0, "the scheme has to be data")
	}
	return header, nil
}

// URL returns d as a data: URL, with its parameters sorted. An empty Type is written as
// application/octet-stream. It is an error if the type or a parameter would not read back
// the same, as with upper case in a name or a comma in a value.
func (d Data) URL(e Encoding) (url.URL, error) {
	if d.Type == "" {
		d.Type = "application/octet-stream"
	}
	switch {
	case e < Auto || e > Base64:
		return url.URL{}, invalid("the encoding has to be Auto, Percent or Base64")
	case len(d.Params) > limit.Params:
		return url.URL{}, errTooManyParams
	case e == Auto && !strings.HasPrefix(d.Type, "text/"):
		e = Base64
	}
	prefix, err := d.prefix(e == Base64)
	if err != nil {
		return url.URL{}, err
	}
	var text string
	switch size := int64(len(d.Bytes)); {
	case e == Base64 && int64(len(prefix))+(size+2)/3*4 <= limit.Text:
		text = string(base64.StdEncoding.AppendEncode([]byte(prefix), d.Bytes))
	case e != Base64 && int64(len(prefix))+size <= limit.Text:
		text = prefix + url.PercentEncode(string(d.Bytes))
	default:
		return url.URL{}, errTooLong
	}
	u, err := url.Parse(text)
	if err != nil {
		return url.URL{}, fmt.Errorf("%w: %w", ErrInvalid, err)
	}
	return u, nil
}

// prefix returns the URL up to its body, such as "data:image/png;base64,".
func (d Data) prefix(isBase64 bool) (string, error) {
	keys := make([]string, 0, len(d.Params))
	for key := range d.Params {
		keys = append(keys, key)
	}
	slices.Sort(keys)
	text := append(append(make([]byte, 0, 64), "data:"...), d.Type...)
	for _, key := range keys {
		text = append(append(text, ';'), key...)
		text = append(append(text, '='), d.Params[key]...)
	}
	if isBase64 {
		text = append(text, ";base64"...)
	}
	prefix := string(append(text, ','))

	// A header is never percent-decoded, so an escape cannot protect a value. The only
	// way to know that it is sound is to read it back.
	header := prefix[len("data:"):len(text)]
	switch readBack, _ := parseHeader(header); {
	case readBack.Type != d.Type:
		return "", invalid("the type has to be in lower case and without parameters, such as image/png")
	case !maps.Equal(readBack.Params, d.Params) || strings.ContainsAny(header, ",#"):
		return "", invalid("a parameter would not read back; its name has to be in lower case, and its value plain and not empty")
	}
	return prefix, nil
}
