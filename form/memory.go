package form

import (
	"reflect"

	"stdurl.example/url"
)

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
