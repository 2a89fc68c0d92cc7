package form

import (
	"reflect"
	"strconv"
	"strings"
	"time"

	"stdurl.example/url"
	"stdurl.example/url/internal/formtag"
)

func formatTime(t time.Time, tag *formtag.Tag) (string, error) {
	switch {
	case tag.UnixUnit != 0:
		if n, ok := unixCount(t, tag.UnixUnit); ok {
			return url.Text(n), nil
		}
	case tag.Layout != "":
		if text := t.Format(tag.Layout); keepsYear(t, tag.Layout, text) {
			return checkUTF8(text)
		}
	default:
		const day = 24 * 60 * 60
		if _, offset := t.Zone(); offset%60 != 0 || offset <= -day || offset >= day {
			t = t.UTC() // RFC 3339 has no such zone, and rounding it would move the time
		}
		if year := t.Year(); 0 <= year && year <= 9999 {
			return t.Format(time.RFC3339), nil
		}
	}
	return "", badValue("has a time that its option or layout cannot hold")
}

// unixCount rounds milliseconds towards 1970, as go-querystring does.
func unixCount(t time.Time, unit time.Duration) (n int64, ok bool) {
	switch unit {
	case time.Second:
		return t.Unix(), true
	case time.Millisecond:
		if n = t.UnixMilli(); n < 0 && t.Nanosecond()%int(unit) != 0 {
			n++
		}
	default:
		n = t.UnixNano()
	}
	return n, t.Sub(fromUnixCount(n, unit)).Abs() < unit
}

func fromUnixCount(n int64, unit time.Duration) time.Time {
	perSecond := int64(time.Second / unit)
	return time.Unix(n/perSecond, n%perSecond*int64(unit)).UTC()
}

// keepsYear is false where text has a year, but one that reads as another.
func keepsYear(t time.Time, layout, text string) bool {
	if year := t.Year(); 1969 <= year && year <= 2068 || !strings.Contains(layout, "06") { // two digits are enough
		return true
	}
	back, err := time.Parse(layout, text)
	return err == nil && back.Year() == t.Year()
}

func timeCodec(tag formtag.Tag) codec {
	return codec{
		emptyIsZero: true,
		format: func(v reflect.Value) (string, error) {
			t, _ := reflect.TypeAssert[time.Time](v)
			return formatTime(t, &tag)
		},
		parse: func(text string, v reflect.Value) error {
			t, err := parseTime(strings.TrimSpace(text), &tag)
			if err == nil {
				target, _ := reflect.TypeAssert[*time.Time](v.Addr())
				*target = t
			}
			return err
		},
	}
}

// maxUnixSeconds keeps a time far from where package time would wrap around.
const maxUnixSeconds = 1 << 55

func parseTime(text string, tag *formtag.Tag) (time.Time, error) {
	if tag.UnixUnit != 0 {
		n, err := strconv.ParseInt(text, 10, 64)
		if err != nil || tag.UnixUnit == time.Second && (n > maxUnixSeconds || n < -maxUnixSeconds) {
			return time.Time{}, badValue("has to be a Unix time, in whole units of " + tag.UnixUnit.String())
		}
		return fromUnixCount(n, tag.UnixUnit), nil
	}
	layout := strings.TrimSpace(tag.Layout)
	if layout == "" {
		if layout, text = time.RFC3339, strings.ToUpper(text); len(text) == len(time.DateOnly) {
			layout = time.DateOnly
		}
	}
	t, err := time.ParseInLocation(layout, text, time.UTC)
	if i := strings.LastIndexByte(text, ' '); err != nil && i >= 0 { // the "+" of a zone, sent without an escape
		t, err = time.ParseInLocation(layout, text[:i]+"+"+text[i+1:], time.UTC)
	}
	switch {
	case err == nil:
		return t, nil
	case tag.Layout != "":
		return t, badValue("has to be a time in the layout " + tag.Layout)
	}
	return t, badValue("has to be a time with its zone, such as 2006-01-02T15:04:05Z, or a date")
}
