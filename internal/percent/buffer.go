package percent

import (
	"strings"

	"stdurl.example/url/internal/limit"
)

// A Buffer builds a string with one allocation. Short text collects in a chunk
// on the stack. Longer text spills into a string of the size that the caller
// has announced, by Grow and Expect; a wrong size costs time, never correctness.
//
// After Replace, what is written takes the place of a stretch of another text.
// If the two turn out to be equal, nothing is allocated at all.
type Buffer struct {
	// Limited makes the buffer give up on text past the limit, without storing
	// it. TooLong then has to be asked before String.
	Limited bool

	text       string // the result is text[:start], what is written, and text[end:]
	start, end int

	size    int64 // announced; the pieces can add up past an int32
	slack   int64 // how much of that may not be needed
	tooLong bool

	long  strings.Builder // once it has a capacity, it holds all before the chunk
	used  int
	chunk chunk
}

// chunkSize holds nearly every URL, and is quick to clear.
const chunkSize = 256

// A chunk is room on the stack for text. It has a word to spare, so that one
// can be stored at any index without a bounds check.
type chunk [chunkSize + 8]byte

// Replace makes what is then written take the place of text[start:end].
func (b *Buffer) Replace(text string, start, end int) { b.text, b.start, b.end = text, start, end }

// Copy writes text[from:to]. While the result only repeats the text, that is free.
func (b *Buffer) Copy(from, to int) {
	if from == b.start && b.used == 0 && b.long.Cap() == 0 {
		b.keep(to - from)
	} else {
		b.Write(b.text[from:to])
	}
}

// Resume makes the result end in text[from:], whatever Replace was told.
func (b *Buffer) Resume(from int) { b.end = from }

// Grow announces n more bytes.
func (b *Buffer) Grow(n int) { b.size += int64(n) }

// Allow announces up to n more bytes.
func (b *Buffer) Allow(n int) { b.size, b.slack = b.size+int64(n), b.slack+int64(n) }

// ExpectShort announces the encodings of texts with n bytes in all, if that is too few
// to be worth counting. If it reports false, each text needs Expect.
func (b *Buffer) ExpectShort(n int64) (isShort bool) {
	if isShort = n <= chunkSize; isShort {
		b.size, b.slack = b.size+3*n, b.slack+2*n
	}
	return isShort
}

// Expect announces the encoding of s.
func (b *Buffer) Expect(t *Table, s string) {
	if b.Grow(len(s)); !b.Limited || b.size-b.slack <= limit.Text {
		b.size += encodedLength(t, s) - int64(len(s))
	}
}

// ExpectMended is Expect for Mend.
func (b *Buffer) ExpectMended(t *Table, s string) {
	if b.ExpectShort(int64(len(s))) {
		return
	}
	b.Expect(t, s)
	for i := NextStray(s, 0); i < len(s); i = NextStray(s, i+1) {
		b.Grow(len("25"))
	}
}

// Write writes s as it is.
func (b *Buffer) Write(s string) {
	if len(s) > chunkSize-b.used {
		b.writeLong(s)
		return
	}
	b.used += copy(b.chunk[b.used:], s)
}

// WriteBytes is Write for bytes.
func (b *Buffer) WriteBytes(p []byte) {
	for {
		n := copy(b.chunk[b.used:chunkSize], p)
		if b.used, p = b.used+n, p[n:]; len(p) == 0 {
			return
		}
		b.flush()
	}
}

// Byte writes c as it is.
func (b *Buffer) Byte(c byte) {
	if b.used == chunkSize {
		b.flush()
	}
	b.chunk[b.used] = c
	b.used++
}

// Escape writes the escape of c.
func (b *Buffer) Escape(c byte) {
	if b.used > chunkSize-Size {
		b.flush()
	}
	b.used = escapes[c].put(&b.chunk, b.used)
}

// Encode writes the encoding of s.
func (b *Buffer) Encode(t *Table, s string) {
	if len(s) <= chunkSize && Size*len(s) <= chunkSize-b.used {
		b.used = encodeAll(t, &b.chunk, b.used, s)
		return
	}
	for !b.tooLong {
		var read int
		if b.used, read = encodeInto(t, &b.chunk, b.used, s); read == len(s) {
			return
		}
		s = s[read:]
		b.flush()
	}
}

// Mend is Encode for text that may hold escapes already, given a table that keeps "%".
// Those stay, and a stray "%" is encoded.
func (b *Buffer) Mend(t *Table, s string) {
	for {
		i := NextStray(s, 0)
		if b.Encode(t, s[:i]); i == len(s) {
			return
		}
		b.Escape('%')
		s = s[i+len("%"):]
	}
}

func (b *Buffer) writeLong(s string) {
	switch b.flush(); {
	case len(s) <= chunkSize:
		b.used = copy(b.chunk[:], s)
	case b.long.Cap() == 0 && strings.HasPrefix(b.text[b.start:], s):
		b.keep(len(s))
	case b.spill():
		b.long.WriteString(s)
	}
}

func (b *Buffer) flush() {
	switch {
	case b.long.Cap() == 0 && b.repeatsText():
		b.keep(b.used)
	case b.spill():
		b.long.Write(b.chunk[:b.used])
	}
	b.used = 0
}

// repeatsText reports whether the chunk holds what the old text has there.
func (b *Buffer) repeatsText() bool {
	old := b.text[b.start:]
	return b.used <= len(old) && old[:b.used] == string(b.chunk[:b.used])
}

// keep passes over n bytes that were written just as the old text has them.
func (b *Buffer) keep(n int) { b.start, b.size = b.start+n, b.size-int64(n) }

// spill makes sure that long is ready for more, unless the text is too long.
func (b *Buffer) spill() (ok bool) {
	if b.long.Cap() > 0 {
		return true
	}
	size := int64(b.start) + max(b.size, chunkSize) + int64(len(b.text)-b.end)
	if b.tooLong = b.tooLong || b.Limited && size-b.slack > limit.Text; b.tooLong {
		return false
	}
	b.long.Grow(int(size))
	b.long.WriteString(b.text[:b.start])
	return true
}

// Len returns the length of the text up to the end of what has been written.
func (b *Buffer) Len() int { return max(b.start, b.long.Len()) + b.used }

// TooLong reports whether the text is past the limit.
func (b *Buffer) TooLong() bool {
	return b.tooLong || b.Len() > limit.Text-(len(b.text)-b.end)
}

// String returns the text. It is the last call on a buffer.
func (b *Buffer) String() string {
	if b.text == "" && b.long.Cap() == 0 {
		return string(b.chunk[:b.used])
	}
	front, written, back := b.text[:b.start], b.chunk[:b.used], b.text[b.end:]
	switch {
	case b.long.Cap() > 0:
		b.long.Write(written)
		b.long.WriteString(back)
		return b.long.String()
	case b.start+b.used == b.end && b.repeatsText():
		return b.text
	case back == "" && b.repeatsText():
		return b.text[:b.start+b.used]
	}
	var whole strings.Builder
	whole.Grow(len(front) + len(written) + len(back))
	whole.WriteString(front)
	whole.Write(written)
	whole.WriteString(back)
	return whole.String()
}
