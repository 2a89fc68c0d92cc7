package linkify

import (
	"strings"
	"testing"
)

func TestHosts(t *testing.T) {
	finds(t, Finder{},
		"⟦http://localhost⟧ ⟦http://a_b.c-d.e⟧ ⟦http://192.0.2.1⟧. ⟦http://[2001:db8::A]/a⟧ [⟦http://[::ffff:192.0.2.1]⟧]",
		"⟦http://परीक्षण.भारत⟧ ⟦http://ཡོངས་ཁྱབ.com⟧ ⟦http://a१.com⟧ ⟦http://h.com⟧😎 ⟦http://h⟧。com",
		"⟦http://h.com⟧. ⟦http://h.com./a⟧ ⟦http://h.com.?a⟧ ⟦http://h.com⟧.? ⟦http://h.com⟧../a")
}

func TestBadHosts(t *testing.T) {
	finds(t, Finder{},
		"http:// http:///a http://. http://./a http://.a http://a..b http://exa...ple.com/a http://-a http://a- http://a-.b http://a.-b/",
		"http://0x7f.1 http://192.0.2.256 http://xn--a.com http://"+strings.Repeat("a", 64),
		"http://[ http://[] http://[::1 http://[1] http://[v1.x] http://[fe80::1%25eth0]")
}

func TestHostEndsWithoutASpace(t *testing.T) {
	finds(t, Finder{},
		"⟦http://h.com⟧了解 ⟦http://h.com⟧を ⟦http://h.com⟧ー ⟦http://h.com⟧カ ⟦http://h.com⟧에서 ⟦http://h1⟧ไทย ⟦http://h⟧ລາວ ⟦http://h⟧ខ ⟦http://h⟧မ",
		"⟦http://例え.jp⟧ ⟦http://h.香港⟧ ⟦http://例-え⟧abc ⟦http://aé.com⟧ ⟦http://é例⟧ ⟦http://h:80⟧了解 ⟦http://h⟧:了解",
	)
}
