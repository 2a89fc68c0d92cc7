package url_test

import (
	"encoding/json"
	"os"
	"regexp"
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/suites"
)

func TestRFC3986Examples(t *testing.T) {
	examples := suites.Decode[struct {
		URIs                          map[string]url.Components
		Base                          url.URL
		DotSegments, Normal, Abnormal map[string]string
	}](t, must(os.ReadFile("testdata/rfc3986.json")))
	equal(t, "the number of examples",
		[4]int{len(examples.URIs), len(examples.DotSegments), len(examples.Normal), len(examples.Abnormal)}, [4]int{8, 2, 23, 19})

	for text, want := range examples.URIs {
		equal(t, text, url.MustParse(text).Components(), want)
	}
	for path, want := range examples.DotSegments {
		equal(t, path, url.RemoveDotSegments(path), want)
	}
	for _, group := range []map[string]string{examples.Normal, examples.Abnormal} {
		for ref, want := range group {
			isURL(t, must(examples.Base.ResolveString(ref)), want)
		}
	}
}

func TestJSONSchemaSuite(t *testing.T) {
	for _, suite := range []struct {
		file, before, after string
		absolute            bool
		count               int
	}{
		{file: "uri.json", absolute: true, count: 40},
		{file: "uri-reference.json", count: 22},
		{file: "ipv6.json", before: "//[", after: "]", count: 36},
	} {
		count := 0
		for _, group := range suites.Rows[struct {
			Tests []struct {
				Data  json.RawMessage
				Valid bool
			}
		}](t, "conformance/json-schema-test-suite/"+suite.file) {
			for _, c := range group.Tests {
				if c.Data[0] == '"' {
					count++
					u, err := url.Parse(suite.before + suites.Decode[string](t, c.Data) + suite.after)
					equal(t, string(c.Data), err == nil && (u.IsAbs() || !suite.absolute), c.Valid)
				}
			}
		}
		equal(t, suite.file, count, suite.count)
	}
}

func TestW3CResolutionSuite(t *testing.T) {
	statement := regexp.MustCompile(`(?m)^(@base|<urn:ex:s\d+>) (?:<urn:ex:p> )?<([^>]*)>`)
	count := 0
	for _, number := range []string{"01", "02", "07", "08"} {
		name := "conformance/w3c-rdf-tests/IRI-resolution-" + number
		want := map[string]string{}
		for _, match := range statement.FindAllStringSubmatch(suites.Read(t, name+".nt"), -1) {
			want[match[1]] = match[2]
		}
		var base url.URL
		for _, match := range statement.FindAllStringSubmatch(suites.Read(t, name+".ttl"), -1) {
			if ref := url.MustParse(match[2]); match[1] == "@base" {
				base = ref
			} else {
				count++
				isURL(t, base.Resolve(ref), want[match[1]])
			}
		}
	}
	equal(t, "the number of cases", count, 136)
}

// The counts are floors, as the IDNA tables follow the Go version. CheckHost
// may refuse more than browsers do, but never accepts more or maps otherwise.
func TestIDNASuites(t *testing.T) {
	for file, floor := range map[string]int{"toascii.json": 73, "IdnaTestV2.json": 2493} {
		rows := suites.Rows[struct {
			Input  string
			Output *string
		}](t, "conformance/wpt/"+file)
		agreed := 0
		for _, row := range rows {
			switch host, err := url.CheckHost(row.Input); {
			case err != nil && row.Output != nil:
			case err != nil, row.Output != nil && strings.EqualFold(string(host), *row.Output):
				agreed++
			default:
				t.Errorf("CheckHost(%q) = %q, which the suite does not give", row.Input, host)
			}
		}
		if t.Logf("%s: %d of %d agree", file, agreed, len(rows)); agreed < floor {
			t.Errorf("want at least %d", floor)
		}
	}
}
