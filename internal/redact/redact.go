// Package redact finds the credentials in any text, such as a line of a log. It serves
// url.Redact and URL.Format, and tells a ParseError which bytes it must not quote, so that
// all three agree on where a password is.
//
// The scanner takes a text word by word. In each word it stops at the few marks that
// can lead to a secret, and there it applies the rule for that mark.
package redact

import (
	"strings"

	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/percent"
)

// Hidden stands in a log for a secret.
const Hidden = "xxxxx"

// A kind says why a stretch of text is hidden. Each is more dangerous than the last.
type kind int

const (
	unknownValue kind = iota + 1 // a parameter's value that is not plainly harmless
	token                        // a lone user name, the value of a secret key, or a token in a path
	password                     // user info that holds a password, or may
)

// A secret is a stretch of text to hide.
type secret struct {
	start, end int
	kind       kind
}

// Text returns text with Hidden in the place of each secret.
func Text(text string) string { return newScanner(text).replace(unknownValue, Hidden) }

// Passwords returns text with mark in the place of any user info that may hold a password.
func Passwords(text, mark string) string { return newScanner(text).replace(password, mark) }

// IsSecret reports whether text[i] belongs to a password or a token.
func IsSecret(text string, i int) bool {
	for s := newScanner(text); s.find(token); {
		if i < s.found.end {
			return s.found.start <= i
		}
	}
	return false
}

type scanner struct {
	word
	wordState
	at          int // all before this is either hidden or sure to be shown
	found       secret
	sawPair     bool // the text has had an "="
	sawPassword bool
	queryLine   int // the latest line with a query, counting from 1
}

func newScanner(text string) *scanner { return &scanner{word: word{text: text}} }

func (s *scanner) replace(least kind, mark string) string {
	if !s.find(least) {
		return s.text
	}
	var b percent.Buffer
	b.Replace(s.text, 0, len(s.text))
	for shownFrom := 0; ; {
		b.Copy(shownFrom, s.found.start)
		b.Write(mark)
		if shownFrom = s.found.end; !s.find(least) {
			b.Resume(shownFrom)
			return b.String()
		}
	}
}

// A wordState is what the scanner has learnt from the word so far.
type wordState struct {
	lastAt       int  // the last "@" that could end user info, or -1
	mysqlAt      int  // the last "@" of an "@tcp(" or an "@unix(", or -1
	noUserBefore int  // a colon before this is known not to follow a user name
	lookedAhead  bool // the later words are known not to end a password that begins here
	hasSlash     bool
	inURL        bool // in an address, or in a path from the root
	inParameters bool // past the "?" or the "#" of a URL
	atParameter  bool // at the start of a parameter of a query
	isOutsideWeb bool // the address has a scheme, and not one of the web
}

var unmarked = chars.AllBut(":/?#=")

// find sets s.found to the next secret of a kind or a more dangerous one, if there is any.
// Each step applies one rule, which hides at most one secret.
func (s *scanner) find(least kind) bool {
	for s.found.kind = 0; s.found.kind < least; {
		switch {
		case s.atParameter:
			s.scanParameter()
		case s.at < s.end:
			if s.at += unmarked.Span(s.rest()); s.at < s.end {
				s.at++
				s.scanMark(s.at - 1)
			}
		case s.advance():
			s.beginWord()
		default:
			return false
		}
	}
	return true
}

func (s *scanner) beginWord() {
	s.wordState = wordState{lastAt: s.findLastAt(), mysqlAt: -1}
	if s.lastAt >= 0 {
		s.mysqlAt = s.findMySQLAt()
	}
	if s.at <= s.start {
		s.at = s.start
		s.hideQuotedByNetURL()
	}
}

func (s *scanner) scanMark(i int) {
	switch s.text[i] {
	case ':':
		if strings.HasPrefix(s.text[i:], "://") {
			s.scanAddress(schemeBefore(s.text[s.start:], i-s.start), i+len("://"))
		} else {
			s.scanUserAndPassword(i)
		}
	case '/':
		s.scanSlash(i)
	case '?':
		if s.hasSlash || beginsWithKey(s.rest()) {
			s.inURL, s.inParameters, s.atParameter, s.queryLine = true, true, true, s.line+1
		}
	case '#':
		s.inParameters = s.inParameters || s.hasSlash
	case '=':
		s.scanPair(i)
	}
}

// rest returns what the scanner has yet to read of its word.
func (s *scanner) rest() string { return s.text[s.at:s.end] }

// hide reports a secret, which may reach into later words, and goes on after it.
func (s *scanner) hide(start, end int, k kind) {
	s.found, s.at, s.sawPassword = secret{start, end, k}, end, s.sawPassword || k == password
}

func (s *scanner) scanSlash(i int) {
	if !s.hasSlash && (i == s.start || !nameChars.Has(s.text[i-1]) || s.text[i-1] == '.') {
		if s.inURL = true; strings.HasPrefix(s.rest(), "/") {
			s.scanAddress("", i+len("//"))
			return
		}
	}
	s.hasSlash = true
	if offset, length := tokenInPath(s.text[s.start:i], s.rest()); length > 0 {
		s.hide(s.at+offset, s.at+offset+length, token)
	}
}

// tokenInPath knows the paths that are credentials: a webhook of Slack or Discord, and
// a bot of Telegram. It is given what stands before and after a "/".
func tokenInPath(before, after string) (offset, length int) {
	if hasSuffixFold(strings.TrimSuffix(before, ":443"), "hooks.slack.com") {
		return 0, chars.IndexAnyOrEnd(after, "?#")
	}
	rest, found := cutNumbered(after, "bot", ":")
	if !found {
		if rest, found = cutNumbered(after, "webhooks/", "/"); !found {
			return 0, 0
		}
	}
	return len(after) - len(rest), chars.IndexAnyOrEnd(rest, "/?#")
}

// cutNumbered returns what follows a prefix, a number and a separator, as in "bot123:".
func cutNumbered(s, prefix, separator string) (rest string, found bool) {
	if rest, found = strings.CutPrefix(s, prefix); !found || chars.Digits.Span(rest) == 0 {
		return "", false
	}
	return strings.CutPrefix(rest[chars.Digits.Span(rest):], separator)
}

// hideQuotedByNetURL hides the pieces of a password that net/url repeats in its errors:
//
//	invalid port ":pw" after host
//	invalid URL escape "%pw"
func (s *scanner) hideQuotedByNetURL() {
	before, quoted := s.text[:s.start], s.text[s.start:]
	lead := `":`
	switch {
	case strings.HasSuffix(before, "invalid port "):
	case strings.HasSuffix(before, "invalid URL escape ") && s.sawPassword:
		lead = `"%`
	default:
		return
	}
	if escapes := backslashes.Span(quoted); strings.HasPrefix(quoted[escapes:], lead) {
		inside, _ := measureQuoted(quoted)
		s.hide(s.start+escapes+len(lead), s.start+inside, token)
	}
}

var backslashes = chars.SetOf(`\`)

func hasSuffixFold(s, suffix string) bool {
	return len(s) >= len(suffix) && strings.EqualFold(s[len(s)-len(suffix):], suffix)
}

// suffixStart returns where the run of the set's bytes that ends s begins.
func suffixStart(s string, set *chars.Set) int {
	start := len(s)
	for start > 0 && set.Has(s[start-1]) {
		start--
	}
	return start
}
