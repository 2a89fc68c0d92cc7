package linkify

import (
	"strings"
	"testing"
)

func TestPunctuationEndsALink(t *testing.T) {
	finds(t, Finder{},
		"⟦http://h/a⟧. ⟦http://h/a.b⟧, ⟦http://h/a⟧?! ⟦http://h/⟧...",
		"⟦http://h⟧? ⟦http://h?a⟧ ⟦http://h#⟧ ⟦http://h/a?#⟧ ⟦http://h/a-⟧ ⟦http://h/?a=⟧",
		"⟦http://h⟧,a ⟦http://h⟧=a ⟦http://h⟧(a)",
		"⟦http://h/a⟧\tb ⟦http://h/a⟧\u00a0b ⟦http://h/a⟧\x00b ⟦http://h/a⟧\x7fb ⟦http://h/a⟧\xffb ⟦http://h/a⟧\x80b ⟦http://h/a\ufffdb⟧",
		"⟦http://h/क⟧। ⟦http://h/😎⟧ ⟦http://h/?to=http://g/⟧")
}

func TestBrackets(t *testing.T) {
	finds(t, Finder{},
		"(⟦http://h/a⟧) (⟦http://h/a_(b)⟧) [⟦http://h/a⟧](⟦http://h/b⟧)",
		"⟦http://h/[{()}]⟧ ⟦http://h/[(⟧]) ⟦http://h/a(⟧ 「⟦http://h/「a」⟧」",
		"⟦http://h/(a/b⟧) ⟦http://h/(a?b⟧) ⟦http://h/(a#b⟧) ⟦http://h/(a=b&c:~:d)⟧",
		"⟦http://h?(a=b⟧) ⟦http://h?(a&b⟧) ⟦http://h?(a#b⟧) ⟦http://h?(a/b?c:~:d)⟧",
		"⟦http://h#(a:~:b⟧) ⟦http://h#(a/b?c=d&e#f:g)⟧",
		"⟦http://h/"+strings.Repeat("(", 125)+strings.Repeat(")", 125)+"⟧",
		"⟦http://h/"+strings.Repeat("(", 125)+"⟧()")
}

func TestMarkupAndEastAsianPunctuationEndALink(t *testing.T) {
	finds(t, Finder{},
		"`⟦http://h/a⟧`s ⟦http://h/a⟧<br> <⟦http://h/a⟧>b ⟦http://h/a⟧\\nb ⟦http://h⟧\\@g",
		"⟦http://h/a⟧，后文 ⟦http://h/a⟧。后文 ⟦http://h/a⟧（注） “⟦http://h/a⟧”后文",
		"⟦http://h/a⟧\u202eb ⟦http://h/a⟧\u200bb ⟦http://h/a\u200cb⟧",
		"**see ⟦http://h/a⟧** ⟦http://h/*/a⟧")
}
