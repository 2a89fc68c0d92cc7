package linkify

import "testing"

func TestSchemeStart(t *testing.T) {
	finds(t, Finder{},
		"⟦http://h⟧ ⟦hTTps://h⟧ url=⟦https://h⟧ 见⟦https://h⟧ é⟦https://h⟧ blob:⟦https://h⟧",
		"see.⟦https://h⟧ 1.⟦https://h⟧ a.b-⟦https://h⟧ -⟦https://h⟧ +⟦https://h⟧",
		"xhttp://h 1http://h httpx://h git+https://h http.://h ://h http:/h http:h")
}

func TestSchemeAfterAnEscape(t *testing.T) {
	for _, f := range finders {
		finds(t, f, `"a\n⟦https://h⟧\r⟦http://h⟧\t⟦http://h⟧ \u003c⟦https://h⟧\u003e \⟦https://h⟧ \n-⟦https://h⟧"`,
			`\njavascript://h \n://h \u003c://h \n1http://h`)
	}
	finds(t, Finder{}, `nhttps://h \xhttps://h \nnhttps://h \u03chttps://h \x003chttps://h u003chttps://h`)
	finds(t, everything, `\n⟦redis://h⟧ \u003c⟦ftp://h⟧ \⟦udp://h⟧`)
}

func TestUnwantedSchemeHidesItsAddress(t *testing.T) {
	finds(t, Finder{}, "ftp://h/?to=http://g ftp://h,⟦http://g⟧ [ftp://h/a](⟦http://g⟧)")
}

func TestListOfHostsIsOneAddress(t *testing.T) {
	finds(t, Finder{Schemes: []string{"redis"}, Domains: true},
		"mongodb://a.com,b.com,c.com/db?to=http://g postgres://u:p@a.com:1,[::1]:2,b.com:x,c.com:3/db ftp://h,www.b.com",
		"⟦redis://a.com:1⟧,b.com:2/0 ftp://h, ⟦b.com⟧ ftp://h,(⟦b.com⟧) ftp://h,git+https://g ftp://h,.,⟦b.com⟧ ⟦http://a.com⟧,⟦b.com⟧")
}

func TestNamedSchemes(t *testing.T) {
	finds(t, Finder{Schemes: []string{"FTP", "file", "git+https", "my-http", "redis", "", "1x"}},
		"⟦ftp://h⟧ ⟦Ftp://h⟧ ⟦http://h⟧ see.⟦ftp://h⟧ ⟦git+https://h⟧ ⟦my-http://u@h⟧ sftp://h ://h 1x://h http://u@h",
		"⟦ftp://u:p@h:21/a⟧ ⟦ftp://u@g@h⟧. ⟦redis://:p@h⟧ ⟦redis://:6379⟧ ⟦redis://u@/0⟧ ⟦file:///etc/hosts⟧ ⟦file://?a⟧",
		"ftp:// ftp://. ftp://./a ftp://u@ ftp://: ftp://-h/a ftp://u@h:x ftp://[x]/a ftp://%68/a")
	leads(t, Finder{Schemes: []string{"ftp", "file"}}, map[string]string{
		"ftp://u@g@bücher.example/": "ftp://u%40g@xn--bcher-kva.example/",
		"file://C:/data":            "file:///C:/data",
	})
}

func TestAnyScheme(t *testing.T) {
	finds(t, Finder{Schemes: []string{"*"}},
		"⟦s3://b/k⟧ ⟦git+ssh://git@h/a⟧ ⟦com.example.app://done⟧ 1.⟦ftp://h⟧ see.⟦https://h⟧ 1ftp://h ://h http://u@h",
		"javascript://h/%0aalert(1) JavaScript://h vbscript://h data://h/,a -javascript://h 1.data://h/?to=http://g")
}
