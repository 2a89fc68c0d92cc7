package form

import (
	"errors"
	"fmt"
	"reflect"

	"stdurl.example/url"
)

// The causes of a [FieldError]. Test for one with [errors.Is].
var (
	ErrValue    = errors.New("invalid value")
	ErrRequired = errors.New("missing value")
	ErrRepeated = errors.New("conflicting values")
	ErrType     = errors.New("unsupported type or tag") // the program is at fault, not the request
	ErrBody     = errors.New("unreadable body")         // it is no form, or cannot be read: a 400
)

// A FieldError says what is wrong with one field. Its message names the key and what
// was expected, and never a value, so it is fit for a log or a 400 response.
type FieldError struct {
	Key string // such as "filter[since]"; "" if no one field is at fault
	Err error  // it wraps the cause
}

// Error returns the key and what is wrong.
func (e *FieldError) Error() string {
	if e.Key == "" {
		return fmt.Sprint(e.Err)
	}
	return fmt.Sprintf("the parameter %.200q %v", e.Key, e.Err)
}

// Unwrap returns e.Err.
func (e *FieldError) Unwrap() error { return e.Err }

// Messages returns what to show beside each input of a form, under the [FieldError.Key]
// of every field that err reports. A message continues the input's label, as in "is
// required", and has neither the value nor the name of a Go type in it. To word its own, an
// UnmarshalText method returns a [*FieldError] whose Err is the message.
//
// An [ErrType], and an error with no key, is nothing that the person can mend at an input,
// so it is left out. The map is nil if no message remains, although err may not be.
func Messages(err error) map[string]string {
	var messages map[string]string
	for _, e := range fieldErrorsIn(err) {
		if _, has := messages[e.Key]; has || e.Key == "" || errors.Is(e, ErrType) {
			continue
		}
		if messages == nil {
			messages = map[string]string{}
		}
		messages[e.Key] = e.message()
	}
	return messages
}

// fieldErrorsIn looks through joined and wrapped errors, but not into a FieldError.
func fieldErrorsIn(err error) (found []*FieldError) {
	switch err := err.(type) { //nolint:errorlint // errors.As would stop at the first
	case *FieldError:
		if err != nil {
			return []*FieldError{err}
		}
	case interface{ Unwrap() error }:
		return fieldErrorsIn(err.Unwrap())
	case interface{ Unwrap() []error }:
		for _, each := range err.Unwrap() {
			found = append(found, fieldErrorsIn(each)...)
		}
	}
	return found
}

func (e *FieldError) message() string {
	if f, ok := errors.AsType[*fault](e.Err); ok && f.forPeople != "" {
		return f.forPeople
	}
	if e.Err == nil {
		return notValid
	}
	return e.Err.Error()
}

// notValid is the message where nothing more is known.
const notValid = "is not valid"

// A fault has a message of its own, as those of its causes could quote a value.
type fault struct {
	message string
	causes  []error
	// forPeople is what Messages gives, where the message names something of Go's.
	forPeople string
}

func (f *fault) Error() string   { return f.message }
func (f *fault) Unwrap() []error { return f.causes }

func newFault(message string, causes ...error) error { return &fault{message: message, causes: causes} }

func badValue(message string) error { return newFault(message, ErrValue) }

func badType(t reflect.Type) error {
	return newFault("has the type "+t.String()+`, which has no spelling in a form; give it text methods, or the tag "-"`, ErrType)
}

func tooDeep() error {
	return newFault("is nested more than 32 levels deep, or refers to itself", ErrValue, url.ErrTooLong)
}

func tooLong() error {
	return newFault("is past the limit of 1 GiB or 1,000,000 values", ErrValue, url.ErrTooLong)
}

func formTooLong() error { return &FieldError{Err: fmt.Errorf("the form %w", tooLong())} }

func notUTF8() error { return newFault("has to be text in UTF-8", ErrValue, url.ErrUTF8) }

func notAStruct(t reflect.Type) *FieldError {
	return &FieldError{Err: newFault("a form is written from a struct with fields, not from "+t.String(), ErrType)}
}

// copyOf returns a copy of an error that a plan keeps, as a caller may change its fields.
func copyOf(kept *FieldError) error { return new(*kept) }

func missing() error { return newFault("is required", ErrRequired) }

func repeated() error { return newFault("has to be given only once", ErrRepeated) }

func badBody(message string, causes ...error) error {
	return newFault("the body "+message, append(causes, ErrBody)...)
}

func drained() error { return badBody("has already been read, wholly or in part") }

func bodyTooLong(causes ...error) error {
	return badBody("is too long", append(causes, url.ErrTooLong)...)
}
