package main

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func open(t *testing.T, name string) *os.File {
	t.Helper()
	f, err := os.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = f.Close() })
	return f
}

func TestRun(t *testing.T) {
	input := filepath.Join(t.TempDir(), "input")
	if err := os.WriteFile(input, []byte("\ufeffs:?%FF\r\n\r\n \t\u00a0\ra b\r"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		args   []string
		status int
		want   string
	}{
		{[]string{"-base", "http://u:pw@h:1/a/b", "../c?q=a+b#f"}, 0, `../c?q=a+b#f
  resolved  http://xxxxx@h:1/c?q=a+b#f
  scheme    http
  host      h
  port      1
  path      /c
  param     "q" = "a b"
  fragment  f
`},
		{[]string{"-lenient", "s:a b"}, 0, "s:a%20b\n  resolved  s:a%20b\n  scheme    s\n  path      a%20b\n"},
		{nil, 1, `s:?%FF
  resolved  s:?%FF
  scheme    s
  query     %FF (column 4: the key of parameter 1 is not UTF-8 once decoded; an Encoding's Decode method reads any bytes)
"a b"
  error     column 2: a space is not allowed in the path, and has to be percent-encoded
`},
	} {
		var out strings.Builder
		if status := run(c.args, open(t, input), &out, &out); status != c.status || out.String() != c.want {
			t.Errorf("%q gave status %d and\n%s\nwant %d and\n%s", c.args, status, &out, c.status, c.want)
		}
	}
}

func TestDoesNotWaitOnATerminal(t *testing.T) {
	if runtime.GOOS == "js" {
		t.Skip("there are no devices")
	}
	var out strings.Builder
	// The null device is a character device, as a terminal is.
	if status := run(nil, open(t, os.DevNull), &out, &out); status != 2 || !strings.HasPrefix(out.String(), "Usage") {
		t.Errorf("got status %d and %q, want 2 and the usage", status, &out)
	}
}

func TestFind(t *testing.T) {
	input := filepath.Join(t.TempDir(), "input")
	if err := os.WriteFile(input, []byte("No link here.\nSee (example.com/a), or\ns://u:pw@h.\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	const want = `https://example.com/a
  resolved  https://example.com/a
  scheme    https
  host      example.com
  path      /a
s://xxxxx@h
  resolved  s://xxxxx@h
  scheme    s
  host      h
`
	var out strings.Builder
	if status := run([]string{"-find"}, open(t, input), &out, &out); status != 0 || out.String() != want {
		t.Errorf("got status %d and\n%s\nwant 0 and\n%s", status, &out, want)
	}
}
