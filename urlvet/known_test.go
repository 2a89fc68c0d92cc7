package urlvet

import (
	"go/types"
	"maps"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

// takesOtherText lists what has a parameter of text that is no value for a part of a
// URL, or takes only parameters, which are checked where they are made.
var takesOtherText = strings.Fields(`
	Compose FromFilePath ParamsOf Redact RemoveDotSegments NewEncoding Text URL.Scan URL.SchemeIs
	EncodeSegment EncodeQueryPart EncodeFragment EncodeUserinfo EncodeForm PercentEncode PercentDecode FormDecode
	Encoding.Encode Encoding.Decode Encoding.AppendEncode Encoding.AppendDecode Encoding.ParseQuery
	URL.AddParams URL.WithParams URL.WithQuery Params.With ` + linkHeaderPath + ".Parse")

// hasOwnRule lists what a rule names itself, or checks by a parameter's type.
var hasOwnRule = []string{
	formPath + ".Marshal", "ParseQuery", "ParseQuerySep", "URL.WithRaw", templatePath + ".Template.Expand", templatePath + ".Template.ExpandText",
}

func holdsText(t types.Type) bool {
	if slices.Contains([]string{"Param", "Parts", "Components"}, libraryType(t)) {
		return true
	}
	switch t := t.Underlying().(type) {
	case *types.Basic:
		return t.Info()&types.IsString != 0
	case *types.Interface:
		return t.NumMethods() == 0
	case interface{ Elem() types.Type }:
		return holdsText(t.Elem())
	}
	return false
}

func TestEveryFunctionThatTakesValuesIsKnown(t *testing.T) {
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes}, libraryPath, templatePath, formPath, linkHeaderPath)
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatalf("cannot load the library: %v", err)
	}
	takers := map[string]bool{}
	for _, p := range loaded {
		visit := func(owner string, function *types.Func) {
			if function.Exported() && slices.ContainsFunc(slices.Collect(function.Signature().Params().Variables()), func(v *types.Var) bool { return holdsText(v.Type()) }) {
				takers[strings.TrimPrefix(p.PkgPath+"."+owner+function.Name(), libraryPath+".")] = true
			}
		}
		for _, name := range p.Types.Scope().Names() {
			switch object := p.Types.Scope().Lookup(name).(type) {
			case *types.Func:
				visit("", object)
			case *types.TypeName:
				if named, ok := object.Type().(*types.Named); ok && object.Exported() {
					for method := range named.Methods() {
						visit(name+".", method)
					}
				}
			}
		}
	}
	known := slices.Concat(takesOtherText, hasOwnRule, needsSchemeOrHost, slices.Collect(maps.Keys(valueParts)), formReaders)
	for _, name := range known {
		if !takers[name] {
			t.Errorf("%s is listed, but the library has no such function that takes text", name)
		}
	}
	for name := range takers {
		if _, isParser := parsers[name]; !isParser && constantChecks[name] == nil && !slices.Contains(known, name) {
			t.Errorf("urlvet does not know %s; give it a rule, or list it here", name)
		}
	}
}
