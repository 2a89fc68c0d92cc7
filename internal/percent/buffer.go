package percent

import (
	"cmp"
	"strings"

	"stdurl.example/url/internal/limit"
)

// A Buffer builds a string. Up to 256 bytes collect in a chunk on the stack, so
// that the result is the only allocation. Longer text moves to the heap, where
// its room doubles as often as it has to.
//
// After Replace, what is written takes the place of a stretch of another text.
// If the two turn out to be equal, nothing is allocated at all.
type Buffer struct {
	// Limited makes the buffer give up on text past the limit, without storing
	// it. TooLong then has to be asked before String.
	Limited bool

	original   string // the result is original[:start], what is written, and original[end:]
	start, end int

	tooLong bool

	long  strings.Builder // once it has a capacity, it holds all before the chunk
	used  int
	chunk chunk
}

// chunkSize holds nearly every URL, and is quick to clear.
const chunkSize = 256

// spareRoom is the most bytes that a buffer takes on a guess.
const spareRoom = 1024

// A chunk is room on the stack for text. It has a word to spare, so that one
// can be stored at any index without a bounds check.
type chunk [chunkSize + 8]byte

// Replace makes what is then written take the place of text[start:end].
func (b *Buffer) Replace(text string, start, end int) { b.original, b.start, b.end = text, start, end }

// Copy writes original[from:to]. It copies nothing as long as the result is still a prefix
// of the original.
func (b *Buffer) Copy(from, to int) {
	if from == b.start && b.used == 0 && b.long.Cap() == 0 {
		b.start = to
	} else {
		b.Write(b.original[from:to])
	}
}

// Resume makes original[from:] follow what is written, in place of the ending that Replace
// set.
func (b *Buffer) Resume(from int) { b.end = from }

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
		b.flush(int64(len(p)))
	}
}

// Byte writes c as it is.
func (b *Buffer) Byte(c byte) {
	if b.used == chunkSize {
		b.flush(0)
	}
	b.chunk[b.used] = c
	b.used++
}

// Escape writes the escape of c.
func (b *Buffer) Escape(c byte) {
	if b.used > chunkSize-Size {
		b.flush(0)
	}
	b.used = escapes[c].put(&b.chunk, b.used)
}

// Encode writes the encoding of s.
func (b *Buffer) Encode(t *Table, s string) {
	if len(s) <= chunkSize && Size*len(s) <= chunkSize-b.used {
		b.used = encodeAll(t, &b.chunk, b.used, s)
		return
	}
	// A long text is measured first, to make room for all of it or to refuse it whole.
	var pending int64
	if len(s) > chunkSize {
		if !b.fits(int64(len(s))) {
			return
		}
		pending = encodedLength(t, s)
	}
	for !b.tooLong {
		end, read := encodeInto(t, &b.chunk, b.used, s)
		if pending, b.used, s = pending-int64(end-b.used), end, s[read:]; s == "" {
			return
		}
		b.flush(max(pending, 0))
	}
}

// Repair is Encode for text that may hold escapes already, given a table that keeps "%".
// Those stay, and a stray "%" is encoded.
func (b *Buffer) Repair(t *Table, s string) {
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
	switch b.flush(int64(len(s))); {
	case len(s) <= chunkSize:
		b.used = copy(b.chunk[:], s)
	case b.long.Cap() == 0 && strings.HasPrefix(b.original[b.start:], s):
		b.start += len(s)
	case b.reserve(int64(len(s))):
		b.long.WriteString(s)
	}
}

// flush empties the chunk. If that takes room on the heap, it also makes room for
// the pending bytes that the caller is about to write.
func (b *Buffer) flush(pending int64) {
	switch {
	case b.long.Cap() == 0 && b.repeatsOriginal():
		b.start += b.used
	case b.reserve(pending):
		b.long.Write(b.chunk[:b.used])
	}
	b.used = 0
}

// repeatsOriginal reports whether the chunk holds what the old text has there.
func (b *Buffer) repeatsOriginal() bool {
	old := b.original[b.start:]
	return b.used <= len(old) && old[:b.used] == string(b.chunk[:b.used])
}

// sizeWith returns the length of the whole result once n more bytes are written.
// It is an int64 because that can be past the largest int of a 32-bit machine.
func (b *Buffer) sizeWith(n int64) int64 { return int64(b.Len()) + n + int64(len(b.original)-b.end) }

// fits reports whether n more bytes stay within the limit, and remembers if not.
func (b *Buffer) fits(n int64) bool {
	b.tooLong = b.tooLong || b.Limited && limit.Exceeded(b.sizeWith(n))
	return !b.tooLong
}

// reserve makes room on the heap for the result with n more bytes, if they fit.
func (b *Buffer) reserve(n int64) (ok bool) {
	if !b.fits(n) {
		return false
	}
	if size := b.sizeWith(n); size > int64(b.long.Cap()) {
		front := cmp.Or(b.long.String(), b.original[:b.start])
		// An edited text is mostly about as long as the old one.
		size = max(size, int64(len(b.original)), min(2*int64(b.long.Cap()), limit.Text))
		if b.Limited && b.original == "" && b.long.Cap() == 0 { // a new URL often has a second long part
			size += min(size, spareRoom)
		}
		b.long.Reset()
		b.long.Grow(int(size) + chunkSize)
		b.long.WriteString(front)
	}
	return true
}

// Len returns the length of the text up to the end of what has been written.
func (b *Buffer) Len() int { return max(b.start, b.long.Len()) + b.used }

// TooLong reports whether the text is past the limit.
func (b *Buffer) TooLong() bool { return b.tooLong || limit.Exceeded(b.sizeWith(0)) }

// String returns the text. It is the last call on a buffer.
func (b *Buffer) String() string {
	if b.original == "" && b.long.Cap() == 0 {
		return string(b.chunk[:b.used])
	}
	front, written, back := b.original[:b.start], b.chunk[:b.used], b.original[b.end:]
	switch {
	case b.long.Cap() > 0:
		b.long.Write(written)
		b.long.WriteString(back)
		return b.long.String()
	case b.start+b.used == b.end && b.repeatsOriginal():
		return b.original
	case back == "" && b.repeatsOriginal():
		return b.original[:b.start+b.used]
	}
	var whole strings.Builder
	whole.Grow(len(front) + len(written) + len(back))
	whole.WriteString(front)
	whole.Write(written)
	whole.WriteString(back)
	return whole.String()
}
