package form

import (
	"cmp"
	"reflect"
	"sync"

	"stdurl.example/url"
	"stdurl.example/url/internal/formtag"
)

// A shape is what a type is written or read as.
type shape uint8

const (
	asNothing shape = iota // the type has no spelling in a form
	asValue                // one value, by a codec
	asList
	asStruct
	asMap
	asPointer
	asRest         // the field with that option
	asDynamicType  // an interface is written as what it holds
	asEncodeValues // that method writes it
)

// A plan says how to write and how to read one type under one tag. The two shapes
// differ only for an interface, and for a type with a method for one direction.
type plan struct {
	typ             reflect.Type
	tag             formtag.Tag
	writeAs, readAs shape

	codec                 // of a single value
	mapKey    codec       // of a map
	elem      *plan       // of a list, a map or a pointer
	structure *structPlan // of a struct; its plans under all tags share this
}

// A role is where a type stands, as far as that changes its plan.
type role uint8

const (
	anywhere role = iota
	// An element of a list that can be one value is written as one, although it has
	// EncodeValues. So does go-querystring.
	inList
	// An embedded struct lends its fields, and its methods are not called.
	embedded
)

type planKey struct {
	typ  reflect.Type
	tag  formtag.Tag
	role role
}

// A planner plans one type and all that it holds. It notes each plan before it fills
// that in, so that a type can refer to itself.
type planner struct {
	plans   map[planKey]*plan
	structs map[reflect.Type]*structPlan
}

func (pl planner) plan(t reflect.Type, tag formtag.Tag, r role) *plan {
	if known := pl.plans[planKey{t, tag, r}]; known != nil {
		return known
	}
	p := &plan{typ: t, tag: tag}
	pl.plans[planKey{t, tag, r}] = p
	if r != embedded {
		p.codec = codecOf(t, tag)
	}
	if p.format == nil || p.parse == nil {
		p.writeAs = pl.planParts(p, r)
		p.readAs = p.writeAs
	}
	if p.parse != nil {
		p.readAs = asValue
	}
	switch {
	case t.Kind() == reflect.Interface:
		p.writeAs = asDynamicType
	case implements[valuesEncoder](t) && (r == anywhere || r == inList && p.format == nil):
		p.writeAs = asEncodeValues
	case p.format != nil:
		p.writeAs = asValue
	}
	return p
}

// planParts plans what a type is made of, and returns the shape that this gives it.
func (pl planner) planParts(p *plan, r role) shape {
	t, inherited := p.typ, p.tag
	// These speak of the field itself. The other options also hold for what is in it.
	inherited.Name, inherited.OmitEmpty, inherited.OmitZero, inherited.Required = "", false, false, false
	switch kind := t.Kind(); {
	case p.tag.Rest:
		return asRest
	case kind == reflect.Pointer && withoutPointers(t).Kind() != reflect.Pointer:
		if r == inList {
			r = anywhere
		}
		p.elem = pl.plan(t.Elem(), inherited, r)
		return asPointer
	case kind == reflect.Slice || kind == reflect.Array:
		p.elem = pl.plan(t.Elem(), inherited, inList)
		return asList
	case kind == reflect.Map:
		p.mapKey, p.elem = mapKeyCodecOf(t.Key()), pl.plan(t.Elem(), inherited, anywhere)
		return asMap
	case kind == reflect.Struct && !isOpaque(t) && !isNullType(t):
		p.structure = pl.planStruct(t)
		return asStruct
	}
	return asNothing
}

// writeTarget returns the plan that writing reaches through any pointers.
func (p *plan) writeTarget() *plan {
	for p.writeAs == asPointer {
		p = p.elem
	}
	return p
}

// readTarget returns the plan that reading reaches through any pointers.
func (p *plan) readTarget() *plan {
	for p.readAs == asPointer {
		p = p.elem
	}
	return p
}

// isListOfValues reports whether p reads a list whose elements are one value each. The
// elements of any other list, which are structs or maps, are called rows.
func (p *plan) isListOfValues() bool {
	return p.readAs == asList && p.elem.readTarget().readAs == asValue
}

// A checkedPlan is a finished plan, with the first reason why each direction cannot use it.
type checkedPlan struct {
	*plan
	writeFault, readFault *FieldError
}

var (
	formPlans    sync.Map // of the structs that callers pass, by reflect.Type
	dynamicPlans sync.Map // of what interfaces turn out to hold, by planKey
)

// planOfForm returns the plan of the outermost struct, whatever methods that has.
func planOfForm(t reflect.Type) *checkedPlan {
	return loadOrMake(&formPlans, t, func() *checkedPlan {
		checked := makePlan("", func(pl planner) *plan {
			return &plan{typ: t, writeAs: asStruct, readAs: asStruct, structure: pl.planStruct(t)}
		})
		if isOpaque(t) && hasMethods(t) {
			checked.writeFault = notAStruct(t)
		}
		return checked
	})
}

// anyKey stands in a fault's key for a piece that only a value could tell.
const anyKey = "*"

func planOfDynamicType(t reflect.Type, tag formtag.Tag) *checkedPlan {
	return loadOrMake(&dynamicPlans, planKey{typ: t, tag: tag}, func() *checkedPlan {
		return makePlan(anyKey, func(pl planner) *plan { return pl.plan(t, tag, anywhere) })
	})
}

func loadOrMake[Key comparable](cache *sync.Map, key Key, build func() *checkedPlan) *checkedPlan {
	stored, ok := cache.Load(key)
	if !ok {
		stored, _ = cache.LoadOrStore(key, build())
	}
	checked, _ := stored.(*checkedPlan)
	return checked
}

func makePlan(key string, start func(planner) *plan) *checkedPlan {
	pl := planner{map[planKey]*plan{}, map[reflect.Type]*structPlan{}}
	p := start(pl)
	checked := &checkedPlan{p, newTypeCheck(false).firstFault(p, key), newTypeCheck(true).firstFault(p, key)}
	for _, s := range pl.structs { // only now is every plan that they lead to complete
		s.addTargets(s, nil, nil, noPointer)
		s.addRoutes()
	}
	return checked
}

// A typeCheck looks through a plan for a type or a tag that one direction cannot use.
type typeCheck struct {
	isReading bool
	seen      map[typeCheckVisit]bool
}

type typeCheckVisit struct {
	plan        *plan
	isOutermost bool
}

func newTypeCheck(isReading bool) typeCheck { return typeCheck{isReading, map[typeCheckVisit]bool{}} }

func (c typeCheck) firstFault(p *plan, key string) *FieldError {
	visit := typeCheckVisit{p, key == ""}
	if c.seen[visit] {
		return nil
	}
	c.seen[visit] = true
	switch {
	case !c.isReading:
		return c.faultInParts(p, p.writeAs, key)
	case p.writeAs == p.readAs || p.readAs == asValue:
		return c.faultInParts(p, p.readAs, key)
	}
	// The type has its own way to be written, and may be meant for nothing else. If it
	// cannot be read, that is no fault until its key turns up. It counts as one value
	// during the search, which so ends where the type refers to itself.
	readAs := p.readAs
	p.readAs, p.parse = asValue, func(string, reflect.Value) error { return badType(p.typ) }
	if newTypeCheck(true).faultInParts(p, readAs, key) == nil {
		p.readAs, p.parse = readAs, nil
	}
	return nil
}

func (c typeCheck) faultInParts(p *plan, as shape, key string) *FieldError {
	switch as {
	case asStruct:
		return c.faultInFields(p.structure, key)
	case asPointer:
		return c.firstFault(p.elem, key)
	case asList:
		if fault := c.firstFault(p.elem, key); fault != nil {
			return fault
		}
		if c.isReading && p.elem.readTarget().readAs == asList || !c.isReading && p.elem.writeTarget().writeAs == asList {
			return &FieldError{key, badType(p.typ)}
		}
	case asMap:
		if c.isReading && p.mapKey.parse == nil || !c.isReading && p.mapKey.format == nil {
			return &FieldError{key, badType(p.typ)}
		}
		return c.firstFault(p.elem, subkey(key, anyKey))
	case asNothing:
		return &FieldError{key, badType(p.typ)}
	}
	return nil
}

func (c typeCheck) faultInFields(s *structPlan, key string) *FieldError {
	for i := range s.fields {
		f := &s.fields[i]
		err := f.tagErr
		if c.isReading {
			err = cmp.Or(err, f.readErr)
		}
		if f.tag.Rest && (f.plan.typ != reflect.TypeFor[url.Params]() || key != "") {
			err = formtag.ErrRest
		}
		if err != nil {
			return &FieldError{subkey(key, f.goName), newFault(err.Error(), ErrType)}
		}
		fieldKey := key
		if !f.lendsFields {
			fieldKey = subkey(key, f.name)
			f.rememberKey(key, fieldKey)
		}
		if fault := c.firstFault(f.plan, fieldKey); fault != nil {
			return fault
		}
	}
	return nil
}
