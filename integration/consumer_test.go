package integration

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/mod/module"
	"golang.org/x/mod/zip"
)

const (
	library = "stdurl.example/url"
	version = "v0.1.0"

	program = `package main

import (
	"fmt"

	"stdurl.example/url"
	"stdurl.example/url/dataurl"
	"stdurl.example/url/form"
	"stdurl.example/url/linkheader"
	"stdurl.example/url/linkify"
	"stdurl.example/url/mirror"
	"stdurl.example/url/uritemplate"
)

func main() {
	u := url.Link("https", "bücher.example", url.Parts{Path: url.Path{"a b"}})
	d, _ := dataurl.Parse("data:,hi")
	vars, _ := form.Marshal(struct{ ID int }{7})
	path, _ := uritemplate.MustParse("/users/{ID}").Expand(vars...)
	fmt.Println(mirror.Key(u), string(d.Bytes), path)
	for link := range linkify.All("See www.a.example.") {
		fmt.Println(linkheader.Links{{URL: link.URL, Rel: "next"}}.Encode())
	}
}
`
	output = "https://xn--bcher-kva.example/a%20b hi /users/7\n<https://www.a.example>; rel=\"next\" <nil>\n"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func run(t *testing.T, dir string, env []string, command ...string) string {
	t.Helper()
	var stderr strings.Builder
	cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	cmd.Env = append(append(cmd.Environ(), "GOWORK=off"), env...)
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %v\n%s", command, err, &stderr)
	}
	return string(out)
}

func write(t *testing.T, file string, content []byte) {
	t.Helper()
	check(t, os.MkdirAll(filepath.Dir(file), 0o750))
	check(t, os.WriteFile(file, content, 0o600))
}

func fileURL(dir string) string { return "file:///" + strings.TrimPrefix(filepath.ToSlash(dir), "/") }

// moduleZip writes the library as a proxy would serve it, and returns the file.
func moduleZip(t *testing.T, proxy string) string {
	t.Helper()
	var archive bytes.Buffer
	check(t, zip.CreateFromDir(&archive, module.Version{Path: library, Version: version}, ".."))
	goMod, err := os.ReadFile("../go.mod")
	check(t, err)
	stem := filepath.Join(proxy, library, "@v", version)
	write(t, stem+".zip", archive.Bytes())
	write(t, stem+".mod", goMod)
	write(t, stem+".info", []byte(`{"Version":"`+version+`"}`))
	return stem + ".zip"
}

// buildAgainst runs a program in a new module, with an empty module cache. The
// library's dependencies come from this machine's cache, so nothing is fetched.
func buildAgainst(t *testing.T, proxy string, edit []string, env ...string) {
	t.Helper()
	run(t, "..", nil, "go", "mod", "download")
	cached := filepath.Join(strings.TrimSpace(run(t, "..", nil, "go", "env", "GOMODCACHE")), "cache", "download")
	env = append(env, "GOPROXY="+fileURL(proxy)+","+fileURL(cached), "GOMODCACHE="+t.TempDir(),
		"GOFLAGS=-mod=mod -modcacherw -trimpath -buildvcs=false", "GOSUMDB=off")

	dir := t.TempDir()
	write(t, filepath.Join(dir, "main.go"), []byte(program))
	run(t, dir, env, "go", "mod", "init", "consumer")
	run(t, dir, env, append([]string{"go", "mod", "edit", "-require", library + "@" + version}, edit...)...)
	if got := run(t, dir, env, "go", "run", "."); got != output {
		t.Errorf("the program printed %q, want %q", got, output)
	}
}

func TestBuildsFromAModuleZip(t *testing.T) {
	proxy := t.TempDir()
	moduleZip(t, proxy)
	buildAgainst(t, proxy, nil)
}

func TestBuildsFromAGitURL(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is not installed")
	}
	repository := filepath.Join(t.TempDir(), "url")
	check(t, zip.Unzip(repository, module.Version{Path: library, Version: version}, moduleZip(t, t.TempDir())))

	// In a linked work tree ".git" is a file, which the zip takes in. It would lead the
	// commands below to the project's own repository.
	check(t, os.RemoveAll(filepath.Join(repository, ".git")))

	// The ".git" tells the go command to ask git, and git is told where to look.
	const remote = "git.example/url.git"
	config := filepath.Join(t.TempDir(), "gitconfig")
	write(t, config, []byte("[user]\nname = test\nemail = test@git.example\n"+
		`[url "`+fileURL(repository)+"\"]\ninsteadOf = https://git.example/url\ninsteadOf = https://"+remote+"\n"))
	env := []string{"GIT_CONFIG_GLOBAL=" + config, "GIT_ALLOW_PROTOCOL=file:https", "GOPRIVATE=git.example"}
	for _, command := range []string{"git init", "git add .", "git commit -m library", "git tag " + version} {
		run(t, repository, env, strings.Fields(command)...)
	}
	buildAgainst(t, t.TempDir(), []string{"-replace", library + "=" + remote + "@" + version}, env...)
}

// This is the README's install step.
func TestBuildsFromAFolder(t *testing.T) {
	folder, err := filepath.Abs("..")
	check(t, err)
	buildAgainst(t, t.TempDir(), []string{"-replace", library + "=" + folder})
}
