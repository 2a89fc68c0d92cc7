package form_test

import (
	"cmp"
	"net/netip"
	neturl "net/url"
	"testing"
	"time"

	"stdurl.example/url"
	"stdurl.example/url/form"
)

func TestDefaults(t *testing.T) {
	defaults := func() everything {
		return everything{Q: "q", Flag: true, Bit: new(true), Limit: 5, A: []int{7, 8}, M: map[string]string{"a": "1"}, Tree: &node{Name: "n"}}
	}
	shared := defaults()
	got, want := shared, defaults()
	same(t, "the error", form.Unmarshal("q=&flag=&bit=&limit=&a=9&m[b]=2&tree[kids][0][name]=k", &got), nil)
	want.Q, want.Flag, want.Bit, want.A, want.M["b"], want.Tree.Kids = "", false, nil, []int{9}, "2", []node{{Name: "k"}}
	same(t, "the result", got, want)
	same(t, "the shared defaults", shared, defaults())
	same(t, "the error", form.Unmarshal("a=", &got), nil)
	same(t, "an emptied list", len(got.A), 0)
}

// A code can only be read, and a label is its own text.
type (
	code  struct{ text string }
	label string
)

func (c *code) UnmarshalText(text []byte) error {
	c.text = string(text)
	return nil
}

func (l *label) UnmarshalText(text []byte) error {
	*l = label(text)
	return nil
}

func isCleared[T any](t *testing.T, before T) {
	t.Helper()
	reads(t, ``, before, *new(T), "a=", "a=&a=")
}

func isKept[T any](t *testing.T, before T) {
	t.Helper()
	reads(t, ``, before, before, "a=", "a")
}

func TestAnEmptyValue(t *testing.T) {
	now := time.Now()
	isCleared(t, &now)
	isCleared(t, now)
	isCleared(t, new(5))
	isCleared(t, new("x"))
	isCleared(t, new(true))
	isCleared(t, &item{SKU: "s"})
	isCleared(t, map[string]int{"k": 1})
	isCleared(t, url.LinkPath("a"))
	isCleared(t, neturl.URL{Path: "a"})
	isCleared(t, url.NewSecret("s"))
	isCleared(t, netip.IPv6Loopback())
	isCleared(t, label("x"))
	isCleared(t, optionalTime{&now})
	isKept(t, 5)
	isKept(t, 2.5)
	isKept(t, time.Second)
	isKept(t, level(3))
	isKept(t, code{"x"})
	isKept(t, mine(1))
	isKept(t, item{SKU: "s"})
	isKept[any](t, 5)

	reads(t, ``, &[]int{1}, nil, "a=", "a[]=")
	reads(t, ``, new(5), new(5), "a[]=")
	reads(t, ``, nil, new(1), "a=&a=1", "a=1&a=")
	reads(t, ``, "x", "x", "a[]=")
	reads(t, ``, map[string]int{"k": 1}, map[string]int{"k": 1}, "a[k]=", "a[j]=", "a[]=")
	reads(t, ``, map[string]int{"k": 1}, map[string]int{"j": 2}, "a=&a[j]=2", "a=&a[]=&a[j]=2")
	reads(t, ``, &map[string]int{"k": 1}, new(map[string]int(nil)), "a=&a[j]=")
	refuses[*time.Time](t, ``, form.ErrRepeated, "A", "a=2027-01-04&a=")
}

func TestAnOmittedStringPointerCanBeEmpty(t *testing.T) {
	for _, tags := range []string{`url:"a,omitempty"`, `url:"a,omitzero"`} {
		roundTrips(t, tags, new(""), "a=")
		roundTrips[*string](t, tags, nil, "")
		roundTrips(t, tags, map[string]*string{"k": nil}, "a[k]=")
		reads(t, tags, new(true), nil, "a=")
		reads(t, tags, new(currency("EUR")), nil, "a=")
	}
}

// A currency is a string whose zero is not written as empty.
type currency string

func (c currency) MarshalText() ([]byte, error) { return []byte(cmp.Or(c, "XXX")), nil }
func (*currency) UnmarshalText([]byte) error    { return nil }
