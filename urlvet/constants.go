package urlvet

import (
	"errors"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/ast/inspector"

	"stdurl.example/url"
	"stdurl.example/url/linkheader"
	"stdurl.example/url/mirror"
	"stdurl.example/url/uritemplate"
)

// constantChecks has the library's check for each constant text, by the function, the
// type or the field that takes it.
var constantChecks = map[string]func(string) error{
	"Scheme":       checkScheme,
	"CheckScheme":  checkScheme,
	"Host":         checkHost,
	"CheckHost":    checkHost,
	"MustParse":    func(s string) error { _, err := url.Parse(s); return err },
	"URL.JoinRaw":  func(s string) error { return url.LinkPath().JoinRaw(s).Err() },
	"URL.JoinText": func(s string) error { return url.LinkPath().JoinText(s).Err() },

	"URL.InDomain": checkNoWildcard,

	linkHeaderPath + ".Links.Find":  checkRelationType,
	linkHeaderPath + ".Link.Rel":    checkRelationType,
	linkifyPath + ".Finder.Schemes": checkSchemeToFind,
	templatePath + ".Parse":         checkTemplate,
	templatePath + ".MustParse":     checkTemplate,
}

func checkTemplate(s string) error { _, err := uritemplate.Parse(s); return err }
func checkScheme(s string) error   { _, err := url.CheckScheme(s); return err }
func checkHost(s string) error     { _, err := url.CheckHost(s); return err }

// checkNoWildcard is needed because "*" is a character like any other in a host.
func checkNoWildcard(domain string) error {
	if strings.Contains(domain, "*") {
		return errors.New(`"*" is no wildcard; a domain takes in all that lies below it`)
	}
	return nil
}

func checkRelationType(s string) error {
	if _, err := (linkheader.Links{{Rel: s}}).Encode(); err != nil && s != "" {
		return errors.New("it has to be one relation type, a name or a URI in ASCII")
	}
	return nil
}

func checkSchemeToFind(s string) error {
	if s == "*" {
		return nil
	}
	return checkScheme(s)
}

// needsSchemeOrHost are the functions for which an empty Scheme or Host is a mistake.
var needsSchemeOrHost = []string{"Link", "URL.WithScheme", "URL.WithHost", "URL.InDomain", "ParseAddress"}

// checkTypedConstant checks a constant at the place where it becomes a Scheme
// or a Host.
func (c checker) checkTypedConstant(expr ast.Expr, cursor inspector.Cursor) {
	typeName := libraryType(c.TypesInfo.Types[expr].Type)
	text, isConstant := c.constantText(expr)
	if !isConstant || constantChecks[typeName] == nil || c.handled[expr] || c.isCheckedElsewhere(expr) {
		return
	}
	parent := cursor.Parent()
	for isParenthesized(parent.Node()) {
		parent = parent.Parent()
	}
	call, isArgument := parent.Node().(*ast.CallExpr)
	if isOperand(parent.Node()) || text == "" && (!isArgument || !slices.Contains(needsSchemeOrHost, c.callee(call))) {
		return // "" is also the zero value, as in `return "", err`, so only some calls cannot take it.
	}
	if err := constantChecks[typeName](text); err != nil {
		c.report(expr, nil, "bad %s: %v", strings.ToLower(typeName), err)
	}
}

func isParenthesized(node ast.Node) bool {
	_, ok := node.(*ast.ParenExpr)
	return ok
}

// isCheckedElsewhere reports whether expr only names or wraps another typed constant, so that
// a bad one is reported once, where it is written. Whether "" is bad depends on each use.
func (c checker) isCheckedElsewhere(expr ast.Expr) bool {
	text, _ := c.constantText(expr)
	switch expr := expr.(type) {
	case *ast.ParenExpr:
		return true
	case *ast.CallExpr:
		return text != "" && c.TypesInfo.Types[expr.Args[0]].Type == c.TypesInfo.Types[expr].Type
	case *ast.Ident:
		return text != "" && libraryType(c.TypesInfo.Uses[expr].Type()) != ""
	}
	return false
}

// isOperand reports whether a constant under parent is only compared, or is
// only a piece of a longer text.
func isOperand(parent ast.Node) bool {
	switch parent := parent.(type) {
	case *ast.BinaryExpr, *ast.CaseClause:
		return true
	case *ast.AssignStmt:
		return parent.Tok == token.ADD_ASSIGN
	}
	return false
}

// checkConstantArgument finds url.MustParse("/a b") and its like.
func (c checker) checkConstantArgument(call *ast.CallExpr) {
	name := c.callee(call)
	if len(call.Args) != 1 || c.TypesInfo.Types[call.Args[0]].Value == nil {
		return
	}
	var err error
	if text, isText := c.constantText(call.Args[0]); isText && constantChecks[name] != nil {
		err = constantChecks[name](text)
	} else if name == "CheckPort" {
		n, _ := constant.Int64Val(constant.ToInt(c.TypesInfo.Types[call.Args[0]].Value))
		_, err = url.CheckPort(int(max(min(n, 1<<30), -1))) // int may be narrower here than in the program
	}
	if err != nil {
		c.report(call.Args[0], nil, "bad argument to %s: %v", lastName(name), err)
	}
}

// checkConstantFields finds linkheader.Link{Rel: "next last"} and its like.
func (c checker) checkConstantFields(literal *ast.CompositeLit) {
	for field, value := range c.fieldsOf(literal) {
		for _, expr := range elementsOrWhole(value) {
			if text, isConstant := c.constantText(expr); isConstant && constantChecks[field] != nil {
				if err := constantChecks[field](text); err != nil {
					c.report(expr, nil, "bad %s: %v", lastName(field), err)
				}
			}
		}
	}
}

// checkExtension finds mirror.AssetPath(u, "css", reserved), which ignores the "css".
func (c checker) checkExtension(call *ast.CallExpr) {
	if c.callee(call) != mirrorPath+".AssetPath" || len(call.Args) != 3 {
		return
	}
	ext, _ := c.constantText(call.Args[1])
	// The file of a URL with no path has no extension of its own.
	if u := url.MustParse("https://h"); ext != "" && mirror.AssetPath(u, ext, "") == mirror.AssetPath(u, "", "") {
		c.report(call.Args[1], nil, `AssetPath ignores this; an extension is a dot and 1 to 16 letters or digits, such as ".css"`)
	}
}

// lastName returns the "Join" of "URL.Join".
func lastName(name string) string { return name[strings.LastIndexByte(name, '.')+1:] }

// checkRawPart checks the constant text of WithRaw.
func (c checker) checkRawPart(call *ast.CallExpr) {
	part, ok := c.partOfWithRaw(call)
	if !ok {
		return
	}
	if text, isConstant := c.constantText(call.Args[1]); isConstant {
		if err := url.MustParse("s:").WithRaw(part, text).Err(); err != nil {
			c.report(call.Args[1], nil, "bad argument to WithRaw: %v", err)
		}
	}
}

// partOfWithRaw returns the part that a call of WithRaw names, if that is a constant.
func (c checker) partOfWithRaw(call *ast.CallExpr) (_ url.Part, ok bool) {
	if c.callee(call) != "URL.WithRaw" || c.TypesInfo.Types[call.Args[0]].Value == nil {
		return url.PartNone, false
	}
	n, _ := constant.Int64Val(constant.ToInt(c.TypesInfo.Types[call.Args[0]].Value))
	return url.Part(n), true
}

// checkSwap finds Link("example.com", "https", ...), where both pass their checks.
func (c checker) checkSwap(call *ast.CallExpr) {
	if c.callee(call) != "Link" || len(call.Args) != 3 {
		return
	}
	first, second := call.Args[0], call.Args[1]
	scheme, _ := c.constantText(first)
	host, _ := c.constantText(second)
	looksLikeHost := checkHost(scheme) == nil && (strings.ContainsAny(scheme, ".:") || scheme == "localhost")
	if looksLikeHost && slices.Contains(usualSchemes, strings.ToLower(host)) {
		c.handled[first], c.handled[second] = true, true
		c.report(first, fix("Swap them", replace(first, c.sourceText(second)), replace(second, c.sourceText(first))),
			"the scheme and the host look swapped: Link takes the scheme first")
	}
}

var usualSchemes = []string{
	"http", "https", "ws", "wss", "ftp", "sftp", "ssh", "git", "file", "ldap", "postgres", "postgresql", "mysql", "redis", "amqp",
}

// checkConversion finds url.Host(s), where url.CheckHost(s) is meant.
func (c checker) checkConversion(call *ast.CallExpr, cursor inspector.Cursor) {
	target := c.TypesInfo.Types[call.Fun]
	typeName := libraryType(target.Type)
	if !target.IsType() || constantChecks[typeName] == nil {
		return
	}
	if argument := c.TypesInfo.Types[call.Args[0]]; argument.Value == nil && libraryType(argument.Type) != typeName && !c.needsNoCheck(call.Args[0], typeName, cursor) {
		c.report(call, nil, "the conversion to %[1]s skips the check; call Check%[1]s and handle its error", typeName)
	}
}

// needsNoCheck reports whether text is sure to be a Scheme or a Host: the function has checked
// it, or it only ever holds that part of a URL or a sound constant.
func (c checker) needsNoCheck(text ast.Expr, typeName string, cursor inspector.Cursor) bool {
	isChecked := enclosingFunctionHas(cursor, func(inner inspector.Cursor) bool {
		call, ok := inner.Node().(*ast.CallExpr)
		return ok && c.callee(call) == "Check"+typeName && types.ExprString(call.Args[0]) == types.ExprString(text)
	})
	return isChecked || !c.isParameter(text) && len(c.sources(text)) > 0 && !slices.ContainsFunc(c.sources(text), func(source ast.Expr) bool {
		value, _ := c.constantText(source) // Both checks refuse "".
		return c.callee(source) != "URL."+typeName && constantChecks[typeName](value) != nil
	})
}
