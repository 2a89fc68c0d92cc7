package form

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"stdurl.example/url"
	"stdurl.example/url/internal/limit"
	"stdurl.example/url/internal/percent"
	"stdurl.example/url/internal/query"
)

// Unmarshal sets the fields of the struct that v points to from a query without its
// "?", or from a form body. It reads back what [Marshal] writes, and also what browsers
// and other clients send:
//
//   - A field whose key is absent stays, so values set beforehand are the defaults. Maps
//     merge. What a default's map or pointer refers to is copied, never changed.
//   - An empty value sets a string, makes a bool false and clears a list. It leaves any
//     other field, pointers included.
//   - A list is a=1&a=2, a[]=1&a[]=2 or a[0]=1&a[1]=2, where the indexes only give the
//     order. In items[][sku]=a&items[][sku]=b, a key that repeats starts an element.
//   - A bare key, on, yes, 1 and true are true, and off, no, 0 and false are false, in any
//     case. Of several, the last wins. Different values for any other single field are
//     [ErrRepeated].
//   - A time is in RFC 3339, or is a date, at midnight UTC. With a layout that has no
//     zone it is in UTC.
//   - A stray "%" is text, and an unknown key is ignored. A field with no name in its tag
//     matches in any case.
//
// It sets the good fields, and returns a [*FieldError] for each bad one, up to 100, with
// several joined by [errors.Join]. Time and memory are linear. A key more than 32 levels
// deep, and text past the limits of package url, wrap [url.ErrTooLong].
func Unmarshal(text string, v any) error {
	if len(text) > limit.Text || query.HasMore(text, limit.Params) {
		return formTooLong()
	}
	var stack [few]entry
	all := stack[:0]
	if len(text) > 128 {
		all = slices.Grow(all, min(strings.Count(text, "&")+1, limit.Params))
	}
	pieces := percent.Pieces{Text: text, Dialect: percent.PlusIsSpace, Strays: percent.KeepStrays}
	for p, encoded := range query.Scan(text) {
		key, value, isUTF8 := p.Key(text), p.Value(text), true
		if encoded.Key {
			key, _, _ = pieces.Decode(p.Start, p.KeyEnd)
		}
		if encoded.Value {
			value, _, isUTF8 = pieces.Decode(p.ValueStart(), p.End)
		}
		all = append(all, entry{})
		e := &all[len(all)-1] // filled in place, which is faster
		e.key, e.value, e.bare, e.notUTF8 = key, value, p.Bare(), !isUTF8
	}
	r := reader{memoryLeft: memoryBudget(len(text)), firstUnordered: len(all)}
	return r.unmarshal(all, v)
}

// UnmarshalParams is [Unmarshal] for parameters that are already decoded, such as those
// of a template's match.
func UnmarshalParams(p url.Params, v any) error {
	if len(p) > limit.Params {
		return formTooLong()
	}
	var stack [few]entry
	all := slices.Grow(stack[:0], len(p))
	for i := range p {
		all = append(all, entry{key: p[i].Key, value: p[i].Value, bare: p[i].Bare && p[i].Value == "", notUTF8: !utf8.ValidString(p[i].Value)})
	}
	r := reader{memoryLeft: memoryBudget(sizeAsText(p))}
	if !mayBeSorted(p) {
		r.firstUnordered = len(all)
	}
	return r.unmarshal(all, v)
}

func (r *reader) unmarshal(all entries, v any) error {
	target := reflect.ValueOf(v)
	if target.Kind() != reflect.Pointer || target.Elem().Kind() != reflect.Struct {
		return &FieldError{Err: newFault(fmt.Sprintf("a form is read into a pointer to a struct, not into this %T", v), ErrType)}
	}
	form := planOfForm(target.Type().Elem())
	if form.readFault != nil {
		return copyOf(form.readFault)
	}
	switch r.readForm(form.structure, all, target.Elem()); len(r.faults) {
	case 0:
		return nil
	case 1:
		return r.faults[0]
	}
	errs := make([]error, len(r.faults))
	for i, fault := range r.faults {
		errs[i] = fault
	}
	return errors.Join(errs...)
}
