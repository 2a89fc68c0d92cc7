package integration

import (
	neturl "net/url"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/google/go-querystring/query"

	"stdurl.example/url/form"
	"stdurl.example/url/internal/testutil/awkward"
)

type ListOptions struct {
	Page    int `url:"page,omitempty"`
	PerPage int `url:"per_page,omitempty"`
}

type CursorOptions struct {
	Cursor string `url:"page,omitempty"` // the same name again, as in go-github
	After  string `url:"after"`
}

type sortOrder struct{ Field string }

func (s sortOrder) EncodeValues(key string, v *neturl.Values) error {
	v.Add(key+"[Field]", s.Field)
	return nil
}

type address struct {
	City  string   `url:"city"`
	Lines []string `url:"lines,brackets"`
}

type everyTag struct {
	ListOptions
	CursorOptions
	Plain    string
	Skipped  string        `url:"-"`
	Dash     int           `url:"-,"`
	Empty    uint16        `url:",omitempty"`
	Ratio    float64       `url:"ratio"`
	Number   *int          `url:"page[number]"`
	Bit      bool          `url:"bit,int"`
	Bits     []bool        `url:"bits,int" del:"!"`
	Time     time.Time     `url:"time,omitempty"`
	Seconds  time.Time     `url:"s,unix"`
	Millis   *time.Time    `url:"ms,unixmilli,omitempty"`
	Nanos    time.Time     `url:"ns,unixnano"`
	Days     []time.Time   `url:"days,comma" layout:"2006-01-02"`
	Wait     time.Duration `url:"wait"`
	Repeated []string      `url:"r"`
	Space    []string      `url:"space,space"`
	Semi     [2]int        `url:"semi,semicolon"`
	Brackets []int         `url:"b,brackets"`
	IIDs     *[]int        `url:"iids[],omitempty"`
	Numbered []string      `url:"n,numbered"`
	Bytes    []byte        `url:"bytes"`
	Sort     sortOrder     `url:"sort"`
	User     struct {
		Name string   `url:"name"`
		Addr *address `url:"addr"`
	} `url:"user"`
}

func some[T any](s awkward.Source, next func() T) (list []T) {
	for range s.IntN(4) {
		list = append(list, next())
	}
	return list
}

func anyTagged(s awkward.Source) (v everyTag) {
	text := func() string { return strings.ToValidUTF8(s.Text(), "?") }
	word := func() string { return "w" + strings.ReplaceAll(text(), " ", "") }
	number := func() int { return s.IntN(5) }
	moment := func() time.Time { return time.Unix(s.Int64N(1<<32)-1<<31, 0).UTC() }
	v = everyTag{
		ListOptions: ListOptions{number(), number()}, CursorOptions: CursorOptions{s.Pick("", "c"), text()},
		Plain: text(), Dash: number(), Empty: uint16(number()), Ratio: float64(number()) / 8, Bit: number() > 1,
		Bits: some(s, func() bool { return number() > 1 }), Seconds: moment(), Nanos: moment().Add(7), Wait: time.Duration(s.Int64()),
		Days: some(s, func() time.Time { return moment().Truncate(24 * time.Hour) }), Repeated: some(s, word), Space: some(s, word),
		Semi: [2]int{number(), number()}, Brackets: some(s, number), Numbered: some(s, word), Bytes: some(s, func() byte { return byte(number()) }),
		Sort: sortOrder{text()},
	}
	if v.User.Name = text(); number() > 1 {
		v.Number, v.Time, v.Millis, v.IIDs = new(number()), moment(), new(moment().Add(time.Millisecond)), &[]int{number()}
		v.User.Addr = &address{text(), some(s, word)}
	}
	return v
}

func TestMarshalAgreesWithGoQuerystring(t *testing.T) {
	source := awkward.New()
	for range 3000 {
		v := anyTagged(source)
		params, err := form.Marshal(&v)
		want, peerErr := query.Values(&v)
		if err != nil || peerErr != nil || !reflect.DeepEqual(params.Values(), want) {
			t.Fatalf("%+v gives\n%v, %v; the peer gives\n%v, %v", v, params.Values(), err, want, peerErr)
		}
		if v.Cursor != "" { // only the first field with a name is read
			v.Cursor = ""
			want, _ = query.Values(&v)
		}
		var back everyTag
		if err := form.Unmarshal(want.Encode(), &back); err != nil || !reflect.DeepEqual(back, v) {
			t.Fatalf("%s reads as\n%+v, %v; want\n%+v", want.Encode(), back, err, v)
		}
	}
}

func TestNilOptionsAgreeWithGoQuerystring(t *testing.T) {
	for _, v := range []any{nil, (*everyTag)(nil), struct{ *ListOptions }{}, struct {
		*ListOptions `url:",omitempty"`
	}{}} {
		params, err := form.Marshal(v)
		want, peerErr := query.Values(v)
		if err != nil || peerErr != nil || !reflect.DeepEqual(params.Values(), want) {
			t.Errorf("%T gives %v, %v; the peer gives %v, %v", v, params, err, want, peerErr)
		}
	}
}
