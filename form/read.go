package form

import (
	"reflect"
	"slices"
	"unicode/utf8"

	"stdurl.example/url"
)

// A reader collects the faults of one call. Their keys are built on the way out, each
// level putting its own piece in front, so that good input pays nothing for them.
type reader struct {
	faults     []*FieldError
	memoryLeft int64
	hasUnknown bool // some entry isUnknown
	// The entries before this one are in the sender's order. Of the later ones, only those
	// with equal keys are.
	firstUnordered int
}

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
	case asRest:
		return r.readRest(all, c, v)
	case asStruct:
		r.readStruct(p.structure, all, c, v)
		return true
	}
	return r.readPointer(p, all, c, v)
}

func (r *reader) readValue(p *plan, all entries, c chain, v reflect.Value) (isSet bool) {
	text, found := "", false
	for i := range all.of(c) {
		e := &all[i]
		next := p.textOf(e)
		switch {
		case next == "" && (!p.emptyIsZero || e.key != ""):
			continue
		case e.key != "":
			return r.fail(notSingle())
		case e.notUTF8:
			return r.fail(notUTF8())
		case found && next != text && !p.isFlag:
			return r.fail(repeated())
		}
		text, found = next, true
	}
	if !found {
		return false
	}
	if text == "" {
		v.SetZero()
		return true
	}
	return r.parse(p, text, v)
}

func (r *reader) parse(p *plan, text string, v reflect.Value) (isSet bool) {
	if err := p.parse(text, v); err != nil {
		return r.fail(err)
	}
	return true
}

func (r *reader) readPointer(p *plan, all entries, c chain, v reflect.Value) (isSet bool) {
	if all.clears(c, p) && !p.pointsToEmpty() {
		v.SetZero()
		return true
	}
	if !r.reserve(p.typ, 1) {
		return false
	}
	fresh := copyOfElem(v)
	if isSet = r.read(p.elem, all, c, fresh.Elem()); isSet {
		v.Set(fresh)
	}
	return isSet
}

// pointsToEmpty reports whether an empty value makes the pointer p point to "". That is so
// where nil is left out, since "key=" can then mean nothing else.
func (p *plan) pointsToEmpty() bool {
	return (p.tag.OmitEmpty || p.tag.OmitZero) && p.elem.typ.Kind() == reflect.String && p.elem.emptyIsZero
}

func notSingle() error { return badValue("has to be a single value, with no brackets after its name") }

// copyOfElem returns a pointer to a copy of what v points to. Defaults are often
// shared between requests, so they must not be written to.
func copyOfElem(v reflect.Value) reflect.Value {
	fresh := reflect.New(v.Type().Elem())
	if !v.IsNil() {
		fresh.Elem().Set(v.Elem())
	}
	return fresh
}

// chainsFor returns an empty chain for each target, in room if that is enough.
func chainsFor(s *structPlan, room []chain) []chain {
	if len(s.targets) > len(room) {
		return make([]chain, len(s.targets))
	}
	return room[:len(s.targets)]
}

// readForm reads the outermost struct. It sets aside the keys that lead nowhere, so the
// functions below it meet none that could do harm.
func (r *reader) readForm(s *structPlan, all entries, v reflect.Value) {
	var room [2 * few]chain
	byTarget := chainsFor(s, room[:])
	for i := range all {
		t, suffix := s.findOutermost(all[i].key)
		result := known
		if t == noTarget {
			result = unknown
		} else if suffix != "" && (s.rest != noTarget || !s.targets[t].ignoresUnknownKeys) {
			_, result = s.targets[t].plan.follow(suffix)
		}
		switch {
		case result == known:
			all[i].key = suffix
			all.link(&byTarget[t], i)
		case result == unknownInRow:
			if s.rest != noTarget {
				all = append(all, all[i]) // an entry can be in one chain only
				all.link(&byTarget[s.rest], len(all)-1)
			}
			all[i].key, all[i].isUnknown, r.hasUnknown = suffix, true, true
			all.link(&byTarget[t], i)
		case result == deep:
			r.failOnce(s.targets[t].name, tooDeep())
		case s.rest != noTarget:
			all.link(&byTarget[s.rest], i)
		}
	}
	r.readTargets(s, all, byTarget, v, true)
}

func (r *reader) readStruct(s *structPlan, all entries, c chain, v reflect.Value) {
	var room [2 * few]chain
	byTarget, hasOwnValue := chainsFor(s, room[:]), false
	for i := range all.of(c) {
		e := &all[i]
		if t, suffix := s.findNested(e.key); t != noTarget {
			e.key = suffix
			all.link(&byTarget[t], i)
		} else if e.key == "" && e.value != "" {
			hasOwnValue = true
		}
	}
	if hasOwnValue {
		r.fail(badValue("has fields, and each needs its name in brackets"))
	}
	r.readTargets(s, all, byTarget, v, false)
}

func (r *reader) readTargets(s *structPlan, all entries, byTarget []chain, v reflect.Value, isOutermost bool) {
	for i := 0; r.hasUnknown && i < len(byTarget); i++ {
		if all.areUnknown(byTarget[i]) {
			byTarget[i] = chain{}
		}
	}
	for _, p := range s.pointers {
		if p.isReached(byTarget) {
			pointer := v.FieldByIndex(p.path)
			if !r.reserve(pointer.Type(), 1) {
				return
			}
			pointer.Set(copyOfElem(pointer))
		}
	}
	for i, c := range byTarget {
		t, start := &s.targets[i], len(r.faults)
		switch {
		case c.count == 0 && (!t.needsKey || t.pointer != noPointer && !s.pointers[t.pointer].isReached(byTarget)):
			continue
		case c.count == 1 && t.isPlain && all[c.first].isPlain(): // the common case, which needs no other check
			r.parse(t.plan, all[c.first].value, v.Field(t.index))
		default:
			r.readField(t, all, c, v)
		}
		if len(r.faults) > start && !t.tag.Rest {
			r.name(start, t.name, isOutermost)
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

func (r *reader) readField(t *target, all entries, c chain, v reflect.Value) {
	if t.tag.Required && !all.hasValue(c, t.plan) {
		r.fail(missing())
		return
	}
	r.read(t.plan, all, c, v.FieldByIndex(t.path))
}

func (r *reader) readRest(all entries, c chain, v reflect.Value) (isSet bool) {
	if !r.reserve(v.Type(), int(c.count)) {
		return false
	}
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
	return true
}
