package linkify

import "testing"

func TestPorts(t *testing.T) {
	finds(t, Finder{},
		"⟦http://h:80⟧ ⟦http://h:65535/a⟧ ⟦http://[::1]:80?a⟧ ⟦http://h:80⟧: ⟦http://h:80⟧. ⟦http://h:/a⟧",
		"⟦http://h⟧: ⟦http://h⟧:) ⟦http://h⟧:?a ⟦http://h⟧.:80 ⟦http://h⟧:⟦https://g⟧ ⟦http://h⟧:")
}

func TestBadPorts(t *testing.T) {
	finds(t, Finder{},
		"http://h:65536 http://h:8o http://h:http/ http://h:é http://h:-1 http://h:+1",
		"http://h:$PORT/a http://h:%d http://h:{port} http://https://h",
		"http://h:x/?to=http://g http://h:99999/?to=http://g (http://h:x)⟦http://g⟧")
}
