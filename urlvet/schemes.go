package urlvet

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/analysis"
)

// normalizers give a URL whose scheme is in lower case.
var normalizers = []string{"URL.Normalize", "URL.Origin", "ParseAddress", mirrorPath + ".Normalize", mirrorPath + ".ParseSeed"}

// isSchemeAsWritten reports whether expr is u.Scheme() of a URL that may have it in upper case.
func (c checker) isSchemeAsWritten(expr ast.Expr) bool {
	return c.definingCallee(expr) == "URL.Scheme" && !c.isNormalized(receiver(c.definition(expr)))
}

// isNormalized goes by what a variable was last set to, so it is also true after u = u.Normalize().
func (c checker) isNormalized(u ast.Expr) bool {
	latest := c.definition(u)
	for _, source := range c.sources(u) {
		if source.End() < u.Pos() {
			latest = source
		}
	}
	return slices.Contains(normalizers, c.definingCallee(latest))
}

func (c checker) isSchemeName(expr ast.Expr) bool {
	name, _ := c.constantText(expr)
	return name != ""
}

const schemeKeepsCase = `Scheme keeps its case, so this misses a URL such as "HTTPS://h"`

// checkSchemeComparison finds u.Scheme() == "https".
func (c checker) checkSchemeComparison(comparison *ast.BinaryExpr) {
	call, name := comparison.X, comparison.Y
	if c.isSchemeName(call) {
		call, name = name, call
	}
	if comparison.Op != token.EQL && comparison.Op != token.NEQ || !c.isSchemeAsWritten(call) || !c.isSchemeName(name) {
		return
	}
	var fixes []analysis.SuggestedFix
	if c.callee(call) != "" {
		fixes = fix("Use SchemeIs", between(comparison.Pos(), receiver(call).Pos(), negation(comparison)),
			between(methodName(call).Pos(), comparison.End(), "SchemeIs("+c.sourceText(name)+")"))
	}
	c.report(comparison, fixes, "%s; use SchemeIs", schemeKeepsCase)
}

// negation returns the "!" that a call needs when it replaces a comparison by !=.
func negation(comparison *ast.BinaryExpr) string {
	if comparison.Op == token.NEQ {
		return "!"
	}
	return ""
}

// checkSchemeKey finds ports[u.Scheme()].
func (c checker) checkSchemeKey(index *ast.IndexExpr) {
	if t := c.TypesInfo.TypeOf(index.X); t != nil {
		if _, isMap := t.Underlying().(*types.Map); isMap {
			c.checkSchemeLookup(index.Index)
		}
	}
}

// checkSchemeList finds slices.Contains(allowed, u.Scheme()).
func (c checker) checkSchemeList(call *ast.CallExpr) {
	if name := c.callee(call); (name == "slices.Contains" || name == "slices.Index") && len(call.Args) == 2 {
		c.checkSchemeLookup(call.Args[1])
	}
}

func (c checker) checkSchemeLookup(key ast.Expr) {
	if !c.isSchemeAsWritten(key) {
		return
	}
	var fixes []analysis.SuggestedFix
	if c.callee(key) != "" {
		fixes = fix("Look up the normal form", insert(methodName(key).Pos(), "Normalize()."))
	}
	c.report(key, fixes, "%s; look it up in lower case", schemeKeepsCase)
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
