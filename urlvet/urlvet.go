// Package urlvet is an analyzer that finds the mistakes in the use of
// stdurl.example/url that the compiler lets through. It runs the library's own
// checks on constants, so the two cannot disagree.
package urlvet

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"reflect"
	"strings"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/passes/inspect"
	"golang.org/x/tools/go/ast/inspector"
	"golang.org/x/tools/go/types/typeutil"

	"stdurl.example/url"
)

// Analyzer reports bad URL literals, and calls that cannot mean what they say.
var Analyzer = &analysis.Analyzer{
	Name: "urlvet",
	Doc: `check the use of stdurl.example/url

It reports:
  - a constant scheme, host, port, URL, raw part, template or relation type that fails its check;
  - a scheme and a host that look swapped;
  - a conversion to Scheme or Host that skips the check;
  - a constant segment that gives the dead link;
  - a "/" in a segment, also in one that is glued together;
  - a value that nothing encodes, glued into encoded text;
  - an allow-list that compares a host or a URL as text;
  - a constant variable that its template would refuse, and a template that cannot match;
  - a discarded URL, as from u.AddParams(p) alone on a line;
  - Scheme, Host or Path, used as if it meant what it does in net/url;
  - two origins compared with ==;
  - encoded text where a value is expected, which is then encoded twice;
  - a value whose String or MarshalText method would be ignored;
  - WithParams of a list that may be empty;
  - a link that may be dead, sent to http.Redirect unchecked;
  - a URL that fmt prints, without its password, for a program to read;
  - a type or a tag that package form would refuse.

The comment //urlvet:ignore silences the reports on its line.`,
	Requires: []*analysis.Analyzer{inspect.Analyzer},
	Run:      run,
}

var (
	libraryPath    = reflect.TypeFor[url.URL]().PkgPath()
	templatePath   = libraryPath + "/uritemplate"
	linkHeaderPath = libraryPath + "/linkheader"
	linkifyPath    = libraryPath + "/linkify"
	mirrorPath     = libraryPath + "/mirror"
	formPath       = libraryPath + "/form"
)

// A checker holds what the rules share for one package.
type checker struct {
	*analysis.Pass
	variables
	handled map[ast.Expr]bool // expressions that one rule has judged, and that others leave alone
}

func run(pass *analysis.Pass) (any, error) {
	if pass.Pkg.Path() == libraryPath {
		return nil, nil // The library itself has to convert text to Scheme and Host.
	}
	root := pass.ResultOf[inspect.Analyzer].(*inspector.Inspector).Root()
	c := checker{Pass: pass, variables: findVariables(pass, root), handled: map[ast.Expr]bool{}}
	for cursor := range root.Preorder() {
		if expr, ok := cursor.Node().(ast.Expr); ok {
			c.checkTypedConstant(expr, cursor)
		}
		switch node := cursor.Node().(type) {
		case *ast.CallExpr:
			c.checkSwap(node)
			c.checkConstantArgument(node)
			c.checkConversion(node, cursor)
			c.checkExtension(node)
			c.checkRawPart(node)
			c.checkRawArgument(node)
			c.checkExpansion(node)
			c.checkMatch(node)
			c.checkValues(c.valuesOfCall(node))
			c.checkIgnoredMethod(node)
			c.checkEmptyList(node, cursor)
			c.checkHostEqualFold(node)
			c.checkAllowList(node, cursor)
			c.checkAddress(node)
			c.checkFilePath(node)
			c.checkSchemeList(node)
			c.checkOriginsEqual(node, cursor)
			c.checkRedirect(node)
			c.checkPrinted(node)
			c.checkForm(node)
		case *ast.CompositeLit:
			c.checkValues(c.valuesOfLiteral(node, cursor))
			c.checkConstantFields(node)
			c.checkRawFields(node)
		case *ast.ExprStmt:
			c.checkDiscarded(node)
		case *ast.BinaryExpr:
			c.checkSchemeComparison(node)
			c.checkHostComparison(node)
			c.checkOriginComparison(node, cursor)
		case *ast.IndexExpr:
			c.checkSchemeKey(node)
		case *ast.SwitchStmt:
			c.checkSchemeSwitch(node)
			c.checkHostSwitch(node)
		}
	}
	return nil, nil
}

// callee names the function that expr calls: "Link" or "URL.Join" for the
// library's, and with the package's path in front for any other, as in "net/http.Get".
// It is "" if expr is no call, or calls a value or an interface's method.
func (c checker) callee(expr ast.Expr) string {
	call, ok := ast.Unparen(expr).(*ast.CallExpr)
	if !ok {
		return ""
	}
	function := typeutil.StaticCallee(c.TypesInfo, call)
	if function == nil || function.Pkg() == nil {
		return ""
	}
	name := function.Name()
	if receiver := function.Signature().Recv(); receiver != nil {
		if selector, ok := ast.Unparen(call.Fun).(*ast.SelectorExpr); ok && c.TypesInfo.Types[selector.X].IsType() {
			return "" // In url.URL.Join(u, s), each argument is one place later than the rules expect.
		}
		owner := receiver.Type()
		if pointer, ok := owner.(*types.Pointer); ok {
			owner = pointer.Elem()
		}
		if named, ok := types.Unalias(owner).(*types.Named); ok {
			name = named.Obj().Name() + "." + name
		}
	}
	return qualified(function.Pkg(), name)
}

// qualified puts the path of any package but the library's root in front of a name.
func qualified(pkg *types.Package, name string) string {
	if pkg.Path() != libraryPath {
		return pkg.Path() + "." + name
	}
	return name
}

// libraryType returns the name of t if it is one of the library's, or else "".
func libraryType(t types.Type) string {
	if named, ok := types.Unalias(t).(*types.Named); ok && named.Obj().Pkg() != nil && named.Obj().Pkg().Path() == libraryPath {
		return named.Obj().Name()
	}
	return ""
}

// typeText writes a type as a program would, such as "time.Duration".
func typeText(t types.Type) string { return types.TypeString(t, (*types.Package).Name) }

func (c checker) constantText(expr ast.Expr) (string, bool) {
	if value := c.TypesInfo.Types[expr].Value; value != nil && value.Kind() == constant.String {
		return constant.StringVal(value), true
	}
	return "", false
}

// sourceText returns the text of a node as it is written.
func (c checker) sourceText(node ast.Expr) string {
	file := c.Fset.File(node.Pos())
	content, err := c.ReadFile(file.Name())
	if err != nil || len(content) != file.Size() { // cgo has rewritten the file
		return types.ExprString(node)
	}
	return string(content[file.Offset(node.Pos()):file.Offset(node.End())])
}

func (c checker) report(at ast.Node, fixes []analysis.SuggestedFix, format string, args ...any) {
	if c.isIgnored(at.Pos()) {
		return
	}
	c.Report(analysis.Diagnostic{Pos: at.Pos(), End: at.End(), Message: fmt.Sprintf(format, args...), SuggestedFixes: fixes})
}

// isIgnored reports whether the line of pos has the comment //urlvet:ignore.
func (c checker) isIgnored(pos token.Pos) bool {
	for _, file := range c.Files {
		for _, group := range file.Comments {
			for _, comment := range group.List {
				if strings.HasPrefix(comment.Text, "//urlvet:ignore") && c.lineOf(comment.Pos()) == c.lineOf(pos) {
					return true
				}
			}
		}
	}
	return false
}

// lineOf returns the file and the line of pos.
func (c checker) lineOf(pos token.Pos) token.Position {
	position := c.Fset.Position(pos)
	return token.Position{Filename: position.Filename, Line: position.Line}
}

// receiver returns the u of u.Join(s). The call has to be one that callee names as a method.
func receiver(call ast.Expr) ast.Expr {
	return ast.Unparen(ast.Unparen(call).(*ast.CallExpr).Fun).(*ast.SelectorExpr).X
}

// methodName returns the Join of u.Join(s), for the same calls as receiver.
func methodName(call ast.Expr) *ast.Ident {
	return ast.Unparen(ast.Unparen(call).(*ast.CallExpr).Fun).(*ast.SelectorExpr).Sel
}

// enclosingFunctionHas reports whether found is true of any node in a function around cursor.
// Rules use it to accept code that has made a check of its own.
func enclosingFunctionHas(cursor inspector.Cursor, found func(inspector.Cursor) bool) bool {
	for function := range cursor.Enclosing((*ast.FuncDecl)(nil), (*ast.FuncLit)(nil)) {
		for inner := range function.Preorder() {
			if found(inner) {
				return true
			}
		}
	}
	return false
}
