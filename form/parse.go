package form

import (
	"cmp"
	"encoding"
	"errors"
	"fmt"
	"math"
	neturl "net/url"
	"reflect"
	"strconv"
	"strings"
	"time"

	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/formtag"
)

// A parser sets a value from text that is UTF-8. On an error it leaves it as it was.
type parser func(text string, v reflect.Value) error

// An emptyRule says what an empty value does to a scalar, and what several values do.
type emptyRule int

const (
	emptyIsNothing emptyRule = iota
	emptyIsText
	emptyIsFalse // also: a bare key is true, and the last value wins
)

// parserOf returns nil for a type that is not read from one value.
func parserOf(t reflect.Type, tag formtag.Tag) (parser, emptyRule) {
	switch zero := reflect.Zero(t); {
	case t == timeType:
		return timeParser(tag), emptyIsNothing
	case t == durationType:
		return parseDuration, emptyIsNothing
	case t == netURLType:
		return parseNetURL, emptyIsNothing
	case t.Kind() == reflect.Bool && tag.Int:
		return parseBool, emptyIsFalse
	case implements[encoding.TextUnmarshaler](reflect.PointerTo(t)):
		return parseText, emptyIsNothing
	case t.Kind() == reflect.String:
		return parseString, emptyIsText
	case t.Kind() == reflect.Bool:
		return parseBool, emptyIsFalse
	case zero.CanInt():
		return parseInt, emptyIsNothing
	case zero.CanUint():
		return parseUint, emptyIsNothing
	case zero.CanFloat():
		return parseFloat, emptyIsNothing
	case t.Kind() == reflect.Interface && t.NumMethod() == 0:
		return parseAny, emptyIsNothing
	}
	return nil, emptyIsNothing
}

func parseString(text string, v reflect.Value) error {
	v.SetString(text)
	return nil
}

func parseAny(text string, v reflect.Value) error {
	v.Set(reflect.ValueOf(text))
	return nil
}

func parseBool(text string, v reflect.Value) error {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "true", "on", "yes", "1":
		v.SetBool(true)
	case "false", "off", "no", "0", "":
		v.SetBool(false)
	default:
		return badValue("has to be true or false")
	}
	return nil
}

// A number's "+" mostly arrives as a space.
func parseInt(text string, v reflect.Value) error {
	n, err := strconv.ParseInt(strings.TrimSpace(text), 10, 64)
	if err != nil && errors.Is(err, strconv.ErrSyntax) {
		return badValue("has to be a whole number")
	}
	if err != nil || v.OverflowInt(n) {
		most := int64(math.MaxInt64) >> (64 - v.Type().Bits())
		return badValue(fmt.Sprintf("has to be a whole number from %d to %d", -most-1, most))
	}
	v.SetInt(n)
	return nil
}

func parseUint(text string, v reflect.Value) error {
	n, err := strconv.ParseUint(strings.TrimPrefix(strings.TrimSpace(text), "+"), 10, 64)
	if err != nil || v.OverflowUint(n) {
		return badValue(fmt.Sprintf("has to be a whole number from 0 to %d", uint64(math.MaxUint64)>>(64-v.Type().Bits())))
	}
	v.SetUint(n)
	return nil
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

func parseDuration(text string, v reflect.Value) error {
	d, err := time.ParseDuration(strings.TrimSpace(text))
	if err != nil {
		return badValue("has to be a duration with its unit, such as 90s")
	}
	v.SetInt(int64(d))
	return nil
}

func parseNetURL(text string, v reflect.Value) error {
	u, err := neturl.Parse(strings.TrimSpace(text))
	if err != nil {
		return badValue("has to be a URL")
	}
	v.Set(reflect.ValueOf(u).Elem())
	return nil
}

func parseText(text string, v reflect.Value) error {
	fresh := reflect.New(v.Type())
	unmarshaler, _ := reflect.TypeAssert[encoding.TextUnmarshaler](fresh)
	if err := unmarshaler.UnmarshalText([]byte(text)); err != nil {
		return newFault("has to be a valid "+cmp.Or(v.Type().Name(), "value"), ErrValue, err)
	}
	v.Set(fresh.Elem())
	return nil
}
