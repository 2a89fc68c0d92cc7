package urlvet

import (
	"go/ast"
	"slices"

	"golang.org/x/tools/go/analysis"

	"stdurl.example/url"
)

// encoders return encoded text. A function that takes a value would encode it again.
var encoders = []string{
	"EncodeSegment", "EncodeQueryPart", "EncodeFragment", "EncodeUserinfo", "EncodeForm", "PercentEncode", "Encoding.Encode",
	"net/url.PathEscape", "net/url.QueryEscape",
}

// encodedAccessors return a part of a URL still encoded. Passing that as a value of the same
// part is a mistake, as in v.Join(u.Path()). In another it may be meant: P("next", u.Path()).
var encodedAccessors = map[url.Part][]string{
	url.PartUserinfo: {"Authority.Userinfo"},
	url.PartPath:     {"URL.Path", "URL.RawSegments", "URL.RequestURI", "net/url.URL.EscapedPath"},
	url.PartQuery:    {"URL.RawParams"},
	url.PartFragment: {"URL.Fragment", "Params.Encode", "Params.EncodeForm", "net/url.URL.EscapedFragment"},
}

// checkEncoded finds u.Join(url.EncodeSegment(s)), which encodes s twice.
func (c checker) checkEncoded(v value) {
	producer := c.definingCallee(v.expr)
	if c.handled[v.expr] || !slices.Contains(encoders, producer) && !slices.Contains(encodedAccessors[v.part], producer) {
		return
	}
	c.handled[v.expr] = true
	var fixes []analysis.SuggestedFix
	if call, ok := ast.Unparen(v.expr).(*ast.CallExpr); ok && slices.Contains(encoders, producer) {
		fixes = fix("Pass the value as it is", between(v.expr.Pos(), call.Args[0].Pos(), ""), between(call.Args[0].End(), v.expr.End(), ""))
	}
	c.report(v.expr, fixes, "the result of %s is already encoded, and would be encoded again; pass the decoded value", producer)
}
