package form_test

import (
	"errors"
	"fmt"
	"net/netip"
	neturl "net/url"
	"reflect"
	"strconv"
	"strings"
	"testing"
	"time"

	"stdurl.example/url"
	"stdurl.example/url/form"
)

// A level has both text methods.
type level int

func (l level) MarshalText() ([]byte, error) { return []byte("L" + strconv.Itoa(int(l))), nil }

func (l *level) UnmarshalText(text []byte) error {
	n, err := strconv.Atoi(strings.TrimPrefix(string(text), "L"))
	*l = level(n)
	return err // it quotes the text
}

// A box has EncodeValues, and nothing that could be read.
type box struct{ west, east int }

func (b box) EncodeValues(key string, v *neturl.Values) error {
	if b.west > b.east {
		return errors.New("inside out")
	}
	v.Set(key+".w", url.Text(b.west))
	v.Set(key+".e", url.Text(b.east))
	return nil
}

type item struct {
	SKU  string   `url:"sku"`
	N    int      `url:"n,omitempty"`
	Tags []string `url:"tags"`
}

type Paging struct {
	Page int
	Size *uint8 `url:"page[size]"`
}

type node struct {
	Name string `url:"name"`
	Next *node  `url:"next,omitempty"`
	Kids []node `url:"kids"`
}

// everything has each kind of field that reads back.
type everything struct {
	Paging
	Q       string            `url:"q"`
	Flag    bool              `url:"flag"`
	Bit     *bool             `url:"bit,int"`
	Limit   int               `url:"limit"`
	Ratio   float64           `url:"ratio"`
	Small   float32           `url:"small,omitempty"`
	A       []int             `url:"a"`
	Words   []string          `url:"words,comma"`
	IIDs    []int             `url:"iids[]"`
	Marked  []level           `url:"marked,brackets"`
	Lines   []string          `url:"line,numbered"`
	Pair    [2]int            `url:"pair" del:"::"`
	Bytes   []byte            `url:"bytes"`
	Since   time.Time         `url:"since,omitempty"`
	Day     time.Time         `url:"day,omitempty" layout:"2006-01-02 15:04"`
	Stamp   *time.Time        `url:"stamp,unixmilli"`
	Wait    time.Duration     `url:"wait"`
	Link    url.URL           `url:"link"`
	Std     *neturl.URL       `url:"std"`
	Addr    netip.Addr        `url:"addr"`
	Items   []item            `url:"items"`
	Filter  item              `url:"filter"`
	Tree    *node             `url:"tree"`
	M       map[string]string `url:"m"`
	ByLevel map[level]item    `url:"by"`
	Skipped string            `url:"-"`
	Rest    url.Params        `url:",rest"`
}

func isFault(t *testing.T, what string, err, cause error, key string) {
	t.Helper()
	if fault, ok := errors.AsType[*form.FieldError](err); !ok || !errors.Is(err, cause) || fault.Key != key {
		t.Errorf("%s gives %v, want %v for %q", what, err, cause, key)
	}
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s gives\n%+v, want\n%+v", what, got, want)
	}
}

// holding returns a pointer to a struct whose one field, A, has the given tags and value.
func holding[T any](tags string, value T) any {
	t := reflect.StructOf([]reflect.StructField{{Name: "A", Type: reflect.TypeFor[T](), Tag: reflect.StructTag(tags)}})
	v := reflect.New(t)
	v.Elem().Field(0).Set(reflect.ValueOf(&value).Elem())
	return v.Interface()
}

// reads checks that each query turns a field that holds before into one that holds want.
func reads[T any](t *testing.T, tags string, before, want T, queries ...string) {
	t.Helper()
	for _, query := range queries {
		got := holding(tags, before)
		same(t, "the error of "+query, form.Unmarshal(query, got), nil)
		same(t, query, got, holding(tags, want))
	}
}

// refuses checks that each query is a fault for a field of type T.
func refuses[T any](t *testing.T, tags string, cause error, key string, queries ...string) {
	t.Helper()
	for _, query := range queries {
		isFault(t, query, form.Unmarshal(query, holding(tags, *new(T))), cause, key)
	}
}

// written returns what Marshal gives, with no escapes.
func written(t *testing.T, v any) string {
	t.Helper()
	params, err := form.Marshal(v)
	if err != nil {
		t.Errorf("%+v gives %v", v, err)
	}
	text, _ := url.PercentDecode(params.Encode())
	return text
}

// roundTrips checks that a field is written as text, and reads back from it.
func roundTrips[T any](t *testing.T, tags string, value T, text string) {
	t.Helper()
	same(t, "writing", written(t, holding(tags, value)), text)
	reads(t, tags, *new(T), value, strings.ReplaceAll(text, "+", "%2B"))
}

// isNotWritten checks that Marshal refuses a field.
func isNotWritten[T any](t *testing.T, tags string, value T, cause error, key string) {
	t.Helper()
	_, err := form.Marshal(holding(tags, value))
	isFault(t, fmt.Sprintf("%+v under %s", value, tags), err, cause, key)
}
