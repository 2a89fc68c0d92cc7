package urlvet

import (
	"go/ast"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/ast/inspector"

	"stdurl.example/url"
)

// These rules find a URL that is tested against an allow-list as if it were any text.

// checkAllowList looks at the calls of strings.HasSuffix, Contains and HasPrefix.
func (c checker) checkAllowList(call *ast.CallExpr, cursor inspector.Cursor) {
	if len(call.Args) != 2 {
		return
	}
	switch c.callee(call) {
	case "strings.HasSuffix", "strings.Contains":
		c.checkDomainTest(call, cursor)
	case "strings.HasPrefix":
		c.checkPrefixTest(call)
	}
}

// checkDomainTest finds strings.HasSuffix(u.Host(), "example.com").
func (c checker) checkDomainTest(call *ast.CallExpr, cursor inspector.Cursor) {
	host, domain := c.withoutToLower(call.Args[0]), c.withoutToLower(call.Args[1])
	if !c.isHost(host) || !c.isDomain(domain) || comparesWithDot(cursor) {
		return
	}
	var fixes []analysis.SuggestedFix
	// What Contains looks for need not end the host, as with "s3.amazonaws", so it gets no fix.
	if c.callee(call) == "strings.HasSuffix" && c.callee(host) == "URL.Host" && isLiteral(domain) && contains(call, host) && contains(call, domain) {
		fixes = fix("Use InDomain", between(call.Pos(), receiver(host).Pos(), ""),
			between(methodName(host).Pos(), domain.Pos(), "InDomain("), between(domain.End(), call.End(), ")"))
	}
	c.report(call, fixes, `this takes a host such as "notexample.com" for one in "example.com"; use InDomain`)
}

// withoutToLower returns the s of strings.ToLower(s), and any other expression as it is.
func (c checker) withoutToLower(expr ast.Expr) ast.Expr {
	if c.definingCallee(expr) == "strings.ToLower" {
		return c.definition(expr).(*ast.CallExpr).Args[0]
	}
	return expr
}

// isDomain reports whether expr is a whole domain, and not an ending such as ".example.com".
func (c checker) isDomain(expr ast.Expr) bool {
	if texts := c.possibleTexts(expr); texts != nil {
		return slices.ContainsFunc(texts, func(text string) bool {
			return strings.Contains(text, ".") && strings.Trim(text, ".-") == text && checkHost(text) == nil
		})
	}
	isNamed := func(words ...string) bool { // A variable that ranges over a list also goes by the list's name.
		return isNamedWith(expr, words...) || slices.ContainsFunc(c.sources(expr), func(source ast.Expr) bool { return isNamedWith(source, words...) })
	}
	return c.isHost(expr) || isNamed("domain", "host", "allow", "allowed", "allowlist", "trusted") &&
		!isNamed("dot", "dotted", "suffix", "suffixes") && len(c.piecesOf(expr)) == 1
}

// possibleTexts returns the constants that expr can be: its own value, or those of the
// literal list that it ranges over. It is nil if none is known.
func (c checker) possibleTexts(expr ast.Expr) (texts []string) {
	for _, source := range append(slices.Clip(c.stringsIn(c.definition(expr))), expr, c.definition(expr)) {
		if text, isConstant := c.constantText(source); isConstant {
			texts = append(texts, text)
		}
	}
	return texts
}

// comparesWithDot reports whether a function around cursor has a test such as
// host[i] == '.', with which it finds the start of a label by itself.
func comparesWithDot(cursor inspector.Cursor) bool {
	return enclosingFunctionHas(cursor, func(inner inspector.Cursor) bool {
		literal, ok := inner.Node().(*ast.BasicLit)
		return ok && literal.Value == `'.'`
	})
}

// checkPrefixTest finds strings.HasPrefix(u.String(), "https://example.com").
func (c checker) checkPrefixTest(call *ast.CallExpr) {
	text, prefix := c.withoutToLower(call.Args[0]), c.withoutToLower(call.Args[1])
	if c.definingCallee(text) == "URL.String" && c.mayEndInsideAName(prefix) {
		c.report(call, nil, `the prefix's last name can go on, as in "https://example.com.evil.test" or "/docs2"; use Contains`)
	}
}

// mayEndInsideAName reports whether a prefix could stop in the middle of a name. That is
// so for a constant that endsInsideAName accepts, and for the text of any URL that is not
// constant.
func (c checker) mayEndInsideAName(prefix ast.Expr) bool {
	if c.definingCallee(prefix) == "URL.String" {
		base := receiver(c.definition(prefix))
		if c.definingCallee(base) != "MustParse" {
			return true
		}
		prefix = c.definition(base).(*ast.CallExpr).Args[0]
	}
	return slices.ContainsFunc(c.possibleTexts(prefix), endsInsideAName)
}

// endsInsideAName reports whether prefix is a URL that ends in a host, a port or a segment,
// with nothing to show that it is complete. A prefix such as "https://www." is meant to go on.
func endsInsideAName(prefix string) bool {
	u, err := url.Parse(prefix)
	return err == nil && u.Host() != "" && !u.HasQuery() && !u.HasFragment() && strings.TrimRight(prefix, "/.-_") == prefix
}
