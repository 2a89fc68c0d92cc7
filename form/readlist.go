package form

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"stdurl.example/url/internal/limit"
)

// An element is the entries of one element of a list.
type element struct {
	chain
	index string // digits without leading zeros, or "" if the key gave none
}

// readList replaces the list. A bad element of a list of single values leaves it whole.
func (r *reader) readList(p *plan, all entries, c chain, v reflect.Value) (isSet bool) {
	if p.tag.Delimiter == "" && p.isListOfValues() && !all.haveKeys(c) {
		return r.readItems(p, all, c, v)
	}
	var stack [few]element
	elements, ok := p.group(slices.Grow(stack[:0], int(c.count)), all, c)
	if !ok {
		return r.fail(badValue("is a list, so the brackets after its name can hold only an index"))
	}
	if p.tag.Delimiter != "" && p.isListOfValues() {
		return r.readDelimited(p, all, elements, v)
	}
	items, err := makeList(v.Type(), len(elements))
	if err != nil {
		return r.fail(err)
	}
	for i, e := range elements {
		start := len(r.faults)
		if isSet := r.read(p.elem, all, e.chain, items.Index(i)); !p.isListOfValues() {
			r.name(start, cmp.Or(e.index, strconv.Itoa(i)), false)
		} else if !isSet {
			return false
		}
	}
	v.Set(items)
	return true
}

// haveKeys is false for "a=1&a=2" and for "a[]=1&a[]=2", which need no sorting.
func (all entries) haveKeys(c chain) bool {
	for i := range all.of(c) {
		if key := all[i].key; key != "" && key != "[]" {
			return true
		}
	}
	return false
}

// readItems reads a list of single values that has an entry for each, in order.
func (r *reader) readItems(p *plan, all entries, c chain, v reflect.Value) (isSet bool) {
	var given chain
	for i := range all.of(c) {
		if p.textOf(&all[i]) != "" {
			all.link(&given, i)
		}
	}
	items, err := makeList(v.Type(), int(given.count))
	if err != nil {
		return r.fail(err)
	}
	n := 0
	for i := range all.of(given) {
		if all[i].key = ""; p.elem.readAs == asValue && all[i].isPlain() {
			if err := p.elem.parse(all[i].value, items.Index(n)); err != nil {
				return r.fail(err)
			}
		} else if !r.read(p.elem, all, chain{int32(i), int32(i), 1}, items.Index(n)) {
			return false
		}
		n++
	}
	v.Set(items)
	return true
}

func makeList(t reflect.Type, length int) (reflect.Value, error) {
	switch {
	case length > limit.Params:
		return reflect.Value{}, tooLong()
	case t.Kind() == reflect.Array && length > t.Len():
		return reflect.Value{}, badValue("has to have at most " + strconv.Itoa(t.Len()) + " elements")
	case t.Kind() == reflect.Array:
		return reflect.New(t).Elem(), nil
	case length == 0:
		return reflect.Zero(t), nil
	}
	return reflect.MakeSlice(t, length, length), nil
}

// group sorts entries into elements: first those with an index, in its order, and then
// the others as they came. An empty value is no element.
func (p *plan) group(elements []element, all entries, c chain) (_ []element, ok bool) {
	var unindexed splitter
	hasIndexes, isScalar := false, p.isListOfValues()
	for i := range all.of(c) {
		e := &all[i]
		index, suffix, ok := p.cutIndex(e.key)
		if (isScalar || suffix == "") && p.textOf(e) == "" {
			continue
		}
		if !ok {
			return nil, false
		}
		e.key = suffix
		if index != "" {
			index, hasIndexes = cmp.Or(strings.TrimLeft(index, "0"), "0"), true
		}
		if index != "" || isScalar || unindexed.startsElement(suffix, len(elements)) {
			elements = append(elements, element{index: index})
			all.link(&elements[len(elements)-1].chain, i)
		} else {
			all.link(&elements[unindexed.current].chain, i)
		}
	}
	if hasIndexes {
		elements = all.mergeByIndex(elements)
	}
	return elements, true
}

// mergeByIndex sorts elements, and joins those with the same index.
func (all entries) mergeByIndex(elements []element) []element {
	length := func(e element) uint { return uint(len(e.index) - 1) } // none sorts last
	compare := func(a, b element) int {
		return cmp.Or(cmp.Compare(length(a), length(b)), strings.Compare(a.index, b.index), cmp.Compare(a.first, b.first))
	}
	slices.SortFunc(elements, compare)
	merged := elements[:1]
	for _, e := range elements[1:] {
		if last := &merged[len(merged)-1]; e.index != "" && e.index == last.index {
			all.link(&last.chain, int(e.first))
		} else {
			merged = append(merged, e)
		}
	}
	return merged
}

// A splitter finds where the elements of "items[][sku]=a&items[][sku]=b" start.
type splitter struct {
	current int             // the element that is being filled
	seen    map[string]bool // its keys
}

// startsElement reports whether a key belongs in a new element, which would be next.
func (s *splitter) startsElement(key string, next int) bool {
	starts := s.seen == nil || s.seen[key] && !strings.HasSuffix(key, "[]")
	if starts {
		s.current, s.seen = next, map[string]bool{}
	}
	s.seen[key] = true
	return starts
}

func (r *reader) readDelimited(p *plan, all entries, elements []element, v reflect.Value) (isSet bool) {
	var stack [few]entry
	pieces := stack[:0]
	for _, element := range elements {
		for i := range all.of(element.chain) {
			e := &all[i]
			if e.notUTF8 {
				return r.fail(notUTF8())
			}
			for piece := range strings.SplitSeq(e.value, p.tag.Delimiter) {
				if len(pieces) == limit.Params {
					return r.fail(tooLong())
				}
				if e.key != "" {
					return r.fail(notSingle())
				}
				if piece != "" {
					pieces = append(pieces, entry{value: piece})
				}
			}
		}
	}
	return r.readItems(p, pieces, entries(pieces).whole(), v)
}
