package form_test

import (
	"encoding/json"
	"fmt"
	neturl "net/url"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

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

// A score is zero when it is negative, and says so through a pointer.
type score int

func (s *score) IsZero() bool { return *s < 0 }

func TestOmitZeroAgreesWithJSON(t *testing.T) {
	type zeroer interface{ IsZero() bool }
	for _, options := range []string{"omitzero", "omitzero,omitempty"} {
		tags := fmt.Sprintf(`url:"a,%s" json:"a,%[1]s"`, options)
		for _, v := range []any{
			holding(tags, 0), holding(tags, 1), holding(tags, ""), holding(tags, inner{}), holding(tags, inner{1}),
			holding(tags, [1]int{}), holding(tags, [1]int{1}), holding(tags, new(0)), holding[*int](tags, nil),
			holding(tags, time.Time{}.Local()), holding(tags, &time.Time{}), holding[*time.Time](tags, nil), holding(tags, time.Unix(0, 0)),
			holding(tags, score(0)), holding(tags, score(-1)), holding(tags, new(score(-1))), holding(tags, new(score(0))),
			holding[zeroer](tags, nil), holding[zeroer](tags, (*score)(nil)), holding[zeroer](tags, time.Time{}), holding[zeroer](tags, new(score(1))),
		} {
			text, err := json.Marshal(v)
			same(t, "the error", err, nil)
			for _, v := range []any{v, reflect.ValueOf(v).Elem().Interface()} {
				same(t, fmt.Sprintf("leaving out %#v", v), written(t, v) == "", string(text) == "{}")
			}
		}
	}
}

// A moment is unexported, so its IsZero is out of reach where it is embedded.
type moment struct{ N int }

func (moment) IsZero() bool { return true }

func TestOmissionWithoutMethods(t *testing.T) {
	same(t, "omitempty", written(t, struct {
		moment `url:"m,omitempty"`
		Plain  inner  `url:"p,omitempty"`
		Asked  moment `url:"q,omitempty"`
	}{}), "m[N]=0&p[X]=0")
	same(t, "omitzero", written(t, struct {
		moment `url:"m,omitzero"`
	}{moment{1}}), "m[N]=1")
	same(t, "omitzero of zero", written(t, struct {
		moment `url:"m,omitzero"`
	}{}), "")
}

func TestRequiredNeedsAValueThatIsNotEmpty(t *testing.T) {
	const required = `url:"a,required"`
	type filter struct {
		List []int `url:"l,comma"`
		Flag bool  `url:"f"`
	}
	roundTrips(t, required, 0, "a=0")
	roundTrips(t, required, false, "a=false")
	roundTrips(t, required, []string{"", ","}, "a=&a=,")
	roundTrips(t, `url:"a,required,comma"`, ",", "a=,")
	reads(t, required, filter{}, filter{Flag: true}, "a[f]")
	refuses[[]int](t, `url:"a,required,comma"`, form.ErrRequired, "a", "", "a=", "a=,", "a=,&a[]=,,")
	refuses[[]string](t, required, form.ErrRequired, "a", "a=&a=", "a")
	refuses[filter](t, required, form.ErrRequired, "a", "a[l]=,", "a[f]=", "a[unknown]=1")
	refuses[struct{ X int }](t, required, form.ErrRequired, "a", "a[unknown]=1")
	refuses[*string](t, required, form.ErrRequired, "a", "a=")
}

func TestMarshalRefusesWhatIsRequiredButEmpty(t *testing.T) {
	type login struct {
		User string `url:"user,required"`
	}
	isNotWritten(t, `url:"a,required"`, "", form.ErrRequired, "a")
	isNotWritten(t, `url:"a,required"`, []int{}, form.ErrRequired, "a")
	isNotWritten(t, `url:"a,required,omitempty"`, 0, form.ErrRequired, "a")
	isNotWritten(t, `url:"a,omitzero"`, login{}, form.ErrRequired, "a")
	roundTrips[*login](t, `url:"a,omitzero"`, nil, "")
}

func TestANilEmbeddedPointerReadsBack(t *testing.T) {
	type row struct{ *Paging }
	roundTrips(t, ``, []row{{}}, "A[0][Paging]=")
	refuses[row](t, ``, form.ErrValue, "A[Paging]", "a[Paging]=1")
	type Page struct{ Page int }
	roundTrips(t, ``, struct{ *Page }{&Page{2}}, "A[Page]=2")

	got := struct {
		*Paging
		Rest url.Params `url:",rest"`
	}{Paging: &Paging{Page: 1}}
	same(t, "the error", form.Unmarshal("Paging=&paging=", &got), nil)
	same(t, "the fields", []any{got.Paging, got.Rest}, []any{&Paging{Page: 1}, url.Params{url.P("paging", "")}})
}

// A tagged is one value, but EncodeValues writes it in another way.
type tagged int

func (tagged) EncodeValues(key string, v *neturl.Values) error {
	v.Set(key, "encoded")
	return nil
}

// An Encoded has fields, and a method that would write it without them.
type Encoded struct{ X int }

func (e *Encoded) EncodeValues(key string, v *neturl.Values) error {
	v.Set(key+"[X]", url.Text(e != nil))
	return nil
}

func TestWhereEncodeValuesCounts(t *testing.T) {
	same(t, "a field", written(t, holding(``, tagged(1))), "A=encoded")
	same(t, "an element", written(t, holding(``, []tagged{1})), "A=1")
	same(t, "a pointer for an element", written(t, holding(``, []*tagged{new(tagged)})), "A[0]=encoded")
	same(t, "a pointer to a pointer", written(t, holding(``, []**tagged{new(new(tagged))})), "A[0]=encoded")
	same(t, "a nil pointer", written(t, holding[*Encoded](``, nil)), "A[X]=false")
	same(t, "a pointer", written(t, holding(``, &box{1, 2})), "A.e=2&A.w=1")
	same(t, "an embedded struct", written(t, struct{ *Encoded }{&Encoded{5}}), "X=5")
	reads(t, ``, Encoded{}, Encoded{5}, "a[x]=5")
}

// A hiddenLevel has text methods and a field, and is unexported.
type hiddenLevel struct{ N int }

func (hiddenLevel) MarshalText() ([]byte, error) { return []byte("text"), nil }

// These have nothing exported but one method.
type (
	OnlyEncoded struct{ box }
	OnlyWritten struct{ rawBytes }
	OnlyRead    struct{ code }
	Opaque      struct{ hidden int }
	Ring        struct{ *ring }
	ring        struct{ *link }
	link        struct{ *ring }
)

func TestEmbeddedStructsWithoutFields(t *testing.T) {
	same(t, "a mutex", written(t, &struct {
		sync.Mutex
		N int
	}{}), "N=0")
	same(t, "EncodeValues", written(t, holding(``, struct {
		OnlyEncoded
		Encoded `url:"-"` // so that the method is not promoted
	}{})), "A[OnlyEncoded].e=0&A[OnlyEncoded].w=0")
	same(t, "MarshalText", written(t, struct {
		OnlyWritten
		N int
	}{OnlyWritten{rawBytes("x")}, 1}), "OnlyWritten=x&N=1")
	var got struct {
		OnlyRead
		Ring
	}
	got.ring = &ring{&link{nil}}
	same(t, "the error", form.Unmarshal("OnlyRead=x&Ring=1", &got), nil)
	same(t, "UnmarshalText", got.text, "x")
	isFault(t, "one with a name", form.Unmarshal("", new(struct {
		Opaque `url:"o"`
	})), form.ErrType, "o")
	isFault(t, "one for the rest", form.Unmarshal("", new(struct {
		Paging `url:",rest"`
	})), form.ErrType, "Paging")
	same(t, "an unexported one", written(t, struct {
		hiddenLevel `url:"h"`
	}{}), "h[N]=0")
	same(t, "an opaque form", written(t, Opaque{1}), "")
	roundTrips(t, ``, struct{}{}, "")
	refuses[struct{ unexported inner }](t, ``, form.ErrType, "A", "")
	refuses[struct{ names }](t, ``, form.ErrType, "A", "")
}

// These types hold themselves with no struct in between.
type (
	tree     map[string]tree
	spiral   []spiral
	selfLoop *selfLoop
)

func TestTypesThatHoldThemselves(t *testing.T) {
	roundTrips(t, ``, tree{"a": {"b": nil}}, "A[a][b]=")
	refuses[spiral](t, ``, form.ErrType, "A", "")
	var loop selfLoop
	loop = &loop
	_, err := form.Marshal(loop)
	isFault(t, "a pointer to itself", err, form.ErrType, "")
}

func TestTypesForOneDirection(t *testing.T) {
	same(t, "a list of lists that are written as text", written(t, holding(``, []rawBytes{[]byte("x")})), "A=x")
	refuses[[]rawBytes](t, ``, form.ErrType, "A", "")
	reads(t, ``, nil, []letters{{"x", "y"}}, "a=xy")
	isNotWritten(t, ``, []letters{}, form.ErrType, "A")
	reads(t, ``, nil, map[code]int{{"k"}: 1}, "a[k]=1")
	same(t, "a key that is only written", written(t, holding(``, map[hiddenLevel]int{{}: 1})), "A[text]=1")
	refuses[fmt.Stringer](t, ``, form.ErrType, "A", "a=x")
	isNotWritten(t, ``, code{"x"}, form.ErrType, "A")
}

// letters can only be read as one value.
type letters []string

func (l *letters) UnmarshalText(text []byte) error {
	*l = strings.Split(string(text), "")
	return nil
}

func TestAnUnknownKeyMakesNoEmbeddedPointer(t *testing.T) {
	type Filter struct{ Inner inner }
	var got struct{ *Filter }
	same(t, "the error", form.Unmarshal("inner[y]=1", &got), nil)
	same(t, "the pointer", got.Filter, nil)
	reads(t, ``, struct{ P *inner }{}, struct{ P *inner }{}, "a[p][y]=1")
}

func TestAStructOfManyFields(t *testing.T) {
	fields := make([]reflect.StructField, 100)
	for i := range fields {
		fields[i] = reflect.StructField{Name: "F" + url.Text(i), Type: reflect.TypeFor[int]()}
	}
	got := reflect.New(reflect.StructOf(fields))
	same(t, "the error", form.Unmarshal("F99=5", got.Interface()), nil)
	same(t, "the last field", got.Elem().Field(99).Int(), 5)
}
