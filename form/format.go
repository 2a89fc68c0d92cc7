package form

import (
	"encoding"
	"fmt"
	"math"
	"reflect"
	"time"
	"unicode/utf8"

	"stdurl.example/url"
	"stdurl.example/url/internal/formtag"
)

// A formatter writes one value as text.
type formatter func(reflect.Value) (string, error)

// formatterOf returns nil for a type that is not written as one value.
func formatterOf(t reflect.Type, tag formtag.Tag) formatter {
	switch kind := t.Kind(); {
	case kind == reflect.Pointer || kind == reflect.Interface:
		return nil
	case t == timeType:
		return func(v reflect.Value) (string, error) { return formatTime(timeOf(v), &tag) }
	case t == netURLType:
		return formatString
	case kind == reflect.Bool && tag.Int:
		return formatBit
	case implements[encoding.TextMarshaler](reflect.PointerTo(t)):
		return formatText
	case implements[fmt.Stringer](t) && kind != reflect.Struct && kind != reflect.Slice && kind != reflect.Array:
		return formatString
	}
	switch zero := reflect.Zero(t); {
	case t.Kind() == reflect.String:
		return formatUnderlyingString
	case t.Kind() == reflect.Bool:
		return func(v reflect.Value) (string, error) { return url.Text(v.Bool()), nil }
	case zero.CanInt():
		return func(v reflect.Value) (string, error) { return url.Text(v.Int()), nil }
	case zero.CanUint():
		return func(v reflect.Value) (string, error) { return url.Text(v.Uint()), nil }
	case zero.CanFloat():
		return formatFloat
	}
	return nil
}

// keyFormatterOf returns nil for a map's key that is not text.
func keyFormatterOf(t reflect.Type) formatter {
	switch {
	case holdsSecret(t, 0):
		return refuseSecret
	case implements[encoding.TextMarshaler](reflect.PointerTo(t)):
		return formatText
	case t.Kind() == reflect.String:
		return formatUnderlyingString
	}
	return nil
}

// methodsOf returns v, or a pointer to it, as an interface that the plan knows it has.
func methodsOf[Interface any](v reflect.Value) Interface {
	if !v.CanAddr() {
		if methods, ok := reflect.TypeAssert[Interface](v); ok {
			return methods
		}
		addressable := reflect.New(v.Type()).Elem()
		addressable.Set(v)
		v = addressable
	}
	methods, _ := reflect.TypeAssert[Interface](v.Addr())
	return methods
}

func timeOf(v reflect.Value) time.Time {
	t, _ := reflect.TypeAssert[time.Time](v)
	return t
}

func refuseSecret(reflect.Value) (string, error) {
	return "", newFault("is a url.Secret, whose text is redacted; to send it, put what Reveal gives in a string", ErrType)
}

func asText(s string) (string, error) {
	if !utf8.ValidString(s) {
		return "", notUTF8()
	}
	return s, nil
}

func formatUnderlyingString(v reflect.Value) (string, error) { return asText(v.String()) }

func formatString(v reflect.Value) (string, error) {
	return asText(methodsOf[fmt.Stringer](v).String())
}

func formatText(v reflect.Value) (string, error) {
	text, err := methodsOf[encoding.TextMarshaler](v).MarshalText()
	if err != nil {
		return "", newFault("has a value that its MarshalText refuses", ErrValue, err)
	}
	return asText(string(text))
}

func formatBit(v reflect.Value) (string, error) {
	if v.Bool() {
		return "1", nil
	}
	return "0", nil
}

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
