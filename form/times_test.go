package form_test

import (
	"database/sql"
	"net/http"
	"reflect"
	"testing"
	"time"
	_ "time/tzdata"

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
	same(t, "a mistyped year", form.Messages(form.Unmarshal("a=20245-01-01", holding(``, tenUTC)))["A"][:35], "has to be a date such as 2030-12-31")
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

func layout(text string) string { return `layout:"` + text + `"` }

func TestALayoutWithoutAnOffsetIsInUTC(t *testing.T) {
	five := tenUTC.In(fiveBehind)
	for form, want := range map[string]string{
		http.TimeFormat: "Mon, 04 Jan 2027 10:00:00 GMT", time.RFC1123: "Mon, 04 Jan 2027 10:00:00 UTC",
		"2006-01-02T15:04:05Z": "2027-01-04T10:00:00Z",
	} {
		same(t, form, written(t, holding(layout(form), five)), "A="+want)
		reads(t, layout(form), five, tenUTC, "a="+want)
	}
	roundTrips(t, layout(" 2006-01-02 3PM "), tenUTC, "A= 2027-01-04 10AM ")
	reads(t, layout(time.RFC1123), five, tenUTC, "a=Mon, 04 Jan 2027 10:00:00 GMT")
	refuses[time.Time](t, layout(time.RFC1123), form.ErrValue, "A", "a=Mon, 04 Jan 2027 10:00:00 EST", "a=Mon, 04 Jan 2027 10:00:00 GMT%2B3")
}

func TestALayoutKeepsTheZoneThatItCanHold(t *testing.T) {
	late := time.Date(2027, 1, 4, 23, 0, 0, 0, fiveBehind)
	same(t, "a date", written(t, holding(layout(time.DateOnly), late)), "A=2027-01-04")
	same(t, "an offset", written(t, holding(layout("2006-01-02 15 -07"), late)), "A=2027-01-04 23 -05")
	same(t, "half an hour", written(t, holding(layout("2006-01-02 15 -07"), late.In(time.FixedZone("", 19800)))), "A=2027-01-05 04 +00")
	readsTime(t, layout("2006-01-02 15 -07"), tenUTC, late, "2027-01-04 23 -05")
	readsTime(t, layout("2006-01-02 MST"), tenUTC, tenUTC.Truncate(24*time.Hour), "2027-01-04 EST")
}

func TestALayoutRefusesWhatItWouldMisread(t *testing.T) {
	isNotWritten(t, layout("02.01.06"), tenUTC.AddDate(-77, 0, 0), form.ErrValue, "A")
	isNotWritten(t, layout("02.01.06"), time.Date(1968, 12, 31, 23, 0, 0, 0, fiveBehind), form.ErrValue, "A")
	isNotWritten(t, layout("2006"), tenUTC.AddDate(9000, 0, 0), form.ErrValue, "A")
	isNotWritten(t, layout("2006-01-02 MST"), tenUTC.In(time.FixedZone("no name", 0)), form.ErrValue, "A")
	isNotWritten(t, layout("03:04"), tenUTC.Add(5*time.Hour), form.ErrValue, "A")
}

func TestSecondsAreOptionalAtTheEnd(t *testing.T) {
	for _, form := range []string{"2006-01-02T15:04", "2006-01-02T15:04:05"} {
		reads(t, layout(form), time.Time{}, tenUTC, "a=2027-01-04T10:00", "a=2027-01-04T10:00:00")
		reads(t, layout(form), time.Time{}, tenUTC.Add(7500*time.Millisecond), "a=2027-01-04T10:00:07.5")
	}
	refuses[time.Time](t, layout("04:05"), form.ErrValue, "A", "a=10", "a=10:00:00")
}

func zone(t *testing.T, name string) *time.Location {
	t.Helper()
	location, err := time.LoadLocation(name)
	if err != nil {
		t.Fatal(err)
	}
	return location
}

const local = `url:"a,local" `

func TestLocal(t *testing.T) {
	newYork := zone(t, "America/New_York")
	earlier, summer := time.Time{}.In(newYork), time.Date(2027, 7, 4, 10, 0, 0, 0, newYork)
	same(t, "writing", written(t, holding(local, summer)), "a=2027-07-04T10:00")
	roundTrips(t, local, tenUTC.Add(time.Second), "a=2027-01-04T10:00:01")
	reads(t, local, earlier, summer, "a=2027-07-04T10:00", "a=2027-07-04 10:00:00")
	reads(t, local, earlier, summer.Add(1500*time.Millisecond), "a=2027-07-04T10:00:01.5")
	reads(t, local, &earlier, &summer, "a=2027-07-04T10:00")
	reads(t, local, sql.NullTime{Time: earlier}, sql.NullTime{Time: summer, Valid: true}, "a=2027-07-04T10:00")
	reads(t, local, []time.Time{earlier}, []time.Time{summer, {}, summer}, "a=2027-07-04T10:00&a=&a=2027-07-04T10:00")
	reads(t, local, nil, []time.Time{tenUTC}, "a=2027-01-04T10:00")
	refuses[time.Time](t, local, form.ErrValue, "a", "a=2027-01-04T10:00Z", "a=2027-01-04")
	isFault(t, "a skipped time", form.Unmarshal("a=2027-03-14T02:30", holding(local, earlier)), form.ErrValue, "a")
	isNotWritten(t, local, tenUTC.AddDate(9000, 0, 0), form.ErrValue, "a")
}

func TestLocalWithALayout(t *testing.T) {
	newYork := zone(t, "America/New_York")
	earlier, ten := time.Time{}.In(newYork), time.Date(2027, 1, 4, 10, 0, 0, 0, newYork)
	same(t, "writing", written(t, holding(local+layout(time.DateTime), ten)), "a=2027-01-04 10:00:00")
	reads(t, local+layout(time.DateTime), earlier, ten, "a=2027-01-04 10:00")
	reads(t, local+layout(time.DateOnly), earlier, ten.Add(-10*time.Hour), "a=2027-01-04")
	readsTime(t, local+layout(time.RFC3339), earlier, tenUTC, "2027-01-04T10:00:00Z")
	refuses[time.Time](t, local+layout(time.DateTime), form.ErrValue, "a", "a=x")
	isFault(t, "a skipped time", form.Unmarshal("a=2027-03-14 02:30", holding(local+layout(time.DateTime), earlier)), form.ErrValue, "a")

	named := local + layout("2006-01-02 15:04 MST")
	readsTime(t, named, earlier, time.Date(2027, 11, 7, 1, 30, 0, 0, fiveBehind), "2027-11-07 01:30 EST")
	readsTime(t, named, earlier, tenUTC, "2027-01-04 10:00 GMT")
	readsTime(t, named, time.Time{}, tenUTC, "2027-01-04 10:00 EST")
	isFault(t, "another zone", form.Unmarshal("a=2027-01-04 10:00 CET", holding(named, earlier)), form.ErrValue, "a")
}

func TestALocalDateWithoutAMidnight(t *testing.T) {
	date := local + layout(time.DateOnly)
	saoPaulo, beirut := zone(t, "America/Sao_Paulo"), zone(t, "Asia/Beirut")
	readsTime(t, date, time.Time{}.In(saoPaulo), time.Date(2017, 10, 15, 1, 0, 0, 0, saoPaulo), "2017-10-15")
	readsTime(t, date, time.Time{}.In(beirut), time.Date(2017, 3, 26, 1, 0, 0, 0, beirut), "2017-03-26")
	isFault(t, "a skipped day", form.Unmarshal("a=2011-12-30", holding(date, time.Time{}.In(zone(t, "Pacific/Apia")))), form.ErrValue, "a")
}
