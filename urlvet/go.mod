module stdurl.example/url/urlvet

go 1.26.0

require (
	golang.org/x/tools v0.53.0
	stdurl.example/url v0.0.0
)

require (
	golang.org/x/mod v0.43.0 // indirect
	golang.org/x/net v0.64.0 // indirect
	golang.org/x/sync v0.25.0 // indirect
	golang.org/x/text v0.44.0 // indirect
)

replace stdurl.example/url => ../
