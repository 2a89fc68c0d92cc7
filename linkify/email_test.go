package linkify

import "testing"

func TestEmails(t *testing.T) {
	finds(t, Finder{Emails: true},
		"⟦a@h.com⟧. <⟦a.b_c+d-e'f%g@h.com⟧> ⟦1@H.Com⟧ ⟦a@h.py⟧ ⟦a@www.h.com⟧ ⟦www.a.com@h.com⟧ h.com",
		"⟦a@h.com⟧,⟦b@h.com⟧ ⟦a@h.com⟧/x ⟦a@h.com⟧:80 ⟦a@h.com⟧./x to:⟦a@h.com⟧ ⟦a@h.com⟧(Ada)",
		"'⟦a@h.com⟧' _⟦a@h.com⟧_ --⟦a@h.com⟧ ✉\ufe0f⟦a@h.com⟧ 发到⟦123@h.com⟧了 ⟦用户@例子.中国⟧ ⟦परीक्षा@h.com⟧",
		"⟦mailto:a@h.com⟧?subject=b ⟦MAILTO:a@h.com⟧ xmailto:⟦a@h.com⟧ _⟦mailto:a@h.com⟧_ ⟦http://h/a@h.com⟧")
}

func TestBadEmails(t *testing.T) {
	finds(t, Finder{Domains: true, Emails: true},
		"@h.com -@h.com .a@h.com a.@h.com a..b@h.com a...b@h.com a.name.@h.com \\na@h.com",
		"a@h a@com a@h.invalid a@-h.com a@.h.com a@h..com a@[::1] icon@2x.png x/net@v0.1.0",
		"@a@h.com a@b@h.com a@h.com@g.com a@h.com%2eg ⟦a@h.com⟧+b@h.com '⟦http://h/a⟧'b@h.com",
		"http://a@h.com ftp://a@h.com/b@h.com a.name:p@h.com ⟦http://h:80⟧)⟦a@h.com⟧")
}

func TestPieceOfAMailboxIsNoLink(t *testing.T) {
	finds(t, Finder{Domains: true, Emails: true},
		"o’neil@h.com r&d@h.com a\u00adda@h.com a\u200b\u200bda@h.com",
		"’⟦a@h.com⟧’ &⟦a@h.com⟧ \ufeff⟦a@h.com⟧ ไทย\u200b⟦a@h.com⟧")
}

func TestEmailsBeforeDomains(t *testing.T) {
	finds(t, Finder{Domains: true, Emails: true},
		"⟦a.name@h.com⟧ ⟦a.name+b.name@h.com⟧ ⟦a.name@h.com⟧!⟦b@h.com⟧ ⟦a.com⟧,⟦b@h.com⟧ ⟦a.com⟧或⟦b@h.com⟧",
		"⟦user.email⟧=⟦a@h.com⟧ ⟦o'a.name'@h.com⟧ ['⟦a.com⟧','⟦b@h.com⟧']")
}

func TestEmailURLs(t *testing.T) {
	leads(t, Finder{Emails: true}, map[string]string{
		"a+b'c@H.com":                 "mailto:a+b'c@H.com",
		"ä%41@bücher.de":              "mailto:%C3%A4%2541@xn--bcher-kva.de",
		"MAILTO:a@h.com":              "MAILTO:a@h.com",
		"mailto:a@bücher.de":          "mailto:a@xn--bcher-kva.de",
		"mailto:a%2Bb%C3%A4@h.com":    "mailto:a+b%C3%A4@h.com",
		"mailto:a%40g.com%2Cb@h.com":  "mailto:a%2540g.com%252Cb@h.com",
		"mailto:a%0D%0Abcc%3Ab@h.com": "mailto:a%250D%250Abcc%253Ab@h.com",
		"mailto:a%2E%2Eb@h.com":       "mailto:a%252E%252Eb@h.com",
		"mailto:a%zz@h.com":           "mailto:a%25zz@h.com",
	})
}
