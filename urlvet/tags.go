package urlvet

import (
	"go/ast"
	"go/types"
	"reflect"

	"stdurl.example/url/internal/formtag"
)

// formArguments are the functions of package form, with the index of their struct.
var formArguments = map[string]int{formPath + ".Marshal": 0, formPath + ".Unmarshal": 1, formPath + ".UnmarshalParams": 1}

// checkTags reads the tags of a type that is passed to package form, as that would.
func (c checker) checkTags(call *ast.CallExpr) {
	if i, ok := formArguments[c.callee(call)]; ok && i < len(call.Args) {
		walk := tagWalk{seen: map[*types.Struct]bool{}, report: func(field *types.Var, err error) {
			c.report(call.Args[i], nil, "the field %s %v", field.Name(), err)
		}}
		walk.visit(c.TypesInfo.TypeOf(call.Args[i]), true, 0)
	}
}

type tagWalk struct {
	seen   map[*types.Struct]bool
	report func(*types.Var, error)
}

// maxWrappers ends the walk in a type such as "type list []list".
const maxWrappers = 8

func (w tagWalk) visit(t types.Type, outermost bool, wrappers int) {
	if !outermost && (hasMethod(t, "MarshalText") || hasMethod(t, "UnmarshalText") || hasMethod(t, "EncodeValues")) || wrappers > maxWrappers {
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

func (w tagWalk) visitFields(t *types.Struct, outermost bool) {
	for i := range t.NumFields() {
		field := t.Field(i)
		if !field.Exported() && !field.Embedded() {
			continue
		}
		switch tag, err := formtag.Parse(reflect.StructTag(t.Tag(i))); {
		case err != nil:
			w.report(field, err)
		case tag.Rest && (!outermost || libraryType(field.Type()) != "Params"):
			w.report(field, formtag.ErrRest)
		case !tag.Skip:
			w.visit(field.Type(), outermost && field.Embedded() && tag.Name == "", 0)
		}
	}
}
