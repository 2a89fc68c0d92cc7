//go:build !race

package url_test

import (
	"io"
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/measure"
)

var (
	keptCount int
	keptBool  bool
)

func TestAllocations(t *testing.T) {
	for _, word := range []string{"word", strings.Repeat("word", 10), strings.Repeat("word", 60), strings.Repeat("word", 1000), strings.Repeat("word", 17_000)} {
		var (
			text       = "https://ada@[::1]:8443/a/" + word + "%2F?k=" + word + "&page=1&e=%C3%A9#top"
			u          = url.MustParse(text)
			ref        = url.MustParse("../" + word + "/./x?y")
			spaced     = word + " é/"
			slashed    = word + "/"
			escaped    = url.EncodeForm(spaced)
			buf        = make([]byte, 0, 2*len(text))
			params     = url.Params{url.P("page", 2), url.P(word, spaced)}
			shouted    = url.MustParse("HTTP://H:80/./" + word + "?%7e")
			public     = url.MustParse("s://h/a?%6B" + word + "=1")
			hyphenated = url.MustParse("//my--host1")
			guarded    = url.MustParse("/.//" + word)
		)
		for _, c := range []struct {
			name string
			want float64
			run  func()
		}{
			{"Parse", 0, func() { keptURL, _ = url.Parse(text) }},
			{"ParseLenient of valid text", 0, func() { keptURL, _ = url.ParseLenient(text) }},
			{"accessors", 0, func() {
				a := u.Authority()
				for _, keptText = range [...]string{
					u.String(), u.Scheme(), u.Host(), u.Path(), u.Query(), u.Fragment(), u.Specific(), u.RequestURI(),
					u.Span(url.PartHost, url.PartQuery), u.Components().Port, a.Userinfo(), a.HostPort(), a.Hostname(),
				} {
					keptCount, _ = u.Port()
				}
				_, _ = a.Addr()
				_, _ = shouted.Authority().Addr()
			}},
			{"hosts that need no conversion", 0, func() {
				keptText = string(must(url.CheckHost("my--host.example")))
				keptURL = must(url.Parse("//[v1.a]"))
				keptText = hyphenated.IRI()
				_, keptBool = hyphenated.Authority().Addr()
			}},
			{"iterators", 0, func() {
				for keptText = range u.RawSegments() {
					keptCount++
				}
				for _, keptText = range u.RawParams() {
					keptCount++
				}
			}},
			{"Segments", 2, func() { keptText = must(u.Segments())[0] }},
			{"Resolve", 1, func() { keptURL = u.Resolve(ref) }},
			{"Resolve of an absolute URL", 0, func() { keptURL = ref.Resolve(u) }},
			{"encoding", 1, func() { keptText = url.EncodeQueryPart(spaced) }},
			{"encoding no change", 0, func() { keptText = url.EncodeForm(word) }},
			{"decoding", 1, func() { keptText, _ = url.FormDecode(escaped) }},
			{"decoding no change", 0, func() { keptText, _ = url.PercentDecode(spaced) }},
			{"appending", 0, func() {
				buf, _ = url.FormEncoding.AppendDecode(url.FormEncoding.AppendEncode(buf[:0], spaced), escaped)
			}},
			{"ParseQuery", 2, func() { keptParams, _ = url.ParseQuery(u.Query()) }},
			{"Params.Encode", 1, func() { keptText = params.Encode() }},
			{"Param", 0, func() { keptText, _ = u.Param("k") }},
			{"Param, absent", 0, func() { keptText, _ = u.Param("z") }},
			{"Link", 1, func() {
				keptURL = url.Link("https", "example.com", url.Parts{
					User: word, Port: url.PortOf(8443), Path: url.Path{"users", spaced},
					Query: url.Params{url.P("page", 2), url.P("tag", spaced)}, Fragment: spaced,
				})
			}},
			{"LinkPath", 1, func() { keptURL = url.LinkPath("users", spaced) }},
			{"Join", 1, func() { keptURL = u.Join("users", spaced) }},
			{"Compose", 1, func() { keptURL, _ = url.Compose(u.Components()) }},
			{"AddParams", 1, func() { keptURL = u.AddParams(params...) }},
			{"WithParams", 1, func() { keptURL = u.WithParams(url.P("page", 2), url.P("new", spaced)) }},
			{"WithoutParams", 1, func() { keptURL = u.WithoutParams("page") }},
			{"WithValues", 1, func() { keptURL = u.WithValues("k", spaced, spaced) }},
			{"WithScheme", 1, func() { keptURL = u.WithScheme("wss") }},
			{"WithCredentials", 1, func() { keptURL = u.WithCredentials(word, spaced) }},
			{"WithHost", 1, func() { keptURL = u.WithHost("example.com") }},
			{"WithPort", 1, func() { keptURL = u.WithPort(url.PortOf(65535)) }},
			{"WithPath", 1, func() { keptURL = u.WithPath("users", spaced) }},
			{"WithQuery", 1, func() { keptURL = u.WithQuery(params...) }},
			{"WithFragment", 1, func() { keptURL = u.WithFragment(spaced) }},
			{"WithRaw", 1, func() { keptURL = u.WithRaw(url.PartQuery, escaped) }},
			{"edits of a part that change nothing", 0, func() {
				keptURL = u.WithScheme("https").WithCredentials("ada", "").WithHost("[::1]").WithPort(url.PortOf(8443)).
					WithPath("a", slashed).WithValues("k", word).WithRaw(url.PartQuery, u.Query()).
					WithQuery(url.P("k", word), url.P("page", 1), url.P("e", "é"))
			}},
			{"edits that change nothing", 0, func() {
				keptURL = u.WithParams(url.P("page", 1), url.P("k", word)).WithoutParams("z").AddParams().WithFragment("top").
					WithoutParamsFunc(func(key string) bool { return key == "z" })
				keptURL = guarded.WithoutQuery().WithoutUserinfo().WithFragment("")
			}},
			{"Redact with nothing to hide", 0, func() { keptText, keptText = url.Redact(public.String()), shouted.Redacted() }},
			{"Redacted", 1, func() { keptText = u.Redacted() }},
			{"SameOrigin and Contains", 0, func() { keptBool = u.SameOrigin(u) && u.Contains(u) }},
			{"JoinText", 1, func() { keptURL = u.JoinText(spaced) }},
			{"Normalize", 1, func() { keptURL = shouted.Normalize() }},
			{"Normalize no change", 0, func() { keptURL, keptURL = u.Normalize(), guarded.Normalize() }},
		} {
			most := c.want
			if len(text) > 256 && c.want > 0 {
				most += 2 // a long result may outgrow its room
			}
			if got := testing.AllocsPerRun(10, c.run); got < c.want || got > most {
				t.Errorf("%s with %d-byte words: %v allocations, want %v to %v", c.name, len(word), got, c.want, most)
			}
		}
	}
}

func TestStreamsUseConstantMemory(t *testing.T) {
	allocations := func(size int) float64 {
		text := strings.Repeat("%C3%A9+a", size/8)
		buf := make([]byte, 1024)
		return testing.AllocsPerRun(3, func() {
			must(io.CopyBuffer(url.FormEncoding.NewEncoder(io.Discard), url.FormEncoding.NewDecoder(strings.NewReader(text)), buf))
		})
	}
	equal(t, "allocations for 4 MiB", allocations(4<<20), allocations(64<<10))
}

func TestMemoryOnTheWorstShapes(t *testing.T) {
	within := func(name, text string, call func() string) {
		var result string
		if used := measure.Bytes(func() { result = call() }); used > measure.Allowance(len(text), len(result)) || strings.HasPrefix(result, "about:") {
			t.Errorf("%s of %.12q took %d bytes for %d, and gave %.20q", name, text, used, len(text), result)
		}
	}
	for _, unit := range []string{"/./", "/.", "/a/.", "/a/b/..", "/%2E/a", "/.."} {
		u := url.MustParse("s://h" + strings.Repeat(unit, 200_000) + "/")
		ref := url.MustParse("a" + u.Path())
		within("RemoveDotSegments", u.Path(), func() string { return url.RemoveDotSegments(u.Path()) })
		within("Normalize", u.Path(), func() string { return u.Normalize().String() })
		within("Resolve", u.Path()+ref.Path(), func() string { return u.Resolve(ref).String() })
		within("Rel", u.Path()+ref.Path(), func() string { return u.Rel(ref).String() })
	}
	for _, unit := range []string{"a&", "a&b&", "%61&&"} {
		u := url.MustParse("?" + strings.Repeat(unit, 200_000))
		within("WithoutParams", u.Query(), func() string { return u.WithoutParams("a", "c").String() })
		within("WithoutParamsFunc", u.Query(), func() string { return u.WithoutParamsFunc(func(key string) bool { return key == "a" }).String() })
		within("WithParams", u.Query(), func() string { return u.WithParams(url.P("a", 1), url.P("c", 2)).String() })
		within("WithValues", u.Query(), func() string { return u.WithValues("a", "1").String() })
	}
}
