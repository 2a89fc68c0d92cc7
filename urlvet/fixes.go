package urlvet

import (
	"go/ast"
	"go/token"

	"golang.org/x/tools/go/analysis"
)

// A fix edits as little as it can, and never the text of an operand in which another
// rule may find a fault: of fixes that overlap, none is applied.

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
