package url

import (
	"unicode"
	"unicode/utf8"
)

// Redacted returns the text of u with all of its user info replaced by
// "xxxxx". The user name goes too, as it is often a token. A secret in the path
// or the query stays.
func (u URL) Redacted() string {
	if u.head&hasUserinfo == 0 {
		return u.text
	}
	start, end, _ := u.bounds(PartUserinfo)
	return u.text[:start] + "xxxxx" + u.text[end:]
}

// IRI returns u for people to read, by a cautious part of RFC 3987 §3.2. It
// shows a host in Unicode if all of it passes [CheckHost]. In the other parts
// it decodes the letters, marks and digits outside ASCII, except invisible
// ones. [ParseLenient] reads the result back to a URL with the same normal form.
//
// Names in different scripts can look alike, so do not let anyone decide from
// an IRI whom to trust.
func (u URL) IRI() string {
	start, end, hasHost := u.bounds(PartHost)
	if !hasHost {
		start, end = 0, 0
	}
	host := displayName(u.text[start:end])
	b := buffer{like: u.text}
	for b.pass() {
		b.readable(u.text[:start])
		b.write(host)
		b.readable(u.text[end:])
	}
	return b.finish()
}

// readable writes valid text with its visible characters outside ASCII decoded.
func (b *buffer) readable(s string) {
	from := 0
	for i := nextPercent(s, 0); i < len(s); i = nextPercent(s, i) {
		var sequence [utf8.UTFMax]byte
		n := 0
		for at := i; at < len(s) && s[at] == '%' && !utf8.FullRune(sequence[:n]); at += len("%XX") {
			sequence[n] = escapedByte(s, at)
			n++
		}
		r, size := utf8.DecodeRune(sequence[:n])
		if isReadable(r) {
			b.write(s[from:i])
			for _, c := range sequence[:size] {
				b.writeByte(c)
			}
			from = i + size*len("%XX")
		}
		i += size * len("%XX")
	}
	b.write(s[from:])
}

func isReadable(r rune) bool {
	// These two tables hold every default-ignorable letter and mark.
	return r >= utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsMark(r) || unicode.IsDigit(r)) &&
		!unicode.In(r, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
}
