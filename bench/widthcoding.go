package main

import (
	"io"
	"maps"
	neturl "net/url"
	"strings"

	"stdurl.example/url"
)

var (
	scratch    = make([]byte, 0, 4<<20)
	copyBuffer = make([]byte, 32<<10)
)

var codingJobs = []widthJob{
	versus("ParseQuery, Params", texts(queryText),
		func(q string) { params, _ := url.ParseQuery(q); keptNumber = len(params) },
		func(q string) { values, _ := neturl.ParseQuery(q); keptNumber = len(values) }),
	versus("Encoding.ParseQuery", texts(queryText),
		func(q string) { params, _ := url.FormEncoding.ParseQuery(q); keptNumber = len(params) },
		func(q string) { values, _ := neturl.ParseQuery(q); keptNumber = len(values) }),
	versus("ParseQuerySep", texts(queryText),
		func(q string) { params, _ := url.ParseQuerySep(q, "&;"); keptNumber = len(params) },
		func(q string) {
			values, _ := neturl.ParseQuery(strings.ReplaceAll(q, ";", "&"))
			keptNumber = len(values)
		}),
	versus("Param", queryLinks,
		func(l link) { keptText, errKept = l.u.Param("page") },
		func(l link) { values, _ := neturl.ParseQuery(l.std.RawQuery); keptText = values.Get("page") }),
	versus("Params, Get, GetAll", queryLinks,
		func(l link) {
			params, _ := l.u.Params()
			keptText, _ = params.Get("page")
			keptNumber = len(params.GetAll("page"))
		},
		func(l link) {
			values, _ := neturl.ParseQuery(l.std.RawQuery)
			keptText, keptNumber = values.Get("page"), len(values["page"])
		}),
	versus("Params.Get, key last", queries,
		func(q query) { keptText, _ = q.params.Get("page") },
		func(q query) { keptText = q.values.Get("page") }),
	versus("RawParams", queryLinks,
		func(l link) {
			for key, value := range l.u.RawParams() {
				keptNumber += len(key) - len(value)
			}
		},
		func(l link) {
			for piece := range strings.SplitSeq(l.std.RawQuery, "&") {
				key, value, _ := strings.Cut(piece, "=")
				keptNumber += len(key) - len(value)
			}
		}),
	versus("Params.Encode", queries,
		func(q query) { keptText = q.params.Encode() },
		func(q query) { keptText = q.values.Encode() }),
	versus("ParamsOf, EncodeForm", queries,
		func(q query) { keptText = url.ParamsOf(q.values).EncodeForm() },
		func(q query) { keptText = q.values.Encode() }),
	versus("Params.EncodeSorted", queries,
		func(q query) { keptText = q.params.EncodeSorted() },
		func(q query) { keptText = strings.ReplaceAll(q.values.Encode(), "+", "%20") }),
	versus("Params.With, Without", queries,
		func(q query) { keptNumber = len(q.params.With(url.P("page", 2)).Without("id")) },
		func(q query) {
			values := maps.Clone(q.values)
			values.Set("page", "2")
			values.Del("id")
			keptNumber = len(values)
		}),
	alone("Params.Values", queries, func(q query) { keptNumber = len(q.params.Values()) }),
	versus("The six encoders", texts(valueText),
		func(s string) { keptText = url.EncodeSegment(s) },
		func(s string) { keptText = neturl.PathEscape(s) }),
	versus("The two decoders", texts(encodedText),
		func(s string) { keptText, errKept = url.FormDecode(s) },
		func(s string) { keptText, errKept = neturl.QueryUnescape(s) }),
	versus("Decoding, error only", texts(invalidText),
		func(s string) { keptText, errKept = url.PercentDecode(s) },
		func(s string) { keptText, errKept = neturl.PathUnescape(s) }),
	versus("Encoding.Decode", texts(encodedText),
		func(s string) { keptText, errKept = url.FormEncoding.Decode(s) },
		func(s string) { keptText, errKept = neturl.QueryUnescape(s) }),
	versus("AppendEncode", texts(valueText),
		func(s string) { keptBytes = url.FormEncoding.AppendEncode(scratch, s) },
		func(s string) { keptBytes = append(scratch[:0], neturl.QueryEscape(s)...) }),
	versus("AppendDecode", texts(encodedText),
		func(s string) { keptBytes, errKept = url.FormEncoding.AppendDecode(scratch, s) },
		func(s string) { keptBytes = append(scratch[:0], must(neturl.QueryUnescape(s))...) }),
	versus("NewEncoder", texts(valueText),
		func(s string) {
			_, errKept = io.CopyBuffer(url.FormEncoding.NewEncoder(io.Discard), stream(s), copyBuffer)
		},
		func(s string) { _, errKept = io.WriteString(io.Discard, neturl.QueryEscape(readAll(stream(s)))) }),
	versus("NewDecoder", texts(encodedText),
		func(s string) { _, errKept = io.Copy(io.Discard, url.FormEncoding.NewDecoder(stream(s))) },
		func(s string) {
			_, errKept = io.WriteString(io.Discard, must(neturl.QueryUnescape(readAll(stream(s)))))
		}),
}

// stream hides that the text is in memory, as a file or a socket would.
func stream(s string) io.Reader { return struct{ io.Reader }{strings.NewReader(s)} }

// readAll spares the peer the room that io.ReadAll takes, and the copy into a string.
func readAll(r io.Reader) string {
	var text strings.Builder
	must(io.CopyBuffer(&text, r, copyBuffer))
	return text.String()
}
