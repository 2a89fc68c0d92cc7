package form

import (
	"reflect"

	"stdurl.example/url/internal/formtag"
)

// A writePlan says how to write the values of one type under one tag.
type writePlan struct {
	shape  shape
	tag    formtag.Tag
	format func(reflect.Value) (string, error) // of a scalar, or of a table's key
	elem   *writePlan                          // of a list, a table or a pointer
	fields *[]writeField                       // of a record; the plans of one struct under all tags share them
	size   int                                 // how many parameters are likely
}

type writeField struct {
	field
	plan    *writePlan
	isEmpty func(reflect.Value) bool // only with omitempty
	// Most structs stand in one place only, so its key there is worked out beforehand.
	scope, key string
}

var (
	writePlans        planCache[reflect.Type, writePlan]
	dynamicWritePlans planCache[planKey, writePlan] // of what interfaces turn out to hold
)

type writePlanner struct {
	plans   map[planKey]*writePlan
	records map[recordKey]*writePlan
}

func newWritePlanner() writePlanner {
	return writePlanner{map[planKey]*writePlan{}, map[recordKey]*writePlan{}}
}

func planWriting(t reflect.Type) (*writePlan, error) {
	if isOpaque(t) && hasMethods(t) {
		return nil, notARecord(t)
	}
	return newWritePlanner().planRecord(t, "")
}

func notARecord(t reflect.Type) error {
	return &FieldError{Err: newFault("a form is written from a struct with fields, not from "+t.String(), ErrType)}
}

func planDynamicWriting(key planKey) (*writePlan, error) {
	return newWritePlanner().plan(key.typ, key.tag, "*")
}

func (w writePlanner) plan(t reflect.Type, tag formtag.Tag, key string) (p *writePlan, err error) {
	if known := w.plans[planKey{typ: t, tag: tag}]; known != nil {
		return known, nil
	}
	p = &writePlan{tag: tag, size: 1}
	w.plans[planKey{typ: t, tag: tag}] = p
	switch kind := t.Kind(); {
	case tag.Rest:
		p.shape = rest
	case kind == reflect.Interface:
		p.shape = dynamic
	case implements[valuesEncoder](t):
		p.shape = custom
	case withoutPointers(t).Kind() == reflect.Pointer:
		err = &FieldError{key, badType(t)}
	case kind == reflect.Pointer:
		p.shape = pointer
		p.elem, err = w.plan(t.Elem(), tag, key)
	default:
		if p.format = codecOf(t, tag).format; p.format == nil {
			err = w.planComposite(p, t, key)
		}
	}
	return p, err
}

func (w writePlanner) planComposite(p *writePlan, t reflect.Type, key string) (err error) {
	switch t.Kind() {
	case reflect.Slice, reflect.Array:
		p.shape, p.size = list, 3
		if format := codecOf(t.Elem(), p.tag).format; format != nil {
			p.elem = &writePlan{format: format} // go-querystring calls no EncodeValues here
		} else if p.elem, err = w.plan(t.Elem(), p.tag, key); err == nil && p.elem.target().shape == list {
			break
		}
		return err
	case reflect.Map:
		p.shape = table
		if p.format = mapKeyCodecOf(t.Key()).format; p.format != nil {
			p.elem, err = w.plan(t.Elem(), p.tag, subkey(key, "*"))
			return err
		}
	case reflect.Struct:
		if !isOpaque(t) {
			p.shape = record
			whole, err := w.planRecord(t, key)
			if err == nil {
				p.fields, p.size = whole.fields, whole.size
			}
			return err
		}
	}
	return &FieldError{key, badType(t)}
}

// planRecord plans the fields of a struct, whatever methods it has.
func (w writePlanner) planRecord(t reflect.Type, scope string) (*writePlan, error) {
	id := recordKey{t, scope == ""}
	if known := w.records[id]; known != nil {
		return known, nil
	}
	p := &writePlan{shape: record, fields: new([]writeField)}
	w.records[id] = p
	fields, err := fieldsOf(t, scope)
	if err != nil {
		return nil, err
	}
	for _, f := range fields {
		planned := writeField{field: f, scope: scope, key: subkey(scope, f.name)}
		switch {
		case f.embedded:
			planned.plan, err = w.planRecord(withoutPointers(f.typ), scope)
		case f.hidden:
			planned.plan, err = w.planRecord(withoutPointers(f.typ), planned.key)
		default:
			planned.plan, err = w.plan(f.typ, f.tag, planned.key)
		}
		if err != nil {
			return nil, err
		}
		if f.tag.OmitEmpty {
			planned.isEmpty = emptinessOf(f)
		}
		*p.fields, p.size = append(*p.fields, planned), min(p.size+planned.plan.target().size, 2*few)
	}
	return p, nil
}

// target returns the plan that any pointers lead to.
func (p *writePlan) target() *writePlan {
	for p.shape == pointer && p.elem != nil {
		p = p.elem
	}
	return p
}

type zeroer interface{ IsZero() bool }

func emptinessOf(f field) func(reflect.Value) bool {
	switch f.typ.Kind() {
	case reflect.String, reflect.Array, reflect.Map, reflect.Slice:
		return func(v reflect.Value) bool { return v.Len() == 0 }
	case reflect.Struct:
		if f.hidden || !implements[zeroer](f.typ) {
			return func(reflect.Value) bool { return false }
		}
		return func(v reflect.Value) bool { return methodsOf[zeroer](v).IsZero() }
	}
	return reflect.Value.IsZero
}
