package main

import (
	"fmt"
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
	add("form.Marshal, Encode", "2 to 10 fields", marshalJob(count, newListOptions))
	add("form.Marshal, Encode", "nested", marshalJob(count, newOrder))
	add("form.Marshal, Encode", "200 values", marshalJob(max(count/20, 1), newBatch))
}

// The peers name nested fields with dots, so they get queries of their own.
func unmarshalJob[T any](count int, next func(seeded.Generator) *T) job {
	return func() (int, []contender) {
		values := seeded.Generate(count, next)
		queries := convert(values, func(v *T) string { return must(form.Marshal(v)).EncodeForm() })
		dotted := convert(queries, strings.NewReplacer("%5B", ".", "%5D", "").Replace)
		fiberDecoder, gorillaDecoder, playgroundDecoder := fiber.NewDecoder(), gorilla.NewDecoder(), playground.NewDecoder()
		fiberDecoder.SetAliasTag("url")
		gorillaDecoder.SetAliasTag("url")
		playgroundDecoder.SetTagName("url")
		reader := func(name string, queries []string, read func(q string, v *T) error) contender {
			var first T
			if err := read(queries[0], &first); err != nil || !reflect.DeepEqual(&first, values[0]) {
				panic(fmt.Sprint(name, " misreads ", queries[0], err))
			}
			return contender{name, each(queries, func(q string) { errKept = read(q, new(T)) })}
		}
		return count, []contender{
			reader("", queries, func(q string, v *T) error { return form.Unmarshal(q, v) }),
			reader("gofiber/schema", dotted, func(q string, v *T) error { return fiberDecoder.Decode(v, must(neturl.ParseQuery(q))) }),
			reader("go-playground/form", dotted, func(q string, v *T) error { return playgroundDecoder.Decode(v, must(neturl.ParseQuery(q))) }),
			reader("gorilla/schema", dotted, func(q string, v *T) error { return gorillaDecoder.Decode(v, must(neturl.ParseQuery(q))) }),
		}
	}
}

func marshalJob[T any](count int, next func(seeded.Generator) *T) job {
	return func() (int, []contender) {
		values, encoder := seeded.Generate(count, next), playground.NewEncoder()
		encoder.SetTagName("url")
		return count, []contender{
			{pass: each(values, func(v *T) { keptText = must(form.Marshal(v)).Encode() })},
			{"go-querystring", each(values, func(v *T) { keptText = must(querystring.Values(v)).Encode() })},
			{"go-playground/form", each(values, func(v *T) { keptText = must(encoder.Encode(v)).Encode() })},
		}
	}
}
