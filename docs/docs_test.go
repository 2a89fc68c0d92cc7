package docs_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func read(t *testing.T, file string) string {
	t.Helper()
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func pages(t *testing.T) []string {
	t.Helper()
	files, err := filepath.Glob("*.md")
	if err != nil || len(files) == 0 {
		t.Fatalf("found no pages: %v", err)
	}
	return append(files, "../README.md")
}

func oneLine(code string) string { return strings.Join(strings.Fields(code), " ") }

func TestCodeComesFromExamples(t *testing.T) {
	files, err := filepath.Glob("*example_test.go")
	if err != nil {
		t.Fatal(err)
	}
	examples, blocks := "", 0
	for _, file := range append(files, "../example_test.go") {
		examples += oneLine(read(t, file))
	}
	for _, page := range pages(t) {
		for _, block := range regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatch(read(t, page), -1) {
			if blocks++; !strings.Contains(examples, oneLine(block[1])) {
				t.Errorf("%s has code that no example has:\n%s", page, block[1])
			}
		}
	}
	if blocks == 0 {
		t.Error("found no code")
	}
}

func TestLinksLeadToFiles(t *testing.T) {
	for _, page := range pages(t) {
		for _, link := range regexp.MustCompile(`\]\(([^)#:]+)[)#]`).FindAllStringSubmatch(read(t, page), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), link[1])); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
	}
}
