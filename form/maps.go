package form

import (
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"
)

func (w *writer) writeMap(p *plan, at place, v reflect.Value) error {
	type member struct {
		name  string
		value reflect.Value
	}
	if v.Len() == 0 {
		return nil
	}
	w.memory += memoryFor(p.typ, v.Len())
	members := make([]member, 0, v.Len())
	for key, value := range v.Seq2() {
		name, err := p.mapKey.format(key)
		if err == nil && !isMemberName(name) {
			err = badValue("has a key that is empty or holds a bracket")
		}
		if err != nil {
			return at.fail(err)
		}
		members = append(members, member{name, value})
	}
	slices.SortFunc(members, func(a, b member) int { return strings.Compare(a.name, b.name) })
	for i, m := range members {
		if i > 0 && m.name == members[i-1].name {
			return at.fail(badValue("has two keys that are written alike"))
		}
		if err := w.writeAtLeastKey(p.elem, at.inside(m.name), m.value); err != nil {
			return err
		}
	}
	return nil
}

// A member is the entries of one member of a map.
type member struct {
	name string
	chain
}

// readMap replaces the map by a copy that has the new members too.
func (r *reader) readMap(p *plan, all entries, c chain, v reflect.Value) (isSet bool) {
	members, isCleared, ok := p.membersOf(all, c)
	if !ok {
		return r.fail(badValue("has members, and each needs its name in brackets"))
	}
	if len(members) > 0 && !r.reserve(p.typ, len(members)) {
		return false
	}
	if isCleared {
		v.SetZero()
	}
	if len(members) == 0 {
		return isCleared
	}
	merged := reflect.MakeMapWithSize(p.typ, v.Len()+len(members))
	for key, value := range v.Seq2() {
		merged.SetMapIndex(key, value)
	}
	key, value := reflect.New(p.typ.Key()).Elem(), reflect.New(p.typ.Elem()).Elem()
	seen := map[any]bool{}
	for _, m := range members {
		start := len(r.faults)
		switch err := p.mapKey.parse(m.name, key); {
		case err != nil:
			r.fail(err)
		case seen[key.Interface()]: // as in "m[1]=a&m[01]=b"
			r.fail(repeated())
		default:
			seen[key.Interface()] = true
			if value.SetZero(); merged.MapIndex(key).IsValid() {
				value.Set(merged.MapIndex(key))
			}
			if r.read(p.elem, all, m.chain, value) {
				merged.SetMapIndex(key, value)
				isSet = true
			}
		}
		r.name(start, m.name, false)
	}
	if isSet {
		v.Set(merged)
	}
	return isSet || isCleared
}

// membersOf sorts entries into members, and reports whether "key=" is among them, which
// drops the map's earlier members. It is not ok if an entry with a value names no member.
func (p *plan) membersOf(all entries, c chain) (members []member, isCleared, ok bool) {
	indexes := map[string]int{}
	for i := range all.of(c) {
		e := &all[i]
		name, suffix, ok := p.cutMember(e.key)
		if !ok || !utf8.ValidString(name) {
			if e.value != "" {
				return nil, false, false
			}
			isCleared = isCleared || e.key == ""
			continue
		}
		index, seen := indexes[name]
		if !seen {
			index, members = len(members), append(members, member{name: name})
			indexes[name] = index
		}
		e.key = suffix
		all.link(&members[index].chain, i)
	}
	return slices.DeleteFunc(members, func(m member) bool { return all.areUnknown(m.chain) }), isCleared, true
}
