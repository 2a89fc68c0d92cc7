package main

import (
	"io"
	"net/http"
	neturl "net/url"
	"reflect"
	"strings"

	playground "github.com/go-playground/form/v4"
	fiber "github.com/gofiber/schema"
	querystring "github.com/google/go-querystring/query"
	gorilla "github.com/gorilla/schema"

	"stdurl.example/url/form"
	"stdurl.example/url/internal/testutil/seeded"
)

type listOptions struct {
	Query   string   `url:"q,omitempty"`
	Page    int      `url:"page,omitempty"`
	State   string   `url:"state,omitempty"`
	PerPage int      `url:"per_page,omitempty"`
	Labels  []string `url:"labels,omitempty"`
	Draft   bool     `url:"draft,omitempty"`
	Sort    string   `url:"sort,omitempty"`
	Score   float64  `url:"score,omitempty"`
	Owner   string   `url:"owner,omitempty"`
	After   uint64   `url:"after,omitempty"`
}

// newListOptions sets 2 to 10 fields.
func newListOptions(g seeded.Generator) *listOptions {
	all := listOptions{g.Phrase(), 1 + g.IntN(50), g.Word(), 10 + g.IntN(90), strings.Fields(g.List(1, 3, " ", g.Word)), true, g.Word(),
		float64(1+g.IntN(400)) / 4, g.Value(), 1 + g.Uint64N(1<<40)}
	fields := reflect.ValueOf(&all).Elem()
	for _, i := range g.Perm(fields.NumField())[:g.IntN(fields.NumField()-1)] {
		fields.Field(i).SetZero()
	}
	return &all
}

type order struct {
	Note string `url:"note"`
	User struct {
		Name string `url:"name"`
		Addr struct {
			City string `url:"city"`
			Zip  int    `url:"zip"`
		} `url:"addr"`
	} `url:"user"`
}

func newOrder(g seeded.Generator) *order {
	o := &order{Note: g.Phrase()}
	o.User.Name, o.User.Addr.City, o.User.Addr.Zip = g.Value(), g.Word(), g.IntN(100_000)
	return o
}

type batch struct {
	IDs  []int    `url:"id"`
	Tags []string `url:"tag"`
}

func newBatch(g seeded.Generator) *batch {
	b := new(batch)
	for range 100 {
		b.IDs, b.Tags = append(b.IDs, g.IntN(1<<20)), append(b.Tags, g.Value())
	}
	return b
}

func addFormJobs(add adder) {
	count := max(corpusSize/10, 1)
	add("form.Unmarshal", "2 to 10 fields", unmarshalJob(count, newListOptions))
	add("form.Unmarshal", "nested", unmarshalJob(count, newOrder))
	add("form.Unmarshal", "200 values", unmarshalJob(max(count/20, 1), newBatch))
	add("form.UnmarshalRequest", "2 to 10 fields", requestJob(count, newListOptions))
	add("form.UnmarshalRequest", "nested", requestJob(count, newOrder))
	add("form.UnmarshalRequest", "200 values", requestJob(max(count/20, 1), newBatch))
	add("form.Marshal, Encode", "2 to 10 fields", marshalJob(count, newListOptions))
	add("form.Marshal, Encode", "nested", marshalJob(count, newOrder))
	add("form.Marshal, Encode", "200 values", marshalJob(max(count/20, 1), newBatch))
}

// A decoder is a peer that reads a struct from what net/url has parsed.
type decoder struct {
	name   string
	decode func(v any, values neturl.Values) error
}

func newDecoders() []decoder {
	fiberDecoder, gorillaDecoder, playgroundDecoder := fiber.NewDecoder(), gorilla.NewDecoder(), playground.NewDecoder()
	fiberDecoder.SetAliasTag("url")
	gorillaDecoder.SetAliasTag("url")
	playgroundDecoder.SetTagName("url")
	return []decoder{
		{"gofiber/schema", func(v any, values neturl.Values) error { return fiberDecoder.Decode(v, values) }},
		{"go-playground/form", playgroundDecoder.Decode},
		{"gorilla/schema", func(v any, values neturl.Values) error { return gorillaDecoder.Decode(v, values) }},
	}
}

// A textReader is a peer that reads a struct with no map between.
type textReader struct {
	name string
	read func(text string, v any) error
}

// newPairReader uses gofiber's fastest way, which takes a list of keys and one of values.
//
//go:noinline
func newPairReader() textReader {
	decoder := fiber.NewDecoder()
	decoder.SetAliasTag("url")
	return textReader{"gofiber/schema, DecodeValues", func(text string, v any) error {
		keys, values := make([]string, 0, 16), make([]string, 0, 16)
		for piece := range strings.SplitSeq(text, "&") {
			key, value, _ := strings.Cut(piece, "=")
			keys, values = append(keys, must(neturl.QueryUnescape(key))), append(values, must(neturl.QueryUnescape(value)))
		}
		return decoder.DecodeValues(v, keys, values)
	}}
}

// readingJob gives every contender the same text. Its nested keys have dots, which are
// the only spelling that all of them read.
//
//go:noinline
func readingJob[T any](count int, next func(seeded.Generator) *T, own func(text string, v any) error, parse func(text string) neturl.Values, others ...textReader) job {
	return func() (int, []contender) {
		values, withDots := seeded.Generate(count, next), strings.NewReplacer("[", ".", "]", "")
		texts := convert(values, func(v *T) string {
			params := must(form.Marshal(v))
			for i := range params {
				params[i].Key = withDots.Replace(params[i].Key)
			}
			return params.EncodeForm()
		})
		reader := func(name string, read func(text string, v any) error) contender {
			for i, text := range texts {
				if v := new(T); read(text, v) != nil || !reflect.DeepEqual(v, values[i]) {
					panic(name + " misreads " + text)
				}
			}
			return contender{name, each(texts, func(text string) { errKept = read(text, new(T)) })}
		}
		contenders := []contender{reader("", own)}
		for _, d := range newDecoders() {
			contenders = append(contenders, reader(d.name, func(text string, v any) error { return d.decode(v, parse(text)) }))
		}
		for _, other := range others {
			contenders = append(contenders, reader(other.name, other.read))
		}
		return count, contenders
	}
}

//go:noinline
func unmarshalJob[T any](count int, next func(seeded.Generator) *T) job {
	return readingJob(count, next, form.Unmarshal, func(text string) neturl.Values { return must(neturl.ParseQuery(text)) }, newPairReader())
}

// requestJob uses one request again and again, so that making it is not what is timed.
//
//go:noinline
func requestJob[T any](count int, next func(seeded.Generator) *T) job {
	r := &http.Request{Method: http.MethodPost, URL: &neturl.URL{Path: "/"}, Header: http.Header{"Content-Type": {"application/x-www-form-urlencoded"}}}
	reader := new(strings.Reader)
	body := io.NopCloser(reader)
	post := func(text string) *http.Request {
		reader.Reset(text)
		r.Body, r.ContentLength, r.Form, r.PostForm = body, int64(len(text)), nil, nil
		return r
	}
	own := func(text string, v any) error { return form.UnmarshalRequest(post(text), v) }
	return readingJob(count, next, own, func(text string) neturl.Values {
		errKept = post(text).ParseForm()
		return r.Form
	})
}

//go:noinline
func marshalJob[T any](count int, next func(seeded.Generator) *T) job {
	return func() (int, []contender) {
		values, encoder := seeded.Generate(count, next), playground.NewEncoder()
		encoder.SetTagName("url")
		fiberEncoder := fiber.NewEncoder()
		fiberEncoder.SetAliasTag("url")
		return count, []contender{
			{pass: each(values, func(v *T) { keptText = must(form.Marshal(v)).Encode() })},
			{"gofiber/schema", each(values, func(v *T) {
				query := neturl.Values{}
				errKept = fiberEncoder.Encode(v, query)
				keptText = query.Encode()
			})},
			{"go-querystring", each(values, func(v *T) { keptText = must(querystring.Values(v)).Encode() })},
			{"go-playground/form", each(values, func(v *T) { keptText = must(encoder.Encode(v)).Encode() })},
		}
	}
}
