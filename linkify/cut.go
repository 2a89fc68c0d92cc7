package linkify

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A name ends at some characters that a reader takes for part of it. This file tells
// when that has cut one name in two, since a link to either piece leads elsewhere.

// isInvisible reports whether r shows nothing inside a word, as a soft hyphen or a space
// without width. Bidi controls are left out, since they are put around links.
func isInvisible(r rune) bool {
	return r >= utf8.RuneSelf && unicode.Is(unicode.Cf, r) && !unicode.Is(unicode.Bidi_Control, r)
}

// restOfHost returns where a host goes on after its first piece, which ends at text[i],
// or -1 if it does not. What follows has to be a name under a top-level domain. If the
// break can be seen, as in "JR東日本.jp" and "l·l.cat", the first piece must not be one too.
func restOfHost(piece, text string, i int) int {
	if i == len(text) || text[i] < utf8.RuneSelf && !alphanum.Has(text[i]) {
		return -1
	}
	rest := len(text) - len(strings.TrimLeftFunc(text[i:], isInvisible))
	visible := rest == i
	if r, size, c := classAt(text[i:]); visible && c == include && !isNameRune(r) {
		rest += size
	}
	if !hasTLD(text[rest:nameEnd(text, rest)]) || visible && hasTLD(piece) {
		return -1
	}
	return rest
}

func hasTLD(run string) bool { return isTLD(lastLabel(strings.TrimRight(run, "._"))) }

// endsInsideWord reports whether before ends in a word and then characters that join
// it to whatever follows. Unspaced scripts use those between words too.
func endsInsideWord(before string, joins func(rune) bool) bool {
	word := strings.TrimRightFunc(before, joins)
	last, _ := utf8.DecodeLastRuneInString(word)
	return len(word) < len(before) && isNameRune(last) && !isUnspaced(last)
}
