package form

import (
	"iter"
)

// few is how many parameters, or fields, are handled on the stack.
const few = 16

// An entry is a parameter on its way to a field. Each level of nesting takes its own
// piece off the key, and links the entry into the chain of one of its children.
type entry struct {
	key, value    string
	next          int32
	bare, notUTF8 bool
}

// isPlain reports whether an entry has arrived, and has a value that can be parsed.
func (e *entry) isPlain() bool { return e.key == "" && e.value != "" && !e.notUTF8 }

type entries []entry

// A chain is some of the entries, in their order. The zero chain is empty.
type chain struct{ first, last, count int32 }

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

// hasValue reports whether a chain satisfies the option required.
func (all entries) hasValue(c chain, p *plan) bool {
	for i := range all.of(c) {
		if p.isGiven(&all[i]) {
			return true
		}
	}
	return false
}

// isGiven reports whether an entry says something: it has a value, or is a bare flag.
func (p *plan) isGiven(e *entry) bool { return e.value != "" || e.bare && p.readsFlags() }

// readsFlags reports whether p reads a bool, or a list of them.
func (p *plan) readsFlags() bool {
	if p = p.readTarget(); p.readAs == asList {
		p = p.elem.readTarget()
	}
	return p.readAs == asValue && p.isFlag
}
