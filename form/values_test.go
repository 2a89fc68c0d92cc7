package form_test

import (
	"bytes"
	"database/sql"
	"fmt"
	"math"
	"math/big"
	"net/netip"
	neturl "net/url"
	"testing"
	"time"

	"stdurl.example/url"
	"stdurl.example/url/form"
	"stdurl.example/url/internal/testutil/awkward"
)

// A size is written as empty when it is unknown, which is not its zero.
type size int

const unknownSize size = -1

func (s size) MarshalText() ([]byte, error) {
	return bytes.TrimPrefix([]byte(url.Text(s)), []byte("-1")), nil
}
func (*size) UnmarshalText([]byte) error { return nil }

// Bytes are their own text, whatever they are.
type rawBytes []byte

func (b rawBytes) MarshalText() ([]byte, error) { return b, nil }

type rawName string

func (n rawName) String() string { return string(n) }

func TestMarshalRefusesTextThatWouldNotReadBack(t *testing.T) {
	roundTrips(t, ``, size(0), "A=0")
	isNotWritten(t, ``, unknownSize, form.ErrValue, "A")
	isNotWritten(t, ``, rawBytes("\xff"), url.ErrUTF8, "A")
	isNotWritten(t, ``, rawName("\xff"), url.ErrUTF8, "A")
	for _, u := range []neturl.URL{{Host: "a b"}, {RawQuery: "a#b"}, {Scheme: "a", Opaque: "b "}, {RawQuery: "\xff"}} {
		isNotWritten(t, ``, u, form.ErrValue, "A")
	}
}

func TestAURLAsItWasTyped(t *testing.T) {
	reads(t, ``, url.URL{}, url.MustParse("https://h/a%20b?%7Bx%7D"), "a=https://h/a b?{x}")
	reads(t, ``, url.URL{}, url.MustParse("http://h/100%25"), "a=http://h/100%25")
	roundTrips(t, ``, url.MustParse("mailto:a@b"), "A=mailto:a@b")
	refuses[url.URL](t, ``, form.ErrValue, "A", "a=a b", "a=https://a b/")
}

func TestWholeNumbers(t *testing.T) {
	reads(t, ``, 0, 5, "a=5.0", "a=5.", "a=50e-1", "a=.5E1", "a=0.05e%2B2", "a=%2B005", "a=+5.000+")
	reads(t, ``, 0, -1000, "a=-1e3", "a=-1000")
	reads(t, ``, uint(7), 0, "a=-0", "a=0.0", "a=0e99999999999999999999", "a=-.0e-5")
	reads(t, ``, int64(0), 1<<53+1, "a=9007199254740993.0", "a=9.007199254740993e15")
	reads(t, ``, int64(0), math.MinInt64, "a=-9223372036854775808", "a=-9.223372036854775808e18")
	reads(t, ``, uint64(0), math.MaxUint64, "a=18446744073709551615", "a=1844674407370955161.5e1")
	reads(t, ``, int8(0), 127, "a=127", "a=127.0")
	reads(t, ``, int8(0), -128, "a=-128")
	refuses[int8](t, ``, form.ErrValue, "A", "a=128", "a=-129", "a=2e2", "a=1e20", "a=-1e20")
	refuses[int64](t, ``, form.ErrValue, "A", "a=1e20", "a=-1e20", "a=9223372036854775808")
	refuses[uint8](t, ``, form.ErrValue, "A", "a=256", "a=-1", "a=x")
	refuses[uint64](t, ``, form.ErrValue, "A", "a=18446744073709551616", "a=1e20", "a=1e99999999999999999999")
	for _, text := range []string{"1.5", "1e-1", "1e-99999999999999999999", ".", "e1", "1e", "1e1.0", "-", "+", "--1", "-%2B1", "1.0.0", "0x10", "1_000", "x.0", "0e", "Inf", "99999999999999999999x"} {
		same(t, text, fmt.Sprint(form.Unmarshal("a="+text, holding(``, 0))), `the parameter "A" has to be a whole number`)
	}
}

func TestWholeNumbersAgreeWithExactArithmetic(t *testing.T) {
	source, accepted := awkward.New(), 0
	for range 3000 {
		figures := func() string { return source.Run(10, "0", "0", "0", "1", "9") }
		text := source.Pick("", "-") + "0" + figures() + "." + figures() + "e" + url.Text(source.IntN(24)-4)
		exact, _ := new(big.Rat).SetString(text)
		var got struct{ N int64 }
		err := form.Unmarshal("n="+text, &got)
		if fits := exact.IsInt() && exact.Num().IsInt64(); fits != (err == nil) || fits && got.N != exact.Num().Int64() {
			t.Fatalf("%s gives %d, %v", text, got.N, err)
		}
		if err == nil {
			accepted++
		}
	}
	if accepted < 1000 {
		t.Errorf("only %d numbers were whole", accepted)
	}
}

func TestFloats(t *testing.T) {
	roundTrips(t, ``, float32(0.1), "A=0.1")
	reads(t, ``, 0.0, -0.5, "a=-.5", "a=-5E-1")
	refuses[float64](t, ``, form.ErrValue, "A", "a=0x1p2", "a=inf", "a=1.2.3")
}

func TestNullTypes(t *testing.T) {
	day := time.Date(2027, 1, 4, 0, 0, 0, 0, time.UTC)
	roundTrips(t, ``, sql.NullString{String: "x", Valid: true}, "A=x")
	roundTrips(t, ``, sql.NullString{}, "A=")
	roundTrips(t, `url:",omitempty"`, sql.NullInt16{}, "")
	roundTrips(t, `url:",omitempty"`, sql.NullInt16{Valid: true}, "A=0")
	roundTrips(t, `url:",int"`, sql.NullBool{Valid: true}, "A=0")
	roundTrips(t, `layout:"2006-01-02"`, sql.NullTime{Time: day, Valid: true}, "A=2027-01-04")
	roundTrips(t, ``, []sql.Null[level]{{}, {V: 2, Valid: true}}, "A=&A=L2")
	roundTrips(t, ``, struct{ sql.NullByte }{sql.NullByte{Byte: 7, Valid: true}}, "A[NullByte]=7")
	reads(t, ``, sql.NullBool{}, sql.NullBool{Bool: true, Valid: true}, "a", "a=0&a=1")
	reads(t, ``, sql.TxOptions{}, sql.TxOptions{ReadOnly: true}, "a[ReadOnly]")
	type NullLike struct{ X, Y int }
	roundTrips(t, ``, NullLike{1, 2}, "A[X]=1&A[Y]=2")
	isCleared(t, sql.NullFloat64{Float64: 1, Valid: true})
	isNotWritten(t, ``, sql.NullString{Valid: true}, form.ErrValue, "A")
	isNotWritten(t, ``, sql.Null[item]{}, form.ErrType, "A")
	refuses[sql.Null[item]](t, ``, form.ErrType, "A", "")

	var got struct{ A sql.NullInt32 }
	isFault(t, "a bad number", form.Unmarshal("a=x", &got), form.ErrValue, "A")
	same(t, "the field", got.A, sql.NullInt32{})
}

type timestamp struct{ time.Time }

type hiddenTime = time.Time

func TestAStructThatOnlyEmbedsATime(t *testing.T) {
	roundTrips(t, `url:",unix"`, timestamp{tenUTC}, "A=1799056800")
	roundTrips(t, `url:",local"`, optionalTime{&tenUTC}, "A=2027-01-04T10:00")
	roundTrips(t, layout("2006-01-02 15"), &timestamp{tenUTC}, "A=2027-01-04 10")
	roundTrips(t, `url:",unix"`, optionalTime{}, "A=")
	roundTrips(t, ``, timestamp{tenUTC.Add(1)}, "A=2027-01-04T10:00:00.000000001Z")
	isCleared(t, timestamp{tenUTC})

	shared := tenUTC
	reads(t, `url:",unix"`, optionalTime{&shared}, optionalTime{new(time.Unix(0, 0).UTC())}, "a=0")
	same(t, "the default", shared, tenUTC)
	var got struct {
		A optionalTime `url:",unix"`
	}
	isFault(t, "a bad time", form.Unmarshal("a=x", &got), form.ErrValue, "A")
	same(t, "the field", got.A, optionalTime{})

	roundTrips(t, `url:",unix"`, struct {
		time.Time
		Spare int
	}{Time: tenUTC}, "A=2027-01-04T10:00:00Z")
	roundTrips(t, `url:",unix"`, struct{ At time.Time }{tenUTC}, "A[At]=2027-01-04T10:00:00Z")
	roundTrips(t, `url:",unix"`, struct{ hiddenTime }{tenUTC}, "A=2027-01-04T10:00:00Z")
	roundTrips(t, `url:",unix"`, struct{ netip.Addr }{netip.IPv6Loopback()}, "A=::1")
}

func TestTheOptionInt(t *testing.T) {
	roundTrips(t, `url:"a,int"`, []bool{true, false}, "a=1&a=0")
	roundTrips(t, `url:"a,int"`, 5, "a=5")
}
