package url

import (
	"iter"
	"slices"

	"stdurl.example/url/internal/percent"
	"stdurl.example/url/internal/query"
)

// fewKeys is how many keys an edit handles on the stack, by trying each one.
const fewKeys = 8

// A keyIndex finds the first of a list of keys that is equal to another.
type keyIndex struct {
	keys  []string
	first map[string]int // only for many keys, to keep an edit linear
}

func newKeyIndex(keys []string) keyIndex {
	if len(keys) <= fewKeys {
		return keyIndex{keys: keys}
	}
	first := make(map[string]int, len(keys))
	for i, key := range slices.Backward(keys) {
		first[key] = i
	}
	return keyIndex{first: first}
}

func (x *keyIndex) find(key string) int {
	if x.first == nil {
		return slices.Index(x.keys, key)
	}
	if i, ok := x.first[key]; ok {
		return i
	}
	return -1
}

// findRaw is find for a key as a query writes it.
func (x *keyIndex) findRaw(raw string, d percent.Dialect) int {
	if x.first != nil {
		return x.find(percent.Decoded(raw, d))
	}
	for i, key := range x.keys {
		if query.KeyIs(raw, key, d) {
			return i
		}
	}
	return -1
}

// A queue hands out each of a list of parameters once. For each it holds the
// index of the next with the same key, or 0 after the last, or taken.
type queue []int

const taken = -1

// keyRoom is room on the stack to sort a few parameters by key.
type keyRoom struct {
	keys [fewKeys]string
	next [fewKeys]int
}

func (r *keyRoom) sort(params Params) (keyIndex, queue) {
	keys, next := r.keys[:], r.next[:]
	if len(params) > fewKeys {
		keys, next = make([]string, len(params)), make([]int, len(params))
	}
	for i := range params {
		keys[i] = params[i].Key
	}
	index := newKeyIndex(keys[:len(params)])
	for i := len(params) - 1; i > 0; i-- {
		if first := index.find(keys[i]); first < i {
			next[first], next[i] = i, next[first]
		}
	}
	return index, next[:len(params)]
}

// take yields the parameters that share the key of the first, unless it has before.
func (q queue) take(first int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := first; q[i] != taken && yield(i); {
			if i, q[i] = q[i], taken; i == 0 {
				return
			}
		}
	}
}

// rest yields the parameters that were not taken, in order.
func (q queue) rest() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, next := range q {
			if next != taken && !yield(i) {
				return
			}
		}
	}
}
