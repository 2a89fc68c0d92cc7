package linkify

import "testing"

func TestSchemeStart(t *testing.T) {
	finds(t, Finder{},
		"⟦http://h⟧ ⟦hTTps://h⟧ url=⟦https://h⟧ 见⟦https://h⟧ é⟦https://h⟧ blob:⟦https://h⟧",
		"see.⟦https://h⟧ 1.⟦https://h⟧ a.b-⟦https://h⟧ -⟦https://h⟧ +⟦https://h⟧",
		"xhttp://h 1http://h httpx://h git+https://h http.://h ://h http:/h http:h")
}

func TestUnwantedSchemeHidesItsAddress(t *testing.T) {
	finds(t, Finder{}, "ftp://h/?to=http://g ftp://h,⟦http://g⟧ [ftp://h/a](⟦http://g⟧)")
}
