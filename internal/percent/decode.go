package percent

import (
	"slices"
	"strings"
	"unicode/utf8"

	"stdurl.example/url/internal/chars"
)

// A Dialect says whether decoding reads "+" as a space.
type Dialect uint8

// Each dialect is one bit, so that it can be looked up in byteBits beside asciiBit.
const (
	PlusIsPlus  Dialect = 1 << iota
	PlusIsSpace         // as in a form
	asciiBit    = 1 << iota
)

// byteBits has for each byte the bits of the dialects that leave it as it is, and asciiBit
// if it is ASCII. The bits that all bytes of a text share then answer both questions at once.
var byteBits = func() (table [256]uint8) {
	for c := range table {
		if table[c] = uint8(PlusIsPlus | PlusIsSpace); c < utf8.RuneSelf {
			table[c] |= asciiBit
		}
	}
	table['%'] &^= uint8(PlusIsPlus | PlusIsSpace)
	table['+'] &^= uint8(PlusIsSpace)
	return table
}()

// Strays says what decoding does at a "%" without two hex digits.
type Strays bool

// A stray ends the decoding, or else is text, as it is to a browser.
const (
	StopAtStray Strays = false
	KeepStrays  Strays = true
)

// Decoded returns the decoding of s, to any bytes and with any strays kept.
func Decoded(s string, d Dialect) string {
	if unchanged, _ := Inspect(s, d); unchanged {
		return s
	}
	decoded, _, _ := Decode(s, 0, d, KeepStrays)
	return decoded
}

// Inspect reports whether s is its own decoding, and whether it is ASCII.
func Inspect(s string, d Dialect) (unchanged, ascii bool) {
	shared := chars.SharedBits(&byteBits, s)
	return shared&uint8(d) != 0, shared >= asciiBit
}

// Decode returns the decoding of s[start:]. If read < len(s), it stopped at a stray "%" at
// s[read], and the result is not to be used. If ascii is set, the result is ASCII. It
// takes all of s so that it can load eight bytes at once even for a short piece.
func Decode(s string, start int, d Dialect, strays Strays) (decoded string, read int, ascii bool) {
	var out chunk
	written, read, ascii := decodeInto(&out, s, start, d, strays)
	switch {
	case read == len(s):
		return string(out[:written]), read, ascii
	case read-start < chunkSize:
		return "", read, false
	}
	var long strings.Builder
	long.Grow(decodedRoom(s[start:], strays))
	long.Write(out[:written])
	read, restIsASCII := decodeOnto(&long, &out, s, read, d, strays)
	return long.String(), read, ascii && restIsASCII
}

func decodeOnto(b *strings.Builder, out *chunk, s string, read int, d Dialect, strays Strays) (next int, allASCII bool) {
	for allASCII = true; read < len(s); read = next {
		var written int
		var ascii bool
		if written, next, ascii = decodeInto(out, s, read, d, strays); next == read {
			break
		}
		b.Write(out[:written])
		allASCII = allASCII && ascii
	}
	return read, allASCII
}

// AppendDecoded is Decode onto dst.
func AppendDecoded[S chars.Bytes](dst []byte, s S, d Dialect, strays Strays) (result []byte, read int) {
	var out chunk
	for read < len(s) {
		written, next, _ := decodeInto(&out, s, read, d, strays)
		if next == read {
			break
		}
		if written > cap(dst)-len(dst) {
			dst = slices.Grow(dst, max(written, decodedRoom(string(s[read:]), strays)))
		}
		dst, read = append(dst, out[:written]...), next
	}
	return dst, read
}

// decodedRoom returns a size that holds the decoding of s.
func decodedRoom(s string, strays Strays) int {
	if strays == KeepStrays {
		return len(s)
	}
	return max(len(s)-2*strings.Count(s, "%"), 0)
}

// decodeInto decodes src from read on, as far as dst is sure to hold it. It also reports
// whether the result is sure to be ASCII.
func decodeInto[S chars.Bytes](dst *chunk, src S, read int, d Dialect, strays Strays) (written, next int, ascii bool) {
	var seen chars.Word
	for end := min(len(src), read+chunkSize); read < end; { // decoding never lengthens
		if src[read] != '%' {
			// Take eight bytes at once, and keep those before any "%".
			word := chars.WordAt(src, read)
			plain := min(word.Find('%').First(), end-read)
			if d == PlusIsSpace {
				word = word.Replace('+', ' ')
			}
			word.Put(dst[written&(chunkSize-1):])
			written, read, seen = written+plain, read+plain, seen|word
			continue
		}
		for { // escapes come in runs
			c := uint16(notHex)
			if uint(read+2) < uint(len(src)) {
				escape := src[read : read+Size]
				c = hexPair(escape[1], escape[2])
			}
			if c >= notHex {
				if strays == StopAtStray {
					return written, read, false
				}
				c, read = '%', read+1-Size
			}
			dst[written&(chunkSize-1)] = byte(c)
			written, read, seen = written+1, read+Size, seen|chars.Word(c)
			if uint(read) >= uint(end) || src[read] != '%' {
				break
			}
		}
	}
	return written, read, seen.NotASCII() == 0
}

// DecodeByte reads one byte at s[i], and keeps a stray.
func DecodeByte(s string, i int, d Dialect) (c byte, next int) {
	switch c = s[i]; {
	case c == '%' && IsEscape(s, i):
		return Escaped(s, i), i + Size
	case c == '+' && d == PlusIsSpace:
		c = ' '
	}
	return c, i + 1
}

// IndexNotUTF8 returns where in raw the first bad sequence of its decoding
// starts, or -1 if there is none.
func IndexNotUTF8(decoded, raw string) int {
	if utf8.ValidString(decoded) {
		return -1
	}
	for offset := 0; ; {
		r, size := utf8.DecodeRuneInString(decoded)
		if r == utf8.RuneError && size == 1 {
			return offset
		}
		decoded = decoded[size:]
		for range size {
			_, offset = DecodeByte(raw, offset, PlusIsPlus)
		}
	}
}
