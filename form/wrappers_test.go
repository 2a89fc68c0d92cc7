package form_test

import (
	"database/sql"
	"net/netip"
	"testing"
	"time"

	"stdurl.example/url/form"
)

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

	roundTrips(t, `url:",unix"`, struct{ At time.Time }{tenUTC}, "A[At]=2027-01-04T10:00:00Z")
	roundTrips(t, `url:",unix"`, struct{ hiddenTime }{tenUTC}, "A=2027-01-04T10:00:00Z")
	roundTrips(t, `url:",unix"`, struct{ netip.Addr }{netip.IPv6Loopback()}, "A=::1")
}
