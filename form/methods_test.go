package form_test

import (
	"encoding"
	"io"
	"math/big"
	"net/netip"
	neturl "net/url"
	"testing"
	"time"

	"stdurl.example/url/form"
)

type optionalTime struct{ *time.Time }

// A deadline reads "never" as nil, by a method of its own.
type deadline struct{ *time.Time }

func (*deadline) UnmarshalText([]byte) error { return nil }

// A mine panics in each method.
type mine int

func (mine) MarshalText() ([]byte, error) { panic(io.EOF) }
func (*mine) UnmarshalText([]byte) error  { panic("QZ") }

type printedMine int

func (printedMine) String() string { panic("QZ") }

type encodedMine struct{ Spare *int }

func (encodedMine) EncodeValues(string, *neturl.Values) error { panic("QZ") }

type Optional struct{ *time.Time }

func TestMethodsOfANilEmbeddedPointer(t *testing.T) {
	day := time.Date(2027, 1, 4, 0, 0, 0, 0, time.UTC)
	roundTrips(t, ``, optionalTime{&day}, "A=2027-01-04T00:00:00Z")
	roundTrips(t, ``, optionalTime{}, "A=")
	roundTrips(t, `url:",omitempty"`, optionalTime{}, "")
	roundTrips(t, ``, struct{ optionalTime }{}, "A=")
	roundTrips(t, ``, struct{ *Optional }{&Optional{&day}}, "A=2027-01-04T00:00:00Z")
	roundTrips(t, ``, struct{ *big.Int }{big.NewInt(7)}, "A=7")
	type withOthers struct {
		*time.Time
		*Paging
		Spare *netip.Addr
	}
	roundTrips(t, ``, withOthers{Time: &day}, "A=2027-01-04T00:00:00Z")
	reads(t, ``, deadline{&day}, deadline{}, "a=never")
	refuses[optionalTime](t, ``, form.ErrValue, "A", "a=x")
	same(t, "EncodeValues", written(t, holding(``, struct{ *box }{})), "A=")
	same(t, "an interface", written(t, holding(``, struct{ encoding.TextMarshaler }{})), "A=")
	refuses[struct{ *level }](t, ``, form.ErrType, "A", "a=L1")
	refuses[struct{ encoding.TextUnmarshaler }](t, ``, form.ErrType, "A", "a=x")
}

func TestAPanicInAMethodIsAnError(t *testing.T) {
	isNotWritten(t, ``, mine(1), form.ErrType, "A")
	isNotWritten(t, ``, mine(1), io.EOF, "A")
	isNotWritten(t, ``, printedMine(1), form.ErrType, "A")
	isNotWritten(t, ``, encodedMine{}, form.ErrType, "A")
	isNotWritten(t, ``, struct{ *mine }{new(mine)}, form.ErrType, "A")
	refuses[mine](t, ``, form.ErrType, "A", "a=1")
}
