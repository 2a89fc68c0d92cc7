package form

import (
	"reflect"
	"slices"

	"stdurl.example/url/internal/formtag"
)

// A readPlan says how to read the values of one type under one tag.
type readPlan struct {
	shape     shape
	codec     // of a scalar, or of a table's key
	delimiter string
	elem      *readPlan // of a list, a table or a pointer

	*recordPlan
}

// A recordPlan has the fields of a struct, with those of embedded ones after them.
type recordPlan struct {
	fields     []readField
	routes     [routeBuckets][]route
	rest       int  // the field with that option, or -1
	isComplete bool // it is not still being planned
}

type readField struct {
	field
	plan *readPlan
	// holders leads from the struct to the embedded one that has this field.
	holders []int
	// If a pointer embeds it, fields[groupStart:groupEnd] lie under that pointer.
	groupStart, groupEnd int
	// demands says that it is a fault if none of its keys is there.
	demands bool
	// isSimple says that it is a single value, right in the struct.
	isSimple bool
	// isInPlace says that nothing is made for any key of it, and nothing is required, so
	// an unknown one does no harm.
	isInPlace bool
}

var readPlans planCache[reflect.Type, readPlan]

type readPlanner struct {
	plans   map[planKey]*readPlan
	records map[recordKey]*recordPlan
}

func planReading(t reflect.Type) (*readPlan, error) {
	fields, err := readPlanner{map[planKey]*readPlan{}, map[recordKey]*recordPlan{}}.planRecord(t, "")
	return &readPlan{shape: record, recordPlan: fields}, err
}

func (r readPlanner) plan(t reflect.Type, tag formtag.Tag, key string, hidden bool) (p *readPlan, err error) {
	id := planKey{t, tag, hidden}
	if known := r.plans[id]; known != nil {
		return known, nil
	}
	p = &readPlan{delimiter: tag.Delimiter}
	r.plans[id] = p
	if p.codec = codecOf(t, tag); p.parse != nil && !hidden {
		return p, nil
	}
	switch kind := t.Kind(); {
	case tag.Rest:
		p.shape = rest
	case kind == reflect.Pointer && withoutPointers(t).Kind() != reflect.Pointer:
		p.shape = pointer
		p.elem, err = r.plan(t.Elem(), tag, key, hidden)
	case kind == reflect.Slice || kind == reflect.Array:
		p.shape = list
		if p.elem, err = r.plan(t.Elem(), tag, key, false); err == nil && p.elem.target().shape == list {
			err = &FieldError{key, badType(t)}
		}
	case kind == reflect.Map && mapKeyCodecOf(t.Key()).parse != nil:
		p.shape, p.parse = table, mapKeyCodecOf(t.Key()).parse
		p.elem, err = r.plan(t.Elem(), tag, subkey(key, "*"), false)
	case kind == reflect.Struct && !isOpaque(t):
		p.shape = record
		p.recordPlan, err = r.planRecord(t, key)
	default:
		err = &FieldError{key, badType(t)}
	}
	if err == nil {
		return p, nil
	}
	*p = readPlan{codec: codec{parse: func(string, reflect.Value) error { return badType(t) }}}
	if t.Kind() == reflect.Interface || hasMethods(t) || codecOf(t, tag).format != nil {
		return p, nil // it is meant for writing only, which is no fault until its key turns up
	}
	delete(r.plans, id)
	return nil, err
}

func (r readPlanner) planRecord(t reflect.Type, scope string) (*recordPlan, error) {
	id := recordKey{t, scope == ""}
	if known := r.records[id]; known != nil {
		return known, nil
	}
	p := &recordPlan{rest: -1}
	r.records[id] = p
	if err := r.addFields(p, []reflect.Type{t}, nil, scope); err != nil {
		delete(r.records, id)
		return nil, err
	}
	p.addRoutes()
	p.isComplete = true
	return p, nil
}

// addFields adds those of the last of the types, each of which embeds the next.
func (r readPlanner) addFields(p *recordPlan, types []reflect.Type, holders []int, scope string) error {
	fields, err := fieldsOf(types[len(types)-1], scope)
	if err != nil {
		return err
	}
	for _, f := range fields {
		if f.embedded {
			continue
		}
		plan, err := r.plan(f.typ, f.tag, subkey(scope, f.name), f.hidden)
		if err != nil {
			return err
		}
		p.fields = append(p.fields, readField{
			field: f, plan: plan, holders: holders, demands: f.tag.Required || plan.shape == record,
			isSimple: plan.shape == scalar && holders == nil, isInPlace: !f.tag.Required && holders == nil && plan.isInPlace(),
		})
	}
	for _, f := range fields {
		inner, start := withoutPointers(f.typ), len(p.fields)
		if !f.embedded || slices.Contains(types, inner) {
			continue
		}
		if err := r.addFields(p, append(slices.Clip(types), inner), append(slices.Clip(holders), f.index), scope); err != nil {
			return err
		}
		for i := start; i < len(p.fields) && f.typ != inner; i++ {
			if under := &p.fields[i]; under.groupEnd == 0 {
				under.groupStart, under.groupEnd = start, len(p.fields)
			}
		}
	}
	return nil
}

func (p *readPlan) isInPlace() bool {
	return p.shape == scalar ||
		p.shape == record && p.recordPlan != nil && p.isComplete && !slices.ContainsFunc(p.fields, func(f readField) bool { return !f.isInPlace })
}

// target returns the plan that any pointers lead to.
func (p *readPlan) target() *readPlan {
	for p.shape == pointer && p.elem != nil {
		p = p.elem
	}
	return p
}
