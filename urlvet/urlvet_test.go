package urlvet_test

import (
	"testing"

	"golang.org/x/tools/go/analysis/analysistest"

	"stdurl.example/url/urlvet"
)

func TestRules(t *testing.T) {
	analysistest.RunWithSuggestedFixes(t, analysistest.TestData(), urlvet.Analyzer, "./...")
}
