package form

import (
	"reflect"
	"strings"
	"time"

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

// wrapsTime reports whether t is a struct that only embeds a time, or a pointer to one.
func wrapsTime(t reflect.Type) bool {
	if t.Kind() != reflect.Struct || t.NumField() != 1 {
		return false
	}
	sf := t.Field(0)
	return sf.Anonymous && sf.IsExported() && withoutPointers(sf.Type) == reflect.TypeFor[time.Time]()
}

// wrappedTimeCodec lets the time's options count. With none, the struct's methods do.
func wrappedTimeCodec(t reflect.Type, tag formtag.Tag) codec {
	if tag.UnixUnit == 0 && tag.Layout == "" && !tag.Local {
		c := codec{}.withTextMethods(t)
		c.emptyIsZero = true
		return c
	}
	inner := timeCodec(tag)
	return codec{
		emptyIsZero: true,
		format: func(v reflect.Value) (string, error) {
			if v = reflect.Indirect(v.Field(0)); !v.IsValid() {
				return "", nil
			}
			return inner.format(v)
		},
		parse: func(text string, v reflect.Value) error {
			if v = v.Field(0); v.Kind() != reflect.Pointer {
				return inner.parse(text, v)
			}
			fresh := copyOfElem(v)
			err := inner.parse(text, fresh.Elem())
			if err == nil {
				v.Set(fresh)
			}
			return err
		},
	}
}
