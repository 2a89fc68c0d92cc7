package urlvet

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/ast/inspector"
)

// variables says where the values of a package's variables come from.
type variables struct {
	// definitions has the expression of each variable that is set only where it is
	// declared. The variables of a range clause count as set to what it ranges over.
	definitions map[types.Object]ast.Expr
	assignments map[types.Object][]ast.Expr // every expression that a variable is set to
	uses        map[types.Object][]inspector.Cursor
}

func findVariables(pass *analysis.Pass, root inspector.Cursor) variables {
	v := variables{map[types.Object]ast.Expr{}, map[types.Object][]ast.Expr{}, map[types.Object][]inspector.Cursor{}}
	var changed []types.Object
	set := func(target, value ast.Expr) {
		name, ok := ast.Unparen(target).(*ast.Ident)
		if !ok {
			return
		}
		object := pass.TypesInfo.ObjectOf(name)
		if value != nil {
			v.assignments[object] = append(v.assignments[object], value)
		}
		// Another package could change an exported variable.
		if pass.TypesInfo.Defs[name] != nil && (!object.Exported() || object.Parent() != pass.Pkg.Scope()) {
			v.definitions[object] = value
		} else {
			changed = append(changed, object)
		}
	}
	for cursor := range root.Preorder() {
		switch node := cursor.Node().(type) {
		case *ast.Ident:
			if object, ok := pass.TypesInfo.Uses[node].(*types.Var); ok {
				v.uses[object] = append(v.uses[object], cursor)
			}
		case *ast.AssignStmt:
			for i, target := range node.Lhs {
				set(target, node.Rhs[min(i, len(node.Rhs)-1)])
			}
		case *ast.ValueSpec:
			for i := 0; i < len(node.Names) && len(node.Values) > 0; i++ {
				set(node.Names[i], node.Values[min(i, len(node.Values)-1)])
			}
		case *ast.RangeStmt:
			set(node.Key, node.X)
			set(node.Value, node.X)
		case *ast.UnaryExpr:
			if node.Op == token.AND { // It may be changed through the pointer.
				set(node.X, nil)
			}
		}
	}
	for _, object := range changed {
		delete(v.definitions, object)
	}
	return v
}

// definition looks through variables that are set only once: after h := u.Host(), that
// of h is u.Host(). It is nil for any other variable, and expr itself if that is none.
func (c checker) definition(expr ast.Expr) ast.Expr {
	for {
		name, ok := ast.Unparen(expr).(*ast.Ident)
		if !ok {
			return ast.Unparen(expr)
		}
		expr = c.definitions[c.TypesInfo.Uses[name]]
	}
}

// definingCallee is the callee of expr's definition: "URL.Host" for that h.
func (c checker) definingCallee(expr ast.Expr) string { return c.callee(c.definition(expr)) }

// isLocalAndUsedLater reports whether expr is a variable of a function that is used after a position.
// Only then does a fix that sets the variable do what its author meant.
func (c checker) isLocalAndUsedLater(expr ast.Expr, after token.Pos) bool {
	name, _ := expr.(*ast.Ident)
	variable, ok := c.TypesInfo.Uses[name].(*types.Var)
	return ok && variable.Kind() != types.PackageVar &&
		slices.ContainsFunc(c.uses[variable], func(use inspector.Cursor) bool { return use.Node().Pos() >= after })
}

// sources returns all that a variable is ever set to, and any other expression as it is.
func (c checker) sources(expr ast.Expr) []ast.Expr {
	if name, ok := ast.Unparen(expr).(*ast.Ident); ok {
		return c.assignments[c.TypesInfo.Uses[name]]
	}
	return []ast.Expr{expr}
}

func (c checker) isParameter(expr ast.Expr) bool {
	name, _ := ast.Unparen(expr).(*ast.Ident)
	variable, ok := c.TypesInfo.Uses[name].(*types.Var)
	return ok && variable.Kind() == types.ParamVar
}
