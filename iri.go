package url

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"stdurl.example/url/internal/percent"
	"stdurl.example/url/internal/trim"
)

// IRI returns u for people to read, by a cautious part of RFC 3987 §3.2. It
// shows a host in Unicode if all of it passes [CheckHost]. In the other parts
// it decodes the letters, marks and digits outside ASCII, except invisible
// ones. [ParseLenient] reads the result back to a URL with the same normal form.
//
// Names in different scripts can look alike, so do not let anyone decide from
// an IRI whom to trust.
func (u URL) IRI() string {
	if u.dead() {
		return u.text
	}
	start, end, _ := u.bounds(PartHost)
	host := displayName(u.text[start:end])
	if trimmed, _ := trim.Typed(host); trimmed != host { // ParseLenient would trim a final zero-width joiner
		host = u.text[start:end]
	}
	var b percent.Buffer
	b.Replace(u.text, 0, len(u.text))
	writeReadable(&b, u.text[:start])
	b.Write(host)
	writeReadable(&b, u.text[end:])
	return b.String()
}

// writeReadable writes valid text with its visible characters outside ASCII decoded.
func writeReadable(b *percent.Buffer, s string) {
	from := 0
	for i := percent.Next(s, 0); i < len(s); i = percent.Next(s, i) {
		var sequence [utf8.UTFMax]byte
		n := 0
		for at := i; at < len(s) && s[at] == '%' && !utf8.FullRune(sequence[:n]); at += percent.Size {
			sequence[n] = percent.Escaped(s, at)
			n++
		}
		r, size := utf8.DecodeRune(sequence[:n])
		if isReadable(r) {
			b.Write(s[from:i])
			b.WriteBytes(sequence[:size])
			from = i + size*percent.Size
		}
		i += size * percent.Size
	}
	b.Write(s[from:])
}

func isReadable(r rune) bool {
	// These two tables hold every default-ignorable letter and mark.
	return r >= utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsMark(r) || unicode.IsDigit(r)) &&
		!unicode.In(r, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
}

// displayName returns a host in Unicode, if it is a valid international name.
func displayName(host string) string {
	if len(host) > maxName+len(".") || !hasPunycode(host) {
		return host
	}
	// A name that is not valid does not come back as it was, so neither error is needed.
	name, _ := browserProfile().ToUnicode(host)
	if back, _ := checkHost(name); !strings.EqualFold(back, host) {
		return host
	}
	return name
}
