package urlvet

import (
	"go/ast"
	"go/token"
	"go/types"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/ast/inspector"
)

// variables says where the values of a package's variables come from.
type variables struct {
	// origins has the expression of each variable that is set only where it is
	// declared. A range clause counts as setting its variables.
	origins map[types.Object]ast.Expr
	sources map[types.Object][]ast.Expr // every expression that each is set to
	uses    map[types.Object][]inspector.Cursor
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
			v.sources[object] = append(v.sources[object], value)
		}
		if pass.TypesInfo.Defs[name] != nil && (!object.Exported() || object.Parent() != pass.Pkg.Scope()) {
			v.origins[object] = value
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
			if node.Op == token.AND {
				set(node.X, nil)
			}
		}
	}
	for _, object := range changed {
		delete(v.origins, object)
	}
	return v
}

// origin returns the expression that the value of expr comes from, or nil.
func (c checker) origin(expr ast.Expr) ast.Expr {
	for {
		name, ok := ast.Unparen(expr).(*ast.Ident)
		if !ok {
			return ast.Unparen(expr)
		}
		expr = c.origins[c.TypesInfo.Uses[name]]
	}
}

// producer names the function that the value of expr comes from, as callee does.
func (c checker) producer(expr ast.Expr) string { return c.callee(c.origin(expr)) }
