package urlvet

import (
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"
)

// A piece is one stretch of a string that is glued together. Both "users/" + name and
// fmt.Sprintf("users/%s", name) have two: the text "users/" and the value name.
type piece struct {
	text  string   // of a constant
	value ast.Expr // nil for a constant
	// isVerbatim says that the piece is a literal or a string in the glued expression
	// itself, so that a fix can write it out again.
	isVerbatim bool
}

func (p piece) isValue() bool { return p.value != nil }

// piecesOf takes a string apart. One that is not glued together is a single piece, and
// constants that stand side by side become one.
func (c checker) piecesOf(expr ast.Expr) (pieces []piece) {
	for _, p := range (ungluer{checker: c}).unglue(expr) {
		switch last := len(pieces) - 1; {
		case !p.isValue() && p.text == "":
		case !p.isValue() && last >= 0 && !pieces[last].isValue():
			pieces[last].text += p.text
			pieces[last].isVerbatim = pieces[last].isVerbatim && p.isVerbatim
		default:
			pieces = append(pieces, p)
		}
	}
	return pieces
}

// An ungluer takes a string apart. It follows only a few variables in a row, since each can
// double the pieces, as in b := a + a.
type ungluer struct {
	checker
	variablesFollowed int
}

const maxVariablesFollowed = 4

func (c ungluer) unglue(expr ast.Expr) []piece {
	if text, isConstant := c.constantText(expr); isConstant {
		return []piece{{text: text, isVerbatim: isLiteral(expr)}}
	}
	_, isVariable := ast.Unparen(expr).(*ast.Ident)
	if isVariable {
		if c.variablesFollowed++; c.variablesFollowed > maxVariablesFollowed {
			return []piece{{value: expr}}
		}
	}
	var pieces []piece
	switch glued := c.definition(expr).(type) {
	case *ast.BinaryExpr:
		if glued.Op == token.ADD && isString(c.TypesInfo.TypeOf(glued)) {
			pieces = append(c.unglue(glued.X), c.unglue(glued.Y)...)
		}
	case *ast.CallExpr:
		pieces = c.unglueCall(glued)
	}
	if pieces == nil {
		return []piece{{value: expr, isVerbatim: isString(c.TypesInfo.TypeOf(expr))}}
	}
	if isVariable || c.callee(expr) == "path.Join" { // That drops an empty piece, which Join refuses.
		for i := range pieces {
			pieces[i].isVerbatim = false
		}
	}
	return pieces
}

// unglueCall returns nil for a call that glues nothing, or whose pieces cannot be told.
func (c ungluer) unglueCall(call *ast.CallExpr) []piece {
	if call.Ellipsis.IsValid() {
		return nil
	}
	switch c.callee(call) {
	case "fmt.Sprintf":
		return c.unglueFormat(call)
	case "path.Join":
		return c.unglueList(call.Args, "/")
	case "strings.Join":
		if separator, isConstant := c.constantText(call.Args[len(call.Args)-1]); isConstant {
			return c.unglueList(c.stringsIn(call.Args[0]), separator)
		}
	}
	return nil
}

func (c ungluer) unglueList(list []ast.Expr, separator string) (pieces []piece) {
	for i, expr := range list {
		if i > 0 {
			pieces = append(pieces, piece{text: separator, isVerbatim: true})
		}
		pieces = append(pieces, c.unglue(expr)...)
	}
	return pieces
}

// formatPieces matches a stretch of plain text, or else a verb with its flags.
var formatPieces = regexp.MustCompile(`[^%]+|%[^%a-zA-Z]*.?`)

func (c ungluer) unglueFormat(call *ast.CallExpr) (pieces []piece) {
	format, _ := c.constantText(call.Args[0])
	operands := call.Args[1:]
	for _, text := range formatPieces.FindAllString(format, -1) {
		switch {
		case text[0] != '%' || text == "%%":
			pieces = append(pieces, piece{text: strings.TrimPrefix(text, "%"), isVerbatim: isLiteral(call.Args[0])})
			continue
		case len(operands) == 0 || strings.ContainsAny(text, "[*"): // These take operands out of turn.
			return nil
		case text == "%s" || text == "%v":
			pieces = append(pieces, c.unglue(operands[0])...)
		default:
			pieces = append(pieces, piece{value: call}) // %x and its like do not write the operand's own text.
		}
		operands = operands[1:]
	}
	return pieces
}

// outline returns the text of pieces with an "x" for each value, which shows the shape of the whole.
func outline(pieces []piece) string {
	var b strings.Builder
	for _, p := range pieces {
		if b.WriteString(p.text); p.isValue() {
			b.WriteByte('x')
		}
	}
	return b.String()
}

func isLiteral(expr ast.Expr) bool {
	_, ok := expr.(*ast.BasicLit)
	return ok
}

// isString reports whether t is string itself, and not a type that is defined as one.
func isString(t types.Type) bool { return types.Identical(t, types.Typ[types.String]) }

// isNamedWith reports whether expr is a variable or a field whose name has one of the
// words, in the singular or the plural, as rawPaths has "raw" and "path". Where the types
// cannot tell what a string holds, its name is the only sign of what the author meant.
func isNamedWith(expr ast.Expr, words ...string) bool {
	if field, ok := expr.(*ast.SelectorExpr); ok {
		expr = field.Sel
	}
	name, ok := expr.(*ast.Ident)
	return ok && slices.ContainsFunc(wordsOf(name.Name), func(word string) bool {
		word = strings.ToLower(word)
		return slices.Contains(words, word) || slices.Contains(words, strings.TrimSuffix(word, "s"))
	})
}

var (
	capitalizedWord = regexp.MustCompile(`[A-Z][a-z]{2,}`)
	anyWord         = regexp.MustCompile(`[A-Z]?[a-z]+|[A-Z]+`)
)

// wordsOf cuts "rawAPIPrefix" into "raw", "API" and "Prefix".
func wordsOf(name string) []string {
	return anyWord.FindAllString(capitalizedWord.ReplaceAllString(name, " $0"), -1)
}
