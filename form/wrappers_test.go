package form_test

import (
	"database/sql"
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
