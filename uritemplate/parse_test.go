package uritemplate_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/suites"
	"stdurl.example/url/uritemplate"
)

func TestSyntaxErrors(t *testing.T) {
	for text, want := range map[string]string{
		"/{user-id}": "column 7: a name has only letters, digits, _ and dots; write this character as %2D",
		"{?$top}":    "column 3: a name has only letters, digits, _ and dots; write this character as %24",
		"{é}":        "column 2: a name has only letters, digits, _ and dots; write this character as %C3%A9",
		"{a=b/*}":    "column 3: a variable takes no pattern or default after =; for a value with slashes, write {+name}",
		"{=a}":       "column 2: a name has only letters, digits, _ and dots; write this character as %3D",
		"/a/{b":      "column 4: the expression is not closed, and has to end in }",
		"a}":         "column 2: this } closes no expression; write it as %7D",
		"a b":        "column 2: this character is not allowed in a template, and has to be percent-encoded",
		"a\xff":      "column 2: this character is not allowed in a template, and has to be percent-encoded",
		"{a}%4":      "column 4: a % needs two hex digits after it, or has to be written as %25",
		"{a%4}":      "column 3: a % needs two hex digits after it, or has to be written as %25",
		"{a,}":       "column 4: the name of a variable is missing here",
		"{a.}":       "column 3: a dot has to stand inside a name, and alone; write this one as %2E",
		"{a,.b}":     "column 4: a dot has to stand inside a name, and alone; write this one as %2E",
		"{a:10000}":  "column 4: the length after a colon has to be a number from 1 to 9999",
		"{a:}":       "column 4: the length after a colon has to be a number from 1 to 9999",
		"{a:01}":     "column 4: the length after a colon has to be a number from 1 to 9999",
		"{a:1*}":     "column 5: a variable has one modifier at most; a comma or the } has to follow it",
	} {
		if _, err := uritemplate.Parse(text); !errors.Is(err, uritemplate.ErrSyntax) || err.Error() != want {
			t.Errorf("Parse(%q) gives %v, want %s", text, err, want)
		}
	}
}

// These are the ends of the ranges that RFC 6570 allows in a literal, and their neighbours.
func TestLiteralsOutsideASCII(t *testing.T) {
	for r, allowed := range map[rune]bool{
		0x7F: false, 0x80: false, 0x9F: false, 0xA0: true, 0xFDCF: true, 0xFDD0: false, 0xFFEF: true, 0xFFF0: false,
		0x10000: true, 0x1FFFE: false, 0xDFFFD: true, 0xE0000: false, 0xE0FFF: false, 0xE1000: true, 0x10FFFD: true,
	} {
		if _, err := uritemplate.Parse(string(r)); (err == nil) != allowed {
			t.Errorf("%U gives %v", r, err)
		}
	}
}

func TestLimitOfVariables(t *testing.T) {
	for _, thousand := range []string{numbered("/{a#}", 1000), strings.Repeat("{a,a}", 500)} {
		if _, err := uritemplate.Parse(thousand); err != nil {
			t.Errorf("%.20s gives %v", thousand, err)
		}
		_, err := uritemplate.Parse(thousand + "{a}")
		isError(t, thousand[:20], err, uritemplate.ErrSyntax, "", len(thousand+"{"))
		isError(t, thousand[:20], err, url.ErrTooLong, "", len(thousand+"{"))
	}
}

func TestJSONSchemaSuite(t *testing.T) {
	count := 0
	for _, group := range suites.Rows[struct {
		Tests []struct {
			Data  json.RawMessage
			Valid bool
		}
	}](t, "conformance/json-schema-test-suite/uri-template.json") {
		for _, c := range group.Tests {
			if c.Data[0] != '"' {
				continue
			}
			count++
			if _, err := uritemplate.Parse(suites.Decode[string](t, c.Data)); (err == nil) != c.Valid {
				t.Errorf("%s gives %v", c.Data, err)
			}
		}
	}
	if count != 32 {
		t.Errorf("there are %d cases, want 32", count)
	}
}
