package form

import (
	"cmp"
	"iter"
	"math"
	"mime/multipart"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"stdurl.example/url/internal/chars"
)

// This file finds where a key leads, and sorts the parameters by that.
//
// A key is read from left to right, and each struct, list or map on its way takes one
// piece off. What is left is called the suffix: "user[tags][0]" reaches the field user
// with the suffix "[tags][0]".

// A route is a name under which a target is read.
type route struct {
	name    string
	target  int
	anyCase bool
	// needsBrackets says that "[]" has to follow the name.
	needsBrackets bool
}

// Routes are filed by the low bits of their first byte, which both cases share.
const routeBuckets = 32

// bucketOf files all names outside ASCII together, as their cases may share no bits.
func bucketOf(name string) byte { return min(name[0], utf8.RuneSelf) % routeBuckets }

func (s *structPlan) addRoutes() {
	taken := map[string]bool{}
	add := func(i int, name string, needsBrackets bool) (ok bool) {
		spelling := name
		if needsBrackets {
			spelling += "[]"
		}
		if name == "" || taken[spelling] {
			return false
		}
		taken[spelling] = true
		s.routes[bucketOf(name)] = append(s.routes[bucketOf(name)], route{name, i, s.targets[i].tag.Name == "", needsBrackets})
		return true
	}
	order := make([]int, len(s.targets))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(s.targets[a].rank(), s.targets[b].rank()) })
	for _, i := range order {
		switch t := &s.targets[i]; {
		case t.tag.Rest && s.rest == noTarget:
			s.rest = i
		case t.tag.Rest || !add(i, t.name, t.tag.Brackets && t.plan.readTarget().readAs == asList):
			t.needsKey = false // another field has its key, so it is never read
		}
	}
	for _, i := range order { // a list also takes the spellings that no other field has
		if t := &s.targets[i]; t.plan.readTarget().readAs == asList {
			add(i, t.name, false)
			add(i, strings.TrimSuffix(t.name, "[]"), false)
		}
	}
	for _, bucket := range s.routes { // "page[size]" is tried before "page", and "a1" before a numbered "a"
		slices.SortStableFunc(bucket, func(a, b route) int { return b.length() - a.length() })
	}
}

// rank orders the targets that share a key. The shallowest is read, and of those the first.
func (t *target) rank() int {
	if t.plan == &nilEmbeddedPlan {
		return math.MaxInt
	}
	return len(t.path)
}

func (r route) length() int {
	if r.needsBrackets {
		return len(r.name) + len("[]")
	}
	return len(r.name)
}

// findOutermost returns the target of a whole key, or noTarget, and the key's suffix.
func (s *structPlan) findOutermost(key string) (target int, suffix string) { return s.find(key, false) }

// findNested is findOutermost for a struct inside another, whose keys begin "[name]" or ".name".
func (s *structPlan) findNested(key string) (target int, suffix string) {
	if inside, ok := strings.CutPrefix(key, "["); ok {
		return s.find(inside, true)
	}
	if inside, ok := strings.CutPrefix(key, "."); ok {
		return s.find(inside, false)
	}
	return noTarget, ""
}

// find looks for a name at the start of key, which a "]" has to follow if it is in brackets.
// A name in its exact case comes before one in another case.
func (s *structPlan) find(key string, isInBrackets bool) (target int, suffix string) {
	if target = noTarget; key == "" {
		return noTarget, ""
	}
	bucket := s.routes[bucketOf(key)]
	for i := range bucket {
		r := &bucket[i]
		if len(key) < len(r.name) {
			continue
		}
		name, rest := key[:len(r.name)], key[len(r.name):]
		if isInBrackets {
			if rest == "" || rest[0] != ']' {
				continue
			}
			rest = rest[1:]
		}
		if r.needsBrackets && !strings.HasPrefix(rest, "[]") || rest != "" && !s.targets[r.target].plan.takesSuffix(rest) {
			continue
		}
		if name == r.name {
			return r.target, rest
		}
		if r.anyCase && target == noTarget && strings.EqualFold(name, r.name) {
			target, suffix = r.target, rest
		}
	}
	return target, suffix
}

// takesSuffix reports whether a key may go on with suffix after the name of something that
// p reads. A dot counts only where it can lead on, so "note.dir", which a browser adds for
// the attribute dirname, is another name than "note".
func (p *plan) takesSuffix(suffix string) bool {
	if suffix == "" || suffix[0] == '[' {
		return true
	}
	switch p = p.readTarget(); p.readAs {
	case asStruct, asMap:
		return suffix[0] == '.'
	case asList:
		_, _, ok := p.cutIndex(suffix)
		return ok
	}
	return false
}

// cutBrackets cuts "[inside]rest".
func cutBrackets(key string) (inside, rest string, ok bool) {
	if inside, ok = strings.CutPrefix(key, "["); ok {
		inside, rest, ok = strings.Cut(inside, "]")
	}
	return inside, rest, ok
}

// lacksName reports whether a suffix starts with an index, or with a bracket that is never
// closed. A struct refuses such a key, which is meant for it and yet can name no field.
func lacksName(suffix string) bool {
	inside, _, ok := cutBrackets(suffix)
	return strings.HasPrefix(suffix, "[") && (!ok || chars.Digits.HasAll(inside))
}

// isPieceEnd reports whether a piece of a key may end before rest.
func isPieceEnd(rest string) bool { return rest == "" || rest[0] == '[' || rest[0] == '.' }

// cutIndex takes the index off a key that has reached the list p. The index is "" if the
// key gives none, as in "a=x" and "a[]=x".
func (p *plan) cutIndex(key string) (index, suffix string, ok bool) {
	if number := strings.TrimPrefix(key, "[]"); number == "" || p.tag.Numbered && chars.Digits.HasAll(number) {
		return number, "", true
	}
	if inside, isDotted := strings.CutPrefix(key, "."); isDotted {
		suffix = strings.TrimLeft(inside, chars.Digit)
		index = inside[:len(inside)-len(suffix)]
		return index, suffix, index != "" && isPieceEnd(suffix)
	}
	index, suffix, ok = cutBrackets(key)
	return index, suffix, ok && chars.Digits.HasAll(index) && isPieceEnd(suffix)
}

// cutMember takes the name of a member off a key that has reached the map p. After a dot,
// the name runs to a bracket or to a dot that counts: in a map of single values, ".a.b"
// names the member "a.b".
func (p *plan) cutMember(key string) (name, suffix string, ok bool) {
	inside, isDotted := strings.CutPrefix(key, ".")
	if !isDotted {
		name, suffix, ok = cutBrackets(key)
		return name, suffix, ok && isMemberName(name) && (isPieceEnd(suffix) || p.elem.takesSuffix(suffix))
	}
	end := 0
	for !isPieceEnd(inside[end:]) || !p.elem.takesSuffix(inside[end:]) {
		end++
	}
	return inside[:end], inside[end:], isMemberName(inside[:end])
}

func isMemberName(text string) bool { return text != "" && !strings.ContainsAny(text, "[]") }

// A verdict says where a key leads.
type verdict uint8

const (
	known   verdict = iota // to something that reads it, or that refuses its shape
	unknown                // to no field
	// An unknown key still shows where a row without an index starts: with an unknown
	// id, "l[][id]=1&l[][a]=x&l[][id]=2&l[][b]=y" is two rows and not one.
	unknownInRow
	deep // past maxDepth
)

// follow looks down a suffix before anything is made for it, so that an unknown key gives
// no pointer a value and no list an element. It also returns the plan where the key ends,
// which for an element of a list of values is the list's.
func (p *plan) follow(key string) (end *plan, _ verdict) {
	ifNoField := unknown
	for depth := 0; ; depth++ {
		if p = p.readTarget(); key == "" || p.readAs == asValue || p.readAs == asRest {
			return p, known
		}
		if depth == maxDepth && !p.isListOfValues() {
			return p, deep
		}
		var ok bool
		switch p.readAs {
		case asStruct:
			i, suffix := p.structure.findNested(key)
			switch {
			case i != noTarget:
				p, key = p.structure.targets[i].plan, suffix
			case lacksName(key):
				return p, known
			default:
				return p, ifNoField
			}
			continue
		case asList:
			var index string
			if index, key, ok = p.cutIndex(key); index == "" {
				ifNoField = unknownInRow
			}
		case asMap:
			_, key, ok = p.cutMember(key)
		}
		if ok && !p.elem.takesSuffix(key) {
			return p, unknown
		}
		if !ok || p.isListOfValues() {
			return p, known
		}
		p = p.elem
	}
}

// wouldRead reports whether a whole key has any effect on the struct's fields.
func (s *structPlan) wouldRead(key string) bool {
	i, suffix := s.findOutermost(key)
	if i == noTarget {
		return false
	}
	_, result := s.targets[i].plan.follow(suffix)
	return result != unknown
}

// destinationOf returns a text that is the same for all keys that lead to one single value,
// as "user.Name" and "user[name]" do, or into one list.
func (s *structPlan) destinationOf(key string) string {
	if !s.wouldRead(key) {
		return "?" + key
	}
	i, suffix := s.findOutermost(key)
	path, p := strconv.Itoa(i), s.targets[i].plan
	for range maxDepth {
		name, ok := "", false
		if p = p.readTarget(); p.readAs == asMap {
			name, suffix, ok = p.cutMember(suffix)
			p = p.elem
		} else if p.readAs == asStruct {
			if i, suffix = p.structure.findNested(suffix); i != noTarget {
				name, p, ok = strconv.Itoa(i), p.structure.targets[i].plan, true
			}
		}
		if !ok {
			break
		}
		path = subkey(path, name)
	}
	return path
}

// maxDepth is the most brackets that a key may have.
const maxDepth = 32

// subkey returns the key of something inside scope, which is "" for the whole form.
func subkey(scope, name string) string {
	if scope == "" {
		return name
	}
	return scope + "[" + name + "]"
}

// few is how many parameters, or fields, are handled on the stack.
const few = 16

// An entry is a parameter on its way to a field. Each level of nesting takes its own
// piece off the key, and links the entry into the chain of one of its children.
type entry struct {
	key, value    string
	file          *multipart.FileHeader
	next          int32
	bare, notUTF8 bool
	// isUnknown says that the key leads to no field, and serves only to split rows.
	isUnknown bool
}

// isPlain reports whether an entry has arrived, and has a value that can be parsed.
func (e *entry) isPlain() bool { return e.key == "" && e.value != "" && !e.notUTF8 && e.file == nil }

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

// haveArrived reports whether no key of a chain has a piece left.
func (all entries) haveArrived(c chain) bool {
	for i := range all.of(c) {
		if all[i].key != "" {
			return false
		}
	}
	return true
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
