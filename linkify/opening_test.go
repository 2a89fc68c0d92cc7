package linkify

import "testing"

func TestQuotes(t *testing.T) {
	finds(t, Finder{},
		`{"m":"at ⟦http://h/⟧","n":1} ⟦http://h/d"e⟧ "⟦http://h/d⟧"e ⟦http://h/a⟧"1 ⟦http://h/a⟧"`,
		`['⟦http://h/a⟧','⟦http://h/b⟧'] "⟦http://h/l'a⟧" ⟦http://h/l'a⟧' '⟦http://h/(a)⟧' "⟦http://h⟧","u@g"`,
		`«⟦http://h/a⟧»,«⟦http://h/b⟧» ‘⟦http://h/l'a⟧’s ⟦http://h/l’a⟧`)
}

func TestPipes(t *testing.T) {
	finds(t, Finder{},
		"|⟦http://h/a⟧|b| |⟦http://h⟧|u@g| ⟦http://h/?f=a|b⟧| ⟦http://h/#a|b⟧",
		"<⟦http://h/?a=1⟧|label> <⟦http://h/#a⟧|label>")
}

func TestEmphasis(t *testing.T) {
	finds(t, Finder{},
		"_⟦http://h/a_b⟧_ ~~⟦http://h/~a⟧~~ _**⟦http://h/a⟧**_ ~_⟦http://h/a⟧._~ _~⟦http://h/a⟧~_",
		"⟦http://h/a_⟧ ⟦http://h/a~⟧ _⟦http://h/a~⟧_ ~⟦http://h/a_⟧~ _ ⟦http://h/a_⟧",
		"__⟦http://h.com⟧__. _⟦http://h.com⟧._ _⟦http://h_/a⟧_ ⟦http://h_⟧")
}
