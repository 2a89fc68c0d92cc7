package urlvet

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/analysis"

	"stdurl.example/url"
)

const (
	slashIsEncoded = `a "/" in a segment is written as %2F; split it into segments`
	queryIsEncoded = `a "?" in a segment is written as %3F, and begins no query; use AddParams`
)

var startOfQuery = regexp.MustCompile(`\?\w+=`)

// isWholeURL reports whether a segment is itself a URL, as some APIs take one. Its
// slashes and its escapes are then meant to be encoded.
func isWholeURL(segment string) bool { return strings.Contains(segment, "://") }

// checkConstantSegment finds u.Join("..") and u.Join("v1/users").
func (c checker) checkConstantSegment(v value, text string) {
	if err := url.LinkPath(text).Err(); err != nil {
		var fixes []analysis.SuggestedFix
		if text == "" || text == "/" {
			fixes = c.splitFix(v, "")
		}
		c.report(v.expr, fixes, "this gives the dead link: %v", err)
	} else if strings.Contains(text, "/") && !isWholeURL(text) {
		c.report(v.expr, c.splitFix(v, text), "%s, or use JoinRaw", slashIsEncoded)
	} else if startOfQuery.MatchString(text) && !isWholeURL(text) {
		c.report(v.expr, nil, "%s", queryIsEncoded)
	}
}

// mayBeMoreThanAPath reports whether text seems to have a query, a fragment or an escape,
// which splitting it into segments would not mend.
func mayBeMoreThanAPath(text string) bool { return strings.ContainsAny(text, "?#%") }

// splitFix returns the fix that turns Join("a/b") into Join("a", "b"), and Join("a/")
// into Join("a").JoinRaw("/").
func (c checker) splitFix(v value, text string) []analysis.SuggestedFix {
	pieces := strings.Split(strings.TrimPrefix(text, "/"), "/")
	endsInSlash := pieces[len(pieces)-1] == ""
	if endsInSlash {
		pieces = pieces[:len(pieces)-1]
	}
	if !isLiteral(v.expr) || mayBeMoreThanAPath(text) || url.LinkPath(pieces...).Err() != nil || endsInSlash && v.lastIn == nil {
		return nil
	}
	for i, piece := range pieces {
		pieces[i] = strconv.Quote(piece)
	}
	edit := replace(v.expr, strings.Join(pieces, ", "))
	switch {
	case !endsInSlash:
		return fix("Split it into segments", edit)
	case len(pieces) == 0 && v.previous != nil:
		edit.Pos = v.previous.End()
	case len(pieces) == 0 && c.callee(v.lastIn) == "URL.Join" && !v.lastIn.Ellipsis.IsValid():
		return fix(`Use JoinRaw("/")`, between(methodName(v.lastIn).Pos(), v.lastIn.End(), `JoinRaw("/")`))
	case len(pieces) == 0 && c.lineOf(v.expr.Pos()) != c.lineOf(v.lastIn.Rparen):
		return nil // On a line of its own, the segment would leave its comma behind.
	}
	return fix(`End in JoinRaw("/")`, edit, between(v.lastIn.Rparen, v.lastIn.End(), `).JoinRaw("/")`))
}

// checkGluedSegment finds u.Join("users/" + name) and u.Join(url.EncodeSegment(name) + ".json").
func (c checker) checkGluedSegment(v value) {
	pieces := c.piecesOf(v.expr)
	switch {
	case c.isField(v.expr, "net/url", "Path"):
		c.report(v.expr, nil, "%s, or pass EscapedPath to JoinRaw", slashIsEncoded)
	case isWholeURL(outline(pieces)):
	case hasPathSlash(pieces):
		c.report(v.expr, c.splitGluedFix(v, pieces), "%s", slashIsEncoded)
	case startOfQuery.MatchString(outline(pieces)):
		c.report(v.expr, nil, "%s", queryIsEncoded)
	default:
		for _, p := range pieces {
			if p.isValue() {
				c.checkEncoded(value{expr: p.value, part: url.PartPath})
			}
		}
	}
}

// hasPathSlash reports whether a "/" in pieces is meant to separate segments. One that stands
// alone between two values may not be: GitLab takes group + "/" + project as one segment.
func hasPathSlash(pieces []piece) bool {
	for i, p := range pieces {
		if isBetweenValues := p.text == "/" && 0 < i && i < len(pieces)-1; !isBetweenValues && strings.Contains(p.text, "/") {
			return true
		}
	}
	return false
}

// splitGluedFix returns the fix that turns Join("users/" + name + ".json") into
// Join("users", name+".json").
func (c checker) splitGluedFix(v value, pieces []piece) []analysis.SuggestedFix {
	shape := strings.TrimPrefix(outline(pieces), "/")
	if slices.ContainsFunc(pieces, func(p piece) bool { return !p.isVerbatim }) ||
		mayBeMoreThanAPath(shape) || url.LinkPath(strings.Split(shape, "/")...).Err() != nil {
		return nil
	}
	var arguments, operands []string
	endArgument := func() {
		if len(operands) > 0 {
			arguments, operands = append(arguments, strings.Join(operands, "+")), nil
		}
	}
	for _, p := range pieces {
		if p.isValue() {
			operands = append(operands, c.sourceText(p.value))
		}
		for i, text := range strings.Split(p.text, "/") {
			if i > 0 {
				endArgument()
			}
			if text != "" {
				operands = append(operands, strconv.Quote(text))
			}
		}
	}
	endArgument()
	return fix("Split it into segments", replace(v.expr, strings.Join(arguments, ", ")))
}
