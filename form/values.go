package form

import (
	"errors"
	"fmt"
	"math"
	neturl "net/url"
	"reflect"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"stdurl.example/url"
	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/formtag"
)

// A codec writes and reads a type as one value. Both directions are chosen together,
// so that they agree. A function is nil if the type is not one value in that direction.
type codec struct {
	format func(v reflect.Value) (string, error)
	// parse gets UTF-8 that is not empty. On an error it leaves v as it was.
	parse func(text string, v reflect.Value) error
	// emptyIsZero says that "key=" gives the zero value. Otherwise it changes nothing.
	emptyIsZero bool
	// isFlag says that a bare key is true, and that the last of several values wins.
	isFlag bool
	// isFile says that the value comes from a file of a multipart body, and not from text.
	isFile bool
}

func codecOf(t reflect.Type, tag formtag.Tag) codec {
	switch kind := t.Kind(); {
	case t == fileType:
		return fileCodec
	case kind == reflect.Pointer:
		return codec{}
	case kind == reflect.Interface && t.NumMethod() == 0:
		return codec{parse: parseAny}
	case kind == reflect.Interface:
		return codec{}
	case t == reflect.TypeFor[time.Time]():
		return timeCodec(tag)
	case t == reflect.TypeFor[time.Duration]():
		return codec{format: formatByString, parse: parseDuration}
	case t == reflect.TypeFor[neturl.URL]():
		return codec{format: formatNetURL, parse: parseNetURL, emptyIsZero: true}
	case t == reflect.TypeFor[url.URL]():
		return codec{format: formatByMarshalText, parse: parseURL, emptyIsZero: true}
	case wrapsTime(t):
		return wrappedTimeCodec(t, tag)
	case isNullType(t):
		return nullCodec(t, tag)
	case kind == reflect.Bool && tag.Int:
		return codec{format: formatBit, parse: parseBool, emptyIsZero: true, isFlag: true}
	}
	c := codecOfKind(t)
	if kind := t.Kind(); implements[fmt.Stringer](t) && kind != reflect.Struct && kind != reflect.Slice && kind != reflect.Array {
		c.format = formatByString
	}
	return c.withTextMethods(t)
}

// codecOfKind goes by the underlying type alone.
func codecOfKind(t reflect.Type) codec {
	switch zero := reflect.Zero(t); {
	case t.Kind() == reflect.String:
		return codec{format: formatString, parse: parseString, emptyIsZero: true}
	case t.Kind() == reflect.Bool:
		return codec{format: formatBool, parse: parseBool, emptyIsZero: true, isFlag: true}
	case zero.CanInt():
		return codec{format: formatInt, parse: parseInt}
	case zero.CanUint():
		return codec{format: formatUint, parse: parseUint}
	case zero.CanFloat():
		return codec{format: formatFloat, parse: parseFloat}
	}
	return codec{}
}

// mapKeyCodecOf never uses a String method, as a key has to read back as itself.
func mapKeyCodecOf(t reflect.Type) codec {
	var c codec
	if zero := reflect.Zero(t); t.Kind() == reflect.String || zero.CanInt() || zero.CanUint() {
		c = codecOfKind(t)
	}
	return c.withTextMethods(t)
}

func formatString(v reflect.Value) (string, error) { return checkUTF8(v.String()) }

func checkUTF8(text string) (string, error) {
	if !utf8.ValidString(text) {
		return "", notUTF8()
	}
	return text, nil
}

func parseString(text string, v reflect.Value) error {
	v.SetString(text)
	return nil
}

func parseAny(text string, v reflect.Value) error {
	v.Set(reflect.ValueOf(text))
	return nil
}

func formatBool(v reflect.Value) (string, error) { return strconv.FormatBool(v.Bool()), nil }

func formatBit(v reflect.Value) (string, error) {
	if v.Bool() {
		return "1", nil
	}
	return "0", nil
}

func parseBool(text string, v reflect.Value) error {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "true", "t", "on", "yes", "1":
		v.SetBool(true)
	case "false", "f", "off", "no", "0":
		v.SetBool(false)
	default:
		return badValue("has to be true or false")
	}
	return nil
}

func parseDuration(text string, v reflect.Value) error {
	d, err := time.ParseDuration(strings.TrimSpace(text))
	if err != nil {
		return badValue("has to be a duration with its unit, such as 90s")
	}
	v.SetInt(int64(d))
	return nil
}

// parseURL also takes what <input type=url> lets through and UnmarshalText does not, such
// as a space in the path of an address on the web.
func parseURL(text string, v reflect.Value) error {
	err := parseByUnmarshalText(text, v)
	if err == nil {
		return nil
	}
	if u, _ := url.ParseLenient(text); u.SchemeIs("http") || u.SchemeIs("https") {
		*methodsOf[*url.URL](v) = u
		return nil
	}
	return &fault{err.Error(), []error{err}, "has to be a URL"}
}

// formatNetURL refuses fields that String writes but Parse does not find again, such as a
// host with a space, or a query with a "#".
func formatNetURL(v reflect.Value) (string, error) {
	u := methodsOf[*neturl.URL](v)
	text := u.String()
	if back, err := neturl.Parse(strings.TrimSpace(text)); err != nil || back.String() != text || back.RawQuery != u.RawQuery {
		return "", badValue("has a URL that would not read back")
	}
	return checkUTF8(text)
}

func parseNetURL(text string, v reflect.Value) error {
	u, err := neturl.Parse(strings.TrimSpace(text))
	if err != nil {
		return badValue("has to be a URL")
	}
	v.Set(reflect.ValueOf(u).Elem())
	return nil
}

func formatInt(v reflect.Value) (string, error) { return strconv.FormatInt(v.Int(), 10), nil }

func formatUint(v reflect.Value) (string, error) { return strconv.FormatUint(v.Uint(), 10), nil }

func formatFloat(v reflect.Value) (string, error) {
	switch x := v.Float(); {
	case math.IsNaN(x) || math.IsInf(x, 0):
		return "", badValue("has to be a finite number")
	case v.Kind() == reflect.Float32:
		return url.Text(float32(x)), nil
	default:
		return url.Text(x), nil
	}
}

func parseInt(text string, v reflect.Value) error {
	if n, err := strconv.Atoi(text); err == nil && !v.OverflowInt(int64(n)) { // plain digits, which this reads faster
		v.SetInt(int64(n))
		return nil
	}
	size, isNegative, err := parseWhole(text)
	most := uint64(math.MaxInt64) >> (64 - v.Type().Bits())
	switch {
	case errors.Is(err, strconv.ErrSyntax):
		return badValue("has to be a whole number")
	case err == nil && !isNegative && size <= most:
		v.SetInt(int64(size))
	case err == nil && isNegative && size <= most+1:
		v.SetInt(-int64(size))
	default:
		return badValue(fmt.Sprintf("has to be a whole number from -%d to %d", most+1, most))
	}
	return nil
}

func parseUint(text string, v reflect.Value) error {
	size, isNegative, err := parseWhole(text)
	if err != nil || isNegative && size != 0 || v.OverflowUint(size) {
		return badValue(fmt.Sprintf("has to be a whole number from 0 to %d", uint64(math.MaxUint64)>>(64-v.Type().Bits())))
	}
	v.SetUint(size)
	return nil
}

// parseWhole reads a whole number in any spelling that <input type=number> allows, such as
// "5.0" or "1e3". It moves the decimal point by hand, since a float would round large
// numbers. Its error is strconv's ErrSyntax or ErrRange.
func parseWhole(text string) (size uint64, isNegative bool, _ error) {
	text = strings.TrimSpace(text) // a "+" mostly arrives as a space
	if text, isNegative = strings.CutPrefix(text, "-"); !isNegative {
		text = strings.TrimPrefix(text, "+")
	}
	if text != "" && chars.Digits.HasAll(text) {
		size, err := strconv.ParseUint(text, 10, 64)
		return size, isNegative, err
	}
	number, exponentText, hasExponent := strings.Cut(strings.ToLower(text), "e")
	if !hasExponent {
		exponentText = "0"
	}
	exponent, err := strconv.ParseInt(exponentText, 10, 32) // one out of range gives the nearest
	whole, fraction, _ := strings.Cut(number, ".")
	figures := whole + fraction
	if errors.Is(err, strconv.ErrSyntax) || figures == "" || !chars.Digits.HasAll(figures) {
		return 0, false, strconv.ErrSyntax
	}
	significant := strings.TrimRight(figures, "0")
	zeros := exponent + int64(len(whole)-len(significant)) // how many follow the significant figures
	switch {
	case significant == "":
		return 0, false, nil
	case zeros < 0:
		return 0, false, strconv.ErrSyntax
	}
	const tooManyZeros = 20 // for 64 bits
	size, err = strconv.ParseUint(significant+strings.Repeat("0", int(min(zeros, tooManyZeros))), 10, 64)
	return size, isNegative, err
}

// decimalChars leave out NaN, the infinities and hexadecimal, which strconv reads.
var decimalChars = chars.SetOf(chars.Digit + "+-.eE")

func parseFloat(text string, v reflect.Value) error {
	text = strings.TrimSpace(text)
	x, err := strconv.ParseFloat(text, v.Type().Bits())
	if err != nil || !decimalChars.HasAll(text) {
		return badValue("has to be a number within range, written with a decimal point, such as 2.25")
	}
	v.SetFloat(x)
	return nil
}

// isNullType reports whether t is NullString, Null[T] or one of their like in database/sql.
// It goes by their names, so that programs need not link that package.
func isNullType(t reflect.Type) bool {
	return t.PkgPath() == "database/sql" && strings.HasPrefix(t.Name(), "Null")
}

// The fields of a Null type have these indexes.
const nullValue, nullValid = 0, 1

func nullCodec(t reflect.Type, tag formtag.Tag) codec {
	inner := codecOf(t.Field(nullValue).Type, tag)
	c := codec{emptyIsZero: true, isFlag: inner.isFlag}
	if inner.format != nil {
		formatValid := refusingEmpty(inner.format)
		c.format = func(v reflect.Value) (string, error) {
			if isNull(v) {
				return "", nil
			}
			return formatValid(v.Field(nullValue))
		}
	}
	if inner.parse != nil {
		c.parse = func(text string, v reflect.Value) error {
			err := inner.parse(text, v.Field(nullValue))
			if err == nil {
				v.Field(nullValid).SetBool(true)
			}
			return err
		}
	}
	return c
}

func isNull(v reflect.Value) bool { return !v.Field(nullValid).Bool() }
