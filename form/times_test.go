package form_test

import (
	"reflect"
	"testing"
	"time"

	"stdurl.example/url"
	"stdurl.example/url/form"
)

var (
	tenUTC     = time.Date(2027, 1, 4, 10, 0, 0, 0, time.UTC)
	fiveBehind = time.FixedZone("EST", -5*60*60)
)

// readsTime checks the instant and the offset that each value gives.
func readsTime(t *testing.T, tags string, before, want time.Time, values ...string) {
	t.Helper()
	for _, value := range values {
		v := holding(tags, before)
		same(t, "the error of "+value, form.Unmarshal("a="+value, v), nil)
		got, _ := reflect.TypeAssert[time.Time](reflect.ValueOf(v).Elem().Field(0))
		same(t, value, got.Format(time.RFC3339Nano), want.Format(time.RFC3339Nano))
	}
}

func TestRFC3339(t *testing.T) {
	readsTime(t, ``, time.Time{}, tenUTC, "2027-01-04T10:00Z", "2027-01-04 10:00:00Z", "2027-01-04+10:00z")
	readsTime(t, ``, time.Time{}, tenUTC.In(time.FixedZone("", 3600)), "2027-01-04T11:00%2B01:00", "2027-01-04 11:00+01:00", "2027-01-04 11:00:00 01:00")
	refuses[time.Time](t, ``, form.ErrValue, "A", "a=2027-01-04 10:00", "a=2027-01-04x10:00Z", "a=2027")
	for _, offset := range []int{24 * 60 * 60, -24 * 60 * 60, 1} {
		same(t, "an odd zone", written(t, holding(``, tenUTC.In(time.FixedZone("", offset)))), "A=2027-01-04T10:00:00Z")
	}
	roundTrips(t, ``, tenUTC.AddDate(-2027, 0, 0), "A=0000-01-04T10:00:00Z")
	roundTrips(t, ``, tenUTC.AddDate(9999-2027, 0, 0), "A=9999-01-04T10:00:00Z")
	isNotWritten(t, ``, tenUTC.AddDate(-2028, 0, 0), form.ErrValue, "A")
}

func TestUnixTimes(t *testing.T) {
	for want, moment := range map[string]time.Time{"A=-1": time.UnixMicro(-1500), "A=-2": time.UnixMilli(-2), "A=0": time.UnixMicro(500), "A=1": time.UnixMicro(1500)} {
		same(t, moment.String(), written(t, holding(`url:",unixmilli"`, moment)), want)
	}
	roundTrips(t, `url:",unixnano"`, time.Unix(0, -1).UTC(), "A=-1")
	for _, sign := range []int64{1, -1} {
		roundTrips(t, `url:",unix"`, time.Unix(sign<<55, 0).UTC(), "A="+url.Text(sign<<55))
		isNotWritten(t, `url:",unix"`, time.Unix(sign<<55+sign, 0), form.ErrValue, "A")
		refuses[time.Time](t, `url:",unix"`, form.ErrValue, "A", "a="+url.Text(sign<<55+sign))
	}
}
