package urlvet

import (
	"go/ast"
	"slices"

	"golang.org/x/tools/go/analysis"

	"stdurl.example/url"
)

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
	if c.explained[v.expr] || !slices.Contains(encoders, producer) && !slices.Contains(readers[v.part], producer) {
		return
	}
	var fixes []analysis.SuggestedFix
	if call, ok := ast.Unparen(v.expr).(*ast.CallExpr); ok && slices.Contains(encoders, producer) {
		fixes = fix("Pass the value as it is", between(v.expr.Pos(), call.Args[0].Pos(), ""), between(call.Args[0].End(), v.expr.End(), ""))
	}
	c.report(v.expr, fixes, "the result of %s is already encoded, and would be encoded again; pass the decoded value", producer)
}
