module stdurl.example/url/bench

go 1.26.0

require (
	github.com/PuerkitoBio/purell v1.2.1
	github.com/fredbi/uri v1.1.1
	github.com/go-playground/form/v4 v4.5.2
	github.com/gofiber/schema v1.11.4
	github.com/google/go-querystring v1.2.0
	github.com/gorilla/schema v1.4.1
	github.com/peterhellberg/link v1.3.0
	github.com/std-uritemplate/std-uritemplate/go/v2 v2.0.13
	github.com/tomnomnom/linkheader v0.0.0-20250811210735-e5fe3b51442e
	github.com/valyala/fasthttp v1.80.0
	github.com/vincent-petithory/dataurl v1.0.0
	github.com/yosida95/uritemplate/v3 v3.0.2
	mvdan.cc/xurls/v2 v2.7.0
	stdurl.example/url v0.0.0
)

require (
	github.com/gofiber/utils/v2 v2.6.7 // indirect
	github.com/google/uuid v1.6.0 // indirect
	github.com/klauspost/compress v1.20.4 // indirect
	github.com/molecule-man/go-brrr v1.3.1 // indirect
	github.com/valyala/bytebufferpool v1.0.0 // indirect
	golang.org/x/net v0.64.0 // indirect
	golang.org/x/sys v0.51.0 // indirect
	golang.org/x/text v0.44.0 // indirect
)

replace stdurl.example/url => ../
