package redact

import (
	"strings"

	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/percent"
)

// escapedAmpersand is how encoding/json writes "&".
const escapedAmpersand = `\u0026`

// scanParameter hides the value of the parameter at s.at, unless it is plainly harmless.
func (s *scanner) scanParameter() {
	start, end := s.at, s.valueEnd(s.at, false)
	if key, value, isPair := strings.Cut(s.text[start:end], "="); isPair && isKey(key, value) {
		s.hideParameter(key, start+len(key)+len("="), end)
	} else {
		s.hideParameter("", start, end)
	}
	s.skipAmpersand()
}

// skipAmpersand moves on to the next piece of a query, if there is one.
func (s *scanner) skipAmpersand() {
	start := s.at
	if rest := s.rest(); strings.HasPrefix(rest, "&") {
		s.at += len("&")
	} else if strings.HasPrefix(rest, escapedAmpersand) {
		s.at += len(escapedAmpersand)
	}
	s.atParameter = s.at > start
}

var plainKeyChars = chars.AllBut("@/")

// isKey is false for what only looks like a key: the start of a URL that is the whole
// query, and a token in base64, whose "=" is padding.
func isKey(key, value string) bool {
	if value == "=" || value == "" && len(key) > 2*harmlessLength {
		return false
	}
	return plainKeyChars.HasAll(key) || !strings.Contains(key, "@") && !strings.Contains(key, "://")
}

// hideParameter hides the value s.text[start:end], unless it and its key are harmless.
func (s *scanner) hideParameter(key string, start, end int) {
	value := s.text[start:end]
	switch s.at = end; {
	// In "?a=1;password=pw", some servers see a second parameter.
	case isSecretKey(key, namesInURL), s.isOutsideWeb && strings.Contains(value, "="):
		if end = s.valueEnd(end, true); start < end {
			s.hide(start, end, token)
		}
	case !isHarmless(value):
		s.hide(start, end, unknownValue)
	}
}

var valueChars = chars.AllBut(`&#\:<`)

// valueEnd returns where the value of a URL's parameter ends. An ordinary value also ends
// before another address, as in "a=1,db://h", but a secret one does not. Outside web URLs,
// a secret value does not end at "#" either, since a password may hold one unescaped.
func (s *scanner) valueEnd(start int, isSecret bool) int {
	for i := start; ; i++ {
		i += valueChars.Span(s.text[i:s.end])
		switch {
		case i == s.end, s.text[i] == '&', strings.HasPrefix(s.text[i:s.end], escapedAmpersand), strings.HasPrefix(s.text[i:], "</"):
			return i
		case s.text[i] == '#' && (!isSecret || !s.isOutsideWeb):
			return i
		case !isSecret && beginsSeparateAddress(s.text, i):
			return i - len(schemeBefore(s.text, i)) - len(",")
		}
	}
}

// harmlessLength is the most bytes of a value that is too short to be a token.
const harmlessLength = 15

// isHarmless reports whether a value, decoded, is short and has no "=" or "@". Those
// would be the marks of a nested URL's credentials.
func isHarmless(raw string) bool {
	if len(raw) > percent.Size*harmlessLength {
		return false
	}
	for i, length := 0, 0; i < len(raw); length++ {
		var c byte
		if c, i = percent.DecodeByte(raw, i, percent.PlusIsPlus); c == '=' || c == '@' || length == harmlessLength {
			return false
		}
	}
	return true
}

// scanPair hides the value after an "=" that is in no query.
func (s *scanner) scanPair(equals int) {
	key, before := s.keyBefore(equals)
	inSemicolonList := s.sawPair && strings.HasSuffix(strings.TrimRight(before, " "), ";")
	s.sawPair = true
	names := namesInList
	if s.inURL {
		names = namesInURL
	}
	switch inForm := followsAmpersand(before); {
	// A raw space ends a word but not the query, as in "/?q=New York&appid=…".
	case s.inParameters, inForm && s.queryLine == s.line+1:
		s.hideParameter(key, s.at, s.valueEnd(s.at, false))
	case !isSecretKey(key, names):
	case inForm && s.at < s.end && !valueOpeners.Has(s.text[s.at]):
		s.hideParameter(key, s.at, s.at)
	default:
		s.hideListValue(equals, inSemicolonList)
	}
}

var valueOpeners = chars.SetOf(`'"\`)

// followsAmpersand reports whether a key is a later one in a query or a form. Two
// ampersands join the commands of a shell.
func followsAmpersand(before string) bool {
	return strings.HasSuffix(before, escapedAmpersand) || strings.HasSuffix(before, "&") && !strings.HasSuffix(before, "&&")
}

// hideListValue hides the value of a secret key in a list such as "host=db password='p w'"
// or "Server=db;Pwd=p w;Port=1".
func (s *scanner) hideListValue(equals int, inSemicolonList bool) {
	w, start, isSpaced := s.word, equals+len("="), equals == s.start
	switch {
	case isSpaced && strings.HasPrefix(s.rest(), "="): // a comparison, as in "key == 1"
		return
	case start == w.rawEnd: // as in "password = pw", but not the empty "password= port=1"
		if !w.advanceInLine(start) || !isSpaced && beginsWithKey(w.String()) {
			return
		}
		start = w.start
	}
	if value := s.text[start:max(start, w.end)]; chars.EqualFold(value, "Basic") || chars.EqualFold(value, "Bearer") {
		w.advanceInLine(start) // the token is the next word
	}
	_, quoted := measureQuoted(s.text[start:])
	for next := w; w.next < start+quoted && next.advance() && next.start < start+quoted; {
		w = next
	}
	end, found := w.separatingSemicolon(start+quoted, false)
	if !found && quoted == 0 {
		end, found = w.semicolonInLaterWord(start, inSemicolonList)
	}
	if !found {
		end = max(w.end, start+quoted)
	}
	if start < end {
		s.hide(start, end, token)
	}
}

// separatingSemicolon finds the first ";" from an index on that a key follows. In a list
// that is known to use them, one at the end of the word will do too.
func (w *word) separatingSemicolon(from int, inSemicolonList bool) (at int, found bool) {
	for at = from; at < w.rawEnd; at++ {
		if w.text[at] == ';' && (inSemicolonList && at >= w.end || beginsWithPhraseKey(strings.TrimPrefix(w.text[at+1:], " "), inSemicolonList)) {
			return at, true
		}
	}
	return 0, false
}

// semicolonInLaterWord finds the end of a value with spaces, in a list that uses ";". It
// gives up at a ": " or a ", ", where a message goes on after the list. The last value has
// no ";", so it can have spaces only where the list is all of the first line.
func (w word) semicolonInLaterWord(start int, inSemicolonList bool) (end int, found bool) {
	for from := start; ; from = w.start {
		if end, found = w.separatingSemicolon(from, inSemicolonList); found {
			return end, true
		}
		isAnotherPair := from > start && !inSemicolonList && strings.Contains(w.String(), "=")
		if isAnotherPair || strings.ContainsAny(w.text[w.end:w.rawEnd], ":,;") || from > start && strings.Contains(w.String(), ";") {
			return 0, false
		}
		if !w.advanceInLine(start) {
			return w.end, inSemicolonList && w.line == 0 && w.closedQuote == 0 && beginsWithList(w.text)
		}
	}
}

// beginsWithList reports whether text begins with a pair and a ";", as "Data Source=db;" does.
func beginsWithList(text string) bool {
	first, _, _ := strings.Cut(text, ";")
	return strings.Count(first, "=") == 1 && beginsWithPhraseKey(first, false)
}
