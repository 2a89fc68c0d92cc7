package dataurl

import (
	"bytes"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"io"
	"strings"

	"stdurl.example/url"
)

// Browsers delete these from a URL before they read it, even within an escape.
const breaks = "\t\n\r"

func isSpaceOrControl(r rune) bool { return r <= ' ' }

func withoutBreaks(s string) string {
	for i := range len(breaks) {
		s = strings.ReplaceAll(s, breaks[i:i+1], "")
	}
	return s
}

// decodePercent decodes the escapes in body, and keeps a stray "%". It goes line
// by line, so as to need no copy without the breaks.
func decodePercent(body string) []byte {
	const strayShare = 64 // room for some strays, each counted as an escape here
	decoded := make([]byte, 0, max(len(body)-2*strings.Count(body, "%"), 0)+len(body)/strayShare)
	for start, end := 0, -1; start < len(body); {
		if end < start {
			end = start + lineLength(body[start:])
		}
		var err error
		decoded, err = url.UnreservedEncoding.AppendDecode(decoded, body[start:end])
		if fault, ok := errors.AsType[*url.ParseError](err); ok {
			c, size := brokenEscape(body[start+fault.Offset:])
			decoded, start = append(decoded, c), start+fault.Offset+size
		} else {
			start = end + 1
		}
	}
	return decoded
}

func lineLength(s string) int {
	if i := strings.IndexAny(s, breaks); i >= 0 {
		return i
	}
	return len(s)
}

// brokenEscape reads an escape with breaks inside, or else just its "%".
func brokenEscape(s string) (c byte, size int) {
	var digits [2]byte
	rest := s[len("%"):]
	for i := range digits {
		if rest = strings.TrimLeft(rest, breaks); rest != "" {
			digits[i], rest = rest[0], rest[1:]
		}
	}
	var value [1]byte
	if _, err := hex.Decode(value[:], digits[:]); err != nil {
		return '%', len("%")
	}
	return value[0], len(s) - len(rest)
}

// decodeBase64 is the Infra standard's forgiving-base64 decode, after escapes.
func decodeBase64(body string) (decoded []byte, ok bool) {
	decoded = make([]byte, 0, base64.RawStdEncoding.DecodedLen(len(body)))
	// The compiler does not copy bytes that are only read.
	if decoded, ok := appendLastGroups(decoded, []byte(body)); ok {
		return decoded, true
	}
	// There are spaces or escapes, or a fault. Tidy a chunk at a time.
	r := url.UnreservedEncoding.NewDecoder(&dropper{strings.NewReader(body), breaks})
	r = &dropper{r, breaks + " \f"}
	chunk := make([]byte, min(len(body), 4096)+group+1)
	for held := 0; ; {
		n, err := io.ReadFull(r, chunk[held:])
		if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			return appendLastGroups(decoded, chunk[:held+n])
		}
		if err != nil {
			return nil, false
		}
		// Hold back the last group, as only it can have padding.
		whole := (len(chunk) - 1) / group * group
		if decoded, err = base64.RawStdEncoding.AppendDecode(decoded, chunk[:whole]); err != nil {
			return nil, false
		}
		held = copy(chunk, chunk[whole:])
	}
}

const group = 4

func appendLastGroups(dst, text []byte) ([]byte, bool) {
	encoding := base64.RawStdEncoding
	if bytes.HasSuffix(text, []byte("=")) {
		encoding = base64.StdEncoding
	}
	dst, err := encoding.AppendDecode(dst, text)
	return dst, err == nil
}

// A dropper is a reader without some bytes, all of them spaces or controls.
type dropper struct {
	r    io.Reader
	drop string
}

func (d *dropper) Read(p []byte) (kept int, err error) {
	n, err := d.r.Read(p)
	for _, c := range p[:n] {
		if c > ' ' || strings.IndexByte(d.drop, c) < 0 {
			p[kept] = c
			kept++
		}
	}
	return kept, err
}

// base64Fault returns the offset of the first byte that base64 cannot hold, or
// else of the padding or the end, where the groups do not add up.
func base64Fault(body string) int {
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/ \f" + breaks
	for rest := body; ; rest = rest[len("%XX"):] {
		rest = strings.TrimLeft(rest, alphabet)
		c, err := url.PercentDecode(rest[:min(len(rest), len("%XX"))])
		if err != nil || len(c) != 1 || !strings.Contains(alphabet, c) {
			return len(body) - len(rest)
		}
	}
}
