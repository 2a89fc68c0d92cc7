package form

import (
	"strings"
	"time"
)

// A layoutForm is the form of a time that the tag layout gives.
type layoutForm struct {
	layout   string
	readable []string // the layouts that it reads

	hasClock, hasOffset bool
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
		hasClock:  write(1, "AAA", 0) != write(14, "AAA", 0),
		hasOffset: write(1, "AAA", 0) != write(1, "AAA", 60*60),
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
		return t, badValue("has to be a time in the layout " + f.layout)
	case f.hasOffset || !f.hasClock:
		return t, nil
	case !namesUTC(t): // package time would take "EST" for another name of UTC
		return t, badValue("has to be a time in UTC or GMT")
	}
	return t.UTC(), nil
}

func namesUTC(t time.Time) bool {
	name, _ := t.Zone()
	return name == "UTC" || name == "GMT"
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
