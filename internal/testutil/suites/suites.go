// Package suites gives tests the public conformance suites and corpora, which
// are kept outside the repository. docs/conformance.md lists them.
package suites

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Read returns a file from the folder that URL_SUITES names, and skips the test
// if that is not set.
func Read(tb testing.TB, name string) string {
	tb.Helper()
	root := os.Getenv("URL_SUITES")
	if root == "" {
		tb.Skip("URL_SUITES is not set; docs/conformance.md says what the folder holds")
	}
	data, err := os.ReadFile(filepath.Join(root, name))
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

// Lines returns the lines of a file.
func Lines(tb testing.TB, name string) []string {
	tb.Helper()
	return strings.Split(strings.TrimSuffix(Read(tb, name), "\n"), "\n")
}

// Rows returns the rows of a JSON array, less the strings that the web platform
// tests put between them as comments.
func Rows[Row any](tb testing.TB, name string) []Row {
	tb.Helper()
	var rows []Row
	for _, raw := range Decode[[]json.RawMessage](tb, []byte(Read(tb, name))) {
		if raw[0] != '"' {
			rows = append(rows, Decode[Row](tb, raw))
		}
	}
	return rows
}

// Decode returns the value of a JSON text.
func Decode[Value any](tb testing.TB, text []byte) (value Value) {
	tb.Helper()
	if err := json.Unmarshal(text, &value); err != nil {
		tb.Fatal(err)
	}
	return value
}
