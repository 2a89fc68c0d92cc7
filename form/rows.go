package form

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"stdurl.example/url"
)

// Rows are the elements of a list of structs or of maps. Most have an index, as in
// "items[0][sku]". Most of this file is about those that have none: "items[][sku]".

// writeUnindexedRows writes rows as "items[][sku]", if a reader would split them rightly.
func (w *writer) writeUnindexedRows(p *plan, at place, v reflect.Value) error {
	var splitter rowSplitter
	var counter columnCounter
	each, first, isMispaired := at.withKey(at.key+"[]"), len(w.params), false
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
			isMispaired = counter.rowOf(suffix) != n || isMispaired
		}
	}
	if isMispaired && counter.isSound() && mayBeSorted(w.params[first:]) { // UnmarshalParams would pair them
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
	for range maxDepth { // a row with "[addr][city]" also has "[addr]"
		end := strings.LastIndex(key, "][")
		if end < 0 {
			break
		}
		key = key[:end+1]
		s.lastRow[key] = s.row
	}
	return s.row
}

func addsToList(key string) bool { return strings.Contains(key, "[]") }

// A columnCounter stands in for a rowSplitter where the order of different keys is lost.
// The first value of each key goes to the first row, the second to the second, and so on.
type columnCounter struct {
	counts  map[string]int
	lastRow int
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
// telling which rows it skipped.
func (c *columnCounter) isSound() bool {
	for _, count := range c.counts {
		if count != c.lastRow+1 {
			return false
		}
	}
	return true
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
