package form_test

import (
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/form"
)

func TestOnlyTheFirstOfASharedNameIsRead(t *testing.T) {
	var got struct {
		item
		Code string `url:"sku"`
	}
	same(t, "the error", form.Unmarshal("sku=a&n=1", &got), nil)
	same(t, "the fields", []any{got.Code, got.SKU, got.N}, []any{"a", "", 1})
}

func TestRequired(t *testing.T) {
	type Login struct {
		User string `url:"user,required"`
		Note string `url:"note"`
	}
	type request struct {
		*Login
		ID    int     `url:"id,required"`
		Terms bool    `url:"terms,required"`
		Owner Login   `url:"owner"`
		Proxy *Login  `url:"proxy"`
		More  []Login `url:"more"`
	}
	const enough = "id=1&terms&owner[user]=a"
	for query, key := range map[string]string{
		"id=&terms&owner[user]=a": "id", "id=1&terms=&owner[user]=a": "terms", "id=1&terms": "owner[user]",
		enough + "&proxy[note]=": "proxy[user]", enough + "&more[3][note]=a": "more[3][user]", enough + "&note=a": "user",
	} {
		isFault(t, query, form.Unmarshal(query, new(request)), form.ErrRequired, key)
	}
	var got request
	same(t, "the error", form.Unmarshal(enough+"&proxy[x]=1", &got), nil)
	same(t, "the pointers", got.Login == nil && got.Proxy == nil, true)
}

func TestForeignTags(t *testing.T) {
	for _, tags := range []string{`schema:"-"`, `form:"admin"`, `query:"admin"`, `json:"-"`} {
		refuses[bool](t, tags, form.ErrType, "A", "", "a=1")
		same(t, "writing under "+tags, written(t, holding(tags, true)), "A=true")
		reads(t, tags+` url:"a"`, false, true, "a=1")
		reads(t, tags+` url:"-"`, false, false, "a=1")
	}
	type account struct {
		Admin bool `json:"-"`
	}
	refuses[[]*account](t, `url:"a"`, form.ErrType, "a[Admin]", "")
	reads(t, `json:"a"`, false, true, "a=1")
}

func TestEmbeddedPointersAreNotWrittenThrough(t *testing.T) {
	shared := &inner{7}
	isFault(t, "an unexported struct", form.Unmarshal("x=1", &struct{ *inner }{shared}), form.ErrType, "inner")
	same(t, "its default", *shared, inner{7})
	same(t, "writing it", written(t, struct{ *inner }{shared}), "X=7")

	type Listing struct {
		*Paging
		Q string
	}
	type request struct{ *Listing }
	defaults := &Listing{Paging: &Paging{Page: 7, Size: new(uint8(5))}}
	reads(t, `url:"a"`, request{defaults}, request{&Listing{Paging: &Paging{1, new(uint8(5))}}}, "a[page]=1")
	same(t, "the defaults", defaults.Page, 7)
	reads(t, `url:"a"`, request{}, request{&Listing{Q: "x"}}, "a[q]=x")
	reads(t, `url:"a"`, request{}, request{}, "a[z]=x")
}

func TestTheShallowestOfASharedNameIsRead(t *testing.T) {
	type Deep struct{ inner }
	type First struct{ X int }
	type Second struct {
		X int `url:"X,required"`
	}
	type all struct {
		Deep
		First
		Second
	}
	reads(t, `url:"a"`, all{}, all{First: First{1}}, "a[X]=1")
	reads(t, `url:"a"`, all{}, all{}, "")
	same(t, "writing", written(t, all{Deep{inner{1}}, First{2}, Second{3}}), "X=1&X=2&X=3")

	type twoRests struct {
		A, B url.Params `url:",rest"`
	}
	var got twoRests
	same(t, "the error", form.Unmarshal("B=1", &got), nil)
	same(t, "two rest fields", got, twoRests{A: url.Params{url.P("B", 1)}})

	var loop Loop
	same(t, "the error", form.Unmarshal("n=1", &loop), nil)
	same(t, "a struct that embeds itself", loop, Loop{N: 1})
}
