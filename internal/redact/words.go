package redact

import (
	"strings"

	"stdurl.example/url/internal/chars"
)

// A word is a place in a text, which moves from word to word. A copy can look ahead.
//
//	Get "https://h/x?a=b).": refused
//	    ^start          ^ ^^next
//	                  end rawEnd
type word struct {
	text                     string
	start, end, rawEnd, next int
	line                     int

	// A quote is known by the index after its opening mark, so that 0 is none.
	quote, escapedQuote int // those that are open: "a" and \"a\"
	closedQuote         int // the one whose closing mark ends this word
}

const whiteSpace = " \t\r\n\f\v"

var (
	wordChars        = chars.AllBut(whiteSpace + `"\`)
	spaces           = chars.SetOf(whiteSpace)
	finalPunctuation = chars.SetOf(".,:;)]}>'`")
	// A quotation mark among other bytes than these is part of a password.
	beforeOpeningQuote = chars.SetOf(whiteSpace + `=:,;([{<>'"`)
	afterClosingQuote  = chars.SetOf(whiteSpace + `.,:;)]}<>'"\/|`)
)

// advance moves on to the next word, and reports whether there is one.
func (w *word) advance() bool {
	for w.start = w.next; w.start < len(w.text) && spaces.Has(w.text[w.start]); w.start++ {
		if w.text[w.start] == '\n' {
			w.line, w.quote, w.escapedQuote = w.line+1, 0, 0
		}
	}
	w.closedQuote = 0
	for w.next = w.start; w.closedQuote == 0; {
		w.next += wordChars.Span(w.text[w.next:])
		if w.rawEnd = w.next; w.next == len(w.text) || spaces.Has(w.text[w.next]) {
			break
		}
		if w.text[w.next] == '"' {
			w.skipQuotationMark()
		} else if isSpace := w.skipBackslash(); isSpace {
			break
		}
	}
	w.end = w.start + suffixStart(w.text[w.start:w.rawEnd], &finalPunctuation)
	return w.start < len(w.text)
}

// skipBackslash reports whether the backslash at w.next begins escaped white space, as
// in the JSON "first\nsecond". Outside a quote, nothing is escaped.
func (w *word) skipBackslash() (isSpace bool) {
	w.next++
	if w.quote == 0 || w.next == len(w.text) || strings.IndexByte(`nrt\`, w.text[w.next]) < 0 {
		return false
	}
	w.next++
	return w.text[w.next-1] != '\\'
}

// skipQuotationMark opens or closes a quote by the mark at w.next, or takes it for text.
func (w *word) skipQuotationMark() {
	escapes := backslashesBefore(w.text, w.next)
	open, markStart := &w.quote, w.next
	switch escapes % 4 {
	case 1:
		open, markStart = &w.escapedQuote, w.next-len(`\`)
	case 3: // \\\" is text even inside \"…\"
		w.next++
		return
	}
	switch w.next++; {
	case *open != 0 && (w.next == len(w.text) || afterClosingQuote.Has(w.text[w.next])):
		w.closedQuote, w.rawEnd = *open, markStart
		*open, w.escapedQuote = 0, 0
	case *open == 0 && (markStart == 0 || beforeOpeningQuote.Has(w.text[markStart-1])):
		*open = w.next
	}
}

func backslashesBefore(s string, i int) int { return i - suffixStart(s[:i], &backslashes) }

// advanceInLine is advance for a secret that starts at from and may hold spaces. It stays where
// it is at the end of the line, and at the end of a quote that the secret stands in.
func (w *word) advanceInLine(from int) bool {
	next := *w
	if w.closedQuote != 0 && w.closedQuote <= from || !next.advance() || next.line != w.line {
		return false
	}
	*w = next
	return true
}

func (w *word) String() string { return w.text[w.start:w.end] }

// imageDigest follows the name of a container image, and no user info.
const imageDigest = "@sha256:"

// findLastAt returns the index of the last "@" that could end user info, or -1.
func (w *word) findLastAt() int {
	if strings.IndexByte(w.String(), '@') < 0 { // only a search forwards is fast
		return -1
	}
	for i := w.end - 1; i >= w.start; i-- {
		if w.text[i] == '@' && !strings.HasPrefix(w.text[i:], imageDigest) {
			return i
		}
	}
	return -1
}

// findMySQLAt returns the index of the "@" that ends the password in a connection
// string of MySQL's driver, such as "root:pw@tcp(db)/x", or -1.
func (w *word) findMySQLAt() int {
	if strings.IndexByte(w.String(), '(') < 0 { // only a search forwards is fast
		return -1
	}
	if i := max(strings.LastIndex(w.String(), "@tcp("), strings.LastIndex(w.String(), "@unix(")); i >= 0 {
		return w.start + i
	}
	return -1
}

// measureQuoted finds the end of a value in quotes or braces at the start of s, without
// and with its closing mark. Both are 0 if s has no opening mark. Inside, a backslash
// or a doubling makes the closing mark text. A value that is not closed ends with its line.
func measureQuoted(s string) (inside, whole int) {
	// Quoting a text again, as JSON does, turns " into \" and \" into \\\".
	depth := backslashes.Span(s)
	opener := strings.IndexAny(`'"{`, s[depth:min(depth+1, len(s))])
	if opener < 0 {
		return 0, 0
	}
	closer, mayHoldLines := `'"}`[opener], strings.HasPrefix(s[depth+1:], "-----BEGIN")
	for i := depth + 1; i < len(s); i++ {
		switch {
		case (s[i] == '\n' || s[i] == '\r') && !mayHoldLines:
			return i, i
		case s[i] != closer, closer != '}' && backslashesBefore(s, i)%(2*depth+2) != depth:
		case depth == 0 && i+1 < len(s) && s[i+1] == closer:
			i++
		default:
			return i - depth, i + 1
		}
	}
	return len(s), len(s)
}
