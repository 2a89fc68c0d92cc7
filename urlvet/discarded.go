package urlvet

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
)

// checkDiscarded finds a method that is called as if it changed its receiver.
func (c checker) checkDiscarded(statement *ast.ExprStmt) {
	owner, method, _ := strings.Cut(c.callee(statement.X), ".")
	result := c.TypesInfo.TypeOf(statement.X)
	if tuple, isTuple := result.(*types.Tuple); isTuple && tuple.Len() > 0 {
		result = tuple.At(0).Type()
	}
	if method == "" || libraryType(result) != owner {
		return
	}
	var fixes []analysis.SuggestedFix
	if variable := c.editedVariable(statement.X, owner); variable != nil && c.isLocalAndUsedLater(variable, statement.End()) {
		fixes = fix("Assign the result", insert(statement.Pos(), variable.Name+" = "))
	}
	c.report(statement, fixes, "the result of %s is not used; a %s never changes, so assign the new one", method, strings.Replace(owner, "Params", "list", 1))
}

// editedVariable returns the variable that a chain of edits starts from, if any.
func (c checker) editedVariable(expr ast.Expr, owner string) *ast.Ident {
	for slices.ContainsFunc([]string{".Add", ".With", ".Join", ".Normalize"}, func(edit string) bool {
		return strings.HasPrefix(c.callee(expr), owner+edit)
	}) {
		expr = receiver(expr)
	}
	if variable, ok := expr.(*ast.Ident); ok && libraryType(c.TypesInfo.TypeOf(variable)) == owner {
		return variable
	}
	return nil
}
