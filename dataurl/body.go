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

// decodeBase64 decodes the escapes in body and then its base64, in which browsers allow
// white space and missing padding ("forgiving-base64 decode" in the Infra standard).
func decodeBase64(body string) (decoded []byte, ok bool) {
	decoded = make([]byte, 0, base64.RawStdEncoding.DecodedLen(len(body)))
	// Most bodies are plain base64. The conversion to bytes makes no copy, as the
	// compiler sees that they are only read.
	if decoded, ok := appendFinalGroups(decoded, []byte(body)); ok {
		return decoded, true
	}
	// The body has spaces, escapes or a fault. It is read in chunks, so that a large one
	// is not copied. Line breaks go first, since one may stand inside an escape.
	r := url.UnreservedEncoding.NewDecoder(&skippingReader{strings.NewReader(body), trim.Breaks})
	r = &skippingReader{r, trim.Breaks + " \f"}
	chunk := make([]byte, min(len(body), 4096)+groupSize+1)
	for heldBack := 0; ; {
		n, err := io.ReadFull(r, chunk[heldBack:])
		if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			return appendFinalGroups(decoded, chunk[:heldBack+n])
		}
		if err != nil {
			return nil, false
		}
		// Hold back the last group, as only it can have padding.
		whole := (len(chunk) - 1) / groupSize * groupSize
		if decoded, err = base64.RawStdEncoding.AppendDecode(decoded, chunk[:whole]); err != nil {
			return nil, false
		}
		heldBack = copy(chunk, chunk[whole:])
	}
}

// Base64 writes each three bytes as a group of four characters.
const groupSize = 4

// appendFinalGroups decodes base64 that ends the body, and so may be padded or cut short.
func appendFinalGroups(dst, text []byte) ([]byte, bool) {
	encoding := base64.RawStdEncoding
	if bytes.HasSuffix(text, []byte("=")) {
		encoding = base64.StdEncoding
	}
	dst, err := encoding.AppendDecode(dst, text)
	return dst, err == nil
}

// A skippingReader reads from r, and leaves out the bytes in skip. Those have to be
// spaces or control characters.
type skippingReader struct {
	r    io.Reader
	skip string
}

func (s *skippingReader) Read(p []byte) (kept int, err error) {
	n, err := s.r.Read(p)
	for _, c := range p[:n] {
		if c > ' ' || strings.IndexByte(s.skip, c) < 0 {
			p[kept] = c
			kept++
		}
	}
	return kept, err
}

// base64FaultOffset returns where an error about a body that is not base64 points: at the
// first byte or escape outside the alphabet, which may be a "=", or else at the end.
func base64FaultOffset(body string) int {
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/ \f" + trim.Breaks
	for rest := body; ; rest = rest[len("%XX"):] {
		rest = strings.TrimLeft(rest, alphabet)
		c, err := url.PercentDecode(rest[:min(len(rest), len("%XX"))])
		if err != nil || len(c) != 1 || !strings.Contains(alphabet, c) {
			return len(body) - len(rest)
		}
	}
}
