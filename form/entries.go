package form

import (
	"iter"
	"strings"
)

// few is how many parameters, or fields, are handled on the stack.
const few = 16

// An entry is a parameter on its way to a field. Each level of nesting takes its own
// piece off the key, and links the entry into the chain of one of its children.
type entry struct {
	key, value    string
	next          int32
	bare, notUTF8 bool
	// isUnknown says that the key leads to no field, and serves only to split rows.
	isUnknown bool
}

// isPlain reports whether an entry has arrived, and has a value that can be parsed.
func (e *entry) isPlain() bool { return e.key == "" && e.value != "" && !e.notUTF8 }

type entries []entry

// A chain is some of the entries, in their order. The zero chain is empty.
type chain struct{ first, last, count int32 }

// only returns the chain of one entry.
func only(i int) chain { return chain{int32(i), int32(i), 1} }

func (all entries) link(c *chain, i int) {
	if c.count == 0 {
		c.first = int32(i)
	} else {
		all[c.last].next = int32(i)
	}
	c.last, c.count = int32(i), c.count+1
}

// whole links all the entries into one chain.
func (all entries) whole() chain {
	for i := range all {
		all[i].next = int32(i + 1)
	}
	return chain{0, int32(len(all) - 1), int32(len(all))}
}

// of yields the indexes of the entries of a chain. Each may be linked into another meanwhile.
func (all entries) of(c chain) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, n := c.first, c.count; n > 0; n-- {
			next := all[i].next
			if !yield(int(i)) {
				return
			}
			i = next
		}
	}
}

// textOf returns the value of an entry that has reached p. For a bool or a list of them, a
// bare key stands for "true".
func (p *plan) textOf(e *entry) string {
	if !e.bare {
		return e.value
	}
	if p = p.readTarget(); p.readAs == asList {
		p = p.elem.readTarget()
	}
	if p.isFlag {
		return "true"
	}
	return ""
}

// clears reports whether a chain says only "key=". For a list that has to come just once,
// as "key=&key=" is two elements.
func (all entries) clears(c chain, p *plan) bool {
	if first := &all[c.first]; p.readTarget().readAs == asList {
		return c.count == 1 && (first.key == "" || first.key == "[]") && p.textOf(first) == ""
	}
	for i := range all.of(c) {
		if all[i].key != "" || p.textOf(&all[i]) != "" {
			return false
		}
	}
	return true
}

// hasValue reports whether a chain gives p, or anything in it, a value that is not empty.
func (all entries) hasValue(c chain, p *plan) bool {
	for i := range all.of(c) {
		end, _ := p.follow(all[i].key)
		text := end.textOf(&all[i])
		if end.readAs == asList {
			text = strings.ReplaceAll(text, end.tag.Delimiter, "")
		}
		if text != "" && !all[i].isUnknown {
			return true
		}
	}
	return false
}

// areUnknown reports whether no entry of a chain leads to a field.
func (all entries) areUnknown(c chain) bool {
	for i := range all.of(c) {
		if !all[i].isUnknown {
			return false
		}
	}
	return true
}
