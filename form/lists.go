package form

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"stdurl.example/url"
	"stdurl.example/url/internal/limit"
)

func (w *writer) writeList(p *plan, at place, v reflect.Value) error {
	if v.Len() > limit.Params {
		return at.fail(tooLong())
	}
	w.memory += memoryFor(p.typ, v.Len())
	if as := p.elem.writeTarget().writeAs; p.tag.Brackets && (as == asStruct || as == asMap) {
		return w.writeUnindexedRows(p, at, v)
	}
	start, unindexed, isJoined := len(w.params), at, p.tag.Delimiter != ""
	if p.tag.Brackets && v.Len() > 0 {
		unindexed.key += "[]"
	}
	w.params = slices.Grow(w.params, v.Len())
	for i := range v.Len() {
		each, element := unindexed, v.Index(i)
		isRow, err := p.elem.isRow(at, element)
		switch {
		case err != nil:
			return err
		case isRow:
			each, isJoined = at.inside(strconv.Itoa(i)), false
		case p.tag.Numbered:
			each.key += strconv.Itoa(i)
		}
		if err := w.writeAtLeastKey(p.elem, each, element); err != nil {
			return err
		}
	}
	if !isJoined || len(w.params) == start {
		return nil
	}
	if len(w.params) > start+1 && slices.ContainsFunc(w.params[start:], isEmpty) {
		return at.fail(badValue("has an empty element, which a list with a delimiter would lose"))
	}
	text, ok := joinValues(w.params[start:], p.tag.Delimiter)
	if !ok {
		return at.fail(badValue("has an element that holds the delimiter " + strconv.Quote(p.tag.Delimiter)))
	}
	w.params = append(w.params[:start], url.Param{Key: at.key, Value: text})
	return nil
}

// isRow reports whether an element of a list is written with keys of its own.
func (p *plan) isRow(at place, v reflect.Value) (_ bool, err error) {
	for i := 0; i < maxDepth && (p.writeAs == asPointer || p.writeAs == asDynamicType) && !v.IsNil(); i++ {
		if p, err = p.planOfElem(at, v); err != nil {
			return false, err
		}
		v = v.Elem()
	}
	as := p.writeTarget().writeAs
	if as == asList {
		return false, at.fail(badType(reflect.SliceOf(v.Type())))
	}
	return as == asStruct || as == asMap || as == asEncodeValues, nil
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

// An element is the entries of one element of a list.
type element struct {
	chain
	index string // digits without leading zeros, or "" if the key gave none
}

// readList replaces the list. A bad element of a list of values leaves it as it was.
func (r *reader) readList(p *plan, all entries, c chain, v reflect.Value) (isSet bool) {
	if all.clears(c, p) {
		v.SetZero()
		return true
	}
	var room [few]element
	elements, unindexed, ok := p.indexedElements(room[:0], all, c)
	switch {
	case !ok:
		return r.fail(badValue("is a list, so the brackets after its name can hold only an index"))
	case !p.isListOfValues():
		rows, ok := r.appendUnindexedRows(elements, all, unindexed)
		if !ok {
			return r.fail(rowsNeedIndexes())
		}
		return r.readRows(p, all, rows, v)
	case p.tag.Delimiter != "":
		return r.readDelimited(p, all, append(elements, element{chain: unindexed}), v)
	}
	return r.readValues(p, all, elements, unindexed, v)
}

// indexedElements takes the index off each key. It appends the elements that have one in
// the order of their indexes, and returns the other entries as they came. It is not ok if
// an entry with a value has something else in the place of an index.
func (p *plan) indexedElements(elements []element, all entries, c chain) (_ []element, unindexed chain, ok bool) {
	isListOfValues := p.isListOfValues()
	for i := range all.of(c) {
		e := &all[i]
		index, suffix, ok := p.cutIndex(e.key)
		switch {
		case !ok && e.value != "":
			return nil, chain{}, false
		case !ok, !isListOfValues && e.key == "" && e.value == "": // "rows=" is no row
			continue
		case index == "":
			all.link(&unindexed, i)
		default:
			elements = append(elements, element{only(i), cmp.Or(strings.TrimLeft(index, "0"), "0")})
		}
		e.key = suffix
	}
	return all.mergeByIndex(elements), unindexed, true
}

// mergeByIndex sorts elements of one entry each, and joins those with the same index.
func (all entries) mergeByIndex(elements []element) []element {
	slices.SortFunc(elements, func(a, b element) int {
		return cmp.Or(len(a.index)-len(b.index), strings.Compare(a.index, b.index), int(a.first-b.first))
	})
	merged := elements[:0]
	for _, e := range elements {
		if last := len(merged) - 1; last >= 0 && e.index == merged[last].index {
			all.link(&merged[last].chain, int(e.first))
		} else {
			merged = append(merged, e)
		}
	}
	return merged
}

// readValues reads a list of values: first those with an index, and then one for each
// other entry.
func (r *reader) readValues(p *plan, all entries, indexed []element, unindexed chain, v reflect.Value) (isSet bool) {
	length := len(indexed) + int(unindexed.count)
	list, ok := r.makeList(p, length)
	if !ok {
		return false
	}
	if p.tag.Local && v.Len() > 0 { // each time is read in the location of the earlier list's first
		for n := range length {
			list.Index(n).Set(v.Index(0))
		}
	}
	for n, e := range indexed {
		if !r.readElement(p.elem, all, e.chain, list.Index(n)) {
			return false
		}
	}
	n := len(indexed)
	for i := range all.of(unindexed) {
		if !r.readElement(p.elem, all, only(i), list.Index(n)) {
			return false
		}
		n++
	}
	v.Set(list)
	return true
}

// readElement reads one value of a list. An empty one keeps its place, because dropping it
// would put the later ones beside the wrong elements of a list that is sent with this one.
func (r *reader) readElement(p *plan, all entries, c chain, v reflect.Value) (ok bool) {
	switch {
	case c.count == 1 && p.readAs == asValue && all[c.first].isPlain():
		return r.parse(p, all[c.first].value, v)
	case all.hasValue(c, p):
		return r.read(p, all, c, v)
	case !p.canBeEmpty():
		return r.fail(badValue("has an entry that is empty, but needs a value in each"))
	}
	v.SetZero()
	return true
}

// canBeEmpty reports whether "key=" can stand for the zero value of a list's element.
func (p *plan) canBeEmpty() bool {
	return p.emptyIsZero || p.readAs == asPointer || p.typ.Kind() == reflect.Interface
}

// readDelimited cuts the values into pieces, and reads those that are not empty.
func (r *reader) readDelimited(p *plan, all entries, elements []element, v reflect.Value) (isSet bool) {
	var room [few]entry
	pieces := entries(room[:0])
	for _, element := range elements {
		for i := range all.of(element.chain) {
			e := all[i]
			for piece := range strings.SplitSeq(p.textOf(&e), p.tag.Delimiter) {
				if piece == "" {
					continue
				}
				if len(pieces) == limit.Params {
					return r.fail(tooLong())
				}
				e.value, e.bare = piece, false
				pieces = append(pieces, e)
			}
		}
	}
	return r.readValues(p, pieces, nil, pieces.whole(), v)
}

// makeList returns a new slice or array for so many elements.
func (r *reader) makeList(p *plan, length int) (_ reflect.Value, ok bool) {
	switch isArray := p.typ.Kind() == reflect.Array; {
	case isArray && length > p.typ.Len():
		return reflect.Value{}, r.fail(badValue("has to have at most " + strconv.Itoa(p.typ.Len()) + " elements"))
	case isArray || length == 0:
		return reflect.New(p.typ).Elem(), true
	case !r.reserve(p.typ, length):
		return reflect.Value{}, false
	}
	return reflect.MakeSlice(p.typ, length, length), true
}
