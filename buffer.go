package url

import "strings"

// A buffer builds a string of any length with at most one allocation, and with
// no need to work out that length first. The caller writes inside a loop:
//
//	for b.pass() { b.write(...) }
//
// Text that fits the chunk, which lives on the stack, is done in one pass.
// For longer text the first pass only measures, and a second one fills a
// string of the right size.
type buffer struct {
	// like is a text that the result may be a prefix of. If it is, it shares
	// that memory, so an edit that changes nothing allocates nothing.
	like   string
	unlike bool

	// limited makes the first pass give up beyond maxText.
	limited bool

	started bool
	flushed int64 // bytes before the chunk; the pieces can add up past an int32
	used    int
	long    strings.Builder // has a capacity once the size is known
	chunk   chunk
}

// chunkSize holds nearly every URL, and is quick to clear.
const chunkSize = 256

// A chunk is room on the stack for text. It has a word to spare, so that one
// can be stored at any index without a bounds check.
type chunk [chunkSize + 8]byte

// pass reports whether the text has to be written (again).
func (b *buffer) pass() bool {
	if !b.started {
		b.started = true
		return true
	}
	return b.flushed > 0 && b.endLongPass()
}

func (b *buffer) endLongPass() (again bool) {
	b.flush()
	if b.long.Cap() > 0 || !b.unlike || b.tooLong() {
		return false
	}
	b.long.Grow(int(b.flushed))
	b.flushed = 0
	return true
}

func (b *buffer) len() int      { return int(b.flushed) + b.used }
func (b *buffer) tooLong() bool { return b.limited && b.flushed > maxText }

func (b *buffer) write(s string) {
	if len(s) > chunkSize-b.used {
		b.writeLong(s)
		return
	}
	b.used += copy(b.chunk[b.used:], s)
}

func (b *buffer) writeAll(pieces []string) {
	for _, piece := range pieces {
		b.write(piece)
	}
}

func (b *buffer) writeByte(c byte) {
	if b.used == chunkSize {
		b.flush()
	}
	b.chunk[b.used] = c
	b.used++
}

func (b *buffer) writeEscape(c byte) {
	if b.used+len("%XX") > chunkSize {
		b.flush()
	}
	b.used = escapes[c].put(&b.chunk, b.used)
}

func (b *buffer) writeLong(s string) {
	b.flush()
	if len(s) <= chunkSize {
		b.used = copy(b.chunk[:], s)
		return
	}
	if b.long.Cap() > 0 {
		b.long.WriteString(s)
	} else if !b.unlike {
		b.unlike = !strings.HasPrefix(b.like[b.flushed:], s)
	}
	b.flushed += int64(len(s))
}

func (b *buffer) flush() {
	if b.long.Cap() > 0 {
		b.long.Write(b.chunk[:b.used])
	} else {
		b.unlike = !b.isLike()
	}
	b.flushed += int64(b.used)
	b.used = 0
}

// isLike reports whether all the text so far is a prefix of like.
func (b *buffer) isLike() bool {
	if b.unlike {
		return false
	}
	rest := b.like[b.flushed:]
	return b.used <= len(rest) && rest[:b.used] == string(b.chunk[:b.used])
}

// encode writes s in the encoding e.
func (b *buffer) encode(e *Encoding, s string) {
	for !b.unlike || b.long.Cap() > 0 {
		var read int
		b.used, read = encodeInto(e, &b.chunk, b.used, s)
		if s = s[read:]; s == "" {
			return
		}
		b.flush()
	}
	// Only the length is of use in this pass, and past the limit not even that.
	if b.limited && b.flushed+int64(len(s)) > maxText {
		b.flushed += int64(len(s))
	} else {
		b.flushed += e.encodedLength(s)
	}
}

// finish returns the text once pass has reported false.
func (b *buffer) finish() string {
	switch {
	case b.long.Cap() > 0:
		return b.long.String()
	case b.isLike():
		return b.like[:b.len()]
	}
	return string(b.chunk[:b.used])
}
