package urlvet

import (
	"cmp"
	"errors"
	"go/ast"
	"go/types"
	"reflect"
	"slices"

	"golang.org/x/tools/go/analysis"

	"stdurl.example/url/internal/formtag"
)

// These rules find what package form would answer with ErrType, whatever the input.

// formReaders are the functions that read into their second argument.
var formReaders = []string{formPath + ".Unmarshal", formPath + ".UnmarshalParams", formPath + ".UnmarshalRequest"}

// checkForm checks the type that is passed to package form.
func (c checker) checkForm(call *ast.CallExpr) {
	name := c.callee(call)
	isReading := slices.Contains(formReaders, name)
	if !isReading && name != formPath+".Marshal" {
		return
	}
	argument := call.Args[len(call.Args)-1]
	t := c.TypesInfo.TypeOf(argument)
	if _, isSeveralResults := t.(*types.Tuple); isSeveralResults {
		return
	}
	if isReading && !mayPointToStruct(t) {
		var fixes []analysis.SuggestedFix
		if isStruct(t) && c.isLocalAndUsedLater(argument, call.End()) {
			fixes = fix("Pass its address", insert(argument.Pos(), "&"))
		}
		c.report(argument, fixes, "a form is read into a pointer to a struct, not into %s", typeText(t))
		return
	}
	walk := tagWalk{isReading: isReading, seen: map[*types.Struct]bool{}, report: func(field *types.Var, err error) {
		c.report(argument, nil, "the field %s %v", field.Name(), err)
	}}
	walk.visit(t, true, 0)
}

// mayPointToStruct is also true where only the running program knows the type.
func mayPointToStruct(t types.Type) bool {
	pointer, isPointer := t.Underlying().(*types.Pointer)
	if !isPointer {
		return types.IsInterface(t)
	}
	_, isParameter := types.Unalias(pointer.Elem()).(*types.TypeParam)
	return isParameter || isStruct(pointer.Elem())
}

func isStruct(t types.Type) bool {
	_, ok := t.Underlying().(*types.Struct)
	return ok
}

// A tagWalk reads the tags of a type and of all that it holds, as package form would.
type tagWalk struct {
	isReading bool
	seen      map[*types.Struct]bool
	report    func(*types.Var, error)
}

// maxWrappers ends the walk in a type such as "type list []list".
const maxWrappers = 8

func (w tagWalk) visit(t types.Type, outermost bool, wrappers int) {
	if !outermost && hasFormMethods(t) || wrappers > maxWrappers {
		return
	}
	switch t := t.Underlying().(type) {
	case *types.Pointer:
		w.visit(t.Elem(), outermost, wrappers+1)
	case interface{ Elem() types.Type }:
		w.visit(t.Elem(), false, wrappers+1)
	case *types.Struct:
		if !w.seen[t] {
			w.seen[t] = true
			w.visitFields(t, outermost)
		}
	}
}

// hasFormMethods reports whether t itself says how it is written or read.
func hasFormMethods(t types.Type) bool {
	return hasMethod(t, "MarshalText") || hasMethod(t, "UnmarshalText") || hasMethod(t, "EncodeValues")
}

func (w tagWalk) visitFields(t *types.Struct, outermost bool) {
	for i := range t.NumFields() {
		field, tags := t.Field(i), reflect.StructTag(t.Tag(i))
		tag, err := formtag.Parse(tags)
		if tag.Skip || !isFormField(field) {
			continue
		}
		if w.isReading {
			err = cmp.Or(err, readFault(field, tags))
		}
		switch {
		case err != nil:
			w.report(field, err)
		case tag.Rest && (!outermost || libraryType(field.Type()) != "Params"):
			w.report(field, formtag.ErrRest)
		default:
			w.visit(field.Type(), outermost && field.Embedded() && tag.Name == "", 0)
		}
	}
}

// readFault returns why a field that can be written cannot be read, if there is a reason.
func readFault(field *types.Var, tags reflect.StructTag) error {
	if _, isPointer := field.Type().Underlying().(*types.Pointer); isPointer && !field.Exported() {
		return errUnexportedPointer
	}
	return formtag.CheckForeign(tags)
}

var errUnexportedPointer = errors.New("is an embedded pointer to an unexported struct, which cannot be set")

// isFormField is false for a field that package form passes over: an unexported one, and
// an embedded struct with nothing to lend, such as a mutex.
func isFormField(field *types.Var) bool {
	embedded := embeddedStruct(field)
	return field.Exported() && (embedded == nil || hasFormMethods(field.Type())) || embedded != nil && hasExportedField(embedded, 0)
}

// embeddedStruct returns the struct that a field embeds, or nil.
func embeddedStruct(field *types.Var) *types.Struct {
	t := field.Type().Underlying()
	if pointer, ok := t.(*types.Pointer); ok {
		t = pointer.Elem().Underlying()
	}
	if fields, ok := t.(*types.Struct); ok && field.Embedded() {
		return fields
	}
	return nil
}

func hasExportedField(t *types.Struct, depth int) bool {
	for field := range t.Fields() {
		if embedded := embeddedStruct(field); field.Exported() || embedded != nil && depth < maxWrappers && hasExportedField(embedded, depth+1) {
			return true
		}
	}
	return false
}
