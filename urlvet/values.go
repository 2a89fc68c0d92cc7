package urlvet

import (
	"go/ast"
	"go/types"
	"maps"
	"slices"

	"golang.org/x/tools/go/ast/inspector"

	"stdurl.example/url"
)

// A value is an expression that the library will encode for a part.
type value struct {
	expr ast.Expr
	part url.Part

	// The rest is only for a segment, and serves to suggest a fix.
	isSegment bool
	previous  ast.Expr      // the segment before it in the same list, if any
	lastIn    *ast.CallExpr // the call whose last segment it is, if any
}

// valueParts has the functions whose every argument is a value, with its part.
var valueParts = map[string]url.Part{
	"URL.WithCredentials": url.PartUserinfo,

	"LinkPath": url.PartPath, "URL.Join": url.PartPath, "URL.JoinText": url.PartPath, "URL.WithPath": url.PartPath,

	"P": url.PartQuery, "Multi": url.PartQuery, "Bare": url.PartQuery, "URL.Param": url.PartQuery, "URL.WithValues": url.PartQuery,
	"URL.WithoutParams": url.PartQuery, "Params.Get": url.PartQuery, "Params.GetAll": url.PartQuery, "Params.Without": url.PartQuery,

	"URL.WithFragment": url.PartFragment,
}

func values(part url.Part, exprs ...ast.Expr) []value {
	list := make([]value, len(exprs))
	for i, expr := range exprs {
		list[i] = value{expr: expr, part: part}
	}
	return list
}

func segments(exprs []ast.Expr, lastIn *ast.CallExpr) []value {
	list := values(url.PartPath, exprs...)
	for i := range list {
		if list[i].isSegment = true; i > 0 {
			list[i].previous = exprs[i-1]
		}
		if i == len(list)-1 {
			list[i].lastIn = lastIn
		}
	}
	return list
}

// valuesOfCall returns the arguments that a call of the library will encode.
func (c checker) valuesOfCall(call *ast.CallExpr) []value {
	args, name := call.Args, c.callee(call)
	if call.Ellipsis.IsValid() {
		last := len(args) - 1
		args = slices.Concat(args[:last], c.stringsIn(args[last]))
	}
	switch part, ok := valueParts[name]; {
	case !ok:
		return nil
	case part == url.PartPath && name != "URL.JoinText":
		return segments(args, call)
	default:
		return values(part, args...)
	}
}

var partOfField = map[string]url.Part{
	"Parts.User": url.PartUserinfo, "Parts.Password": url.PartUserinfo, "Parts.Fragment": url.PartFragment,
	"Param.Key": url.PartQuery, "Param.Value": url.PartQuery,
}

// valuesOfLiteral returns the values in a literal of the type Path, Parts or Param.
func (c checker) valuesOfLiteral(literal *ast.CompositeLit, cursor inspector.Cursor) (list []value) {
	if libraryType(c.TypesInfo.TypeOf(literal)) == "Path" {
		return segments(literal.Elts, c.enclosingWriter(cursor))
	}
	fields := c.fieldsOf(literal)
	for _, field := range slices.Sorted(maps.Keys(fields)) {
		if field == "Parts.Path" {
			list = append(list, segments(c.stringsIn(fields[field]), c.enclosingWriter(cursor))...)
		} else if part, ok := partOfField[field]; ok {
			list = append(list, values(part, fields[field])...)
		}
	}
	return list
}

// enclosingWriter returns the call, such as Link, of whose arguments a literal is a direct part.
func (c checker) enclosingWriter(cursor inspector.Cursor) *ast.CallExpr {
	for outer := range cursor.Enclosing() {
		switch node := outer.Node().(type) {
		case *ast.CompositeLit, *ast.KeyValueExpr, *ast.ParenExpr:
			continue
		case *ast.CallExpr:
			if name := c.callee(node); name == "Link" || valueParts[name] == url.PartPath {
				return node
			}
		}
		break
	}
	return nil
}

// fieldsOf returns what a literal of a named struct sets. Its keys are names as callee
// writes them, such as "Parts.Path".
func (c checker) fieldsOf(literal *ast.CompositeLit) map[string]ast.Expr {
	named, ok := types.Unalias(c.TypesInfo.TypeOf(literal)).(*types.Named)
	if !ok || !isStruct(named) {
		return nil
	}
	set := map[string]ast.Expr{}
	for i, expr := range literal.Elts {
		name := named.Underlying().(*types.Struct).Field(i).Name()
		if pair, ok := expr.(*ast.KeyValueExpr); ok {
			name, expr = types.ExprString(pair.Key), pair.Value
		}
		set[qualified(named.Obj().Pkg(), named.Obj().Name()+"."+name)] = expr
	}
	return set
}

// stringsIn returns the elements of a slice literal, unless it is a Path, which
// is checked by itself.
func (c checker) stringsIn(expr ast.Expr) []ast.Expr {
	if literal, ok := ast.Unparen(expr).(*ast.CompositeLit); ok && libraryType(c.TypesInfo.TypeOf(literal)) == "" {
		return literal.Elts
	}
	return nil
}

func (c checker) checkValues(list []value) {
	for _, v := range list {
		c.checkEncoded(v)
		if text, isConstant := c.constantText(v.expr); v.isSegment && isConstant {
			c.checkConstantSegment(v, text)
		} else if v.isSegment {
			c.checkGluedSegment(v)
		}
	}
}
