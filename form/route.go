package form

import (
	"slices"
	"strings"

	"stdurl.example/url/internal/chars"
)

// A route is a name under which a field is read.
type route struct {
	name     string
	field    int
	anyCase  bool
	numbered bool // digits may follow the name
}

// Routes are filed by the low bits of their first byte, which both cases share.
const routeBuckets = 32

func (p *structPlan) addRoutes() {
	taken := map[string]bool{}
	add := func(i int, name string) (ok bool) {
		if f := &p.targets[i]; name != "" && !taken[name] {
			bucket := &p.routes[name[0]%routeBuckets]
			*bucket = append(*bucket, route{name, i, f.tag.Name == "", f.tag.Numbered && f.plan.readTarget().readAs == asList})
			taken[name], ok = true, true
		}
		return ok
	}
	for i := range p.targets {
		f := &p.targets[i]
		name := f.name
		if f.tag.Brackets && f.plan.readTarget().isListOfValues() {
			name += "[]"
		}
		if f.tag.Rest && p.rest < 0 {
			p.rest = i
		}
		f.needsKey = !f.tag.Rest && add(i, name) && f.needsKey // of fields with one name, only the first is read
	}
	for i, f := range p.targets { // a list named "ids[]" takes the other spellings too
		if f.plan.readTarget().readAs == asList {
			add(i, strings.TrimSuffix(f.name, "[]"))
		}
	}
	for _, bucket := range p.routes { // "page[size]" comes before "page", and "a1" before a numbered "a"
		slices.SortStableFunc(bucket, func(a, b route) int { return len(b.name) - len(a.name) })
	}
}

// route returns the field that a key leads to, or -1, and the rest of the key. In the
// outermost struct a key begins "name", and in any other "[name]".
func (p *structPlan) route(key string, isOutermost bool) (field int, suffix string) {
	if !isOutermost {
		var opens bool
		if key, opens = strings.CutPrefix(key, "["); !opens {
			return -1, ""
		}
	}
	if key == "" {
		return -1, ""
	}
	field = -1
	bucket := p.routes[key[0]%routeBuckets]
	if isOutermost && len(bucket) > 0 && key == bucket[0].name { // most fields have a bucket to themselves
		return bucket[0].field, ""
	}
	for i := range bucket {
		r := &bucket[i]
		if len(key) < len(r.name) {
			continue
		}
		isExact := key[:len(r.name)] == r.name
		if !isExact && (!r.anyCase || field >= 0 || !strings.EqualFold(key[:len(r.name)], r.name)) {
			continue
		}
		if after, ok := r.after(key[len(r.name):], isOutermost); ok {
			if field, suffix = r.field, after; isExact {
				break
			}
		}
	}
	return field, suffix
}

var digits = chars.SetOf(chars.Digit)

// after returns what follows the name for the field to read, if the name ends here.
func (r *route) after(rest string, isOutermost bool) (suffix string, ok bool) {
	if !isOutermost {
		if rest, ok = strings.CutPrefix(rest, "]"); !ok {
			return "", false
		}
	}
	if number := strings.TrimPrefix(rest, "[]"); r.numbered && number != "" && digits.HasAll(number) {
		return "[" + number + "]", true
	}
	return rest, rest == "" || rest[0] == '['
}

// cutBracket cuts "[inside]rest".
func cutBracket(key string) (inside, rest string, ok bool) {
	if inside, ok = strings.CutPrefix(key, "["); ok {
		inside, rest, ok = strings.Cut(inside, "]")
	}
	return inside, rest, ok && (rest == "" || rest[0] == '[')
}

// A verdict says where the rest of a key leads.
type verdict int

const (
	known   verdict = iota // to a value, even if it has the wrong shape for it
	unknown                // to no field of some struct
	deep                   // past maxDepth
)

// follows looks down a key before anything is made for it, so that an unknown one
// gives no pointer a value, and no list an element.
func (p *plan) follows(key string, depth int) verdict {
	for ; key != ""; depth++ {
		var ok bool
		switch p = p.readTarget(); {
		case p.readAs == asValue:
			return known
		case depth == maxDepth:
			return deep
		case p.readAs == asStruct:
			var i int
			if i, key = p.structure.route(key, false); i < 0 {
				return unknown
			}
			p = p.structure.targets[i].plan
		default:
			var inside string
			if inside, key, ok = cutBracket(key); !ok || p.readAs == asList && !digits.HasAll(inside) {
				return known
			}
			p = p.elem
		}
	}
	return known
}

func isMemberName(text string) bool { return text != "" && !strings.ContainsAny(text, "[]") }

func (p *structPlan) follow(key string) (int, verdict) {
	i, suffix := p.route(key, true)
	if i == noTarget {
		return i, unknown
	}
	return i, p.targets[i].plan.follows(suffix, 0)
}
