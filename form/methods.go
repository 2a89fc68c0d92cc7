package form

import (
	"cmp"
	"encoding"
	"fmt"
	neturl "net/url"
	"reflect"

	"stdurl.example/url"
)

// This file calls the methods by which a type says how it is written or read.

// valuesEncoder is go-querystring's Encoder.
type valuesEncoder interface {
	EncodeValues(key string, v *neturl.Values) error
}

func implements[Interface any](t reflect.Type) bool {
	return t.Implements(reflect.TypeFor[Interface]())
}

// hasMethods reports whether t says how it is to be written or read.
func hasMethods(t reflect.Type) bool {
	pointer := reflect.PointerTo(t)
	return implements[valuesEncoder](pointer) || implements[encoding.TextMarshaler](pointer) || implements[encoding.TextUnmarshaler](pointer)
}

// methodsOf returns v, or a pointer to it, as an interface that the plan knows it has.
func methodsOf[Interface any](v reflect.Value) Interface {
	if !v.CanAddr() || v.Kind() == reflect.Pointer { // otherwise its address saves a copy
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

// withTextMethods puts t's MarshalText and UnmarshalText in the place of c's functions.
func (c codec) withTextMethods(t reflect.Type) codec {
	if implements[encoding.TextMarshaler](reflect.PointerTo(t)) {
		c.format = formatByMarshalText
	}
	if implements[encoding.TextUnmarshaler](reflect.PointerTo(t)) {
		c = codec{format: c.format, parse: parseByUnmarshalText}
	}
	if holdsSecret(t, 0) {
		c.format = refuseSecret
	}
	return c
}

func formatByString(v reflect.Value) (string, error) {
	return checkUTF8(methodsOf[fmt.Stringer](v).String())
}

func formatByMarshalText(v reflect.Value) (string, error) {
	text, err := methodsOf[encoding.TextMarshaler](v).MarshalText()
	if err != nil {
		return "", newFault("has a value that its MarshalText refuses", ErrValue, err)
	}
	return checkUTF8(string(text))
}

func parseByUnmarshalText(text string, v reflect.Value) error {
	fresh := reflect.New(v.Type())
	unmarshaler, _ := reflect.TypeAssert[encoding.TextUnmarshaler](fresh)
	if err := unmarshaler.UnmarshalText([]byte(text)); err != nil {
		return newFault("has to be a valid "+cmp.Or(v.Type().Name(), "value"), ErrValue, err)
	}
	v.Set(fresh.Elem())
	return nil
}

// holdsSecret reports whether t is a url.Secret, or has its methods by embedding it.
func holdsSecret(t reflect.Type, depth int) bool {
	if t = withoutPointers(t); t == reflect.TypeFor[url.Secret]() {
		return true
	}
	if t.Kind() != reflect.Struct || depth == maxDepth || !hasMethods(t) {
		return false
	}
	for sf := range t.Fields() {
		if sf.Anonymous && holdsSecret(sf.Type, depth+1) {
			return true
		}
	}
	return false
}

func refuseSecret(reflect.Value) (string, error) {
	return "", newFault("is a url.Secret, whose text is redacted; to send it, put what Reveal gives in a string", ErrType)
}

type zeroer interface{ IsZero() bool }

// isZeroByMethod counts nil as zero, without asking it.
func isZeroByMethod(v reflect.Value) bool {
	if v.Kind() == reflect.Interface {
		v = v.Elem()
	}
	return !v.IsValid() || v.Kind() == reflect.Pointer && v.IsNil() || methodsOf[zeroer](v).IsZero()
}
