package urlvet

import (
	"go/ast"
	"go/token"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/ast/inspector"

	"stdurl.example/url"
)

// checkOriginComparison finds u.Origin() == v.Origin().
func (c checker) checkOriginComparison(comparison *ast.BinaryExpr, cursor inspector.Cursor) {
	x, y := comparison.X, comparison.Y
	if comparison.Op != token.EQL && comparison.Op != token.NEQ || !c.areUncheckedOrigins(x, y, cursor) {
		return
	}
	var fixes []analysis.SuggestedFix
	if c.callee(x) == "URL.Origin" && c.callee(y) == "URL.Origin" && libraryType(c.TypesInfo.TypeOf(receiver(y))) == "URL" {
		fixes = fix("Use SameOrigin", between(comparison.Pos(), receiver(x).Pos(), negation(comparison)),
			between(methodName(x).Pos(), receiver(y).Pos(), "SameOrigin("), between(receiver(y).End(), comparison.End(), ")"))
	}
	c.report(comparison, fixes, zeroOriginsAreEqual)
}

// checkOriginsEqual finds u.Origin().Equal(v.Origin()).
func (c checker) checkOriginsEqual(call *ast.CallExpr, cursor inspector.Cursor) {
	if c.callee(call) == "URL.Equal" && c.areUncheckedOrigins(receiver(call), call.Args[0], cursor) {
		c.report(call, nil, zeroOriginsAreEqual)
	}
}

const zeroOriginsAreEqual = `two URLs with no origin, such as "/a" and "javascript:f()", are equal here; use SameOrigin`

// areUncheckedOrigins reports whether both may be the zero origin, and the function
// calls IsZero on no origin.
func (c checker) areUncheckedOrigins(x, y ast.Expr, cursor inspector.Cursor) bool {
	return c.mayBeZeroOrigin(x) && c.mayBeZeroOrigin(y) && !enclosingFunctionHas(cursor, func(inner inspector.Cursor) bool {
		call, ok := inner.Node().(*ast.CallExpr)
		return ok && c.callee(call) == "URL.IsZero" && c.definingCallee(receiver(call)) == "URL.Origin"
	})
}

// mayBeZeroOrigin reports whether expr is the origin, or its text, of a URL that is not
// known to have a scheme and a host.
func (c checker) mayBeZeroOrigin(expr ast.Expr) bool {
	if c.definingCallee(expr) == "URL.String" {
		expr = receiver(c.definition(expr))
	}
	if c.definingCallee(expr) != "URL.Origin" {
		return false
	}
	of := receiver(c.definition(expr))
	if c.definingCallee(of) == "MustParse" {
		text, _ := c.constantText(c.definition(of).(*ast.CallExpr).Args[0])
		u, _ := url.Parse(text)
		return u.Origin().IsZero()
	}
	return c.definingCallee(of) != "Link" && c.definingCallee(of) != "ParseAddress"
}
