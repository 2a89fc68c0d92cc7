package linkify

import "testing"

func TestPorts(t *testing.T) {
	finds(t, Finder{},
		"⟦http://h:80⟧ ⟦http://h:65535/a⟧ ⟦http://h:0000080⟧ ⟦http://h:9999⟧ ⟦http://[::1]:80?a⟧ ⟦http://h:80⟧: ⟦http://h:80⟧. ⟦http://h:/a⟧",
		"⟦http://h⟧: ⟦http://h⟧:) ⟦http://h⟧:?a ⟦http://h⟧.:80 ⟦http://h⟧:⟦https://g⟧ ⟦http://h⟧:")
}

func TestBadPorts(t *testing.T) {
	finds(t, Finder{},
		"http://h:65536 http://h:8o http://h:http/ http://h:é http://h:-1 http://h:+1",
		"http://h:$PORT/a http://h:%d http://h:{port} http://https://h http://h:80x://g",
		"http://h:x/?to=http://g http://h:99999/?to=http://g (http://h:x)⟦http://g⟧")
}

func TestUserinfoIsRefusedOnTheWeb(t *testing.T) {
	finds(t, Finder{},
		"http://u@h https://u:p@h/a http://@h http://h@ http://g:80@h http://g,x@h http://(u)@h http://g(:~:)@h http://[::1]@h",
		"http://u@g@h/?to=http://g ⟦http://g⟧",
		"⟦http://h/@u⟧ ⟦http://h?u@g⟧ ⟦http://h#u@g⟧ (⟦http://h⟧)@g ⟦http://h⟧ @g")
}

func TestMalformedHostHidesItsAddress(t *testing.T) {
	finds(t, Finder{}, "http://ex%61mple.com http://api.%s.com/?to=http://g http://[x]/?to=http://g http://-/?to=http://g")
}

func TestNoLinkEndsInsideAnAuthority(t *testing.T) {
	finds(t, everything,
		"http://h:1:2 http://h:80.g.com http://h:80-90 http://h:80%2f http://[::1]x http://[::1].g.com",
		"https://$g.com https://*g.com/?to=http://g https://{h}/www.g.com",
		"https://api.{region}.g.com/a https://api.$ZONE/a www.a.${TLD} ⟦https://g.com⟧{path} ⟦https://g.com⟧$p ⟦https://g.com⟧.<br>",
		"_⟦http://h:80⟧_ ⟦http://[::1]⟧. ⟦http://[::1]⟧了 ⟦http://h:80⟧:a (http://)⟦g.com⟧")
}
