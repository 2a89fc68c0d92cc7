package linkify

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A class says what a character does to a link that reaches it. UTS 58 calls this
// the property Link_Term.
type class uint8

const (
	include      class = iota // belongs to the link
	hard                      // ends the link
	soft                      // belongs to the link only if something included follows
	openBracket               // belongs to the link
	closeBracket              // ends the link, unless it closes the last open bracket
)

// Package unicode has no property that equals Link_Term, but a few come near. These
// lists hold the differences, for Unicode 15 and 17 alike.
const (
	// otherSoft are neither Terminal_Punctuation nor initial or final quotes.
	otherSoft = "\"'\u2024❛❜❝❞❟❠⳹⳺⳻⸀⸁⸆⸇⸈⸋︒︕︖🙶🙷🙸"

	// notTerminal was Terminal_Punctuation before Unicode 16.
	notTerminal = '\u0836'

	// unpaired are opening and closing punctuation that has no fixed partner.
	unpaired = "‚„⹂〝〞〟﴾﴿︗︘︵︶︷︸︹︺︻︼︽︾︿﹀﹁﹂﹃﹄﹇﹈"
)

// standardClass returns the class that UTS 58 gives r. It is right only for the characters
// that classOf passes on to it. A character that is not assigned is included, as it may be
// a letter that is newer than Go's tables.
func standardClass(r rune) class {
	switch {
	case unicode.In(r, unicode.White_Space, unicode.Cc, unicode.Co, unicode.Deprecated):
		return hard
	case unicode.IsLetter(r), r == notTerminal, strings.ContainsRune(unpaired, r):
		return include
	case unicode.In(r, unicode.Terminal_Punctuation, unicode.Pi, unicode.Pf), strings.ContainsRune(otherSoft, r):
		return soft
	case unicode.Is(unicode.Ps, r):
		return openBracket
	case unicode.Is(unicode.Pe, r), r == '>':
		return closeBracket
	}
	return include
}

// partner returns the opening bracket that a closing one matches.
func partner(closing rune) rune {
	switch closing {
	case ']', '}', '］', '｝':
		return closing - 2
	case '⦎':
		return '⦏'
	case '⦐':
		return '⦍'
	}
	return closing - 1
}

// otherHard end a link in real text, though not by UTS 58. They are the marks of
// Markdown, HTML and string literals; the punctuation of Chinese and Japanese, which no
// space follows; and two spaces without width.
const otherHard = "`<\\。、，；：！？（｜“”\u200b\ufeff"

// classOf returns the class of r in real text.
func classOf(r rune) class {
	switch {
	case strings.ContainsRune(otherHard, r), unicode.Is(unicode.Bidi_Control, r):
		return hard
	case r == '*', r == '|':
		return soft
	}
	return standardClass(r)
}

var asciiClasses = func() (classes [utf8.RuneSelf]class) {
	for c := range classes {
		classes[c] = classOf(rune(c))
	}
	return classes
}()

// classAt returns the first character of s, its size and its class.
func classAt(s string) (r rune, size int, c class) {
	if s[0] < utf8.RuneSelf {
		return rune(s[0]), 1, asciiClasses[s[0]]
	}
	if r, size = utf8.DecodeRuneInString(s); size == 1 {
		return r, size, hard // This is not UTF-8.
	}
	return r, size, classOf(r)
}
