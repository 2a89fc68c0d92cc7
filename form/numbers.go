package form

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"

	"stdurl.example/url"
	"stdurl.example/url/internal/chars"
)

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
	if text != "" && digits.HasAll(text) {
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
	if errors.Is(err, strconv.ErrSyntax) || figures == "" || !digits.HasAll(figures) {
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
