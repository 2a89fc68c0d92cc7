package urlvet

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/ast/inspector"

	"stdurl.example/url"
)

// These rules look at where a URL's text goes: to a redirect, or to a parser.

// checkRedirect finds a link that may be dead. A client that requests one fails at
// once, but a server that redirects to one never hears of it.
func (c checker) checkRedirect(call *ast.CallExpr) {
	target := c.redirectTarget(call)
	if c.definingCallee(target) == "URL.String" && c.mayBeDead(receiver(c.definition(target)), map[types.Object]bool{}) {
		c.report(target, nil, "a variable segment can make this the dead link; look at its Err before redirecting")
	}
}

// redirectTarget returns the argument that a call sends as a Location header, or nil.
func (c checker) redirectTarget(call *ast.CallExpr) ast.Expr {
	switch name := c.callee(call); {
	case name == "net/http.Redirect" && len(call.Args) == 4:
		return call.Args[2]
	case name == "net/http.Header.Set":
		if key, _ := c.constantText(call.Args[0]); strings.EqualFold(key, "Location") {
			return call.Args[1]
		}
	}
	return nil
}

// mayBeDead reports whether link was built with a segment that could be refused, and
// nothing has looked at it since. seen ends the search in code such as u = u.Join(s).
func (c checker) mayBeDead(link ast.Expr, seen map[types.Object]bool) bool {
	switch link := ast.Unparen(link).(type) {
	case *ast.Ident:
		variable := c.TypesInfo.Uses[link]
		if seen[variable] || slices.ContainsFunc(c.uses[variable], c.couldNoticeDeadLink) {
			return false
		}
		seen[variable] = true
		return slices.ContainsFunc(c.assignments[variable], func(source ast.Expr) bool { return c.mayBeDead(source, seen) })
	case *ast.CallExpr:
		if libraryType(c.TypesInfo.TypeOf(link)) != "URL" {
			return false // The call also returns an error, which reports the dead link.
		}
		name := c.callee(link)
		return slices.ContainsFunc(c.segmentsOf(link), c.mayBeRefused) || strings.HasPrefix(name, "URL.") && c.mayBeDead(receiver(link), seen)
	}
	return false
}

// segmentsOf returns the expressions that a call puts in a path.
func (c checker) segmentsOf(call *ast.CallExpr) []ast.Expr {
	switch name := c.callee(call); {
	case name == "Link" && len(call.Args) == 3:
		if parts, ok := c.definition(call.Args[2]).(*ast.CompositeLit); ok {
			return elementsOrWhole(c.fieldsOf(parts)["Parts.Path"])
		}
	case valueParts[name] == url.PartPath && call.Ellipsis.IsValid():
		return elementsOrWhole(call.Args[0])
	case valueParts[name] == url.PartPath || name == "URL.JoinRaw":
		return call.Args
	}
	return nil
}

// elementsOrWhole returns the elements of a literal, or else the one expression for the list.
func elementsOrWhole(list ast.Expr) []ast.Expr {
	switch list := ast.Unparen(list).(type) {
	case nil:
		return nil
	case *ast.CompositeLit:
		return list.Elts
	}
	return []ast.Expr{list}
}

// mayBeRefused reports whether a segment could be one such as "..". One that is glued from
// numbers and constants cannot, and a constant has a rule of its own.
func (c checker) mayBeRefused(segment ast.Expr) bool {
	return slices.ContainsFunc(c.piecesOf(segment), func(p piece) bool { return p.isValue() && !c.isNumberOrConstant(p.value) })
}

// isNumberOrConstant is also true of the text that strconv, fmt or url.Text makes of one.
func (c checker) isNumberOrConstant(expr ast.Expr) bool {
	if basic, ok := c.TypesInfo.TypeOf(expr).Underlying().(*types.Basic); ok && basic.Info()&types.IsString == 0 {
		return true
	}
	switch name := c.definingCallee(expr); {
	case name == "Text" || name == "fmt.Sprint" || name == "fmt.Sprintf":
		return !slices.ContainsFunc(c.definition(expr).(*ast.CallExpr).Args, func(operand ast.Expr) bool { return !c.isNumberOrConstant(operand) })
	case name == "strconv.Itoa" || strings.HasPrefix(name, "strconv.Format"):
		return true
	}
	return c.TypesInfo.Types[expr].Value != nil || c.TypesInfo.Types[c.definition(expr)].Value != nil
}

// couldNoticeDeadLink reports whether a use of a variable could tell that it is dead. Setting
// it, editing it and taking its text cannot.
func (c checker) couldNoticeDeadLink(use inspector.Cursor) bool {
	switch use.Parent().Node().(type) {
	case *ast.AssignStmt:
		return false
	case *ast.SelectorExpr:
		call, ok := use.Parent().Parent().Node().(*ast.CallExpr)
		return !ok || c.callee(call) != "URL.String" && libraryType(c.TypesInfo.TypeOf(call)) != "URL"
	case *ast.CallExpr:
		name := c.callee(use.Parent().Node().(*ast.CallExpr))
		return !strings.HasPrefix(name, "fmt.") && !strings.HasPrefix(name, "log.") && !strings.HasPrefix(name, "log/")
	}
	return true
}

// parsers are the functions that read a URL's text, with the index of that argument.
var parsers = map[string]int{
	"Parse": 0, "MustParse": 0, "ParseLenient": 0, "ParseAddress": 0, "ParseAuthority": 0, "NewSecret": 0, "URL.ResolveString": 0,
	"net/url.Parse": 0, "net/url.ParseRequestURI": 0, "net/url.URL.Parse": 0, "database/sql.Open": 1,
	"net/http.NewRequest": 1, "net/http.NewRequestWithContext": 2,
	"net/http.Get": 0, "net/http.Head": 0, "net/http.Post": 0, "net/http.PostForm": 0,
	"net/http.Client.Get": 0, "net/http.Client.Head": 0, "net/http.Client.Post": 0, "net/http.Client.PostForm": 0,
}

// fullTextMethods has the types of which fmt hides something, with the method that does not.
var fullTextMethods = map[string]string{"URL": "String", "Authority": "String", "Secret": "Reveal"}

// withoutPassword are the functions whose URL has nothing for fmt to hide.
var withoutPassword = []string{"URL.WithoutUserinfo", "URL.Origin", "LinkPath"}

// checkPrinted finds a URL that goes through fmt on its way to a parser.
func (c checker) checkPrinted(call *ast.CallExpr) {
	i, isParser := parsers[c.callee(call)]
	if !isParser || i >= len(call.Args) || !strings.HasPrefix(c.definingCallee(call.Args[i]), "fmt.Sprint") {
		return
	}
	for _, argument := range c.definition(call.Args[i]).(*ast.CallExpr).Args {
		t := c.TypesInfo.TypeOf(argument)
		if pointer, ok := t.(*types.Pointer); ok {
			t = pointer.Elem()
		}
		method := fullTextMethods[libraryType(t)]
		if method == "" || c.handled[argument] || slices.Contains(withoutPassword, c.definingCallee(argument)) {
			continue
		}
		c.handled[argument] = true
		var fixes []analysis.SuggestedFix
		switch argument.(type) {
		case *ast.Ident, *ast.SelectorExpr, *ast.CallExpr, *ast.IndexExpr, *ast.ParenExpr:
			fixes = fix("Call "+method, insert(argument.End(), "."+method+"()"))
		}
		c.report(argument, fixes, "fmt hides the password, which whatever reads this text needs; use %s", method)
	}
}
