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
//   - An empty value gives the zero value of a pointer, string, bool, list, map, time, URL or
//     Null type, and of a text type whose zero is written as empty. It makes a *string with
//     omitempty or omitzero point to "". It leaves any other field, such as a number.
//   - A list is a=1&a=2, a[]=1&a[]=2 or a[0]=1&a[1]=2, where the indexes only give the
//     order. An empty element keeps its place, and is [ErrValue] if its type cannot be
//     empty. Only a list with a delimiter skips it.
//   - In items[][sku]=a&items[][sku]=b, a key that repeats starts a row, unless it has a
//     further "[]". That is how Rack reads it.
//   - A dot does for brackets after a struct or a map, and before an index: user.name, m.key,
//     rows.0.sku. A field that has the whole key for its name comes first.
//   - A bare key, on, yes, 1, t and true are true, and off, no, 0, f and false are false, in
//     any case. Of several, the last wins. Different values for any other single field are
//     [ErrRepeated].
//   - An integer may be written 5.0 or 1e3.
//   - A stray "%" is text, and an unknown key is ignored. A field with no name in its tag
//     matches in any case.
//
// It sets the good fields, and returns a [*FieldError] for each bad one, up to 100, with
// several joined by [errors.Join]. [Messages] turns those into text for a page.
//
// It reads nothing, and gives [ErrType], if the struct embeds a pointer to an unexported
// struct, or has a field with no url tag but with a schema, form or query tag, or json:"-".
// Such a field would be open to any client under its Go name. So would one whose url tag has
// no name, and whose schema, form or query tag is "-"; that is ErrType too.
//
// Time and memory are linear. These wrap [url.ErrTooLong]: a key with more than 32 levels after its
// first name, text past the limits of package url, and lists, maps and pointers that would
// take more than 32 MiB plus 16 times the text.
func Unmarshal(text string, v any) error {
	form, target, err := targetOf(v)
	if err != nil {
		return err
	}
	if isTooLong(text) {
		return formTooLong()
	}
	var stack [few]entry
	all := entries(stack[:0]).appendText(text)
	r := reader{memoryLeft: memoryBudget(len(text)), firstUnordered: len(all)}
	return r.unmarshal(form, all, target)
}

// UnmarshalParams is [Unmarshal] for parameters that are already decoded, such as those
// of a template's match.
//
// [url.ParamsOf] sorts by key, which loses what tells rows without indexes apart. So where
// the keys of such rows are sorted, their values are paired by position. That is [ErrValue]
// for several rows unless every key comes equally often, and none has a further "[]" or a
// file. Rows with indexes, as in items[0][sku], have no such limits.
func UnmarshalParams(p url.Params, v any) error {
	form, target, err := targetOf(v)
	if err != nil {
		return err
	}
	if len(p) > limit.Params {
		return formTooLong()
	}
	var stack [few]entry
	all := entries(stack[:0]).appendParams(p)
	r := reader{memoryLeft: memoryBudget(sizeAsText(p))}
	if !mayBeSorted(p) {
		r.firstUnordered = len(all)
	}
	return r.unmarshal(form, all, target)
}

// targetOf returns the struct that v points to, and its plan.
func targetOf(v any) (*structPlan, reflect.Value, error) {
	pointer := reflect.ValueOf(v)
	if pointer.Kind() != reflect.Pointer || pointer.Elem().Kind() != reflect.Struct {
		return nil, pointer, &FieldError{Err: newFault(fmt.Sprintf("a form is read into a pointer to a struct, not into this %T", v), ErrType)}
	}
	form := planOfForm(pointer.Type().Elem())
	if form.readFault != nil {
		return nil, pointer, copyOf(form.readFault)
	}
	return form.structure, pointer.Elem(), nil
}

func isTooLong(text string) bool {
	return limit.Exceeded(len(text)) || query.HasMore(text, limit.Params)
}

func (all entries) appendText(text string) entries {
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
	return all
}

func (all entries) appendParams(params url.Params) entries {
	all = slices.Grow(all, len(params))
	for _, p := range params {
		all = append(all, entry{key: p.Key, value: p.Value, bare: p.Bare && p.Value == "", notUTF8: !utf8.ValidString(p.Value)})
	}
	return all
}

func (r *reader) unmarshal(form *structPlan, all entries, target reflect.Value) error {
	switch r.readForm(form, all, target); len(r.faults) {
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
	if p.isFile {
		return r.readFile(all, c, v)
	}
	text, found := "", false
	for i := range all.of(c) {
		e := &all[i]
		next := p.textOf(e)
		switch {
		case next == "" && (!p.emptyIsZero || e.key != ""):
			continue
		case e.key != "":
			return r.fail(notSingle())
		case e.file != nil:
			return r.fail(fileForText())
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
	byTarget, isMisshapen := chainsFor(s, room[:]), false
	for i := range all.of(c) {
		e := &all[i]
		if t, suffix := s.findNested(e.key); t != noTarget {
			e.key = suffix
			all.link(&byTarget[t], i)
		} else if e.key == "" && e.value != "" || lacksName(e.key) {
			isMisshapen = true
		}
	}
	if isMisshapen {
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
	if len(r.faults) < maxFaults && !slices.ContainsFunc(r.faults, func(f *FieldError) bool { return f.Key == key }) {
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
		switch e := &all[i]; {
		case e.file != nil:
			r.failOnce(e.key, fileForText())
		case e.notUTF8 || !utf8.ValidString(e.key):
			r.failOnce(e.key, notUTF8())
		default:
			params = append(params, url.Param{Key: e.key, Value: e.value, Bare: e.bare})
		}
	}
	v.Set(reflect.ValueOf(params))
	return true
}

// A few bytes of text can ask for a large struct, a million times over. So the lists, maps
// and pointers that one call makes are counted against a budget. Marshal counts in the
// same way, and refuses what Unmarshal would.

func memoryBudget(textSize int) int64 { return 32<<20 + 16*int64(textSize) }

// sizeAsText returns a size that no encoding of params is shorter than.
func sizeAsText(params url.Params) (size int) {
	for i := range params {
		size += len(params[i].Key) + len(params[i].Value) + len("&")
	}
	return size - len("&")
}

// memoryFor returns how much a value of type t takes outside itself, if it has count
// elements or members. A pointer has one.
func memoryFor(t reflect.Type, count int) int64 {
	n, elem := int64(count), int64(t.Elem().Size())
	switch t.Kind() {
	case reflect.Array:
		return 0
	case reflect.Map:
		// A map has spare slots, eight at the least, but keeps a large key or element outside them.
		const largest = 128
		key := int64(t.Key().Size())
		return (8+2*n)*(min(key, largest)+min(elem, largest)) + (n+1)*(key+elem)
	}
	return n * elem
}

// reserve takes memory from the budget before it is allocated.
func (r *reader) reserve(t reflect.Type, count int) (ok bool) {
	size := memoryFor(t, count)
	if size > r.memoryLeft {
		return r.fail(tooMuchMemory())
	}
	r.memoryLeft -= size
	return true
}

func tooMuchMemory() error {
	return newFault("has more entries than there is room for", ErrValue, url.ErrTooLong)
}
