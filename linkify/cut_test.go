package linkify

import "testing"

func TestPieceOfAHostIsNoLink(t *testing.T) {
	for _, f := range finders {
		finds(t, f,
			"https://JR東日本.jp https://新浪abc.com/?to=http://g http://3m中国.com. www.東北2020.jp/?to=http://g www.a.JR東日本.jp",
			"https://マイ・サイト.jp https://l·l.cat https://i❤.ws",
			"https://exam\u00adple.com https://pay\u200bpal.com/?to=http://g https://www.pay\u200b\u2060pal.com https://نامه\u200cای.com",
			"pay\u200bpal.com a\u00adwww.a.com www.\u200ba.com/?to=http://g a.\u200bb.com a.com\u200bb.com")
	}
}

func TestNeighbourIsNoPieceOfAHost(t *testing.T) {
	finds(t, everything,
		"⟦http://a.com⟧⟦例子.中国⟧ ⟦http://a.com⟧・⟦b.com⟧ ⟦www.a.com⟧👉⟦b.com⟧ ⟦http://h⟧、⟦b.com⟧ ⟦http://h⟧=⟦b.com⟧ ⟦http://h⟧或⟦b.com⟧",
		"⟦http://192.0.2.1⟧입니다.확인 ⟦http://a.com⟧\u200bb ⟦http://h⟧\u200b ⟦http://h⟧\u200e⟦b.com⟧ ⟦http://h⟧\xff⟦b.com⟧",
		"ไทย\u200b⟦a.com⟧ \ufeff⟦a.com⟧ a\u200e⟦b.com⟧ a.b或⟦c.com⟧ a.b・⟦c.com⟧")
}
