package urlvet_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

type libraryImporter struct{ library *types.Package }

func (i libraryImporter) Import(string) (*types.Package, error) { return i.library, nil }

// The analyzer leaves these mistakes to the compiler, so the library's types
// have to keep refusing them.
func TestWhatTheCompilerRefuses(t *testing.T) {
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes}, "stdurl.example/url")
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatalf("cannot load the library: %v", err)
	}
	typeCheck := func(expr string) error {
		const program = `package p
			import "stdurl.example/url"
			var (text string; number int; scheme url.Scheme; host url.Host; port url.Port)
			var _ = %s`
		files := token.NewFileSet()
		file, err := parser.ParseFile(files, "p.go", fmt.Sprintf(program, expr), 0)
		if err != nil {
			t.Fatal(err)
		}
		_, err = (&types.Config{Importer: libraryImporter{loaded[0].Types}}).Check("p", files, []*ast.File{file}, nil)
		return err
	}
	for _, c := range []struct{ bad, complaint, good string }{
		{`url.Parts{Qeury: nil}`, "unknown field Qeury", `url.Parts{Query: nil}`},
		{`url.Parts{Fragment: "a", Fragment: "b"}`, "duplicate field name Fragment", `url.Parts{Fragment: "a"}`},
		{`url.P("tag", "a", "b")`, "too many arguments", `url.Multi("tag", "a", "b")`},
		{`url.P("tag", []string{"a"})`, "does not satisfy", `url.Multi("tag", []string{"a"}...)`},
		{`url.Link("https", url.Parts{})`, "not enough arguments", `url.Link("https", "h", url.Parts{})`},
		{`url.Link(host, url.Parts{})`, "not enough arguments", `url.Link(scheme, host, url.Parts{})`},
		{`url.Link(host, scheme, url.Parts{})`, ".Scheme value", `url.Link(scheme, host, url.Parts{})`},
		{`url.PortOf(70000)`, "overflows", `url.PortOf(65535)`},
		{`url.PortOf(-1)`, "overflows", `url.PortOf(0)`},
		{`url.PortOf(1, 2)`, "too many arguments", `url.PortOf(1)`},
		{`url.Link(text, "h", url.Parts{})`, ".Scheme value", `url.Link(scheme, "h", url.Parts{})`},
		{`url.Link("https", text, url.Parts{})`, ".Host value", `url.Link("https", host, url.Parts{})`},
		{`url.Parts{Port: number}`, ".Port value", `url.Parts{Port: port}`},
		{`url.PortOf(number)`, "as uint16 value", `url.PortOf(8080)`},
	} {
		if err := typeCheck(c.bad); err == nil || !strings.Contains(err.Error(), c.complaint) {
			t.Errorf("%s gives %v, want an error with %q", c.bad, err, c.complaint)
		}
		if err := typeCheck(c.good); err != nil {
			t.Errorf("%s does not compile: %v", c.good, err)
		}
	}
}
