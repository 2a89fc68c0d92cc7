// Links resolves references against a base, and prints the parts of each one or
// what is wrong with it.
//
// Usage:
//
//	links [-base URL] [-lenient] [reference ...]
//	links -find [text ...]
//
// With no references it reads them from standard input, one a line. It exits
// with status 1 if any was refused. With -find, the input is any text, and it prints
// the parts of each link, bare domain and email address in it.
package main

import (
	"bufio"
	"flag"
	"fmt"
	"io"
	"math"
	"os"
	"strings"

	"stdurl.example/url"
	"stdurl.example/url/linkify"
)

func main() { os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

func run(args []string, stdin *os.File, stdout, stderr io.Writer) (status int) {
	flags := flag.NewFlagSet("links [flags] [reference ...]", flag.ContinueOnError)
	flags.SetOutput(stderr)
	var base url.URL
	flags.TextVar(&base, "base", url.MustParse("https://example.com/docs/"), "the `URL` that references are resolved against")
	lenient := flags.Bool("lenient", false, "repair text as a browser does, and not refuse it")
	find := flags.Bool("find", false, "take the input for plain text, and find the links in it")
	if flags.Parse(args) != nil {
		return 2
	}
	if flags.NArg() == 0 && isTerminal(stdin) {
		flags.Usage()
		return 2
	}
	parse := url.Parse
	if *lenient {
		parse = url.ParseLenient
	}

	out := bufio.NewWriter(stdout)
	show := func(text string) {
		ref, err := parse(text)
		if err != nil {
			_, _ = fmt.Fprintf(out, "%q\n  error     %v\n", text, err)
			status = 1
			return
		}
		_, _ = out.WriteString(describe(ref, base.Resolve(ref)))
	}
	if *find {
		finder := linkify.Finder{Schemes: []string{"*"}, Domains: true, Emails: true}
		show = func(text string) {
			for link := range finder.All(text) {
				_, _ = out.WriteString(describe(link.URL, base.Resolve(link.URL)))
			}
		}
	}
	var err error
	for _, text := range flags.Args() {
		show(text)
	}
	if flags.NArg() == 0 {
		err = eachLine(stdin, show)
	}
	if flushErr := out.Flush(); err == nil { // the writer has kept any earlier error
		err = flushErr
	}
	if err != nil {
		_, _ = fmt.Fprintln(stderr, "links:", err)
		return 2
	}
	return status
}

func isTerminal(f *os.File) bool {
	info, err := f.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

func eachLine(r io.Reader, do func(line string)) error {
	lines := bufio.NewScanner(r)
	lines.Buffer(nil, math.MaxInt)
	for lines.Scan() {
		// Old Macs, and some spreadsheets still, end a line with a lone CR.
		for line := range strings.SplitSeq(strings.TrimPrefix(lines.Text(), "\ufeff"), "\r") {
			if strings.TrimSpace(line) != "" {
				do(line)
			}
		}
	}
	return lines.Err()
}

// describe lists the parts of u, which ref resolves to. It shows no user info.
func describe(ref, u url.URL) string {
	var b strings.Builder
	b.WriteString(ref.Redacted() + "\n")
	row := func(name, value string) {
		if value != "" {
			fmt.Fprintf(&b, "  %-9s %s\n", name, value)
		}
	}
	parts := u.Components()
	row("resolved", u.Redacted())
	row("scheme", parts.Scheme)
	row("host", parts.Host)
	row("port", parts.Port)
	row("path", parts.Path)
	params, err := u.Params()
	if err != nil {
		row("query", parts.Query+" ("+err.Error()+")")
	}
	for _, p := range params {
		row("param", fmt.Sprintf("%q = %q", p.Key, p.Value))
	}
	row("fragment", parts.Fragment)
	return b.String()
}
