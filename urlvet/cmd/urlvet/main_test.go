package main

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestRunsAloneAndUnderGoVet(t *testing.T) {
	tool := filepath.Join(t.TempDir(), "urlvet.exe")
	if out, err := exec.CommandContext(t.Context(), "go", "build", "-o", tool, ".").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	cases, err := filepath.Abs("../../testdata")
	if err != nil {
		t.Fatal(err)
	}
	for _, command := range [][]string{{tool}, {"go", "vet", "-vettool=" + tool}} {
		for pkg, want := range map[string]string{"./conversions": "conversions.go:8:6: the conversion to Host", "./constants/other": ""} {
			cmd := exec.CommandContext(t.Context(), command[0], append(command[1:], pkg)...)
			cmd.Dir, cmd.Env = cases, append(cmd.Environ(), "GOWORK="+filepath.Join(cases, "go.work"))
			if out, err := cmd.CombinedOutput(); (err != nil) != (want != "") || !strings.Contains(string(out), want) {
				t.Errorf("%v gives %v and %s, want %q", cmd.Args, err, out, want)
			}
		}
	}
}
