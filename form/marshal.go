package form

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"stdurl.example/url"
	"stdurl.example/url/internal/limit"
)

// Marshal returns the parameters of a struct, or of a pointer to one; nil gives none.
// Fields come in their order, embedded ones last, and a map's keys are sorted. A nil
// pointer is "key=", and so is a row or a map's member that has nothing to write.
//
// [Unmarshal] reads the result into a zero struct as an equal value. All Null values that are
// not valid count as equal, as do URLs with one text. These are the exceptions:
//
//   - Nil and empty are not told apart. That holds for a list and a map, and for a pointer
//     to something that is written as empty, or not at all.
//   - A list of one empty element reads as no list.
//   - Of fields that share a key, only one is read, and their values may be [ErrRepeated].
//   - An interface reads as a string.
//   - A type that has a method for one direction only, or one that it gets by embedding, reads
//     back as far as that method lets it.
//   - Some types can be written, and are [ErrType] to Unmarshal.
//   - A time loses its location, and the precision that its form lacks. With the option local
//     it keeps its wall clock, and not its instant.
//
// Anything else that would not read back is a [*FieldError]. Among such things are an unknown
// option, a type with no spelling, a cycle, a dead link, a [url.Secret], a file, NaN, an
// infinity, text that is not UTF-8, a time that its form cannot hold, a required field that
// is empty, an element of a delimited list that is empty or holds the delimiter, rows that
// cannot be told apart without indexes, a map's key that is empty or holds a bracket, and a
// rest key that a field would read.
func Marshal(v any) (url.Params, error) {
	value := reflect.ValueOf(v)
	for i := 0; value.Kind() == reflect.Pointer && i < maxDepth; i++ {
		value = value.Elem()
	}
	if !value.IsValid() && (v == nil || withoutPointers(reflect.TypeOf(v)).Kind() == reflect.Struct) {
		return nil, nil
	}
	if value.Kind() != reflect.Struct {
		return nil, notAStruct(reflect.TypeOf(v))
	}
	form := planOfForm(value.Type())
	if form.writeFault != nil {
		return nil, copyOf(form.writeFault)
	}
	w := writer{form: form, params: make(url.Params, 0, form.structure.likelyCount)}
	if err := w.writeStruct(form.structure, place{}, value); err != nil || len(w.params) == 0 {
		return nil, err
	}
	if len(w.params) > limit.Params {
		return nil, formTooLong()
	}
	if w.memory > memoryBudget(0) && w.memory > memoryBudget(sizeAsText(w.params)) { // the first test saves the sum
		return nil, &FieldError{Err: fmt.Errorf("the form %w", tooMuchMemory())}
	}
	return w.params, nil
}

// A writer collects the parameters of one call of Marshal.
type writer struct {
	form   *checkedPlan
	params url.Params
	memory int64 // that reading them will take
}

func (w *writer) add(key, value string) {
	w.params = append(w.params, url.Param{Key: key, Value: value})
}

// A place is where a value is being written.
type place struct {
	key   string
	depth int16 // how many brackets the key has
	steps int16 // how many values lead here; it ends a cycle that adds no brackets
}

func (at place) inside(name string) place { return at.withKey(subkey(at.key, name)) }

func (at place) atField(f *field) place {
	if at.key == f.usualScope && f.usualKey != "" {
		return at.withKey(f.usualKey)
	}
	return at.inside(f.name)
}

func (at place) withKey(innerKey string) place {
	if at.key != "" {
		at.depth++
	}
	at.key = innerKey
	return at
}

func (at place) fail(err error) error { return &FieldError{at.key, err} }

func (w *writer) write(p *plan, at place, v reflect.Value) error {
	switch at.steps++; {
	case at.depth > maxDepth || at.steps > 8*maxDepth:
		return at.fail(tooDeep())
	case len(w.params) > limit.Params: // this saves writing the rest
		return at.fail(tooLong())
	}
	switch p.writeAs {
	case asValue:
		text, err := p.format(v)
		if err != nil {
			return at.fail(err)
		}
		w.add(at.key, text)
		return nil
	case asList:
		return w.writeList(p, at, v)
	case asStruct:
		return w.writeStruct(p.structure, at, v)
	case asMap:
		return w.writeMap(p, at, v)
	case asEncodeValues:
		return w.writeByEncodeValues(at, v)
	case asRest:
		return w.writeRest(at, v)
	}
	if v.IsNil() {
		w.add(at.key, "")
		return nil
	}
	elem, err := p.planOfElem(at, v)
	if err != nil {
		return err
	}
	if p.writeAs == asPointer {
		w.memory += memoryFor(p.typ, 1)
	}
	return w.write(elem, at, v.Elem())
}

// writeAtLeastKey writes a row or a member, which would vanish if it wrote nothing.
func (w *writer) writeAtLeastKey(p *plan, at place, v reflect.Value) error {
	start := len(w.params)
	err := w.write(p, at, v)
	if len(w.params) == start {
		w.add(at.key, "")
	}
	return err
}

// planOfElem returns the plan of what a pointer or an interface holds.
func (p *plan) planOfElem(at place, v reflect.Value) (*plan, error) {
	if p.writeAs == asPointer {
		return p.elem, nil
	}
	dynamic := planOfDynamicType(v.Elem().Type(), p.tag)
	if fault := dynamic.writeFault; fault != nil {
		return nil, &FieldError{at.key + strings.TrimPrefix(fault.Key, anyKey), fault.Err}
	}
	return dynamic.plan, nil
}

// writeStruct writes the fields of embedded structs last, and the name of a nil one
// among the struct's own, as go-querystring does.
func (w *writer) writeStruct(s *structPlan, at place, v reflect.Value) error {
	hasEmbedded := false
	for i := range s.fields {
		f := &s.fields[i]
		value := v.Field(f.index)
		if f.lendsFields && reflect.Indirect(value).IsValid() {
			hasEmbedded = true
		} else if err := w.writeField(f, at, value); err != nil {
			return err
		}
	}
	for i := 0; hasEmbedded && i < len(s.fields); i++ {
		if f := &s.fields[i]; f.lendsFields && reflect.Indirect(v.Field(f.index)).IsValid() {
			if err := w.write(f.plan, at, v.Field(f.index)); err != nil {
				return err
			}
		}
	}
	return nil
}

func (w *writer) writeField(f *field, scope place, v reflect.Value) error {
	if f.isOmitted != nil && f.isOmitted(v) {
		if f.hasRequired() {
			return scope.atField(f).fail(missing())
		}
		return nil
	}
	at, start := scope.atField(f), len(w.params)
	if err := w.write(f.plan, at, v); err != nil {
		return err
	}
	if f.tag.Required && !slices.ContainsFunc(w.params[start:], func(p url.Param) bool { return !isEmpty(p) }) {
		return at.fail(missing())
	}
	return nil
}

func (w *writer) writeByEncodeValues(at place, v reflect.Value) error {
	params, err := encodeValues(at.key, v)
	if err != nil {
		return at.fail(err)
	}
	return w.addAll(at, params)
}

func (w *writer) writeRest(at place, v reflect.Value) error {
	params, _ := reflect.TypeAssert[url.Params](v)
	for _, p := range params {
		if w.form.structure.wouldRead(p.Key) {
			return &FieldError{p.Key, badValue("is in " + at.key + ", but a field would read it")}
		}
	}
	w.memory += memoryFor(v.Type(), len(params))
	return w.addAll(at, params)
}

// addAll adds parameters that the caller's own code has made.
func (w *writer) addAll(at place, params url.Params) error {
	for _, p := range params {
		if !utf8.ValidString(p.Key) || !utf8.ValidString(p.Value) {
			return at.fail(notUTF8())
		}
	}
	w.params = append(w.params, params...)
	return nil
}

func isEmpty(p url.Param) bool { return p.Value == "" }
