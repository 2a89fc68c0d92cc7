package form_test

import (
	"database/sql"
	"errors"
	"fmt"
	"net/http"
	"net/netip"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"stdurl.example/url"
	"stdurl.example/url/form"
	"stdurl.example/url/internal/testutil/awkward"
)

// This file holds Marshal to its promise over generated types: what it writes reads back as
// equal, but for the exceptions in its doc comment.

// A generator makes types and their values.
type generator struct {
	awkward.Source
	fieldCount int // keeps the names of fields apart
}

func oneOf[T any](g *generator, choices ...T) T { return choices[g.IntN(len(choices))] }

// singleValues has a maker for each type that is written as one value.
var singleValues = []func(g *generator) any{
	func(g *generator) any { return g.text() },
	func(g *generator) any { return g.Pick("", "a", "b") },
	func(g *generator) any { return g.IntN(2) == 0 },
	func(g *generator) any { return oneOf(g, 0, -1, g.Int()) },
	func(g *generator) any { return uint8(g.IntN(3) * 127) },
	func(g *generator) any { return oneOf(g, 0, g.NormFloat64(), 1e300) },
	func(g *generator) any { return g.Float32() },
	func(g *generator) any { return level(g.IntN(3)) },
	func(g *generator) any { return time.Duration(g.IntN(2)) * time.Duration(g.Int64()) },
	func(g *generator) any { return g.time() },
	func(g *generator) any { return timestamp{g.timeForMarshalText()} },
	func(g *generator) any { return oneOf(g, optionalTime{}, optionalTime{new(g.timeForMarshalText())}) },
	func(g *generator) any { return oneOf(g, url.URL{}, url.MustParse(g.Reference())) },
	func(g *generator) any { return oneOf(g, netip.Addr{}, netip.IPv6Loopback()) },
	func(g *generator) any {
		return oneOf(g, sql.NullString{}, sql.NullString{String: g.text(), Valid: true})
	},
	func(g *generator) any { return oneOf(g, sql.NullBool{}, sql.NullBool{Valid: true}) },
}

func (g *generator) text() string { return strings.ToValidUTF8(g.Text(), "?") }

func (g *generator) time() time.Time {
	zone := oneOf(g, time.UTC, fiveBehind, time.FixedZone("", 19800), time.FixedZone("LMT", -17762), time.FixedZone("+14", 14*60*60))
	if g.IntN(8) == 0 {
		return time.Time{}
	}
	return time.Unix(g.Int64N(1<<33)-1<<32, oneOf(g, 0, g.Int64N(1e9))).In(zone)
}

// timeForMarshalText has no seconds in its offset, since that method would drop them.
func (g *generator) timeForMarshalText() time.Time { return g.time().In(fiveBehind) }

// A maker is a type, and the way to make values of it.
type maker struct {
	reflect.Type
	fill func(v reflect.Value)
}

func (m maker) value() reflect.Value {
	v := reflect.New(m.Type).Elem()
	m.fill(v)
	return v
}

func (g *generator) anyType(depth int) maker {
	if depth == 0 || g.IntN(3) == 0 {
		next := oneOf(g, singleValues...)
		return maker{reflect.TypeOf(next(g)), func(v reflect.Value) { v.Set(reflect.ValueOf(next(g))) }}
	}
	if g.IntN(3) == 0 {
		return g.anyStruct(depth - 1)
	}
	return oneOf(g, g.sliceOf, g.sliceOf, g.arrayOf, g.mapOf, g.pointerTo)(g.anyType(depth - 1))
}

func (g *generator) sliceOf(elem maker) maker {
	return maker{reflect.SliceOf(elem.Type), func(v reflect.Value) {
		for range g.IntN(4) {
			v.Set(reflect.Append(v, elem.value()))
		}
	}}
}

func (g *generator) arrayOf(elem maker) maker {
	return maker{reflect.ArrayOf(1+g.IntN(2), elem.Type), func(v reflect.Value) {
		for i := range v.Len() {
			elem.fill(v.Index(i))
		}
	}}
}

func (g *generator) mapOf(elem maker) maker {
	keys := oneOf(g, []any{"k", "0", "a.b", "é &", ".", "k1"}, []any{0, -1, 10}, []any{level(1), level(2)})
	return maker{reflect.MapOf(reflect.TypeOf(keys[0]), elem.Type), func(v reflect.Value) {
		v.Set(reflect.MakeMap(v.Type()))
		for range g.IntN(3) {
			v.SetMapIndex(reflect.ValueOf(oneOf(g, keys...)), elem.value())
		}
	}}
}

func (g *generator) pointerTo(elem maker) maker {
	return maker{reflect.PointerTo(elem.Type), func(v reflect.Value) {
		if g.IntN(4) > 0 {
			v.Set(elem.value().Addr())
		}
	}}
}

func (g *generator) anyStruct(depth int) maker {
	var fields []reflect.StructField
	var makers []maker
	for range 1 + g.IntN(3) {
		g.fieldCount++
		var m maker
		field := reflect.StructField{Name: fmt.Sprintf("F%dx", g.fieldCount)}
		if field.Anonymous = depth > 0 && g.IntN(6) == 0; field.Anonymous {
			m = g.anyStruct(depth - 1)
			m = oneOf(g, m, g.pointerTo(m))
			field.Tag = reflect.StructTag(g.Pick(``, ``, `url:",omitempty"`, `url:",omitzero"`, `url:",required"`))
		} else {
			m, field.Tag = g.anyType(depth), g.anyTag(field.Name)
		}
		field.Type = m.Type
		fields, makers = append(fields, field), append(makers, m)
	}
	return maker{reflect.StructOf(fields), func(v reflect.Value) {
		for i, m := range makers {
			m.fill(v.Field(i))
		}
	}}
}

func (g *generator) anyTag(name string) reflect.StructTag {
	name = g.Pick("", name, name, name+"[]", name+"[size]", name+".y", "é "+name, name+"]", "["+name)
	options := g.Pick("", "", ",omitempty", ",omitzero") + g.Pick("", "", "", "", "", "", "", ",required") + g.Pick("", ",int") +
		g.Pick("", "", ",brackets", ",brackets", ",numbered", ",numbered,brackets", ",comma", ",space") +
		g.Pick("", "", "", ",local", ",unix", ",unixmilli", ",unixnano")
	layout := g.Pick("", "", http.TimeFormat, time.RFC1123, time.RFC3339Nano, time.DateTime, "2006-01-02 15:04:05 -07")
	return reflect.StructTag(fmt.Sprintf(`url:"%s%s" layout:"%s" del:"%s"`, name, options, layout, g.Pick("", "", "", "", "::")))
}

// isEmptyValue reports whether v is written as "key=", or not at all.
func isEmptyValue(v reflect.Value) bool {
	switch value := v.Interface().(type) {
	case url.URL, netip.Addr, sql.NullString, sql.NullBool, string:
		return v.IsZero()
	case time.Time: // omitzero leaves out a pointer to it
		return value.IsZero()
	case timestamp, optionalTime:
		return isEmptyValue(v.Field(0))
	}
	switch v.Kind() {
	case reflect.Pointer:
		return v.IsNil() || isEmptyValue(v.Elem())
	case reflect.Slice, reflect.Array:
		return v.Len() == 0 || v.Len() == 1 && isEmptyValue(v.Index(0))
	case reflect.Map:
		return v.Len() == 0
	case reflect.Struct:
		params, err := form.Marshal(v.Interface())
		return err == nil && len(params) == 0
	}
	return false
}

// readsBackAs is equality with the exceptions that generated types can meet.
func readsBackAs(sent, got reflect.Value, isLocal bool) bool {
	switch t := sent.Interface().(type) {
	case time.Time:
		back, _ := reflect.TypeAssert[time.Time](got)
		return t.Sub(back).Abs() < time.Second || isLocal && t.Format(time.DateTime) == back.Format(time.DateTime)
	case url.URL, netip.Addr:
		return sent.Equal(got)
	}
	switch kind := sent.Kind(); {
	case (kind == reflect.Pointer || kind == reflect.Slice || kind == reflect.Map) && got.IsNil():
		return isEmptyValue(sent)
	case kind == reflect.Pointer:
		return !sent.IsNil() && readsBackAs(sent.Elem(), got.Elem(), isLocal)
	case kind == reflect.Slice, kind == reflect.Array, kind == reflect.Map:
		if sent.Len() != got.Len() {
			return false
		}
		for key, element := range sent.Seq2() {
			var back reflect.Value
			if kind == reflect.Map {
				back = got.MapIndex(key)
			} else {
				back = got.Index(int(key.Int()))
			}
			if !back.IsValid() || !readsBackAs(element, back, isLocal) {
				return false
			}
		}
		return true
	case kind == reflect.Struct:
		return !slices.ContainsFunc(slices.Collect(sent.Type().Fields()), func(f reflect.StructField) bool {
			isLocal := strings.Contains(string(f.Tag), ",local") || f.Tag == "" && isLocal
			return !readsBackAs(sent.FieldByIndex(f.Index), got.FieldByIndex(f.Index), isLocal)
		})
	}
	return sent.Equal(got)
}

// checkReadingBack reports whether Marshal has written the value.
func checkReadingBack(t *testing.T, sent reflect.Value) (isWritten bool) {
	t.Helper()
	params, err := form.Marshal(sent.Interface())
	if _, isRefusal := errors.AsType[*form.FieldError](err); isRefusal {
		return false
	}
	for way, read := range map[string]func(v any) error{
		"text":       func(v any) error { return form.Unmarshal(params.EncodeForm(), v) },
		"parameters": func(v any) error { return form.UnmarshalParams(params, v) },
		"a map":      func(v any) error { return form.UnmarshalParams(url.ParamsOf(params.Values()), v) },
	} {
		got := reflect.New(sent.Type())
		err := errors.Join(err, read(got.Interface()))
		if way != "text" && strings.Contains(fmt.Sprint(err), "without indexes") { // their keys are sorted, if only by chance
			continue
		}
		if err != nil || !readsBackAs(sent, got.Elem(), false) {
			text, _ := url.PercentDecode(params.Encode())
			t.Errorf("%v\nis written as %q, which as %s gives %v and\n%+v", sent.Type(), text, way, err, got.Elem())
			break
		}
	}
	return true
}

func TestGeneratedTypesReadBack(t *testing.T) {
	const valuesOfEach = 4
	types, written := 5000, 0
	if testing.Short() {
		types = 500
	}
	g := &generator{Source: awkward.New()}
	for n := 0; n < types && !t.Failed(); n++ {
		g.fieldCount = 0
		m := g.anyStruct(n % 5)
		for range valuesOfEach {
			if checkReadingBack(t, m.value()) {
				written++
			}
		}
	}
	if t.Logf("%d of %d values were written", written, types*valuesOfEach); !t.Failed() && written < types*valuesOfEach*3/5 {
		t.Error("that is too few")
	}
}
