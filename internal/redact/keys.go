package redact

import (
	"strings"

	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/percent"
)

var keyChars = chars.AllBut(whiteSpace + `:/?#&=,;|"'<>(){}@!\` + "`")

// keyBefore returns the key of an "=" in the word, and all that stands before the key. It
// passes the blanks and the quote of `"password" = pw`.
func (w *word) keyBefore(equals int) (key, before string) {
	text := strings.TrimSuffix(strings.TrimRight(w.text[:equals], " \t"), `"`)
	start := suffixStart(text, &keyChars)
	if start < w.start && w.start < len(text) { // the "n" of "\npw=" is no part of the key
		start = w.start
	}
	if start > 0 && strings.HasPrefix(text[start-1:], escapedAmpersand) {
		start += len(escapedAmpersand) - 1
	}
	return text[start:], text[:start]
}

func beginsWithKey(s string) bool {
	n := keyChars.Span(s)
	return n > 0 && strings.HasPrefix(s[n:], "=")
}

// beginsWithPhraseKey is beginsWithKey for up to three words, as in
// "Persist Security Info=". Unless inAnyCase is set, a key of several words needs a
// capital on each. In "pwd=p;w port=1", the "w" is more likely the end of the password
// than the start of a key.
func beginsWithPhraseKey(s string, inAnyCase bool) bool {
	mayGoOn := inAnyCase || len(s) > 1 && isCapital(s[0]) && !isCapital(s[1])
	for i := range 3 {
		if s == "" || !chars.IsAlpha(s[0]) || i > 0 && (!mayGoOn || !inAnyCase && !isCapital(s[0])) {
			return false
		}
		if s = strings.TrimPrefix(s[keyChars.Span(s):], " "); strings.HasPrefix(s, "=") {
			return true
		}
	}
	return false
}

func isCapital(c byte) bool { return chars.Lower(c) != c }

// secretWords make a key secret wherever they stand in it.
var secretWords = chars.NewFinder(strings.Fields(secretWordList)...)

const secretWordList = "pass pwd secret token signature credential"

// These find the words that make a key secret when they end it. The word "code" counts
// only in a URL, because elsewhere it is mostly the code of an error.
var (
	namesInList = chars.NewFinder(strings.Fields(secretNames)...)
	namesInURL  = chars.NewFinder(strings.Fields(secretNamesInURL)...)
)

const (
	secretNames      = "key$ ^sig$ ^auth$ ^authorization$ ^jwt$ ^pw$ ^psw$ ^pin$ ^otp$"
	secretNamesInURL = secretNames + " ^code$"
)

// secretStems finds an escape, or the first three letters of any of those words and
// names. Most keys have neither, and need no closer look.
var secretStems = func() *chars.Finder {
	stems := []string{"%"}
	for word := range strings.FieldsSeq(secretWordList + " " + secretNamesInURL) {
		word = strings.Trim(word, "^$")
		stems = append(stems, word[:min(len(word), 3)])
	}
	return chars.NewFinder(stems...)
}()

var (
	nameSeparators = chars.SetOf("[];?")
	wordSeparators = chars.SetOf("._-")
)

// isSecretKey reports whether an encoded key names a secret. It does if it holds one of
// secretWords, or if its last word is one of the names; that word is "pin" in "user[pin]",
// "pin[0]", "--pin" and "USER_PIN". After a ".", "_" or "-" the name "code" does not
// count, since "country_code" is no secret. It decodes as it goes, so as to allocate
// nothing.
func isSecretKey(raw string, names *chars.Finder) bool {
	words, list, isBetweenNames := secretWords.Start(), names, true
	name, nextList := list.Start(), names
	for i := 0; i < len(raw); {
		c, next := raw[i], i+1
		if c == '%' {
			c, next = percent.DecodeByte(raw, i, percent.PlusIsPlus)
		}
		switch i = next; {
		case nameSeparators.Has(c):
			isBetweenNames, nextList = true, names
		case isBetweenNames && (wordSeparators.Has(c) || chars.IsDigit(c)):
		case wordSeparators.Has(c):
			isBetweenNames, nextList, words = true, namesInList, secretWords.Next(words, c)
		default:
			if isBetweenNames {
				list, name, isBetweenNames = nextList, nextList.Start(), false
			}
			words, name = secretWords.Next(words, c), list.Next(name, c)
		}
	}
	return secretWords.Found(words) || list.Found(name)
}
