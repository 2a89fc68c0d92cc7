package form

import (
	"cmp"
	"iter"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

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
	if p.isListOfValues() && p.tag.Delimiter == "" && !p.elem.isFile && all.haveArrived(c) { // as in "a=1&a=2", which needs no sorting
		return r.readValues(p, all, nil, c, v)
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
	case p.tag.Delimiter != "", p.elem.isFile:
		return r.readDelimited(p, all, append(elements, element{chain: unindexed}), v)
	}
	return r.readValues(p, all, elements, unindexed, v)
}

// indexedElements takes the index off each key. It appends the elements that have one in
// the order of their indexes, and returns the other entries as they came. It is not ok if
// an entry with a value has something else in the place of an index.
func (p *plan) indexedElements(elements []element, all entries, c chain) (_ []element, unindexed chain, ok bool) {
	isListOfValues := p.isListOfValues()
	elements = slices.Grow(elements, int(c.count)) // growing by steps would take five times the memory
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

// readDelimited cuts text into pieces, and reads the pieces and files that are not empty.
func (r *reader) readDelimited(p *plan, all entries, elements []element, v reflect.Value) (isSet bool) {
	var room [few]entry
	pieces := entries(room[:0])
	for _, element := range elements {
		for i := range all.of(element.chain) {
			e := all[i]
			for text := p.textOf(&e); text != ""; {
				if e.file != nil || p.elem.isFile {
					e.value, text = text, ""
				} else if e.value, text, _ = strings.Cut(text, p.tag.Delimiter); e.value == "" {
					continue
				}
				if len(pieces) == limit.Params {
					return r.fail(tooLong())
				}
				e.bare = false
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

// Rows are the elements of a list of structs or of maps. Most have an index, as in
// "items[0][sku]". Most of the code for rows is about those that have none: "items[][sku]".

// writeUnindexedRows writes rows as "items[][sku]", if a reader would split them rightly.
func (w *writer) writeUnindexedRows(p *plan, at place, v reflect.Value) error {
	var splitter rowSplitter
	var counter columnCounter
	each, first := at.withKey(at.key+"[]"), len(w.params)
	for n := range v.Len() {
		start := len(w.params)
		if err := w.writeAtLeastKey(p.elem, each, v.Index(n)); err != nil {
			return err
		}
		for _, param := range w.params[start:] {
			suffix := strings.TrimPrefix(param.Key, each.key)
			if suffix == "" || splitter.rowOf(suffix) != n {
				return at.fail(rowsNeedIndexes())
			}
			counter.rowOf(suffix)
		}
	}
	if counter.lastRow+1 < v.Len() && counter.isSound() && mayBeSorted(w.params[first:]) { // UnmarshalParams would pair them into fewer
		return at.fail(rowsNeedIndexes())
	}
	return nil
}

func rowsNeedIndexes() error { return badValue("has rows that cannot be told apart without indexes") }

// readRows sets the good fields of each row, although others may be bad.
func (r *reader) readRows(p *plan, all entries, rows []element, v reflect.Value) (isSet bool) {
	rows = slices.DeleteFunc(rows, func(row element) bool { return all.areUnknown(row.chain) })
	list, ok := r.makeList(p, len(rows))
	if !ok {
		return false
	}
	for n, row := range rows {
		start := len(r.faults)
		if r.read(p.elem, all, row.chain, list.Index(n)); len(r.faults) > start {
			r.name(start, cmp.Or(row.index, strconv.Itoa(n)), false)
		}
	}
	v.Set(list)
	return true
}

// appendUnindexedRows sorts entries whose keys had no index into rows. It is not ok if
// their order is lost, and they cannot be paired by position.
func (r *reader) appendUnindexedRows(rows []element, all entries, c chain) (_ []element, ok bool) {
	var splitter rowSplitter
	var counter columnCounter
	before, isOrdered := len(rows), int(c.last) < r.firstUnordered
	for i := range all.of(c) {
		n := before
		if isOrdered {
			n += splitter.rowOf(all[i].key)
		} else {
			n += counter.rowOf(all[i].key)
			counter.hasFile = counter.hasFile || all[i].file != nil
		}
		if n == len(rows) {
			rows = append(rows, element{})
		}
		all.link(&rows[n].chain, i)
	}
	return rows, counter.isSound()
}

// A rowSplitter finds where the rows of "items[][sku]=a&items[][sku]=b" start, as Rack does.
type rowSplitter struct {
	row      int
	lastRow  map[string]int // in which each key has come, whole or as the start of another
	rowEnded bool
}

// rowOf returns the row of the next key, from 0. A key that its row already has starts a
// new one, unless it adds to a list. The key "", of "items[]=", is a row by itself.
func (s *rowSplitter) rowOf(key string) int {
	if row, seen := s.lastRow[key]; s.lastRow == nil {
		s.lastRow = map[string]int{}
	} else if key == "" || s.rowEnded || seen && row == s.row && !addsToList(key) {
		s.row++
	}
	s.lastRow[key], s.rowEnded = s.row, key == ""
	for outer := range outerKeys(key) {
		s.lastRow[outer] = s.row
	}
	return s.row
}

// outerKeys yields the keys that a row has by having this one: "[addr]" for "[addr][city]".
func outerKeys(key string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for range maxDepth {
			end := strings.LastIndex(key, "][")
			if key = key[:end+1]; end < 0 || !yield(key) {
				return
			}
		}
	}
}

func addsToList(key string) bool { return strings.Contains(key, "[]") }

// A columnCounter stands in for a rowSplitter where the order of different keys is lost.
// The first value of each key goes to the first row, the second to the second, and so on.
type columnCounter struct {
	counts  map[string]int
	lastRow int
	// net/http keeps an empty file input among the texts, so a file's position is unknown.
	hasFile bool
}

func (c *columnCounter) rowOf(key string) int {
	if c.counts == nil {
		c.counts = map[string]int{}
	}
	if addsToList(key) {
		c.counts[key] = 1 // it can be placed only if there is just one row
		return 0
	}
	row := c.counts[key]
	c.counts[key], c.lastRow = row+1, max(c.lastRow, row)
	return row
}

// isSound reports whether each key had a value for every row. Otherwise there is no
// telling which rows it skipped. Nor is there for "[addr]" beside "[addr][city]", which are
// one row or two by their order.
func (c *columnCounter) isSound() bool {
	for key, count := range c.counts {
		if count != c.lastRow+1 || key != "" && c.counts[""] > 0 {
			return false
		}
		for outer := range outerKeys(key) {
			if c.counts[outer] > 0 {
				return false
			}
		}
	}
	return !c.hasFile || c.lastRow == 0
}

// mayBeSorted reports whether the keys of rows without indexes are in the order that
// url.ParamsOf would give them. Params keep no record of having been sorted, so this is
// the only sign that they were.
func mayBeSorted(params url.Params) bool {
	last := ""
	for _, p := range params {
		if strings.Contains(p.Key, "[][") || strings.Contains(p.Key, "[].") {
			if p.Key < last {
				return false
			}
			last = p.Key
		}
	}
	return true
}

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
