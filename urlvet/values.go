package urlvet

import (
	"go/ast"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/analysis"

	"stdurl.example/url"
)

// A value is an expression that the library will encode for a part.
type value struct {
	expr   ast.Expr
	part   url.Part
	joined bool // a segment for Join, which refuses an empty one
}

func values(part url.Part, exprs ...ast.Expr) []value {
	list := make([]value, len(exprs))
	for i, expr := range exprs {
		list[i] = value{expr: expr, part: part}
	}
	return list
}

func (c checker) valuesOfCall(call *ast.CallExpr) []value {
	args := call.Args
	if call.Ellipsis.IsValid() {
		last := len(args) - 1
		args = slices.Concat(args[:last], c.stringsIn(args[last]))
	}
	switch c.callee(call) {
	case "LinkPath":
		return values(url.PartPath, args...)
	case "URL.Join":
		list := values(url.PartPath, args...)
		for i := range list {
			list[i].joined = true
		}
		return list
	case "P", "Multi", "Bare", "URL.Param", "URL.WithoutParams":
		return values(url.PartQuery, args...)
	case "URL.WithFragment":
		return values(url.PartFragment, args...)
	}
	return nil
}

var partOfField = map[string]url.Part{
	"Parts.User": url.PartUserinfo, "Parts.Password": url.PartUserinfo, "Parts.Fragment": url.PartFragment,
	"Param.Key": url.PartQuery, "Param.Value": url.PartQuery,
}

func (c checker) valuesOfLiteral(literal *ast.CompositeLit) (list []value) {
	t := c.TypesInfo.TypeOf(literal)
	if libraryType(t) == "Path" {
		return values(url.PartPath, literal.Elts...)
	}
	if libraryType(t) == "" {
		return nil
	}
	fields, isStruct := t.Underlying().(*types.Struct)
	for i := 0; isStruct && i < len(literal.Elts); i++ {
		name, expr := fields.Field(i).Name(), literal.Elts[i]
		if pair, ok := expr.(*ast.KeyValueExpr); ok {
			name, expr = types.ExprString(pair.Key), pair.Value
		}
		if field := libraryType(t) + "." + name; field == "Parts.Path" {
			list = append(list, values(url.PartPath, c.stringsIn(expr)...)...)
		} else if part, ok := partOfField[field]; ok {
			list = append(list, values(part, expr)...)
		}
	}
	return list
}

// stringsIn returns the elements of a slice literal, unless it is a Path, which
// is checked by itself.
func (c checker) stringsIn(expr ast.Expr) []ast.Expr {
	if literal, ok := ast.Unparen(expr).(*ast.CompositeLit); ok && libraryType(c.TypesInfo.TypeOf(literal)) == "" {
		return literal.Elts
	}
	return nil
}

func (c checker) checkValues(list []value) {
	for _, v := range list {
		if text, isConstant := c.constantText(v.expr); !isConstant {
			c.checkEncoded(v)
		} else if v.part == url.PartPath {
			c.checkSegment(v, text)
		}
	}
}

func (c checker) checkSegment(v value, text string) {
	if err := v.write(text).Err(); err != nil {
		c.report(v.expr, nil, "this gives the dead link: %v", err)
		return
	}
	if !strings.Contains(text, "/") {
		return
	}
	var fixes []analysis.SuggestedFix
	pieces := strings.Split(strings.TrimPrefix(text, "/"), "/")
	if _, isLiteral := v.expr.(*ast.BasicLit); isLiteral && v.write(pieces...).Err() == nil {
		for i, piece := range pieces {
			pieces[i] = strconv.Quote(piece)
		}
		fixes = fix("Split it into segments", replace(v.expr, strings.Join(pieces, ", ")))
	}
	c.report(v.expr, fixes, `a "/" in a segment is written as %%2F; split it into segments, or use JoinRaw`)
}

// write does with segments what the program would.
func (v value) write(segments ...string) url.URL {
	if v.joined {
		return url.LinkPath().Join(segments...)
	}
	return url.LinkPath(segments...)
}

// encoders give text that is wrong as a value of any part.
var encoders = []string{
	"EncodeSegment", "EncodeQueryPart", "EncodeFragment", "EncodeUserinfo", "EncodeForm", "PercentEncode", "Encoding.Encode",
	"net/url.PathEscape", "net/url.QueryEscape",
}

// readers give text that is wrong as a value of these parts. In others it may be
// meant, as in P("next", u.Path()).
var readers = map[url.Part][]string{
	url.PartUserinfo: {"Authority.Userinfo"},
	url.PartPath:     {"URL.Path", "URL.RawSegments", "URL.RequestURI", "net/url.URL.EscapedPath"},
	url.PartQuery:    {"URL.RawParams"},
	url.PartFragment: {"URL.Fragment", "Params.Encode", "Params.EncodeForm", "net/url.URL.EscapedFragment"},
}

func (c checker) checkEncoded(v value) {
	producer := c.producer(v.expr)
	if !slices.Contains(encoders, producer) && !slices.Contains(readers[v.part], producer) {
		return
	}
	var fixes []analysis.SuggestedFix
	if call, ok := ast.Unparen(v.expr).(*ast.CallExpr); ok && slices.Contains(encoders, producer) {
		fixes = fix("Pass the value as it is", replace(v.expr, c.source(call.Args[0])))
	}
	c.report(v.expr, fixes, "the result of %s is already encoded, and would be encoded again; pass the decoded value", producer)
}
