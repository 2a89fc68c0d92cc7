package form

import (
	"strings"
	"time"
)

// A layoutForm is the form of a time that the tag layout gives.
type layoutForm struct {
	layout   string
	readable []string // the layouts that it reads

	hasClock, hasOffset, hasZoneName bool
}

func newLayoutForm(layout string) *layoutForm {
	// What a layout holds shows in whether it writes two times differently.
	write := func(clock int, zone string, offset int) string {
		return time.Date(2001, 2, 3, clock, clock, clock, 0, time.FixedZone(zone, offset)).Format(layout)
	}
	// A browser leaves out seconds that are 0, and otherwise sends them if the input's step allows.
	readable := []string{strings.TrimSpace(layout)}
	if strings.HasSuffix(readable[0], "15:04") {
		readable = append(readable, readable[0]+":05")
	} else if strings.HasSuffix(readable[0], "15:04:05") {
		readable = append(readable, strings.TrimSuffix(readable[0], ":05"))
	}
	return &layoutForm{
		layout: layout, readable: readable,
		hasClock:    write(1, "AAA", 0) != write(14, "AAA", 0),
		hasOffset:   write(1, "AAA", 0) != write(1, "AAA", 60*60),
		hasZoneName: write(1, "AAA", 0) != write(1, "BBB", 0),
	}
}

// format writes a time in its own zone if the text can say which that is, and else in UTC.
// A date alone is the date in the time's own zone.
func (f *layoutForm) format(t time.Time) (string, bool) {
	if f.hasOffset || !f.hasClock {
		if text, ok := f.formatInOwnZone(t); ok || !f.hasOffset {
			return text, ok
		}
	}
	return f.formatInOwnZone(t.UTC())
}

// formatInOwnZone is not ok if the text would read as another time. That is so for the
// year 1950 in two digits, and for the zone +05:30 in "-07".
func (f *layoutForm) formatInOwnZone(t time.Time) (text string, ok bool) {
	text = t.Format(f.layout)
	back, ok := parseByLayouts(strings.TrimSpace(text), time.UTC, f.readable[0])
	_, offset := t.Zone()
	_, offsetBack := back.Zone()
	ok = ok && (!f.hasOffset || offset == offsetBack)
	want := wallClockOf(t)
	for i, part := range wallClockOf(back) {
		ok = ok && (part == want[i] || part == absentParts[i])
	}
	return text, ok
}

func (f *layoutForm) parse(text string, _ *time.Location) (time.Time, error) {
	t, ok := parseByLayouts(text, time.UTC, f.readable...)
	switch {
	case !ok:
		return t, f.mismatch()
	case f.hasOffset || !f.hasClock:
		return t, nil
	case !namesUTC(t): // package time would take "EST" for another name of UTC
		return t, badValue("has to be a time in UTC or GMT")
	}
	return t.UTC(), nil
}

func (f *layoutForm) mismatch() error {
	example := time.Date(2030, 12, 31, 23, 59, 0, 0, time.UTC).Format(f.layout)
	return &fault{"has to be a time in the layout " + f.layout, []error{ErrValue}, "has to be written like " + example}
}

func namesUTC(t time.Time) bool {
	name, _ := t.Zone()
	return name == "UTC" || name == "GMT"
}

// A localLayoutForm is a layout with the option local.
type localLayoutForm struct{ *layoutForm }

func (f localLayoutForm) format(t time.Time) (string, bool) { return f.formatInOwnZone(t) }

func (f localLayoutForm) parse(text string, earlier *time.Location) (time.Time, error) {
	t, ok := parseByLayouts(text, time.UTC, f.readable...)
	switch {
	case !ok:
		return t, f.mismatch()
	case f.hasOffset:
		return t, nil
	case f.hasZoneName && earlier != time.UTC: // the name tells the two readings of a repeated hour apart
		if t, _ = parseByLayouts(text, earlier, f.readable...); t.Location() != earlier && !namesUTC(t) {
			return t, badValue("has to be a time in your own time zone")
		}
		return t, nil
	case !f.hasClock:
		return startOfDay(t, earlier)
	}
	return onWallClock(t, earlier)
}

// dateTimeLocalForm is the option local with no layout: HTML's <input type=datetime-local>.
type dateTimeLocalForm struct{}

const dateTimeLocal = "2006-01-02T15:04"

func (dateTimeLocalForm) format(t time.Time) (string, bool) {
	if t.Second() != 0 {
		return t.Format(dateTimeLocal + ":05"), hasFourDigitYear(t)
	}
	return t.Format(dateTimeLocal), hasFourDigitYear(t)
}

func (dateTimeLocalForm) parse(text string, earlier *time.Location) (time.Time, error) {
	t, ok := parseByLayouts(withUpperT(text), time.UTC, dateTimeLocal, dateTimeLocal+":05")
	if !ok {
		return t, badValue("has to be a date and a time of day, such as " + dateTimeLocal)
	}
	return onWallClock(t, earlier)
}

// onWallClock returns a time at which the clocks of a location show what t shows.
func onWallClock(t time.Time, in *time.Location) (time.Time, error) {
	moved := time.Date(t.Year(), t.Month(), t.Day(), t.Hour(), t.Minute(), t.Second(), t.Nanosecond(), in)
	if wallClockOf(moved) != wallClockOf(t) {
		return moved, badValue("has to be a time that exists, and not one that is skipped when the clocks change")
	}
	return moved, nil
}

// startOfDay is onWallClock for a date, which exists even where the clocks skip its midnight.
func startOfDay(date time.Time, in *time.Location) (time.Time, error) {
	start, err := onWallClock(date, in)
	if start.Day() != date.Day() { // package time has stepped back from the gap
		_, start = start.ZoneBounds()
	}
	if start.Day() != date.Day() {
		return start, err
	}
	return start, nil
}

// A wallClock is the year, month, day, hour, minute and second that a time shows in its zone.
type wallClock [6]int

// absentParts are what package time reads for the parts that a layout lacks.
var absentParts = wallClock{0, 1, 1, 0, 0, 0}

func wallClockOf(t time.Time) wallClock {
	year, month, day := t.Date()
	hour, minute, second := t.Clock()
	return wallClock{year, int(month), day, hour, minute, second}
}
