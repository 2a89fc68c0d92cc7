package form_test

import (
	"fmt"
	"math"
	"math/big"
	neturl "net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"stdurl.example/url"
	"stdurl.example/url/form"
)

type colour int

func (colour) String() string { return "red" }

type names []string

func (names) String() string { return "not used" }

type inner struct{ X int }

type Loop struct {
	*Loop
	N int
}

func TestMarshal(t *testing.T) {
	moment := time.Date(2027, 1, 4, 5, 6, 7, 8, time.FixedZone("", 3600))
	for _, c := range []struct {
		value any
		want  string
	}{
		{nil, ""},
		{(*item)(nil), ""},
		{&item{SKU: "a", Tags: []string{"x", "y"}}, "sku=a&tags=x&tags=y"},
		{struct {
			Paging
			Z string
			A bool
		}{}, "Z=&A=false&Page=0&page[size]="},
		{struct {
			inner
			*Paging
			sync.Locker `url:"-"`
			hidden      int
		}{}, "Paging=&X=0"},
		{struct {
			inner `url:"in"`
			time.Time
			url.URL
			big.Int
		}{Time: moment, URL: url.LinkPath("a")}, "in[X]=0&Time=2027-01-04T05:06:07+01:00&URL=/a&Int=0"},
		{struct {
			C colour
			L level
			N names
			D time.Duration
			U neturl.URL
			F float64
		}{N: names{"a"}, D: time.Minute, U: neturl.URL{Path: "/a"}, F: 1e21},
			"C=red&L=L0&N=a&D=1m0s&U=/a&F=1000000000000000000000"},
		{struct {
			B box
			P *box
			L []box
		}{B: box{1, 2}, L: []box{{}}}, "B.e=2&B.w=1&P.e=0&P.w=0&L[0].e=0&L[0].w=0"},
		{struct {
			M map[string][]int
			I []*item
		}{map[string][]int{"b": {1, 2}, "a": {3}}, []*item{{SKU: "s"}, nil}}, "M[a]=3&M[b]=1&M[b]=2&I[0][sku]=s&I[1]="},
		{struct {
			A, B, C any
			L       []any `url:",comma"`
		}{nil, 1, inner{2}, []any{1, "x"}}, "A=&B=1&C[X]=2&L=1,x"},
		{struct{ T time.Time }{moment.In(time.FixedZone("", 3208))}, "T=2027-01-04T04:06:07Z"},
		{struct {
			R url.Params `url:",rest"`
			F inner
		}{R: url.Params{url.P("F[y]", 1), url.P("R", 2)}}, "F[y]=1&R=2&F[X]=0"},
		{Loop{&Loop{N: 2}, 1}, "N=1&Loop=&N=2"},
	} {
		params, err := form.Marshal(c.value)
		if got, _ := url.PercentDecode(params.Encode()); err != nil || got != c.want {
			t.Errorf("%+v gives %s, %v; want %s", c.value, got, err, c.want)
		}
	}
}

func TestMarshalRefuses(t *testing.T) {
	cycle, ring, knot := &node{}, &Loop{}, map[string]any{}
	cycle.Next, ring.Loop, knot["k"] = cycle, ring, knot
	type wrapped struct{ url.Secret }
	type selfPointer *selfPointer
	secret := url.NewSecret("s://u:QZ@h")
	for _, c := range []struct {
		value any
		cause error
		key   string
	}{
		{7, form.ErrType, ""},
		{(*int)(nil), form.ErrType, ""},
		{secret, form.ErrType, ""},
		{struct {
			A int `url:"a,omitemtpy"`
		}{}, form.ErrType, "A"},
		{struct {
			A []string `url:",rest"`
		}{}, form.ErrType, "A"},
		{struct {
			N struct {
				A url.Params `url:",rest"`
			}
		}{}, form.ErrType, "N[A]"},
		{struct{ A chan int }{}, form.ErrType, "A"},
		{struct{ A []complex128 }{}, form.ErrType, "A"},
		{struct{ A [][]int }{}, form.ErrType, "A"},
		{struct{ A []any }{[]any{[]int{1}}}, form.ErrType, "A"},
		{struct{ A map[bool]int }{}, form.ErrType, "A"},
		{struct{ A strings.Builder }{}, form.ErrType, "A"},
		{struct{ A selfPointer }{}, form.ErrType, "A"},
		{struct{ A any }{struct{ F func() }{}}, form.ErrType, "A[F]"},
		{struct{ A url.Secret }{secret}, form.ErrType, "A"},
		{wrapped{secret}, form.ErrType, "Secret"},
		{struct{ A []wrapped }{[]wrapped{{secret}}}, form.ErrType, "A"},
		{struct{ A map[url.Secret]int }{map[url.Secret]int{secret: 1}}, form.ErrType, "A"},
		{cycle, url.ErrTooLong, "next" + strings.Repeat("[next]", 32) + "[name]"},
		{ring, url.ErrTooLong, "N"},
		{struct{ A any }{knot}, url.ErrTooLong, "A" + strings.Repeat("[k]", 33)},
		{struct{ A []byte }{make([]byte, 1_000_001)}, url.ErrTooLong, "A"},
		{struct{ A url.URL }{url.LinkPath("..")}, url.ErrPath, "A"},
		{struct{ A box }{box{2, 1}}, form.ErrValue, "A"},
		{struct{ A float32 }{float32(math.NaN())}, form.ErrValue, "A"},
		{struct{ A []float64 }{[]float64{math.Inf(-1)}}, form.ErrValue, "A"},
		{struct{ A string }{"QZ\xff"}, form.ErrValue, "A"},
		{struct {
			A time.Time `url:",unixnano"`
		}{}, form.ErrValue, "A"},
		{struct {
			A time.Time `layout:"06-01"`
		}{}, form.ErrValue, "A"},
		{struct{ A time.Time }{time.Unix(1<<40, 0)}, form.ErrValue, "A"},
		{struct {
			A []string `url:",comma"`
		}{[]string{"QZ,"}}, form.ErrValue, "A"},
		{struct {
			A []string `del:"::"`
		}{[]string{"QZ:", "b"}}, form.ErrValue, "A"},
		{struct{ A map[string]int }{map[string]int{"": 1}}, form.ErrValue, "A"},
		{struct{ A map[string]int }{map[string]int{"a]": 1}}, form.ErrValue, "A"},
		{everything{Rest: url.Params{url.P("PAGE", "QZ")}}, form.ErrValue, "PAGE"},
		{everything{Rest: url.Params{url.P("items[3][sku]", 1)}}, form.ErrValue, "items[3][sku]"},
		{everything{Rest: url.Params{url.P("\xff", 1)}}, url.ErrUTF8, "Rest"},
		{everything{Rest: url.Params{url.P("x", "\xff")}}, form.ErrValue, "Rest"},
	} {
		params, err := form.Marshal(c.value)
		if isFault(t, fmt.Sprintf("%T", c.value), err, c.cause, c.key); params != nil || strings.Contains(fmt.Sprint(err), "QZ") {
			t.Errorf("%T gives %v, %v", c.value, params, err)
		}
	}
}

func TestNothingToWriteIsNil(t *testing.T) {
	params, err := form.Marshal(holding(`url:",omitempty"`, 0))
	same(t, "the error", err, nil)
	same(t, "the parameters", params, nil)
}
