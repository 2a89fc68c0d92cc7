package form

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// Rows are the elements of a list of structs or of maps. Most have an index, as in
// "items[0][sku]". Most of this file is about those that have none: "items[][sku]".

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

// appendUnindexedRows sorts entries whose keys had no index into rows.
func appendUnindexedRows(rows []element, all entries, c chain) []element {
	var splitter rowSplitter
	before := len(rows)
	for i := range all.of(c) {
		n := before + splitter.rowOf(all[i].key)
		if n == len(rows) {
			rows = append(rows, element{})
		}
		all.link(&rows[n].chain, i)
	}
	return rows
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
