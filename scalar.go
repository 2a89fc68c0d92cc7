package url

import (
	"reflect"
	"strconv"
)

// A Scalar is a value with one obvious spelling in a URL.
type Scalar interface {
	~string | ~bool |
		~int | ~int8 | ~int16 | ~int32 | ~int64 |
		~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr |
		~float32 | ~float64
}

// Text returns v as strconv writes it, for use as a segment or a key. A float
// gets the fewest digits that identify it, and no exponent. A String method is
// ignored, as its text is meant for people.
func Text[V Scalar](v V) string {
	if s, ok := any(v).(string); ok {
		return s
	}
	switch value := reflect.ValueOf(v); value.Kind() {
	case reflect.String:
		return value.String()
	case reflect.Bool:
		return strconv.FormatBool(value.Bool())
	case reflect.Int, reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64:
		return strconv.FormatInt(value.Int(), 10)
	case reflect.Float32:
		return strconv.FormatFloat(value.Float(), 'f', -1, 32)
	case reflect.Float64:
		return strconv.FormatFloat(value.Float(), 'f', -1, 64)
	default:
		return strconv.FormatUint(value.Uint(), 10)
	}
}
