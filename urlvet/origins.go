package urlvet

import (
	"go/ast"
	"go/token"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/ast/inspector"

	"stdurl.example/url"
)

func (c checker) checkOriginComparison(comparison *ast.BinaryExpr, cursor inspector.Cursor) {
	x, y := comparison.X, comparison.Y
	if comparison.Op != token.EQL && comparison.Op != token.NEQ || !c.areUncheckedOrigins(x, y, cursor) {
		return
	}
	var fixes []analysis.SuggestedFix
	if c.callee(x) == "URL.Origin" && c.callee(y) == "URL.Origin" && libraryType(c.TypesInfo.TypeOf(receiver(y))) == "URL" {
		fixes = fix("Use SameOrigin", between(comparison.Pos(), receiver(x).Pos(), negation(comparison)),
			between(selected(x).Pos(), receiver(y).Pos(), "SameOrigin("), between(receiver(y).End(), comparison.End(), ")"))
	}
	c.report(comparison, fixes, zeroOriginsAreEqual)
}

func (c checker) checkOriginsEqual(call *ast.CallExpr, cursor inspector.Cursor) {
	if c.callee(call) == "URL.Equal" && c.areUncheckedOrigins(receiver(call), call.Args[0], cursor) {
		c.report(call, nil, zeroOriginsAreEqual)
	}
}

const zeroOriginsAreEqual = `two URLs with no origin, such as "/a" and "javascript:f()", are equal here; use SameOrigin`

func (c checker) areUncheckedOrigins(x, y ast.Expr, cursor inspector.Cursor) bool {
	return c.mayBeZeroOrigin(x) && c.mayBeZeroOrigin(y) && !enclosing(cursor, func(inner inspector.Cursor) bool {
		call, ok := inner.Node().(*ast.CallExpr)
		return ok && c.callee(call) == "URL.IsZero" && c.producer(receiver(call)) == "URL.Origin"
	})
}

func (c checker) mayBeZeroOrigin(expr ast.Expr) bool {
	if c.producer(expr) == "URL.String" {
		expr = receiver(c.origin(expr))
	}
	if c.producer(expr) != "URL.Origin" {
		return false
	}
	of := receiver(c.origin(expr))
	if c.producer(of) == "MustParse" {
		text, _ := c.constantText(c.origin(of).(*ast.CallExpr).Args[0])
		u, _ := url.Parse(text)
		return u.Origin().IsZero()
	}
	return c.producer(of) != "Link"
}
