package uritemplate

import (
	"slices"
	"strings"

	"stdurl.example/url"
	"stdurl.example/url/internal/percent"
)

// few is how many names, or values, are handled on the stack by trying each one.
const few = 16

// A nameIndex gives each name a slot, and finds it by a key.
type nameIndex struct {
	list    []string       // decoded, by slot
	decoded map[string]int // the slots of those
	written map[string]int // of the names that are written with escapes
}

func (x *nameIndex) add(written string) (slot int) {
	if x.decoded == nil {
		x.decoded, x.written = map[string]int{}, map[string]int{}
	}
	name := percent.Decoded(written, percent.PlusIsPlus)
	slot, known := x.decoded[name]
	if !known {
		slot, x.list = len(x.list), append(x.list, name)
		x.decoded[name] = slot
	}
	if name != written {
		x.written[written] = slot
	}
	return slot
}

func (x *nameIndex) find(key string) (slot int, ok bool) {
	if len(x.list) <= few {
		slot = slices.Index(x.list, key)
		ok = slot >= 0
	} else {
		slot, ok = x.decoded[key]
	}
	if !ok {
		slot, ok = x.written[key]
	}
	return slot, ok
}

// cutMember splits the key "name[member]".
func cutMember(key string) (name, member string, ok bool) {
	name, rest, _ := strings.Cut(key, "[")
	member, ok = strings.CutSuffix(rest, "]")
	return name, member, ok
}

// A binding is the value of one variable: a chain through the list of parameters.
type binding struct {
	first, count int32
	isArray      bool  // the parameters are members
	size         int64 // of their values
}

func (b *binding) isString() bool { return b.count == 1 && !b.isArray }

// bindings holds the value of each slot.
type bindings struct {
	vars  url.Params
	slots []binding
	next  []int32 // for each parameter, the next of the same variable
}

// bindingRoom is room on the stack for bindings.
type bindingRoom struct {
	slots [few]binding
	next  [few]int32
}

// bind sorts vars into slots. It also returns the first that it had no use for, or -1.
func (r *bindingRoom) bind(names *nameIndex, vars url.Params) (b bindings, unused int) {
	b, unused = bindings{vars, r.slots[:], r.next[:]}, -1
	if len(names.list) > few || len(vars) > few {
		b.slots, b.next = make([]binding, len(names.list)), make([]int32, len(vars))
	}
	for i := len(vars) - 1; i >= 0; i-- { // backwards, so that each chain runs forwards
		slot, isPlain := names.find(vars[i].Key)
		known := isPlain
		if !known {
			if name, _, ok := cutMember(vars[i].Key); ok {
				slot, known = names.find(name)
			}
		}
		if !known || !isPlain && b.slots[slot].count > 0 && !b.slots[slot].isArray {
			unused = i
			continue
		}
		value := &b.slots[slot]
		if isPlain && value.isArray { // the name itself wins over members
			unused, *value = int(value.first), binding{}
		}
		b.next[i] = value.first
		*value = binding{int32(i), value.count + 1, !isPlain, value.size + int64(len(vars[i].Value))}
	}
	return b, unused
}
