package urlvet

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/tools/go/ast/inspector"

	"stdurl.example/url"
)

// These rules find a value that is glued into encoded text, where a "/", "&" or "%" in
// it changes the URL. Most strings could be encoded already for all that their type says,
// so the rules report only a value that shows no sign of it.

// A rawText is an expression that the library will take as encoded text.
type rawText struct {
	expr ast.Expr
	part url.Part // PartNone for a whole URL
}

// delimiters has, for each part that can hold a value, what stands around it in a URL.
var delimiters = map[url.Part]struct{ before, after string }{
	url.PartNone: {}, url.PartUserinfo: {"//", "@"}, url.PartPath: {"//h/", ""}, url.PartQuery: {"?", ""}, url.PartFragment: {"#", ""},
}

// rawParts has the functions whose first argument, and the fields whose value, is one encoded part.
var rawParts = map[string]url.Part{
	"URL.JoinRaw": url.PartPath, "ParseQuery": url.PartQuery, "ParseQuerySep": url.PartQuery,

	"Components.Userinfo": url.PartUserinfo, "Components.Path": url.PartPath,
	"Components.Query": url.PartQuery, "Components.Fragment": url.PartFragment,
}

// checkRawArgument finds u.JoinRaw("users/" + name) and url.Parse(u.String() + "/" + name).
func (c checker) checkRawArgument(call *ast.CallExpr) {
	name := c.callee(call)
	if part, ok := rawParts[name]; ok {
		c.checkRawText(rawText{call.Args[0], part})
	} else if part, ok := c.partOfWithRaw(call); ok {
		c.checkRawText(rawText{call.Args[1], part})
	} else if i, ok := parsers[name]; ok && i < len(call.Args) && c.involvesLibrary(call, call.Args[i]) {
		c.checkRawText(rawText{call.Args[i], url.PartNone})
	}
}

// involvesLibrary reports whether the parser that gets a text is the library's, or the text
// begins with one of its URLs. Code that does without the library is none of urlvet's business.
func (c checker) involvesLibrary(parser *ast.CallExpr, text ast.Expr) bool {
	pieces := c.piecesOf(text)
	return !strings.Contains(c.callee(parser), "/") || len(pieces) > 0 && c.definingCallee(pieces[0].value) == "URL.String"
}

// checkRawFields finds url.Components{Path: "/users/" + name}.
func (c checker) checkRawFields(literal *ast.CompositeLit) {
	for field, expr := range c.fieldsOf(literal) {
		if part, ok := rawParts[field]; ok {
			c.checkRawText(rawText{expr, part})
		}
	}
}

func (c checker) checkRawText(raw rawText) {
	around, canHoldValues := delimiters[raw.part]
	if !canHoldValues {
		return
	}
	pieces := c.piecesOf(raw.expr)
	for i, p := range pieces {
		if !p.isValue() {
			continue
		}
		if raw.part == url.PartPath && c.isField(c.withoutTrim(p.value), "net/url", "Path") {
			c.report(raw.expr, nil, `net/url's Path is decoded, so a "%%" or a space in it is misread here; use its EscapedPath`)
			return
		}
		before, after := around.before+outline(pieces[:i]), outline(pieces[i+1:])+around.after
		part := partBetween(before, after)
		if standsAsValue(pieces, i, part) && c.isUnencoded(p.value, part, map[types.Object]bool{}) {
			c.report(raw.expr, nil, "nothing encodes %s, so its text can change the URL; %s", types.ExprString(p.value), safeWays[part])
			return
		}
	}
}

// withoutTrim returns the s of strings.TrimPrefix(s, "/api") and its like, and any other
// expression as it is.
func (c checker) withoutTrim(expr ast.Expr) ast.Expr {
	if strings.HasPrefix(c.definingCallee(expr), "strings.Trim") {
		return c.definition(expr).(*ast.CallExpr).Args[0]
	}
	return expr
}

var safeWays = map[url.Part]string{
	url.PartUserinfo: "pass it to WithCredentials",
	url.PartPath:     "pass it to Join",
	url.PartQuery:    "pass it to P, or call EncodeQueryPart",
	url.PartFragment: "use WithFragment, or call EncodeQueryPart",
}

// partBetween returns the part of a URL that lies between two texts. It is PartNone
// where no value is expected: in the scheme, the host, the port, and a path such as mailto's.
func partBetween(before, after string) url.Part {
	head, path, hasSlash := strings.Cut(before, "/")
	authority, hasAuthority := strings.CutPrefix(path, "/")
	restOfAuthority, _, _ := strings.Cut(after, "/")
	switch {
	case strings.Contains(before, "#"):
		return url.PartFragment
	case strings.Contains(before, "?"):
		return url.PartQuery
	case !hasSlash || strings.Contains(strings.TrimSuffix(head, ":"), ":"):
		return url.PartNone
	case !hasAuthority || strings.Contains(authority, "/"):
		return url.PartPath
	case strings.Contains(restOfAuthority, "@"):
		return url.PartUserinfo
	}
	return url.PartNone
}

// standsAsValue reports whether the text around pieces[i] shows it to be a single value. In
// "?" + s and in JoinRaw(s + "/") it may as well be a whole query or path, encoded already.
func standsAsValue(pieces []piece, i int, part url.Part) bool {
	var before, after string
	if i > 0 {
		before = pieces[i-1].text
	}
	if i+1 < len(pieces) {
		after = pieces[i+1].text
	}
	switch part {
	case url.PartUserinfo:
		return strings.HasSuffix(before, ":") || strings.HasPrefix(after, ":")
	case url.PartPath:
		isDirectory := after != "" && unicode.IsLetter(rune(after[0])) // as in dir + "index.html"
		return (before != "" || i == 0) && !isDirectory && strings.Trim(outline(pieces), "/") != "x"
	case url.PartQuery, url.PartFragment:
		return strings.HasSuffix(before, "=") || strings.HasPrefix(after, "=")
	}
	return false
}

// decoders return text as a user or a client gave it.
var decoders = []string{
	"URL.Param", "URL.Segments", "Params.Get", "Params.GetAll", "Authority.Credentials", "PercentDecode", "FormDecode",
	"net/http.Request.FormValue", "net/http.Request.PostFormValue", "net/http.Request.PathValue",
	"net/url.Values.Get", "net/url.PathUnescape", "net/url.QueryUnescape",
}

// These words in a name say that its text is encoded, or is a stretch of a path.
var (
	encodedWords = []string{"raw", "enc", "encoded", "esc", "escaped", "safe", "hex"}
	pathWords    = []string{"p", "path", "subpath", "rel", "prefix", "suffix", "rest", "base", "root", "route", "endpoint", "url", "uri"}
)

// isUnencoded reports whether expr is a plain string that comes from a caller, a field or
// a decoder. The result of any other function may be encoded, and a type such as an
// enumeration may need no encoding. seen ends the search in code such as a, b = b, a.
func (c checker) isUnencoded(expr ast.Expr, part url.Part, seen map[types.Object]bool) bool {
	expr = ast.Unparen(expr)
	if isNamedWith(expr, encodedWords...) || part == url.PartPath && isNamedWith(expr, pathWords...) {
		return false
	}
	switch expr := expr.(type) {
	case *ast.CallExpr:
		return slices.Contains(decoders, c.callee(expr))
	case *ast.SelectorExpr:
		return c.TypesInfo.Selections[expr] != nil && holdsStrings(c.TypesInfo.TypeOf(expr))
	case *ast.IndexExpr:
		return c.isUnencoded(expr.X, part, seen)
	case *ast.Ident:
		variable, ok := c.TypesInfo.Uses[expr].(*types.Var)
		if !ok || seen[variable] || variable.Kind() == types.PackageVar || !holdsStrings(variable.Type()) ||
			slices.ContainsFunc(c.uses[variable], c.isValidation) {
			return false
		}
		seen[variable] = true
		sources := c.assignments[variable]
		return (len(sources) > 0 || variable.Kind() == types.ParamVar) &&
			!slices.ContainsFunc(sources, func(source ast.Expr) bool { return !c.isUnencoded(source, part, seen) })
	}
	return false
}

// holdsStrings reports whether t is string, or a slice of them.
func holdsStrings(t types.Type) bool {
	if list, ok := t.(*types.Slice); ok {
		t = list.Elem()
	}
	return isString(t)
}

// isValidation reports whether a use of a variable limits what it can hold.
func (c checker) isValidation(use inspector.Cursor) bool {
	switch parent := use.Parent().Node().(type) {
	case *ast.SwitchStmt:
		return true
	case *ast.CallExpr:
		name := c.callee(parent)
		return strings.HasPrefix(name, "regexp.") || name == "slices.Contains" || name == "strconv.Atoi" || strings.HasPrefix(name, "strconv.Parse")
	}
	return false
}
