package url

import (
	"errors"
	"io"
	"math"
)

const streamBuffer = 4096

// NewEncoder returns a writer that encodes what it is given onto w, in constant
// memory. It holds nothing back, so there is nothing to close.
func (e *Encoding) NewEncoder(w io.Writer) io.Writer { return &encoder{encoding: e, w: w} }

type encoder struct {
	encoding *Encoding
	w        io.Writer
	err      error // it sticks, as half an escape may have been written
	out      [streamBuffer]byte
}

func (e *encoder) Write(p []byte) (int, error)       { return encodeStream(e, p) }
func (e *encoder) WriteString(s string) (int, error) { return encodeStream(e, s) }

func encodeStream[S byteSeq](e *encoder, src S) (n int, err error) {
	for n < len(src) && e.err == nil {
		size, read := encodeInto(e.encoding, e.out[:], src[n:])
		var written int
		if written, e.err = e.w.Write(e.out[:size]); written < size {
			// Count the bytes that got through whole.
			read, _ = decodeInto(make([]byte, written), e.out[:written], percentOnly)
			if e.err == nil {
				e.err = io.ErrShortWrite
			}
		}
		n += read
	}
	return n, e.err
}

// NewDecoder returns a reader that decodes what r gives, in constant memory.
// An escape that is bad, or cut short by the end of r, is [ErrEscape] with its
// offset in the stream.
func (e *Encoding) NewDecoder(r io.Reader) io.Reader { return &decoder{dialect: e.dialect(), r: r} }

type decoder struct {
	dialect dialect
	r       io.Reader
	err     error
	offset  int64  // of pending, in the stream
	pending []byte // the part of in that is not yet decoded
	in      [streamBuffer]byte
}

func (d *decoder) Read(p []byte) (int, error) {
	if len(p) == 0 {
		return 0, nil
	}
	for {
		written, read := decodeInto(p, d.pending, d.dialect)
		d.pending, d.offset = d.pending[read:], d.offset+int64(read)
		switch {
		case written > 0:
			return written, nil
		case len(d.pending) >= len("%XX"), len(d.pending) > 0 && errors.Is(d.err, io.EOF):
			return 0, escapeError(int(min(d.offset, math.MaxInt-1)))
		case d.err != nil:
			return 0, d.err
		}
		kept := copy(d.in[:], d.pending) // the start of an escape, at most
		var n int
		n, d.err = d.r.Read(d.in[kept:])
		d.pending = d.in[:kept+n]
		if n == 0 && d.err == nil {
			return 0, nil
		}
	}
}
