package linkify

import "testing"

func TestWWW(t *testing.T) {
	finds(t, Finder{},
		"⟦www.a.b⟧ ⟦WWW.A.B⟧. ⟦Www.Example.Com⟧ ⟦www.a.py⟧ (⟦www.a.b:80/c?d#e⟧) ⟦www.bücher.example⟧.",
		"www. www.a www.a. awww.a.b a.www.a.b .www.a.b -www.a.b éwww.a.b ww.a.b wwww.a.b example.com",
		"访问⟦www.a.b⟧了解 _⟦www.a.b⟧_ __⟦www.a.b/c⟧__ ➡\ufe0f⟦www.a.b⟧ 1\ufe0f\u20e3⟦www.a.b⟧ '⟦www.a.b/c⟧'s",
		"/srv/www.a.b C:\\www.a.b a%www.a.b www.a.b(c) www.a.b.⟦https://h⟧ ⟦www.a.b⟧:⟦https://h⟧",
		"www..a.b www.a-.b www.1.2 www.a.b:x www.a.b:99999/?to=http://g www.a.b%2ec")
	leads(t, Finder{}, map[string]string{"WWW.a.b:80/ä": "https://WWW.a.b:80/%C3%A4"})
}

func TestUserinfoWithoutAScheme(t *testing.T) {
	finds(t, Finder{},
		"u@www.a.b www.a.b@h www.a.b:p@h www.a.b:80@h/?to=http://g www.a.b&c=d@h ftp://www.a.b http://u@www.a.b",
		"⟦www.a.b⟧,u@h ⟦www.a.b⟧;u@h ⟦www.a.b⟧或u@h ⟦www.a.b/@u⟧ ⟦www.a.b⟧!⟦www.a.b⟧ www.a.b!@h")
}

func TestDomains(t *testing.T) {
	finds(t, Finder{Domains: true},
		"⟦a.com⟧. ⟦a.com./b⟧ ⟦a.com:80/b?c⟧ _⟦a.com⟧_ 见⟦a.com⟧了 ⟦a.com⟧,⟦b.com⟧ a.invalid/?to=⟦b.com⟧ ⟦b.com/a.com⟧",
		"/a.com \\a.com log.info(x) ex%61mple.com *.a.com -a.com a..b.com exa...ple.com ⟦a.com⟧... a.com:x",
		"u@a.com u.name@a.com u.name+x@a.com u.name:p@a.com ftp://a.com com.example.app://a.com")
}

func TestSentencesAndFilesAreNoDomains(t *testing.T) {
	finds(t, Finder{Domains: true},
		"done.It time.Now готово.Онлайн ⟦Done.it⟧ ⟦DONE.IT⟧",
		"a.cc a.java a.md a.mk a.ml a.mm a.mov a.pl a.pm a.ps a.py a.rs a.sh a.so a.tf a.zip",
		"README.MD a.md#top a.py?b a.rs:12 ⟦docs.rs/⟧ ⟦a.sh:80/b⟧ ⟦www.a.pl⟧ ⟦a.py.org⟧")
}
