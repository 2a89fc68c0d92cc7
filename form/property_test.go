package form_test

import (
	"errors"
	"net/netip"
	neturl "net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"stdurl.example/url"
	"stdurl.example/url/form"
	"stdurl.example/url/internal/testutil/awkward"
	"stdurl.example/url/internal/testutil/measure"
)

// listOf returns nil or some items: an empty list reads back as nil.
func listOf[T any](s awkward.Source, next func() T) (list []T) {
	for range s.IntN(4) {
		list = append(list, next())
	}
	return list
}

func sometimes[T any](s awkward.Source, value T) *T {
	if s.IntN(2) == 0 {
		return nil
	}
	return &value
}

func anyEverything(s awkward.Source) everything {
	text := func() string { return strings.ToValidUTF8(s.Text(), "?") }
	word := func() string { return "w" + strings.NewReplacer(",", "", "[", "", "]", "").Replace(text()) }
	number := func() int { return s.IntN(2000) - 1000 }
	anItem := func() item { return item{text(), number(), listOf(s, word)} }
	var aNode func(depth int) node
	aNode = func(depth int) node {
		if depth == 0 {
			return node{Name: text()}
		}
		return node{text(), sometimes(s, aNode(depth-1)), listOf(s, func() node { return aNode(depth - 1) })}
	}
	moment := time.Unix(s.Int64N(1<<33)-1<<32, 0).UTC()
	return everything{
		Paging: Paging{number(), sometimes(s, uint8(number()))},
		Q:      text(), Flag: s.IntN(2) == 0, Bit: sometimes(s, s.IntN(2) == 0), Limit: s.Int(), Ratio: s.NormFloat64() * 1e18, Small: s.Float32(),
		A: listOf(s, number), Words: listOf(s, word), IIDs: listOf(s, number), Marked: listOf(s, func() level { return level(number()) }),
		Lines: listOf(s, word), Pair: [2]int{number(), number()}, Bytes: listOf(s, func() byte { return byte(number()) }),
		Since: moment, Day: moment.Truncate(time.Minute), Stamp: sometimes(s, moment.Add(time.Millisecond)), Wait: time.Duration(s.Int64()),
		Link: url.MustParse(s.Reference()), Std: sometimes(s, neturl.URL{Scheme: "https", Host: "h"}), Addr: netip.AddrFrom4([4]byte{byte(number())}),
		Items: listOf(s, anItem), Filter: anItem(), Tree: sometimes(s, aNode(2)),
		M: map[string]string{word(): text(), word(): text()}, ByLevel: map[level]item{level(number()): anItem()},
		Rest: listOf(s, func() url.Param { return url.P("x"+text(), text()) }),
	}
}

func TestRoundTrip(t *testing.T) {
	source := awkward.New()
	for range 2000 {
		want := anyEverything(source)
		params, err := form.Marshal(&want)
		var fromQuery, fromBody, fromParams everything
		err = errors.Join(err, form.Unmarshal(params.Encode(), &fromQuery), form.Unmarshal(params.EncodeForm(), &fromBody), form.UnmarshalParams(params, &fromParams))
		same(t, "the error", err, nil)
		if same(t, "reading back", []everything{fromQuery, fromBody, fromParams}, []everything{want, want, want}); t.Failed() {
			t.Fatalf("with %s", params.Encode())
		}
	}
}

func anyForm(s awkward.Source) string {
	var b strings.Builder
	for range s.IntN(6) {
		b.WriteString(s.Pick("a", "items", "tree", "m", "by", "filter", "line", "words", "pair", "page", "bit", "since", "stamp", "iids", "x"))
		b.WriteString(s.Run(4, "[]", "[]", "[0]", "[999999999]", "[next]", "[kids]", "[name]", "[sku]", "[tags]", "[L1]", "[size]", "7", "[", "]", "%5B"))
		b.WriteString(s.Pick("", "=", "=1", "=1", "=1::2,3", "=%FF", "="+s.Text()) + "&")
	}
	return b.String()
}

// unmarshalProperty holds for any text: every error is a field's, and the memory is in
// proportion, however often the text repeats.
func unmarshalProperty(t *testing.T, text, _ string) {
	const perByte, fixed = 300, 64 << 10 // a node for each "[next]", and a key for each of 100 errors
	text = strings.Repeat(text, 1+len(text)%2*50)
	var got everything
	var err error
	used := measure.Bytes(func() { err = form.Unmarshal(text, &got) })
	if _, ok := errors.AsType[*form.FieldError](err); err != nil && (!ok || errors.Is(err, form.ErrType)) {
		t.Errorf("got %v", err)
	}
	if used > int64(perByte*len(text)+fixed) && measure.Bytes(func() { _ = form.Unmarshal(text, new(everything)) }) > int64(perByte*len(text)+fixed) {
		t.Errorf("%d bytes took %d, and not only to plan the type", len(text), used)
	}
}

func TestUnmarshalProperty(t *testing.T) {
	awkward.Check(t, unmarshalProperty, anyForm, awkward.Nothing)
}
func FuzzUnmarshal(f *testing.F) { awkward.Fuzz(f, unmarshalProperty, anyForm, awkward.Nothing) }

func TestFirstUseIsSafeFromManyGoroutines(t *testing.T) {
	type fresh struct{ Tree node }
	var group sync.WaitGroup
	for i := range 8 {
		group.Go(func() {
			want := fresh{node{Name: url.Text(i)}}
			var got fresh
			params, err := form.Marshal(want)
			same(t, "the error", errors.Join(err, form.UnmarshalParams(params, &got)), nil)
			same(t, "the value", got, want)
		})
	}
	group.Wait()
}
