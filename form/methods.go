package form

import (
	"cmp"
	"encoding"
	"errors"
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
		c = codec{format: c.format, parse: parseByUnmarshalText, emptyIsZero: c.writesZeroAsEmpty(t)}
		if c.format != nil && !c.emptyIsZero {
			c.format = refusingEmpty(c.format)
		}
	}
	if holdsSecret(t, 0) {
		c.format = refuseSecret
	}
	return c
}

func (c codec) writesZeroAsEmpty(t reflect.Type) bool {
	if c.format == nil {
		return false
	}
	text, err := c.format(reflect.New(t).Elem())
	return text == "" && err == nil
}

// refusingEmpty is for a type whose empty text would not reach its parser.
func refusingEmpty(format func(reflect.Value) (string, error)) func(reflect.Value) (string, error) {
	return func(v reflect.Value) (string, error) {
		text, err := format(v)
		if err == nil && text == "" {
			err = badValue("has a value whose text is empty, which would read back as no value")
		}
		return text, err
	}
}

var errPanic = errors.New("a method panicked")

// call runs a method of the caller's, and turns its panic into an error. The usual reason
// for one is a method that a nil embedded pointer lends, as in struct{ *time.Time }.
func call(method func() error) (err error) {
	defer func() {
		if reason := recover(); reason != nil {
			cause, _ := reason.(error)
			err = newFault("has a method that panics", ErrType, errors.Join(errPanic, cause))
		}
	}()
	return method()
}

// embeddedNils returns the nil pointers and interfaces that v embeds, at any depth.
func embeddedNils(v reflect.Value, depth int) (nils []reflect.Value) {
	if v = reflect.Indirect(v); v.Kind() != reflect.Struct || depth == maxDepth {
		return nil
	}
	for sf, value := range v.Fields() {
		switch {
		case !sf.Anonymous:
		case (value.Kind() == reflect.Pointer || value.Kind() == reflect.Interface) && value.IsNil():
			nils = append(nils, value)
		default:
			nils = append(nils, embeddedNils(value, depth+1)...)
		}
	}
	return nils
}

// failedOnNil reports whether a method of v panicked for want of something embedded. Such
// a value is empty, like the nil pointer that it wraps.
func failedOnNil(err error, v reflect.Value) bool {
	return errors.Is(err, errPanic) && len(embeddedNils(v, 0)) > 0
}

func formatByString(v reflect.Value) (text string, _ error) {
	err := call(func() error {
		text = methodsOf[fmt.Stringer](v).String()
		return nil
	})
	if err != nil {
		return "", err
	}
	return checkUTF8(text)
}

func formatByMarshalText(v reflect.Value) (string, error) {
	var text []byte
	err := call(func() (err error) {
		if text, err = methodsOf[encoding.TextMarshaler](v).MarshalText(); err != nil {
			return newFault("has a value that its MarshalText refuses", ErrValue, err)
		}
		return nil
	})
	if err != nil && !failedOnNil(err, v) {
		return "", err
	}
	return checkUTF8(string(text))
}

func parseByUnmarshalText(text string, v reflect.Value) error {
	fresh := reflect.New(v.Type())
	unmarshal := func() error {
		if err := methodsOf[encoding.TextUnmarshaler](fresh).UnmarshalText([]byte(text)); err != nil {
			return refusedText(v.Type(), err)
		}
		return nil
	}
	err := call(unmarshal)
	// Embedded pointers are filled only once the method has shown that it needs them, as
	// one of the type's own may mean to leave them nil.
	for depth := 0; errors.Is(err, errPanic) && depth < maxDepth && fillEmbeddedNils(fresh); depth++ {
		err = call(unmarshal)
	}
	if err == nil {
		v.Set(fresh.Elem())
	}
	return err
}

// refusedText words the error of an UnmarshalText, whose own text could quote the value. A
// method that returns a FieldError is trusted to leave the value out.
func refusedText(t reflect.Type, err error) error {
	causes := []error{ErrValue, err}
	if own, ok := errors.AsType[*FieldError](err); ok && own.Err != nil {
		return &fault{own.Err.Error(), causes, own.message()}
	}
	return &fault{"has to be a valid " + cmp.Or(t.Name(), "value"), causes, notValid}
}

// fillEmbeddedNils makes the nil pointers that could lend v its UnmarshalText point to zero.
func fillEmbeddedNils(v reflect.Value) (filled bool) {
	for _, pointer := range embeddedNils(v, 0) {
		if pointer.Kind() == reflect.Pointer && pointer.CanSet() && implements[encoding.TextUnmarshaler](pointer.Type()) {
			pointer.Set(reflect.New(pointer.Type().Elem()))
			filled = true
		}
	}
	return filled
}

// encodeValues returns what the method of that name adds to a fresh map.
func encodeValues(key string, v reflect.Value) (url.Params, error) {
	if v.Kind() == reflect.Pointer && v.IsNil() && implements[valuesEncoder](v.Type().Elem()) {
		v = reflect.New(v.Type().Elem()) // a value's method cannot be called on nil
	}
	values := neturl.Values{}
	err := call(func() error {
		if err := methodsOf[valuesEncoder](v).EncodeValues(key, &values); err != nil {
			return newFault("has a value that its EncodeValues refuses", ErrValue, err)
		}
		return nil
	})
	if failedOnNil(err, v) {
		return url.Params{{Key: key}}, nil
	}
	return url.ParamsOf(values), err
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
func isZeroByMethod(v reflect.Value) (isZero bool) {
	if v.Kind() == reflect.Interface {
		v = v.Elem()
	}
	if !v.IsValid() || v.Kind() == reflect.Pointer && v.IsNil() {
		return true
	}
	err := call(func() error {
		isZero = methodsOf[zeroer](v).IsZero()
		return nil
	})
	return isZero || failedOnNil(err, v)
}
