package urlvet

import (
	"go/ast"
	"go/token"
	"go/types"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/ast/inspector"
)

// findOrigins maps each local variable that is set only where it is declared to
// the expression that sets it. A range clause counts as setting its variables.
func findOrigins(pass *analysis.Pass, root inspector.Cursor) map[types.Object]ast.Expr {
	origins := map[types.Object]ast.Expr{}
	var changed []types.Object
	set := func(target, value ast.Expr) {
		name, ok := ast.Unparen(target).(*ast.Ident)
		if !ok {
			return
		}
		if object := pass.TypesInfo.Defs[name]; object != nil && object.Parent() != pass.Pkg.Scope() {
			origins[object] = value
		} else {
			changed = append(changed, pass.TypesInfo.Uses[name])
		}
	}
	for cursor := range root.Preorder() {
		switch node := cursor.Node().(type) {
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
			if node.Op == token.AND {
				set(node.X, nil)
			}
		}
	}
	for _, object := range changed {
		delete(origins, object)
	}
	return origins
}

// producer names the function that the value of expr comes from, as callee does.
func (c checker) producer(expr ast.Expr) string {
	for {
		name, ok := ast.Unparen(expr).(*ast.Ident)
		if !ok {
			return c.callee(expr)
		}
		expr = c.origins[c.TypesInfo.Uses[name]]
	}
}
