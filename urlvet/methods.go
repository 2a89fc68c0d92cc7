package urlvet

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
)

// checkDiscarded finds a method that is called as if it changed its receiver.
func (c checker) checkDiscarded(statement *ast.ExprStmt) {
	method, ok := strings.CutPrefix(c.callee(statement.X), "URL.")
	result := c.TypesInfo.TypeOf(statement.X)
	if tuple, isTuple := result.(*types.Tuple); isTuple && tuple.Len() > 0 {
		result = tuple.At(0).Type()
	}
	if !ok || libraryType(result) != "URL" {
		return
	}
	var fixes []analysis.SuggestedFix
	if variable := c.editedVariable(statement.X); variable != nil {
		fixes = fix("Assign the result", replace(statement, variable.Name+" = "+c.source(statement.X)))
	}
	c.report(statement, fixes, "the result of %s is not used; a URL never changes, so assign the new one", method)
}

// editedVariable returns the variable that a chain of edits starts from, if any.
func (c checker) editedVariable(expr ast.Expr) *ast.Ident {
	for {
		name := c.callee(expr)
		if !slices.ContainsFunc([]string{"URL.Add", "URL.With", "URL.Join", "URL.Normalize"}, func(edit string) bool {
			return strings.HasPrefix(name, edit)
		}) {
			break
		}
		expr = receiver(expr)
	}
	if variable, ok := expr.(*ast.Ident); ok && libraryType(c.TypesInfo.TypeOf(variable)) == "URL" {
		return variable
	}
	return nil
}

// receiver returns u, for a call that callee names as a method of u.
func receiver(call ast.Expr) ast.Expr {
	return ast.Unparen(ast.Unparen(call).(*ast.CallExpr).Fun).(*ast.SelectorExpr).X
}

// normalizers give a URL whose scheme is in lower case.
var normalizers = []string{"URL.Normalize", "URL.Origin", libraryPath + "/mirror.Normalize", libraryPath + "/mirror.ParseSeed"}

// isSchemeAsWritten reports whether expr is u.Scheme(), in any case.
func (c checker) isSchemeAsWritten(expr ast.Expr) bool {
	return c.callee(expr) == "URL.Scheme" && !slices.Contains(normalizers, c.producer(receiver(expr)))
}

func (c checker) isSchemeName(expr ast.Expr) bool {
	name, _ := c.constantText(expr)
	return name != ""
}

const schemeKeepsCase = `Scheme keeps its case, so this misses a URL such as "HTTPS://h"`

func (c checker) checkSchemeComparison(comparison *ast.BinaryExpr) {
	call, name := comparison.X, comparison.Y
	if c.isSchemeName(call) {
		call, name = name, call
	}
	if comparison.Op != token.EQL && comparison.Op != token.NEQ || !c.isSchemeAsWritten(call) || !c.isSchemeName(name) {
		return
	}
	better := c.source(receiver(call)) + ".SchemeIs(" + c.source(name) + ")"
	if comparison.Op == token.NEQ {
		better = "!" + better
	}
	c.report(comparison, fix("Use SchemeIs", replace(comparison, better)), "%s; use SchemeIs", schemeKeepsCase)
}

func (c checker) checkSchemeSwitch(statement *ast.SwitchStmt) {
	if statement.Tag == nil || !c.isSchemeAsWritten(statement.Tag) {
		return
	}
	for _, clause := range statement.Body.List {
		if slices.ContainsFunc(clause.(*ast.CaseClause).List, c.isSchemeName) {
			c.report(statement.Tag, nil, "%s; use SchemeIs, or switch on strings.ToLower of it", schemeKeepsCase)
			return
		}
	}
}
