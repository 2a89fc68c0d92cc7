package form

import (
	"cmp"
	"errors"
	"reflect"
	"sync"

	"stdurl.example/url"
	"stdurl.example/url/internal/formtag"
)

// A field is one that a struct writes and reads.
type field struct {
	index int
	typ   reflect.Type
	tag   formtag.Tag
	name  string
	// embedded says that its own fields count as those of the struct that holds it.
	embedded bool
	// hidden says that it is embedded under an unexported name, which puts its
	// methods out of reach.
	hidden bool
}

// fieldsOf lists the fields of a struct whose key is scope.
func fieldsOf(t reflect.Type, scope string) (fields []field, _ error) {
	for i := range t.NumField() {
		sf := t.Field(i)
		inner := sf.Type
		if inner.Kind() == reflect.Pointer {
			inner = inner.Elem()
		}
		isOpen := sf.Anonymous && inner.Kind() == reflect.Struct && hasExportedField(inner, 0)
		if !sf.IsExported() && !isOpen {
			continue
		}
		tag, err := formtag.Parse(sf.Tag)
		if err == nil && tag.Rest && (sf.Type != reflect.TypeFor[url.Params]() || scope != "") {
			err = formtag.ErrRest
		}
		if err != nil {
			return nil, &FieldError{subkey(scope, sf.Name), newFault(err.Error(), ErrType)}
		}
		isMixin := sf.Anonymous && tag.Name == "" && !isOpen && inner.Kind() == reflect.Struct && !hasMethods(inner) // such as a mutex
		if !tag.Skip && !isMixin {
			fields = append(fields, field{i, sf.Type, tag, cmp.Or(tag.Name, sf.Name), isOpen && tag.Name == "", !sf.IsExported()})
		}
	}
	return fields, nil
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

// isOpaque reports whether a struct holds something, but nothing that is exported.
func isOpaque(t reflect.Type) bool { return t.Size() > 0 && !hasExportedField(t, 0) }

// withoutPointers gives up on a pointer to itself, and returns that.
func withoutPointers(t reflect.Type) reflect.Type {
	for i := 0; t.Kind() == reflect.Pointer && i < maxDepth; i++ {
		t = t.Elem()
	}
	return t
}

// A shape is what a plan makes of a type.
type shape int

const (
	scalar  shape = iota // one value
	list                 // a slice or an array
	record               // a struct
	table                // a map
	pointer              // to any of these
	dynamic              // an interface, when writing
	custom               // by EncodeValues
	rest                 // the field with that option
)

// A planKey stands for a plan that is being made, so that a type can refer to itself.
type planKey struct {
	typ    reflect.Type
	tag    formtag.Tag
	hidden bool
}

// A recordKey does so for the fields of a struct.
type recordKey struct {
	typ   reflect.Type
	outer bool
}

// A planCache keeps the plan of each type, or else its fault.
type planCache[Key comparable, Plan any] struct{ plans sync.Map }

type plannedOrFault[Plan any] struct {
	plan *Plan
	err  *FieldError
}

func (c *planCache[Key, Plan]) get(key Key, build func(Key) (*Plan, error)) (*Plan, error) {
	entry, ok := c.plans.Load(key)
	if !ok {
		plan, err := build(key)
		fault, _ := errors.AsType[*FieldError](err)
		entry, _ = c.plans.LoadOrStore(key, &plannedOrFault[Plan]{plan, fault})
	}
	result, _ := entry.(*plannedOrFault[Plan])
	if result.err != nil {
		own := *result.err // a caller may change its fields
		return nil, &own
	}
	return result.plan, nil
}
