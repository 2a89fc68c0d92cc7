package main

import (
	neturl "net/url"
	"strings"

	"stdurl.example/url"
	"stdurl.example/url/dataurl"
	"stdurl.example/url/form"
	"stdurl.example/url/internal/testutil/seeded"
)

// A sample is one input of some size, in every form that a job starts from.
type sample struct {
	text, invalid, typed, shouted        string // URLs: valid, refused, to repair, and to normalise
	value, encoded                       string
	authority, dotted, file              string
	dataText, quoted                     string
	u, ref, sibling, fileURL             url.URL
	untidy, public                       url.URL
	std, stdRef, stdSibling              *neturl.URL
	stdUntidy                            *neturl.URL
	params                               url.Params
	values                               neturl.Values
	segments                             []string
	data                                 dataurl.Data
	bytes                                []byte
	authorityValue                       url.Authority
	secret                               url.Secret
	dsn, unrepaired, plainPath, expanded string
	vars                                 url.Params
	batch                                batch
	batchQuery                           string
}

// maxStdParams is the most that net/url parses.
const maxStdParams = 10_000

func newSample(g seeded.Generator, size int) *sample {
	segment := func() string { return "/" + url.EncodeSegment(g.Value()) }
	path := seeded.Fill(size/8, segment)
	query := seeded.Fill((size-len(path))/2, func() string {
		return g.Token() + "=" + url.EncodeForm(seeded.Fill(1+2*size/maxStdParams, g.Value)) + "&"
	}) + "page=1"
	if size > 100 {
		path += seeded.Fill(size-len(path)-len(query), segment)
	}
	s := &sample{text: "https://u:p@ex.io:81" + path + "?" + query + "#f", value: seeded.Fill(size, g.Phrase)}
	s.invalid = "https://ex.io" + seeded.Fill(size, segment) + "%"
	s.typed = "https://ex.io/" + strings.ReplaceAll(s.value, "?", "")
	s.shouted = "HTTPS://EX.io:443/a/../%7e" + s.text[len("https://u:p@ex.io:81"):]
	s.encoded = url.EncodeForm(s.value)
	s.authority = "u:" + url.EncodeUserinfo(s.value) + "@ex.io:81"
	s.dotted = seeded.Fill(size, func() string { return segment() + g.Sometimes(4, "/..") }) + "/./x"
	s.file = seeded.Fill(size, func() string { return "/" + g.Word() + g.Sometimes(4, " x") })
	s.quoted = `"` + s.text + `"`
	s.u, s.std = url.MustParse(s.text), stdParse(s.text)
	s.public = s.u.WithoutUserinfo()
	s.untidy, s.stdUntidy = url.MustParse(s.shouted), stdParse(s.shouted)
	s.ref, s.stdRef = url.MustParse(".."+path), stdParse(".."+path)
	s.sibling, s.stdSibling = s.u.Resolve(url.MustParse("../x/y")), s.std.ResolveReference(stdParse("../x/y"))
	s.fileURL = must(url.FromFilePath(s.file))
	s.params, s.values, s.segments = must(s.u.Params()), s.std.Query(), must(s.u.Segments())
	s.data = dataurl.FromText(s.value)
	s.dataText = must(s.data.URL(dataurl.Percent)).String()
	s.bytes = []byte(s.text)
	s.authorityValue, s.secret = must(url.ParseAuthority(s.authority)), url.NewSecret(s.text)
	s.dsn = "host=db " + seeded.Fill(size, func() string { return g.Word() + "=" + g.Token() + " " }) + "password=pw"
	s.unrepaired = "https://ex.io/é" + seeded.Fill(size, func() string { return "/" + g.Pick(g.Word(), g.Pick(seeded.ForeignWords...)) })
	s.plainPath = s.file[len("/"):]
	s.vars = url.Params{url.P("path", s.plainPath), url.P("q", s.value)}
	s.expanded = must(fileTemplate.Expand(s.vars...)).String()
	for range size / 25 {
		s.batch.IDs, s.batch.Tags = append(s.batch.IDs, g.IntN(1<<20)), append(s.batch.Tags, g.Value())
	}
	s.batchQuery = must(form.Marshal(&s.batch)).Encode()
	return s
}

var sizes = []struct {
	name         string
	bytes, count int
}{{"50 B", 50, 2000}, {"2 KB", 2 << 10, 100}, {"1 MB", 1 << 20, 1}}

// addWidthJobs adds every exported function, at each size.
func addWidthJobs(add adder) {
	for _, j := range widthJobs {
		for _, size := range sizes {
			add(j.name, size.name, func() (int, []contender) {
				samples := seeded.Generate(size.count, func(g seeded.Generator) *sample { return newSample(g, size.bytes) })
				contenders := []contender{{pass: each(samples, j.ours)}}
				if j.std != nil {
					contenders = append(contenders, contender{"net/url", each(samples, j.std)})
				}
				return len(samples), contenders
			})
		}
	}
}
