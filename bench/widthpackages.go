package main

import (
	"mime"
	neturl "net/url"
	"strconv"
	"strings"

	"stdurl.example/url"
	"stdurl.example/url/dataurl"
	"stdurl.example/url/form"
	"stdurl.example/url/mirror"
	"stdurl.example/url/uritemplate"
)

var packageJobs = []widthJob{
	{"uritemplate.Parse, Names", func(*sample) { keptTexts = uritemplate.MustParse(fileTemplate.String()).Names() }, nil},
	{"Template.Expand",
		func(s *sample) { keptText = must(fileTemplate.Expand(s.vars...)).String() },
		func(s *sample) {
			keptText = (&neturl.URL{Scheme: "https", Host: "ex.io", Path: "/files" + s.file, RawQuery: "q=" + neturl.QueryEscape(s.value)}).String()
		}},
	{"Template.ExpandText", func(s *sample) { keptText = must(fileTemplate.ExpandText(s.vars...)) }, nil},
	{"Parse, Template.Match",
		func(s *sample) { keptParams = must(fileTemplate.Match(url.MustParse(s.expanded))) },
		func(s *sample) {
			u := stdParse(s.expanded)
			keptText, keptBool = strings.CutPrefix(u.Path, "/files/")
			keptText = u.Query().Get("q")
		}},
	{"form.Marshal, Encode",
		func(s *sample) { keptText = must(form.Marshal(&s.batch)).Encode() },
		func(s *sample) {
			keptText = neturl.Values{"id": convert(s.batch.IDs, strconv.Itoa), "tag": s.batch.Tags}.Encode()
		}},
	{"form.Unmarshal", func(s *sample) { errKept = form.Unmarshal(s.batchQuery, new(batch)) }, nil},
	{"form.UnmarshalParams", func(s *sample) { errKept = form.UnmarshalParams(s.params, new(listOptions)) }, nil},
	{"dataurl.Parse, Text",
		func(s *sample) { keptText, errKept = must(dataurl.Parse(s.dataText)).Text() },
		func(s *sample) {
			header, body, _ := strings.Cut(stdParse(s.dataText).Opaque, ",")
			keptText, _, errKept = mime.ParseMediaType(header)
			keptText, errKept = neturl.PathUnescape(body)
		}},
	{"dataurl.FromText, URL",
		func(s *sample) { keptURL, errKept = dataurl.FromText(s.value).URL(dataurl.Auto) },
		func(s *sample) {
			keptStd = stdParse("data:" + mime.FormatMediaType(s.data.Type, s.data.Params) + "," + neturl.PathEscape(s.value))
		}},
	{"mirror.Normalize, Key",
		func(s *sample) { keptText = mirror.Key(must(mirror.Normalize(s.u, s.dotted))) },
		func(s *sample) { keptText = must(s.std.Parse(s.dotted)).String() }},
	{"mirror.ParseSeed",
		func(s *sample) { keptText = must(mirror.ParseSeed(s.text)).String() },
		func(s *sample) { keptText = stdParse(s.text).String() }},
	{"mirror.InScope, SameSite", func(s *sample) { keptBool = mirror.InScope(s.sibling, s.u, scope) }, nil},
	{"mirror.SameRegistrableDomain", func(s *sample) { keptBool = mirror.SameRegistrableDomain(seed, s.u) }, nil},
	{"mirror.Ext, LikelyPage", func(s *sample) { keptBool = mirror.LikelyPage(s.u) }, nil},
	{"mirror.LocalPath", func(s *sample) { keptText = mirror.LocalPath("ex.io:81", s.u, mirror.Page, "") }, nil},
	{"mirror.Dir, Rel", func(s *sample) { keptText = mirror.Rel(mirror.Dir(s.file), s.file) }, nil},
}
