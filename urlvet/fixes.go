package urlvet

import (
	"go/ast"
	"go/token"

	"golang.org/x/tools/go/analysis"
)

// The -fix flag applies neither of two fixes that overlap. So a fix edits as little as it
// can, and leaves alone the text of operands, in which another rule may find a fault.

func fix(message string, edits ...analysis.TextEdit) []analysis.SuggestedFix {
	return []analysis.SuggestedFix{{Message: message, TextEdits: edits}}
}

func replace(node ast.Node, text string) analysis.TextEdit {
	return between(node.Pos(), node.End(), text)
}

func between(start, end token.Pos, text string) analysis.TextEdit {
	return analysis.TextEdit{Pos: start, End: end, NewText: []byte(text)}
}

func insert(at token.Pos, text string) analysis.TextEdit { return between(at, at, text) }

// contains reports whether inner is written inside outer, and not in the definition of a variable there.
func contains(outer, inner ast.Node) bool {
	return outer.Pos() <= inner.Pos() && inner.End() <= outer.End()
}
