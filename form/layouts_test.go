package form_test

import (
	"net/http"
	"testing"
	"time"

	"stdurl.example/url/form"
)

func layout(text string) string { return `layout:"` + text + `"` }

func TestALayoutWithoutAnOffsetIsInUTC(t *testing.T) {
	five := tenUTC.In(fiveBehind)
	for form, want := range map[string]string{
		http.TimeFormat: "Mon, 04 Jan 2027 10:00:00 GMT", time.RFC1123: "Mon, 04 Jan 2027 10:00:00 UTC",
		"2006-01-02T15:04:05Z": "2027-01-04T10:00:00Z", " 2006-01-02 3PM ": " 2027-01-04 10AM ",
	} {
		same(t, form, written(t, holding(layout(form), five)), "A="+want)
		reads(t, layout(form), five, tenUTC, "a="+want)
	}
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
	isNotWritten(t, layout("03:04"), tenUTC.Add(5*time.Hour), form.ErrValue, "A")
}

func TestSecondsAreOptionalAtTheEnd(t *testing.T) {
	for _, form := range []string{"2006-01-02T15:04", "2006-01-02T15:04:05"} {
		reads(t, layout(form), time.Time{}, tenUTC, "a=2027-01-04T10:00", "a=2027-01-04T10:00:00")
		reads(t, layout(form), time.Time{}, tenUTC.Add(7500*time.Millisecond), "a=2027-01-04T10:00:07.5")
	}
	refuses[time.Time](t, layout("04:05"), form.ErrValue, "A", "a=10", "a=10:00:00")
}
