package form

import (
	"reflect"
	"slices"
	"unicode/utf8"

	"stdurl.example/url"
)

// A reader collects the faults of one call. Their keys are built on the way out, each
// level putting its own piece in front, so that good input pays nothing for them.
type reader struct{ faults []*FieldError }

const maxFaults = 100

func (r *reader) fail(err error) (isSet bool) {
	if len(r.faults) < maxFaults {
		r.faults = append(r.faults, &FieldError{Err: err})
	}
	return false
}

// name puts a piece of key in front of the faults from start on.
func (r *reader) name(start int, name string, isOutermost bool) {
	for _, fault := range r.faults[start:] {
		if isOutermost {
			fault.Key = name + fault.Key
		} else {
			fault.Key = "[" + name + "]" + fault.Key
		}
	}
}

// read sets v from a chain whose keys have led to it.
func (r *reader) read(p *plan, all entries, c chain, v reflect.Value) (isSet bool) {
	switch p.readAs {
	case asValue:
		return r.readValue(p, all, c, v)
	case asList:
		return r.readList(p, all, c, v)
	case asMap:
		return r.readMap(p, all, c, v)
	case asStruct:
		r.readStruct(p.structure, all, c, v, false)
		return true
	}
	return r.readPointer(p, all, c, v)
}

func (r *reader) readValue(p *plan, all entries, c chain, v reflect.Value) (isSet bool) {
	value, found := "", false
	for i := range all.of(c) {
		e := &all[i]
		text := e.value
		if e.bare && p.isFlag {
			text = "true"
		}
		switch {
		case text == "" && (!p.emptyIsZero || e.key != ""):
			continue
		case e.key != "":
			return r.fail(notSingle())
		case e.notUTF8:
			return r.fail(notUTF8())
		case found && text != value && !p.isFlag:
			return r.fail(newFault("has to be given only once", ErrRepeated))
		}
		value, found = text, true
	}
	if !found {
		return false
	}
	if value == "" {
		v.SetZero()
	} else if err := p.parse(value, v); err != nil {
		return r.fail(err)
	}
	return true
}

func (r *reader) readPointer(p *plan, all entries, c chain, v reflect.Value) (isSet bool) {
	var given chain
	for i := range all.of(c) {
		if e := &all[i]; e.key != "" || p.isGiven(e) {
			all.link(&given, i)
		}
	}
	if given.count == 0 {
		return false
	}
	if !v.CanSet() { // it is embedded under an unexported name
		if v.IsNil() {
			return r.fail(unsettable())
		}
		return r.read(p.elem, all, given, v.Elem())
	}
	fresh := copyOfElem(v)
	if isSet = r.read(p.elem, all, given, fresh.Elem()); isSet {
		v.Set(fresh)
	}
	return isSet
}

func notSingle() error { return badValue("has to be a single value, with no brackets after its name") }

func unsettable() error {
	return newFault("lies in an embedded pointer to an unexported struct, which has to be set beforehand", ErrType)
}

// copyOfElem returns a pointer to a copy of what v points to. Defaults are often
// shared between requests, so they must not be written to.
func copyOfElem(v reflect.Value) reflect.Value {
	fresh := reflect.New(v.Type().Elem())
	if !v.IsNil() {
		fresh.Elem().Set(v.Elem())
	}
	return fresh
}

func (r *reader) readStruct(p *structPlan, all entries, c chain, v reflect.Value, isOutermost bool) {
	var stack [2 * few]chain
	byField := stack[:min(len(p.targets), len(stack))]
	if len(p.targets) > len(stack) {
		byField = make([]chain, len(p.targets))
	}
	isMisshapen := false
	for i := range all.of(c) {
		e := &all[i]
		field, suffix := p.route(e.key, isOutermost)
		if isOutermost && field >= 0 && suffix != "" && (p.rest >= 0 || !p.targets[field].ignoresUnknownKeys) {
			switch p.targets[field].plan.follows(suffix, 0) {
			case unknown:
				field = -1
			case deep:
				r.failOnce(p.targets[field].name, tooDeep())
				continue
			}
		}
		switch {
		case field >= 0:
			e.key = suffix
			all.link(&byField[field], i)
		case !isOutermost:
			isMisshapen = isMisshapen || e.key == "" && e.value != ""
		case p.rest >= 0:
			all.link(&byField[p.rest], i)
		}
	}
	if isMisshapen {
		r.fail(badValue("has fields, and each needs its name in brackets"))
	}
	for i := range byField {
		f, c, start := &p.targets[i], byField[i], len(r.faults)
		switch {
		case c.count == 0 && (!f.needsKey || f.pointer != noPointer && !p.pointers[f.pointer].isReached(byField)):
			continue
		case c.count == 1 && f.isPlain && all[c.first].isSimple():
			if err := f.plan.parse(all[c.first].value, v.Field(f.index)); err != nil {
				r.fail(err)
			}
		default:
			r.readField(f, all, c, v)
		}
		if len(r.faults) > start && !f.tag.Rest {
			r.name(start, f.name, isOutermost)
		}
	}
}

func (r *reader) failOnce(key string, err error) {
	if !slices.ContainsFunc(r.faults, func(f *FieldError) bool { return f.Key == key }) {
		start := len(r.faults)
		r.fail(err)
		r.name(start, key, true)
	}
}

// isReached reports whether any key leads into the struct that p points to.
func (p embeddedPointer) isReached(byTarget []chain) bool {
	return slices.ContainsFunc(byTarget[p.first:p.end], func(c chain) bool { return c.count > 0 })
}

func (r *reader) readField(f *target, all entries, c chain, v reflect.Value) {
	if f.tag.Required && !all.hasValue(c, f.plan) {
		r.fail(newFault("is required", ErrRequired))
		return
	}
	for _, index := range f.path[:len(f.path)-1] {
		if v = v.Field(index); v.Kind() != reflect.Pointer {
			continue
		}
		if v.CanSet() {
			v.Set(copyOfElem(v))
		} else if v.IsNil() {
			r.fail(unsettable())
			return
		}
		v = v.Elem()
	}
	if f.tag.Rest {
		r.readRest(all, c, v.Field(f.index))
	} else {
		r.read(f.plan, all, c, v.Field(f.index))
	}
}

func (r *reader) readRest(all entries, c chain, v reflect.Value) {
	params := make(url.Params, 0, c.count)
	for i := range all.of(c) {
		e := &all[i]
		if !e.notUTF8 && utf8.ValidString(e.key) {
			params = append(params, url.Param{Key: e.key, Value: e.value, Bare: e.bare})
		} else if len(r.faults) < maxFaults {
			r.failOnce(e.key, notUTF8())
		}
	}
	v.Set(reflect.ValueOf(params))
}

func (r *reader) readMap(p *plan, all entries, c chain, v reflect.Value) (isSet bool) {
	type member struct {
		key string
		chain
	}
	var members []member
	indexes := map[string]int{}
	for i := range all.of(c) {
		e := &all[i]
		key, suffix, ok := cutBracket(e.key)
		if !ok || !isMemberName(key) || !utf8.ValidString(key) {
			if e.value == "" {
				continue
			}
			return r.fail(badValue("has members, and each needs its name in brackets"))
		}
		index, seen := indexes[key]
		if !seen {
			index, members = len(members), append(members, member{key: key})
			indexes[key] = index
		}
		e.key = suffix
		all.link(&members[index].chain, i)
	}

	merged := reflect.MakeMapWithSize(v.Type(), v.Len()+len(members))
	for old := v.MapRange(); old.Next(); {
		merged.SetMapIndex(old.Key(), old.Value())
	}
	key, value := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
	for _, m := range members {
		start := len(r.faults)
		if err := p.mapKey.parse(m.key, key); err != nil {
			r.fail(err)
		} else {
			if value.SetZero(); merged.MapIndex(key).IsValid() {
				value.Set(merged.MapIndex(key))
			}
			if r.read(p.elem, all, m.chain, value) {
				merged.SetMapIndex(key, value)
				isSet = true
			}
		}
		r.name(start, m.key, false)
	}
	if isSet {
		v.Set(merged)
	}
	return isSet
}
