package url

import (
	"strings"

	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/percent"
)

// A secretFinder finds the values of the secret keys in a text, from left to right.
type secretFinder struct {
	text    string
	at      int
	isWeb   bool // the text from at on is the query and the fragment of a valid web URL
	inQuery bool
}

const blanks = " \t\r\n"

var (
	webKeyEnds  = chars.SetOf("?&#=")
	listKeyEnds = chars.SetOf("?&;#=," + blanks)
)

// next returns the next value that is not empty, or else -1.
func (f *secretFinder) next() (start, end int) {
	for {
		from := f.at
		equals := from + chars.IndexOrEnd(f.text[from:], '=')
		if equals == len(f.text) {
			return -1, -1
		}
		start, f.at = equals+len("="), equals+len("=")
		key, before := f.keyIn(f.text[from:equals])
		f.inQuery = f.inQuery || before == '?'
		// In a URL, a second "=" is part of a value, except to a server that splits at ";".
		if f.isWeb && before == 0 && !strings.Contains(key, ";") || !isSecretKey(key) {
			continue
		}
		switch {
		case f.isWeb:
			end = start + chars.IndexAnyOrEnd(f.text[start:], "&#")
		case f.inQuery || before == '&' || before == '#':
			end = start + chars.IndexOrEnd(f.text[start:], '&')
		default:
			start = len(f.text) - len(strings.TrimLeft(f.text[start:], " \t"))
			end = start + listValueLength(f.text[start:], before == ';')
		}
		if f.at = end; start < end {
			return start, end
		}
	}
}

// keyIn returns the key at the end of s, and the delimiter before it, or else 0.
func (f *secretFinder) keyIn(s string) (key string, before byte) {
	ends := &webKeyEnds
	if !f.isWeb {
		ends, s = &listKeyEnds, strings.TrimRight(s, blanks)
	}
	start := len(s)
	for start > 0 && !ends.Has(s[start-1]) {
		start--
	}
	key, s = s[start:], s[:start]
	if !f.isWeb {
		s = strings.TrimRight(s, blanks)
	}
	if s != "" {
		before = s[len(s)-1]
	}
	return key, before
}

// listValueLength measures a value in a driver's list. One driver's separator is
// another's text, so unless the list is known to use ";", a value ends only with
// its line or where another key begins.
func listValueLength(s string, usesSemicolons bool) int {
	const separators = ";&, \t"
	i := quotedLength(s)
	if usesSemicolons {
		return i + chars.IndexOrEnd(s[i:], ';')
	}
	for {
		end := i + chars.IndexAnyOrEnd(s[i:], separators+"\r\n")
		rest := strings.TrimLeft(s[end:], separators)
		if rest == "" || rest[0] == '\r' || rest[0] == '\n' || beginsWithKey(rest) {
			return end
		}
		i = len(s) - len(rest)
	}
}

// quotedLength measures what stands in quotes or braces at the start of s. Inside,
// a backslash or a doubling makes the closing mark text.
func quotedLength(s string) int {
	if s == "" || !strings.ContainsAny(s[:1], `'"{`) {
		return 0
	}
	closer := s[0]
	if closer == '{' {
		closer = '}'
	}
	for i := 1; i < len(s); i++ {
		switch {
		case s[i] == '\\', s[i] == closer && i+1 < len(s) && s[i+1] == closer:
			i++
		case s[i] == closer:
			return i + 1
		}
	}
	return len(s)
}

func beginsWithKey(s string) bool {
	n := plainNameChars.Span(s)
	return n > 0 && strings.HasPrefix(strings.TrimLeft(s[n:], " "), "=")
}

var secretWords = chars.NewFinder(
	"pass", "pwd", "secret", "token", "signature", "credential", "key$", "^sig$", "^auth$", "^authorization$", "^jwt$")

// isSecretKey decodes as it goes, so as to allocate nothing.
func isSecretKey(raw string) bool {
	words := secretWords
	search := words.Start()
	for i := 0; i < len(raw); {
		c, next := raw[i], i+1
		if c == '%' {
			c, next = percent.DecodeByte(raw, i, percent.PlusIsPlus)
		}
		search, i = words.Next(search, c), next
	}
	return words.Found(search)
}

// mayBeSecret reports whether s[i] could belong to a password, wherever the grammar
// happens to put it: it stands before an "@", or in the value of a secret key.
func mayBeSecret(s string, i int) bool {
	if strings.IndexByte(s[i+1:], '@') >= 0 {
		return true
	}
	values := secretFinder{text: s}
	start, end := values.next()
	for start >= 0 && end <= i {
		start, end = values.next()
	}
	return start >= 0 && start <= i
}
