package dataurl

import (
	"bytes"
	"encoding/base64"
	"errors"
	"io"
	"strings"

	"stdurl.example/url"
	"stdurl.example/url/internal/percent"
	"stdurl.example/url/internal/trim"
)

// decodePercent decodes the escapes in body, and keeps a stray "%".
func decodePercent(body string) (decoded []byte) {
	if !trim.HasBreaks(body) {
		decoded = make([]byte, 0, max(len(body)-2*strings.Count(body, "%"), 0))
		decoded, _ = percent.AppendDecoded(decoded, body, percent.PlusIsPlus, percent.KeepStrays)
		return decoded
	}
	// Decoding never lengthens, so it can overwrite the copy that it reads.
	joined := trim.AppendWithoutBreaks(make([]byte, 0, len(body)), body)
	decoded, _ = percent.AppendDecoded(joined[:0], joined, percent.PlusIsPlus, percent.KeepStrays)
	return decoded
}

// decodeBase64 is the Infra standard's forgiving-base64 decode, after escapes.
func decodeBase64(body string) (decoded []byte, ok bool) {
	decoded = make([]byte, 0, base64.RawStdEncoding.DecodedLen(len(body)))
	// The compiler does not copy bytes that are only read.
	if decoded, ok := appendLastGroups(decoded, []byte(body)); ok {
		return decoded, true
	}
	// There are spaces or escapes, or a fault. Tidy a chunk at a time.
	r := url.UnreservedEncoding.NewDecoder(&dropper{strings.NewReader(body), trim.Breaks})
	r = &dropper{r, trim.Breaks + " \f"}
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
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/ \f" + trim.Breaks
	for rest := body; ; rest = rest[len("%XX"):] {
		rest = strings.TrimLeft(rest, alphabet)
		c, err := url.PercentDecode(rest[:min(len(rest), len("%XX"))])
		if err != nil || len(c) != 1 || !strings.Contains(alphabet, c) {
			return len(body) - len(rest)
		}
	}
}
