package form_test

import (
	"encoding"
	"io"
	"math/big"
	"net/netip"
	neturl "net/url"
	"testing"
	"time"

	"stdurl.example/url"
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

// A refusing fails with an error, beside an embedded pointer that is nil.
type refusing struct{ *Paging }

func (refusing) MarshalText() ([]byte, error) { return nil, io.EOF }

// An account keeps a secret, and does not write it.
type account struct{ Password url.Secret }

func (account) MarshalText() ([]byte, error) { return []byte("account"), nil }

// A Chain has a text method, and embeds itself.
type Chain struct{ *Chain }

func (*Chain) MarshalText() ([]byte, error) { return []byte("chain"), nil }

// These have String, which does not count for a struct or a list.
type (
	printedStruct struct{ X int }
	printedArray  [1]int
)

func (printedStruct) String() string { return "not used" }
func (printedArray) String() string  { return "not used" }

func TestWhichMethodsWriteAValue(t *testing.T) {
	isNotWritten(t, ``, refusing{}, io.EOF, "A")
	same(t, "a secret in a field", written(t, holding(``, account{})), "A=account")
	same(t, "a struct that embeds itself", written(t, holding(``, Chain{})), "A=chain")
	roundTrips(t, ``, printedStruct{1}, "A[X]=1")
	roundTrips(t, ``, printedArray{1}, "A=1")
}

// A Minefield panics however many of itself it embeds.
type Minefield struct{ *Minefield }

func (*Minefield) MarshalText() ([]byte, error) { panic("QZ") }
func (*Minefield) UnmarshalText([]byte) error   { panic("QZ") }

func TestTheSearchForANilPointerEnds(t *testing.T) {
	loop := new(Minefield)
	loop.Minefield = loop
	isNotWritten(t, ``, loop, form.ErrType, "A")
	refuses[Minefield](t, ``, form.ErrType, "A", "a=1")
}
