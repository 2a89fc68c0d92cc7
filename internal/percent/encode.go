package percent

import (
	"encoding/binary"
	"slices"

	"stdurl.example/url/internal/chars"
)

// A Table says how each byte is written. The zero Table escapes them all.
type Table struct {
	stays     chars.Set
	unescaped chars.Set // the bytes that stay, and those that Respell has changed
	// Each byte's spelling, XOR its escape, so that zero stands for the escape.
	spellings [256]spelling
}

// Unreserved keeps only the bytes that are safe in every part of a URL.
var Unreserved = Keeping(chars.Unreserved)

// Keeping returns the table in which the bytes of keep stay as they are.
func Keeping(keep string) *Table {
	t := new(Table)
	for i := range len(keep) {
		t.Respell(keep[i], keep[i])
	}
	return t
}

// Respell makes t write c as one other byte, as a form does a space.
func (t *Table) Respell(c, as byte) {
	t.unescaped[c], t.spellings[c] = 1, (1<<24|spelling(as))^escapes[c]
	if t.stays[c] = 0; c == as {
		t.stays[c] = 1
	}
}

// Keeps reports whether s is its own encoding.
func (t *Table) Keeps(s string) bool { return t.stays.HasAll(s) }

// Encode returns the encoding of s.
func (t *Table) Encode(s string) string {
	if t.Keeps(s[:min(len(s), ProbeLength)]) && (len(s) <= ProbeLength || t.Keeps(s[ProbeLength:])) {
		return s
	}
	if len(s) > chunkSize/Size {
		return t.encodeLong(s)
	}
	var out chunk // less to clear than a Buffer
	return string(out[:encodeAll(t, &out, 0, s)])
}

func (t *Table) encodeLong(s string) string {
	var b Buffer
	b.Encode(t, s)
	return b.String()
}

// Append appends the encoding of s to dst.
func (t *Table) Append(dst []byte, s string) []byte {
	if len(s) <= ProbeLength && t.Keeps(s) {
		return append(dst, s...)
	}
	return Append(dst, t, s)
}

// Append is [Table.Append] for a string or a byte slice. Other packages should prefer the
// method, because a call to this generic function makes dst escape to the heap.
func Append[S chars.Bytes](dst []byte, t *Table, s S) []byte {
	var out chunk
	for len(s) > 0 {
		written, read := encodeInto(t, &out, 0, s)
		if written > cap(dst)-len(dst) {
			dst = slices.Grow(dst, int(encodedLength(t, s)))
		}
		dst, s = append(dst, out[:written]...), s[read:]
	}
	return dst
}

func encodedLength[S chars.Bytes](t *Table, s S) int64 {
	size, short := int64(Size)*int64(len(s)), &t.unescaped
	for ; len(s) >= 8; s = s[8:] {
		size -= 2 * int64(short[s[0]]+short[s[1]]+short[s[2]]+short[s[3]]+short[s[4]]+short[s[5]]+short[s[6]]+short[s[7]])
	}
	for i := range len(s) {
		size -= 2 * int64(short[s[i]])
	}
	return size
}

// A spelling is up to three bytes of text, and in the top byte their number.
// Which bytes get an escape is unpredictable, so it is faster to store a whole
// spelling for each than to branch.
type spelling uint32

// put stores s at dst[i], where i < chunkSize, and returns where its text ends.
func (s spelling) put(dst *chunk, i int) int {
	binary.LittleEndian.PutUint32(dst[i&(chunkSize-1):], uint32(s))
	return i + int(s>>24)
}

var escapes = func() (table [256]spelling) {
	const hex = "0123456789ABCDEF"
	for c := range table {
		table[c] = 3<<24 | spelling(hex[c&0xF])<<16 | spelling(hex[c>>4])<<8 | '%'
	}
	return table
}()

// encodeInto encodes src at dst[at], until dst is nearly full.
func encodeInto[S chars.Bytes](t *Table, dst *chunk, at int, src S) (end, read int) {
	for {
		batch := min(len(src)-read, int(uint(chunkSize-at)/uint(Size)))
		at, read = encodeAll(t, dst, at, src[read:read+batch]), read+batch
		if read == len(src) || batch == 0 {
			return at, read
		}
	}
}

// encodeAll is encodeInto for text that is sure to fit.
func encodeAll[S chars.Bytes](t *Table, dst *chunk, at int, src S) (end int) {
	for i := range len(src) {
		c := src[i]
		at = (t.spellings[c] ^ escapes[c]).put(dst, at)
	}
	return at
}
