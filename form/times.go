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
		return t, badValue("has to be a time with its zone, such as 2006-01-02T15:04:05Z, or a date")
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
