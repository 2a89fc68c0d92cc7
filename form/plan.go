package form

import (
	"cmp"
	"errors"
	"reflect"
	"slices"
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
	// These options apply only to the field itself. The other options also hold for what is in
	// it.
	inherited.Name, inherited.OmitEmpty, inherited.OmitZero, inherited.Required = "", false, false, false
	switch kind := t.Kind(); {
	case p.tag.Rest:
		return asRest
	case kind == reflect.Pointer && withoutPointers(t).Kind() != reflect.Pointer:
		p.elem = pl.plan(t.Elem(), inherited, r)
		return asPointer
	case kind == reflect.Slice || kind == reflect.Array:
		p.elem = pl.plan(t.Elem(), inherited, inList)
		return asList
	case kind == reflect.Map:
		p.mapKey, p.elem = mapKeyCodecOf(t.Key()), pl.plan(t.Elem(), inherited, anywhere)
		return asMap
	case kind == reflect.Struct && !isOpaque(t) && !isIndivisible(t):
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

// A structPlan holds the fields of a struct.
type structPlan struct {
	fields      []field // its own, in their order
	likelyCount int     // of the parameters that it writes

	// Reading treats the fields of embedded structs like the struct's own.
	targets  []target
	pointers []embeddedPointer // outer ones first
	routes   [routeBuckets][]route
	rest     int // the target with that option, or noTarget
}

const noTarget = -1

// A field is one that its struct writes and reads.
type field struct {
	index        int
	goName, name string
	tag          formtag.Tag
	// tagErr keeps the struct from being used at all, and readErr from being read.
	tagErr, readErr error
	plan            *plan
	// lendsFields says that it is an embedded struct whose fields count as the outer one's.
	lendsFields bool
	// isOmitted is nil for a field that is always written.
	isOmitted func(reflect.Value) bool
	// Most structs stand in one place only, so the field's key there is joined beforehand.
	usualScope, usualKey string
}

func (pl planner) planStruct(t reflect.Type) *structPlan {
	if known := pl.structs[t]; known != nil {
		return known
	}
	s := &structPlan{rest: noTarget}
	pl.structs[t] = s
	for sf := range t.Fields() {
		if f, ok := pl.planField(sf); ok {
			s.fields = append(s.fields, f)
			s.likelyCount = min(s.likelyCount+likelyCount(f.plan), 2*few)
		}
	}
	return s
}

// Reflection cannot set such a pointer, so reading would have to write through it, to a
// struct that other values may share.
var errUnexportedPointer = errors.New("is an embedded pointer to an unexported struct; embed the struct itself, or export it")

// planField is not ok for a field that forms have nothing to do with.
func (pl planner) planField(sf reflect.StructField) (_ field, ok bool) {
	inner := withoutPointers(sf.Type)
	embedsStruct := sf.Anonymous && inner.Kind() == reflect.Struct && !isIndivisible(inner)
	embedsFields := embedsStruct && hasExportedField(inner, 0)
	tag, err := formtag.Parse(sf.Tag)
	switch {
	case tag.Skip, !sf.IsExported() && !embedsFields:
		return field{}, false
	case embedsStruct && !embedsFields && tag.Name == "" && !hasMethods(inner): // such as a mutex
		return field{}, false
	}
	f := field{
		index: sf.Index[0], goName: sf.Name, name: cmp.Or(tag.Name, sf.Name), tag: tag, tagErr: err,
		lendsFields: embedsFields && tag.Name == "", readErr: formtag.CheckForeign(sf.Tag),
	}
	if !sf.IsExported() && sf.Type.Kind() == reflect.Pointer {
		f.readErr = errUnexportedPointer
	}
	r := anywhere
	if f.lendsFields || !sf.IsExported() { // reflection cannot call the methods of an unexported field
		r = embedded
	}
	f.plan, f.isOmitted = pl.plan(sf.Type, tag, r), omissionTest(sf, tag)
	return f, true
}

func (f *field) rememberKey(scope, key string) {
	if f.usualKey == "" {
		f.usualScope, f.usualKey = scope, key
	}
}

// likelyCount guesses how many parameters a plan writes.
func likelyCount(p *plan) int {
	switch p = p.writeTarget(); p.writeAs {
	case asStruct:
		return p.structure.likelyCount
	case asList:
		return 3
	}
	return 1
}

// omissionTest returns nil for a field that is always written.
func omissionTest(sf reflect.StructField, tag formtag.Tag) func(reflect.Value) bool {
	forEmpty, forZero := emptinessTest(sf), zeroTest(sf)
	switch {
	case sf.Type == fileType:
		return reflect.Value.IsNil
	case tag.OmitEmpty && tag.OmitZero:
		return func(v reflect.Value) bool { return forEmpty(v) || forZero(v) }
	case tag.OmitEmpty:
		return forEmpty
	case tag.OmitZero:
		return forZero
	}
	return nil
}

// zeroTest is omitzero as encoding/json defines it.
func zeroTest(sf reflect.StructField) func(reflect.Value) bool {
	if sf.IsExported() && (implements[zeroer](sf.Type) || implements[zeroer](reflect.PointerTo(sf.Type))) {
		return isZeroByMethod
	}
	return reflect.Value.IsZero
}

// emptinessTest is omitempty as go-querystring defines it.
func emptinessTest(sf reflect.StructField) func(reflect.Value) bool {
	switch sf.Type.Kind() {
	case reflect.String, reflect.Array, reflect.Map, reflect.Slice:
		return func(v reflect.Value) bool { return v.Len() == 0 }
	case reflect.Struct:
		if isNullType(sf.Type) {
			return isNull
		}
		if !sf.IsExported() || !implements[zeroer](sf.Type) {
			return func(reflect.Value) bool { return false }
		}
		return isZeroByMethod
	}
	return reflect.Value.IsZero
}

// A target is a field that a key can lead to: a struct's own, or one that an embedded
// struct lends it.
type target struct {
	*field
	path    []int // the indexes that lead to it from the struct
	pointer int   // the innermost embedded pointer on that path, or noPointer
	// needsKey says that something is required of it even if no key leads to it.
	needsKey bool
	// isPlain says that it is a single value, right in the struct.
	isPlain bool
	// ignoresUnknownKeys says that a key which leads into it, and then to no field, has no
	// effect. It would have one on a pointer, a list or a map, which are made for it.
	ignoresUnknownKeys bool
}

// An embeddedPointer leads to the struct that lends targets[first:end].
type embeddedPointer struct {
	path       []int
	first, end int
}

const noPointer = -1

// A nil embedded pointer is written as "TypeName=". This plan reads that and does nothing,
// so that it is no unknown key, which a rest field would collect.
var nilEmbeddedPlan = plan{readAs: asValue, codec: codec{parse: func(string, reflect.Value) error {
	return badValue("names a group of fields, and takes no value")
}}}

// addTargets adds the fields of lender, which is s or a struct that s embeds. The
// structs that lie between the two are in outer.
func (s *structPlan) addTargets(lender *structPlan, outer []*structPlan, path []int, pointer int) {
	outer = append(slices.Clip(outer), lender)
	for i := range lender.fields {
		if f := &lender.fields[i]; !f.lendsFields {
			s.targets = append(s.targets, target{
				field: f, path: append(slices.Clip(path), f.index), pointer: pointer,
				needsKey:           f.hasRequired(),
				isPlain:            f.plan.readAs == asValue && len(path) == 0,
				ignoresUnknownKeys: pointer == noPointer && f.holdsOnlyOptionalValues(),
			})
		}
	}
	for _, f := range lender.fields {
		if !f.lendsFields {
			continue
		}
		inner, innerPath := f.plan.readTarget().structure, append(slices.Clip(path), f.index)
		if f.plan.readAs == asPointer {
			name := &field{name: f.name, tag: formtag.Tag{Name: f.name}, plan: &nilEmbeddedPlan}
			s.targets = append(s.targets, target{field: name, path: innerPath, pointer: pointer})
		}
		if inner == nil || slices.Contains(outer, inner) {
			continue
		}
		if f.plan.readAs != asPointer {
			s.addTargets(inner, outer, innerPath, pointer)
			continue
		}
		n := len(s.pointers)
		s.pointers = append(s.pointers, embeddedPointer{path: innerPath, first: len(s.targets)})
		s.addTargets(inner, outer, innerPath, n)
		s.pointers[n].end = len(s.targets)
	}
}

// hasRequired reports whether f is required, or is a struct with a field that is.
func (f *field) hasRequired() bool {
	return f.tag.Required || f.plan.readAs == asStruct && f.plan.structure.hasRequired()
}

func (s *structPlan) hasRequired() bool {
	return slices.ContainsFunc(s.fields, func(f field) bool { return f.hasRequired() })
}

// holdsOnlyOptionalValues reports whether f is a single value that is not required, or a
// struct of such fields.
func (f field) holdsOnlyOptionalValues() bool {
	holdsMore := func(inner field) bool { return !inner.holdsOnlyOptionalValues() }
	return !f.tag.Required &&
		(f.plan.readAs == asValue || f.plan.readAs == asStruct && !slices.ContainsFunc(f.plan.structure.fields, holdsMore))
}

func hasExportedField(t reflect.Type, depth int) bool {
	for sf := range t.Fields() {
		inner := withoutPointers(sf.Type)
		if sf.IsExported() || sf.Anonymous && inner.Kind() == reflect.Struct && depth < maxDepth && inner != t && hasExportedField(inner, depth+1) {
			return true
		}
	}
	return false
}

// isIndivisible reports whether t is a struct whose exported fields are not for a client to set.
func isIndivisible(t reflect.Type) bool { return isNullType(t) || t == fileType.Elem() }

// isOpaque reports whether a struct holds something, but nothing that is exported.
func isOpaque(t reflect.Type) bool { return t.Size() > 0 && !hasExportedField(t, 0) }

// withoutPointers returns what t points to in the end. For "type P *P" that is a pointer.
func withoutPointers(t reflect.Type) reflect.Type {
	for i := 0; t.Kind() == reflect.Pointer && i < maxDepth; i++ {
		t = t.Elem()
	}
	return t
}
