package form

import (
	"errors"
	neturl "net/url"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"stdurl.example/url"
	"stdurl.example/url/internal/limit"
)

// Marshal returns the parameters of a struct, or of a pointer to one; nil gives none.
// Fields come in their order, embedded ones last, and a map's keys are sorted. A nil
// pointer is "key=".
//
// It gives a [*FieldError], and never a wrong value, for an unknown option, a type with
// no spelling, a cycle, a dead link, a [url.Secret], NaN, an infinity, text that is not
// UTF-8, a time that its option cannot hold, an element that holds its list's delimiter,
// a map's key that is empty or holds a bracket, and a rest key that a field would read.
func Marshal(v any) (url.Params, error) {
	value := reflect.ValueOf(v)
	for i := 0; value.Kind() == reflect.Pointer && i < maxDepth; i++ {
		value = value.Elem()
	}
	if !value.IsValid() && (v == nil || withoutPointers(reflect.TypeOf(v)).Kind() == reflect.Struct) {
		return nil, nil
	}
	if value.Kind() != reflect.Struct {
		return nil, notARecord(reflect.TypeOf(v))
	}
	plan, err := writePlans.get(value.Type(), planWriting)
	if err != nil {
		return nil, err
	}
	params, err := plan.writeFields(make(url.Params, 0, plan.size), place{root: value.Type()}, value)
	if len(params) == 0 {
		return nil, err
	}
	return params, nil
}

// A place is where a value is being written.
type place struct {
	key   string
	root  reflect.Type
	depth int16 // in brackets
	hops  int16 // through pointers, interfaces and embedded structs, which add none
}

func (at place) inside(name string) place {
	if at.key != "" {
		at.depth++
	}
	at.key = subkey(at.key, name)
	return at
}

func (at place) atField(f *writeField) place {
	if at.key != f.scope {
		return at.inside(f.name)
	}
	at.key, at.depth = f.key, at.depth+int16(min(len(at.key), 1))
	return at
}

func (at place) fail(err error) (url.Params, error) { return nil, &FieldError{at.key, err} }

func (p *writePlan) write(out url.Params, at place, v reflect.Value) (url.Params, error) {
	switch at.hops++; {
	case at.depth > maxDepth || at.hops > 8*maxDepth:
		return at.fail(tooDeep())
	case len(out) >= limit.Params:
		return at.fail(tooLong())
	}
	switch p.shape {
	case scalar:
		text, err := p.format(v)
		if err != nil {
			return at.fail(err)
		}
		return append(out, url.Param{Key: at.key, Value: text}), nil
	case list:
		return p.writeList(out, at, v)
	case record:
		return p.writeFields(out, at, reflect.Indirect(v))
	case table:
		return p.writeTable(out, at, v)
	case custom:
		return writeCustom(out, at, v)
	case rest:
		return writeRest(out, at, v)
	}
	if v.IsNil() {
		return append(out, url.Param{Key: at.key}), nil
	}
	elem, err := p.planOfElem(at, v)
	if err != nil {
		return nil, err
	}
	return elem.write(out, at, v.Elem())
}

// planOfElem returns the plan of what a pointer or an interface holds.
func (p *writePlan) planOfElem(at place, v reflect.Value) (*writePlan, error) {
	if p.shape == pointer {
		return p.elem, nil
	}
	plan, err := dynamicWritePlans.get(planKey{typ: v.Elem().Type(), tag: p.tag}, planDynamicWriting)
	if fault, ok := errors.AsType[*FieldError](err); ok {
		fault.Key = at.key + strings.TrimPrefix(fault.Key, "*")
	}
	return plan, err
}

func (p *writePlan) writeFields(out url.Params, at place, v reflect.Value) (_ url.Params, err error) {
	fields, hasEmbedded := *p.fields, false
	for i := range fields {
		f := &fields[i]
		switch value := v.Field(f.index); {
		case f.embedded && reflect.Indirect(value).IsValid():
			hasEmbedded = true
		case f.isEmpty != nil && f.isEmpty(value):
		case (f.embedded || f.hidden) && !reflect.Indirect(value).IsValid():
			out = append(out, url.Param{Key: subkey(at.key, f.name)})
		default:
			if out, err = f.plan.write(out, at.atField(f), value); err != nil {
				return nil, err
			}
		}
	}
	for i := 0; hasEmbedded && i < len(fields); i++ {
		if f := &fields[i]; f.embedded && reflect.Indirect(v.Field(f.index)).IsValid() {
			if out, err = f.plan.write(out, at, v.Field(f.index)); err != nil {
				return nil, err
			}
		}
	}
	return out, nil
}

func (p *writePlan) writeList(out url.Params, at place, v reflect.Value) (_ url.Params, err error) {
	if v.Len() > limit.Params {
		return at.fail(tooLong())
	}
	start, repeated, joins := len(out), at, p.tag.Delimiter != ""
	if p.tag.Brackets && v.Len() > 0 {
		repeated.key += "[]"
	}
	out = slices.Grow(out, v.Len())
	for i := range v.Len() {
		each, item := repeated, v.Index(i)
		isNested := false
		if p.elem.shape != scalar {
			if isNested, err = p.elem.isNested(at, item); err != nil {
				return nil, err
			}
		}
		if isNested {
			each, joins = at.inside(strconv.Itoa(i)), false
		} else if p.tag.Numbered {
			each.key += strconv.Itoa(i)
		}
		if out, err = p.elem.write(out, each, item); err != nil {
			return nil, err
		}
	}
	if !joins || len(out) == start {
		return out, nil
	}
	text, ok := joinValues(out[start:], p.tag.Delimiter)
	if !ok {
		return at.fail(badValue("has an element that holds the delimiter " + strconv.Quote(p.tag.Delimiter)))
	}
	return append(out[:start], url.Param{Key: at.key, Value: text}), nil
}

// isNested reports whether an element has keys of its own, and so needs an index.
func (p *writePlan) isNested(at place, v reflect.Value) (_ bool, err error) {
	for range maxDepth {
		if p.shape != pointer && p.shape != dynamic || v.IsNil() {
			break
		}
		if p, err = p.planOfElem(at, v); err != nil {
			return false, err
		}
		v = v.Elem()
	}
	shape := p.target().shape
	if shape == list {
		return false, &FieldError{at.key, badType(reflect.SliceOf(v.Type()))}
	}
	return shape == record || shape == table || shape == custom, nil
}

// joinValues is not ok if the result would be cut at other places than it was joined.
func joinValues(params url.Params, delimiter string) (text string, ok bool) {
	size := len(delimiter) * (len(params) - 1)
	for i := range params {
		size += len(params[i].Value)
	}
	var b strings.Builder
	b.Grow(size)
	for i := range params {
		start := b.Len()
		b.WriteString(params[i].Value)
		end := -1
		if i < len(params)-1 {
			b.WriteString(delimiter)
			end = len(params[i].Value)
		}
		if strings.Index(b.String()[start:], delimiter) != end {
			return "", false
		}
	}
	return b.String(), true
}

func (p *writePlan) writeTable(out url.Params, at place, v reflect.Value) (_ url.Params, err error) {
	type entry struct {
		key   string
		value reflect.Value
	}
	entries := make([]entry, 0, v.Len())
	for member := v.MapRange(); member.Next(); {
		text, err := p.format(member.Key())
		if err == nil && !isTableKey(text) {
			err = badValue("has a key that is empty or holds a bracket")
		}
		if err != nil {
			return at.fail(err)
		}
		entries = append(entries, entry{text, member.Value()})
	}
	slices.SortFunc(entries, func(a, b entry) int { return strings.Compare(a.key, b.key) })
	for _, e := range entries {
		if out, err = p.elem.write(out, at.inside(e.key), e.value); err != nil {
			return nil, err
		}
	}
	return out, nil
}

func isTableKey(text string) bool { return text != "" && !strings.ContainsAny(text, "[]") }

func writeCustom(out url.Params, at place, v reflect.Value) (url.Params, error) {
	if v.Kind() == reflect.Pointer && v.IsNil() && implements[valuesEncoder](v.Type().Elem()) {
		v = reflect.New(v.Type().Elem()) // a value's method cannot be called on nil
	}
	encoder, _ := reflect.TypeAssert[valuesEncoder](v)
	values := neturl.Values{}
	if err := encoder.EncodeValues(at.key, &values); err != nil {
		return at.fail(newFault("has a value that its EncodeValues refuses", ErrValue, err))
	}
	return appendText(out, at, url.ParamsOf(values))
}

func writeRest(out url.Params, at place, v reflect.Value) (url.Params, error) {
	params, _ := reflect.TypeAssert[url.Params](v)
	if len(params) == 0 {
		return out, nil
	}
	plan, err := readPlans.get(at.root, planReading)
	if err != nil {
		return nil, err
	}
	for _, p := range params {
		if i, suffix := plan.route(p.Key, true); i >= 0 && plan.fields[i].plan.follows(suffix, 0) != unknown {
			return nil, &FieldError{p.Key, badValue("is in " + at.key + ", but a field would read it")}
		}
	}
	return appendText(out, at, params)
}

func appendText(out url.Params, at place, params url.Params) (url.Params, error) {
	if len(out)+len(params) > limit.Params {
		return at.fail(tooLong())
	}
	for _, p := range params {
		if !utf8.ValidString(p.Key) || !utf8.ValidString(p.Value) {
			return at.fail(notUTF8())
		}
	}
	return append(out, params...), nil
}
