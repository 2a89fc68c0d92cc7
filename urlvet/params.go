package urlvet

import (
	"go/ast"
	"go/types"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/ast/inspector"
)

// checkIgnoredMethod finds url.P("t", time.Second), which writes 1000000000 and not "1s".
func (c checker) checkIgnoredMethod(call *ast.CallExpr) {
	name := c.callee(call)
	if name != "P" && name != "Multi" && name != "Text" {
		return
	}
	params := c.TypesInfo.TypeOf(call.Fun).(*types.Signature).Params()
	t := params.At(params.Len() - 1).Type()
	if list, ok := t.(*types.Slice); ok {
		t = list.Elem()
	}
	if _, isParameter := t.(*types.TypeParam); isParameter {
		return
	}
	for _, method := range []string{"MarshalText", "String"} {
		if hasMethod(t, method) {
			c.report(call.Args[len(call.Args)-1], nil, "%s ignores the %s method of %s, and writes the %s; call the method, or convert to say that this is meant",
				name, method, typeText(t), t.Underlying())
			return
		}
	}
}

func hasMethod(t types.Type, name string) bool {
	object, _, _ := types.LookupFieldOrMethod(t, true, nil, name)
	_, isMethod := object.(*types.Func)
	return isMethod
}

// checkEmptyList finds u.WithParams(url.Multi(key, values...)...), which does not
// remove the key when there are no values.
func (c checker) checkEmptyList(call *ast.CallExpr, cursor inspector.Cursor) {
	name := c.callee(call)
	if name != "URL.WithParams" && name != "Params.With" || !call.Ellipsis.IsValid() || c.definingCallee(call.Args[0]) != "Multi" || c.hasNoQuery(receiver(call)) {
		return
	}
	multi := c.definition(call.Args[0]).(*ast.CallExpr)
	list := multi.Args[len(multi.Args)-1]
	if literal, ok := c.definition(list).(*ast.CompositeLit); !multi.Ellipsis.IsValid() || ok && len(literal.Elts) > 0 || c.isLengthCompared(list, cursor) {
		return
	}
	var fixes []analysis.SuggestedFix
	if name == "URL.WithParams" && c.callee(call.Args[0]) != "" && types.AssignableTo(c.TypesInfo.TypeOf(list), types.NewSlice(types.Typ[types.String])) {
		fixes = fix("Use WithValues", between(methodName(call).Pos(), multi.Lparen, "WithValues"), between(multi.End(), call.End(), ""))
	}
	c.report(call.Args[0], fixes, "an empty list would keep the key's old values; use WithValues")
}

// isLengthCompared reports whether the function compares the length of a list.
func (c checker) isLengthCompared(list ast.Expr, cursor inspector.Cursor) bool {
	return enclosingFunctionHas(cursor, func(inner inspector.Cursor) bool {
		call, isCall := inner.Node().(*ast.CallExpr)
		_, isCompared := inner.Parent().Node().(*ast.BinaryExpr)
		return isCall && isCompared && types.ExprString(call) == "len("+types.ExprString(list)+")"
	})
}

// hasNoQuery reports whether u was just made without a query, so that it has no old values.
func (c checker) hasNoQuery(u ast.Expr) bool {
	switch c.definingCallee(u) {
	case "LinkPath", "URL.WithoutQuery":
		return true
	case "Link":
		arguments := c.definition(u).(*ast.CallExpr).Args
		parts, ok := c.definition(arguments[len(arguments)-1]).(*ast.CompositeLit)
		return ok && c.fieldsOf(parts)["Parts.Query"] == nil
	}
	return false
}
