package form

import (
	"reflect"
	"strings"

	"stdurl.example/url/internal/formtag"
)

// This file is about structs that hold one value, and are written as that value.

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
