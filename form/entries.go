package form

import (
	"iter"
	"unicode/utf8"

	"stdurl.example/url/internal/percent"
)

// few is how many parameters, or fields, are handled on the stack.
const few = 16

// An entry is a parameter on its way to a field. Each level of nesting takes its own
// piece off the key, and links the entry into the chain of one of its children.
type entry struct {
	key, value    string
	next          int32
	bare, encoded bool
}

// text returns the value, decoded. Only values that a field reads ever are.
func (e *entry) text() (text string, isUTF8 bool) {
	if !e.encoded {
		return e.value, utf8.ValidString(e.value)
	}
	text, _, ascii := percent.Decode(e.value, percent.PlusIsSpace, percent.KeepStrays)
	return text, ascii || utf8.ValidString(text)
}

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
func (all entries) hasValue(c chain, p *readPlan) bool {
	for i := range all.of(c) {
		if p.isGiven(&all[i]) {
			return true
		}
	}
	return false
}

// isGiven reports whether an entry says something: it has a value, or is a bare flag.
func (p *readPlan) isGiven(e *entry) bool {
	if p = p.target(); p.shape == list {
		p = p.elem.target()
	}
	return e.value != "" || e.bare && p.shape == scalar && p.empty == emptyIsFalse
}
