package url

import (
	"bytes"
	"errors"
	"io"
	"math"
	"slices"

	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/percent"
)

// A stream's buffer starts small, and grows if there is much to do.
const minStreamBuffer, maxStreamBuffer = 256, 16 << 10

// NewEncoder returns a writer that encodes what it is given onto w, in constant
// memory. It holds nothing back, so there is nothing to close.
func (e *Encoding) NewEncoder(w io.Writer) io.Writer { return &encoder{encoding: e, w: w} }

type encoder struct {
	encoding *Encoding
	w        io.Writer
	err      error // it sticks, as half an escape may have been written
	out      []byte
}

func (e *encoder) Write(p []byte) (int, error)       { return encodeStream(e, p) }
func (e *encoder) WriteString(s string) (int, error) { return encodeStream(e, s) }

func encodeStream[S chars.Bytes](e *encoder, src S) (n int, err error) {
	for n < len(src) && e.err == nil {
		read := min(len(src)-n, maxStreamBuffer/percent.Size)
		e.out = percent.Append(slices.Grow(e.out[:0], percent.Size*read), &e.encoding.table, src[n:n+read])
		var written int
		if written, e.err = e.w.Write(e.out); written < len(e.out) {
			read = wholeBytes(e.out[:written])
			if e.err == nil {
				e.err = io.ErrShortWrite
			}
		}
		n += read
	}
	return n, e.err
}

// wholeBytes returns how many bytes an encoded text spells, if it is cut short.
func wholeBytes(encoded []byte) int {
	if i := bytes.LastIndexByte(encoded, '%'); i >= 0 && i+percent.Size > len(encoded) {
		encoded = encoded[:i]
	}
	return len(encoded) - 2*bytes.Count(encoded, []byte("%"))
}

// NewDecoder returns a reader that decodes what r gives, in constant memory.
// An escape that is bad, or cut short by the end of r, is [ErrEscape] with its
// offset in the stream.
func (e *Encoding) NewDecoder(r io.Reader) io.Reader { return &decoder{dialect: e.dialect(), r: r} }

type decoder struct {
	dialect percent.Dialect
	r       io.Reader
	err     error
	offset  int64  // of pending, in the stream
	pending []byte // the part of in that is not yet decoded
	in      []byte
	busy    bool // the last read filled in
}

func (d *decoder) Read(p []byte) (n int, err error) {
	for len(p) > 0 {
		switch n = d.decodePending(p); {
		case n > 0:
			return n, nil
		case len(d.pending) >= percent.Size, len(d.pending) > 0 && errors.Is(d.err, io.EOF):
			return 0, escapeError(int(min(d.offset, math.MaxInt-1)))
		case d.err != nil:
			return 0, d.err
		case d.fill() == 0 && d.err == nil:
			return 0, nil
		}
	}
	return 0, nil
}

func (d *decoder) decodePending(p []byte) (n int) {
	for n < len(p) && len(d.pending) > 0 {
		// Decoding never lengthens, so this much is sure to fit.
		src := d.pending[:min(len(d.pending), len(p)-n)]
		if d.pending[0] == '%' && len(src) < percent.Size {
			src = d.pending[:min(len(d.pending), percent.Size)]
		}
		filled, read := percent.AppendDecoded(p[:n], src, d.dialect, percent.StopAtStray)
		if read == 0 {
			break
		}
		n = len(filled)
		d.pending, d.offset = d.pending[read:], d.offset+int64(read)
	}
	return n
}

// fill reads more after what is pending, which is at most the start of an escape.
func (d *decoder) fill() (n int) {
	if d.in == nil || d.busy && len(d.in) < maxStreamBuffer {
		d.in = make([]byte, max(4*len(d.in), minStreamBuffer))
	}
	kept := copy(d.in, d.pending)
	n, d.err = d.r.Read(d.in[kept:])
	d.pending, d.busy = d.in[:kept+n], kept+n == len(d.in)
	return n
}
