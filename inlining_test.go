//go:build amd64 || arm64

package url_test

import (
	"os/exec"
	"strings"
	"testing"
)

// The hot paths rely on these being inlined. A call in any of them costs a
// benchmark about a tenth, and a small change can push one past the compiler's budget.
func TestInlining(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs the compiler")
	}
	for pkg, functions := range map[string]string{
		".": "offsetsAt offsets.schemeEnd offsets.pathStart offsets.pathEnd offsets.queryEnd scanWebPrefix " +
			"URL.Scheme URL.Path URL.Query URL.Fragment URL.HasAuthority ParseQuery URL.Params URL.RawParams URL.RawSegments",
		"./internal/chars":   "fourPairs marksOfWord shared4 shared8 (*Set).HasAll IndexOrEnd WordAt[go.shape.string] Word.Find withoutEscapeOrSlashDot (*Finder).Next",
		"./internal/percent": "(*Buffer).Byte (*Buffer).Write (*Table).Keeps spelling.put encodeAll[go.shape.string] hexPair Inspect",
		"./internal/query":   "All All.func1 Scan Scan.func1 Piece.Key Piece.Value",
	} {
		out, err := exec.CommandContext(t.Context(), "go", "build", "-gcflags=-m", pkg).CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %s", err, out)
		}
		for function := range strings.FieldsSeq(functions) {
			if !strings.Contains(string(out), ": can inline "+function+"\n") {
				t.Errorf("in %s, %s is not inlined", pkg, function)
			}
		}
	}
}
