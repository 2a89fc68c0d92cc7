package form

import (
	"reflect"
	"strconv"
	"strings"
	"time"

	"stdurl.example/url"
	"stdurl.example/url/internal/formtag"
)

// A timeForm is one way to write a time as text, and to read it.
type timeForm interface {
	format(t time.Time) (text string, ok bool)
	// parse gets the location of the field's earlier value.
	parse(text string, earlier *time.Location) (time.Time, error)
}

func timeFormOf(tag formtag.Tag) timeForm {
	switch {
	case tag.UnixUnit != 0:
		return unixForm{tag.UnixUnit}
	case tag.Local && tag.Layout != "":
		return localLayoutForm{newLayoutForm(tag.Layout)}
	case tag.Local:
		return dateTimeLocalForm{}
	case tag.Layout != "":
		return newLayoutForm(tag.Layout)
	}
	return rfc3339Form{}
}

func timeCodec(tag formtag.Tag) codec {
	form := timeFormOf(tag)
	return codec{
		emptyIsZero: true,
		format: func(v reflect.Value) (string, error) {
			t, _ := reflect.TypeAssert[time.Time](v)
			text, ok := form.format(t)
			if !ok {
				return "", badValue("has a time that its option or layout cannot hold")
			}
			return checkUTF8(text)
		},
		parse: func(text string, v reflect.Value) error {
			target := methodsOf[*time.Time](v)
			t, err := form.parse(strings.TrimSpace(text), target.Location())
			if err == nil {
				*target = t
			}
			return err
		},
	}
}

// parseByLayouts tries each layout, also with a "+" for the last space: that is what becomes of a
// zone's sign if the sender does not escape it.
func parseByLayouts(text string, in *time.Location, layouts ...string) (_ time.Time, ok bool) {
	for _, layout := range layouts {
		t, err := time.ParseInLocation(layout, text, in)
		if i := strings.LastIndexByte(text, ' '); err != nil && i >= 0 {
			t, err = time.ParseInLocation(layout, text[:i]+"+"+text[i+1:], in)
		}
		if err == nil {
			return t, true
		}
	}
	return time.Time{}, false
}

// rfc3339Form is the form of a time with no option.
type rfc3339Form struct{}

func (rfc3339Form) format(t time.Time) (string, bool) {
	const day = 24 * 60 * 60
	if _, offset := t.Zone(); offset%60 != 0 || offset <= -day || offset >= day {
		t = t.UTC() // RFC 3339 has no such zone, and rounding it would move the time
	}
	return t.Format(time.RFC3339), hasFourDigitYear(t)
}

func hasFourDigitYear(t time.Time) bool { return 0 <= t.Year() && t.Year() <= 9999 }

func (rfc3339Form) parse(text string, _ *time.Location) (time.Time, error) {
	t, ok := parseByLayouts(withUpperT(text), time.UTC, time.RFC3339, time.DateOnly, "2006-01-02T15:04Z07:00")
	if !ok {
		return t, &fault{
			"has to be a time with its zone, such as 2006-01-02T15:04:05Z, or a date", []error{ErrValue},
			"has to be a date such as 2030-12-31, or a time such as 2030-12-31T23:59Z",
		}
	}
	return t, nil
}

// withUpperT respells a time that has a "t" or a space after its date, or ends in "z".
func withUpperT(text string) string {
	const at = len(time.DateOnly)
	if len(text) > at && text[at] == ' ' {
		text = text[:at] + "T" + text[at+1:]
	}
	return strings.ToUpper(text)
}

// A unixForm is a count of units since 1970.
type unixForm struct{ unit time.Duration }

// maxUnixSeconds keeps a time far from where package time would wrap around.
const maxUnixSeconds = 1 << 55

// format rounds milliseconds towards 1970, as go-querystring does.
func (f unixForm) format(t time.Time) (string, bool) {
	var n int64
	switch f.unit {
	case time.Second:
		n = t.Unix()
	case time.Millisecond:
		if n = t.UnixMilli(); n < 0 && t.Nanosecond()%int(f.unit) != 0 {
			n++
		}
	default:
		n = t.UnixNano()
	}
	back, ok := f.timeOf(n)
	return url.Text(n), ok && t.Sub(back).Abs() < f.unit
}

func (f unixForm) parse(text string, _ *time.Location) (time.Time, error) {
	n, err := strconv.ParseInt(text, 10, 64)
	t, ok := f.timeOf(n)
	if err != nil || !ok {
		return t, badValue("has to be a Unix time, in whole units of " + f.unit.String())
	}
	return t, nil
}

func (f unixForm) timeOf(n int64) (_ time.Time, ok bool) {
	perSecond := int64(time.Second / f.unit)
	seconds := n / perSecond
	return time.Unix(seconds, n%perSecond*int64(f.unit)).UTC(), -maxUnixSeconds <= seconds && seconds <= maxUnixSeconds
}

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

// wrapsTime reports whether t is a struct that only embeds a time, or a pointer to one.
func wrapsTime(t reflect.Type) bool {
	if t.Kind() != reflect.Struct || t.NumField() != 1 {
		return false
	}
	sf := t.Field(0)
	return sf.Anonymous && sf.IsExported() && withoutPointers(sf.Type) == reflect.TypeFor[time.Time]()
}

// wrappedTimeCodec lets the time's options count. With none, the struct's methods do.
func wrappedTimeCodec(t reflect.Type, tag formtag.Tag) codec {
	if tag.UnixUnit == 0 && tag.Layout == "" && !tag.Local {
		c := codec{}.withTextMethods(t)
		c.emptyIsZero = true
		return c
	}
	inner := timeCodec(tag)
	return codec{
		emptyIsZero: true,
		format: func(v reflect.Value) (string, error) {
			if v = reflect.Indirect(v.Field(0)); !v.IsValid() {
				return "", nil
			}
			return inner.format(v)
		},
		parse: func(text string, v reflect.Value) error {
			if v = v.Field(0); v.Kind() != reflect.Pointer {
				return inner.parse(text, v)
			}
			fresh := copyOfElem(v)
			err := inner.parse(text, fresh.Elem())
			if err == nil {
				v.Set(fresh)
			}
			return err
		},
	}
}
