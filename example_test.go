package url_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	neturl "net/url"
	"os"
	"strings"

	"stdurl.example/url"
)

func Example() {
	name, tag := "Ada L/?", "a&b"
	link := url.Link("https", "example.com", url.Parts{
		Path:  url.Path{"users", name},
		Query: url.Params{url.P("page", 2), url.P("tag", tag)},
	})
	fmt.Println(link) // https://example.com/users/Ada%20L%2F%3F?page=2&tag=a%26b

	u, err := url.Parse("https://example.com/search?q=a+%26+b")
	if err != nil {
		fmt.Println(err) // names the column and the cause
		return
	}
	q, _ := u.Param("q")
	fmt.Println(u.Host(), u.Path(), q) // example.com /search a & b
	// Output:
	// https://example.com/users/Ada%20L%2F%3F?page=2&tag=a%26b
	// example.com /search a & b
}

func ExampleParse() {
	u, _ := url.Parse("https://ada@example.com:8443/a/b%2Fc?x=1#top")
	port, _ := u.Port()
	fmt.Println(u.Scheme(), u.Host(), port, u.Path(), u.Query(), u.Fragment())

	_, err := url.Parse("http://h/a b")
	fmt.Println(err)
	// Output:
	// https example.com 8443 /a/b%2Fc x=1 top
	// column 11: a space is not allowed in the path, and has to be percent-encoded
}

func ExampleParseError() {
	_, err := url.Parse("https://example.com:80a/")
	if fault, ok := errors.AsType[*url.ParseError](err); ok {
		fmt.Println(fault.Part, fault.Offset, errors.Is(err, url.ErrPort))
	}
	// Output: port 22 true
}

func ExampleParseLenient() {
	fmt.Println(url.ParseLenient(" https://bücher.example/a b?ids[]=100%\n"))
	// Output: https://xn--bcher-kva.example/a%20b?ids%5B%5D=100%25 <nil>
}

func ExampleParseAuthority() {
	a, _ := url.ParseAuthority("ada:p%40ss@[::1]:8080")
	user, password, _ := a.Credentials()
	fmt.Println(user, password, a.Hostname(), a.HostPort())
	// Output: ada p@ss ::1 [::1]:8080
}

func ExampleURL_Segments() {
	segments, _ := url.MustParse("/a/b%2Fc/").Segments()
	fmt.Printf("%q\n", segments)
	// Output: ["a" "b/c" ""]
}

func ExampleLink() {
	fmt.Println(url.Link("https", "bücher.example", url.Parts{
		Port:     url.PortOf(8443),
		Path:     url.Path{"users", "Ada L"},
		Query:    url.Multi("tag", "a&b", "c"),
		Fragment: "top",
	}))
	// Output: https://xn--bcher-kva.example:8443/users/Ada%20L?tag=a%26b&tag=c#top
}

func ExampleLinkPath() {
	fmt.Println(url.LinkPath("users", url.Text(42), "edit"))
	fmt.Println(url.LinkPath("search").AddParams(url.P("q", "a & b"), url.Bare("all")))
	// Output:
	// /users/42/edit
	// /search?q=a%20%26%20b&all
}

func ExampleURL_Join() {
	api, branch := url.MustParse("https://example.com/api/?key=1"), "fix/#7"
	fmt.Println(api.JoinRaw("v1/branches").Join(branch))
	// Output: https://example.com/api/v1/branches/fix%2F%237?key=1
}

func ExampleURL_JoinText() {
	fmt.Println(url.MustParse("https://s3.example/bucket").JoinText("photos/a+b (1).jpg"))
	// Output: https://s3.example/bucket/photos/a%2Bb%20(1).jpg
}

func ExampleURL_Err() {
	id := ".."
	u := url.LinkPath("users", id).AddParams(url.P("confirm", true))
	fmt.Println(u, errors.Is(u.Err(), url.ErrPath))
	// Output: about:invalid#dot-segment%zz true
}

func ExampleCheckHost() {
	for _, text := range []string{"bücher.example", "::1", "example.com:80"} {
		if host, err := url.CheckHost(text); err != nil {
			fmt.Println(err)
		} else {
			fmt.Println(url.Link("https", host, url.Parts{}))
		}
	}
	// Output:
	// https://xn--bcher-kva.example
	// https://[::1]
	// column 12: the host has a port after it; give the port by itself
}

func ExampleCompose() {
	fmt.Println(url.Compose(url.Components{Scheme: "urn", Path: "isbn:0451450523"}))
	// Output: urn:isbn:0451450523 <nil>
}

func ExampleURL_WithHost() {
	u := url.MustParse("https://example.com/chat?room=a%2Fb")
	fmt.Println(u.WithScheme("wss").WithHost("live.example.com").WithPort(url.PortOf(8443)))
	// Output: wss://live.example.com:8443/chat?room=a%2Fb
}

func ExampleURL_WithValues() {
	u := url.MustParse("/list?tag=old&page=2")
	fmt.Println(u.WithValues("tag", "a", "b"), u.WithValues("tag"))
	// Output: /list?tag=a&tag=b&page=2 /list?page=2
}

func ExampleURL_WithRaw() {
	fmt.Println(url.MustParse("https://example.com/a?old").WithRaw(url.PartQuery, "ids=1,2"))
	// Output: https://example.com/a?ids=1,2
}

func ExampleURL_DialAddress() {
	fmt.Println(url.MustParse("https://[::1]/health").DialAddress())
	// Output: [::1]:443 true
}

func ExampleURL_Span() {
	u := url.MustParse("http://ada@example.com:8080/search?q=word#results")
	fmt.Println(u.Span(url.PartHost, url.PartPath))
	// Output: example.com:8080/search
}

func ExampleParseQuery() {
	params, _ := url.ParseQuery("tag=a&tag=two+words&all")
	fmt.Printf("%q\n", params.GetAll("tag"))
	fmt.Println(params.Encode())
	fmt.Println(params.EncodeForm())
	// Output:
	// ["a" "two words"]
	// tag=a&tag=two%20words&all
	// tag=a&tag=two+words&all=
}

func ExampleParams_EncodeSorted() {
	params := url.Params{url.P("b", "x y"), url.Bare("a"), url.P("sig", "old")}
	fmt.Println(params.Without("sig").With(url.P("b", "x z")).EncodeSorted())
	// Output: a=&b=x%20z
}

func ExampleURL_Param() {
	u := url.MustParse("/search?q=caf%C3%A9")
	fmt.Println(u.Param("q"))
	_, err := u.Param("page")
	fmt.Println(errors.Is(err, url.ErrNoParam))
	// Output:
	// café <nil>
	// true
}

func ExampleURL_WithParams() {
	u := url.MustParse("/list?page=1&sort=a%2cb")
	fmt.Println(u.WithParams(url.P("page", 2), url.P("size", 50)))
	// Output: /list?page=2&sort=a%2cb&size=50
}

func ExampleURL_WithoutParamsFunc() {
	u := url.MustParse("/post?utm_source=feed&id=7&utm_medium=rss")
	fmt.Println(u.WithoutParamsFunc(func(key string) bool { return strings.HasPrefix(key, "utm_") }))
	// Output: /post?id=7
}

func ExamplePercentEncode() {
	fmt.Println(url.PercentEncode("a/b c+é"), url.EncodeSegment("a/b c+é"), url.EncodeForm("a/b c+é"))
	// Output: a%2Fb%20c%2B%C3%A9 a%2Fb%20c+%C3%A9 a%2Fb+c%2B%C3%A9
}

func ExamplePercentDecode() {
	fmt.Println(url.PercentDecode("a+caf%C3%A9"))
	fmt.Println(url.FormDecode("a+caf%C3%A9"))
	// Output:
	// a+café <nil>
	// a café <nil>
}

func ExampleNewEncoding() {
	objectKey := url.NewEncoding("-._~/")
	fmt.Println(objectKey.Encode("photos/a+b (1).jpg"))
	// Output: photos/a%2Bb%20%281%29.jpg
}

func ExampleEncoding_NewDecoder() {
	if _, err := io.Copy(os.Stdout, url.FormEncoding.NewDecoder(strings.NewReader("a+long%20stream"))); err != nil {
		fmt.Println(err)
	}
	// Output: a long stream
}

func ExampleURL_Resolve() {
	page := url.MustParse("https://example.com/a/b?q=1")
	fmt.Println(page.Resolve(url.MustParse("../c")))
	// Output: https://example.com/c
}

func ExampleURL_Rel() {
	page := url.MustParse("https://example.com/docs/guide/intro")
	fmt.Println(page.Rel(url.MustParse("https://example.com/docs/api#parse")))
	// Output: ../api#parse
}

func ExampleRemoveDotSegments() {
	fmt.Println(url.RemoveDotSegments("/a/b/../c/./d"))
	// Output: /a/c/d
}

func ExampleURL_Normalize() {
	u := url.MustParse("HTTPS://Example.COM:443/a/../%7eada%2f")
	fmt.Println(u.Normalize(), u.Origin())
	// Output: https://example.com/~ada%2F https://example.com
}

func ExampleURL_Contains() {
	public := url.MustParse("https://example.com/public/")
	for _, text := range []string{"HTTPS://example.com:443/public/a", "https://example.com/publications", "https://example.com/public/..%2Fadmin"} {
		u := url.MustParse(text)
		fmt.Println(public.Contains(u), public.SameOrigin(u))
	}
	// Output:
	// true true
	// false true
	// false true
}

func ExampleURL_IRI() {
	fmt.Println(url.MustParse("https://xn--bcher-kva.example/caf%C3%A9%20noir").IRI())
	// Output: https://bücher.example/café%20noir
}

func ExampleURL_Redacted() {
	fmt.Println(url.MustParse("postgres://ada:secret@db/shop").Redacted())
	// Output: postgres://xxxxx@db/shop
}

func ExampleRedact() {
	fmt.Println(url.Redact(`Get "https://h/v1?q=go&key=abc": context deadline exceeded`))
	fmt.Println(url.Redact("migrate -database postgres://app:p#w@db/shop up"))
	fmt.Println(url.Redact("host=db password='p w' port=5432"))
	// Output:
	// Get "https://h/v1?q=go&key=xxxxx": context deadline exceeded
	// migrate -database postgres://xxxxx@db/shop up
	// host=db password=xxxxx port=5432
}

func ExampleNewSecret() {
	hook := url.NewSecret("https://hooks.example/T0/B1/token")
	fmt.Println(hook)
	fmt.Println(hook.Reveal())
	// Output:
	// https://hooks.example/[redacted]
	// https://hooks.example/T0/B1/token
}

func ExampleFromFilePath() {
	u, _ := url.FromFilePath(os.TempDir() + "/notes #1.txt")
	path := u.Path()
	fmt.Println(u.Scheme(), path[strings.LastIndex(path, "/"):])
	// Output: file /notes%20%231.txt
}

func ExampleFromStd() {
	target, _ := neturl.ParseRequestURI("//evil.test/x")
	u, _ := url.FromStd(target)
	fmt.Println(u, u.IsLocal())
	// Output: /.//evil.test/x true
}

func ExampleURL_UnmarshalText() {
	var config struct{ API url.URL }
	err := json.Unmarshal([]byte(`{"API": "https://example.com/v1"}`), &config)
	fmt.Println(config.API.Host(), err)
	// Output: example.com <nil>
}

func ExampleParseAddress() {
	for _, typed := range []string{"example.com/a b", "localhost:3000", "HTTP://bücher.example", "javascript:alert(1)"} {
		if u, err := url.ParseAddress(typed); err != nil {
			fmt.Println(err)
		} else {
			fmt.Println(u)
		}
	}
	// Output:
	// https://example.com/a%20b
	// https://localhost:3000
	// http://xn--bcher-kva.example
	// column 1: the address has to begin with a host or https:// or http://
}

func ExampleURL_InDomain() {
	fmt.Println(url.MustParse("https://www.Example.com/a").InDomain("example.com"))
	fmt.Println(url.MustParse("https://evilexample.com/a").InDomain("example.com"))
	// Output:
	// true
	// false
}
