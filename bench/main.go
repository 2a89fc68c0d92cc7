// Bench times the library beside its peers, and prints tables of ratios in
// Markdown. docs/performance.md explains them.
//
// Usage:
//
//	go run ./bench [flags] [corpus file ...]
//
// A corpus file has one URL a line. Seeded corpora are always included.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"time"
)

func main() {
	if err := run(os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(args []string, out io.Writer) error {
	flags := flag.NewFlagSet("bench", flag.ExitOnError)
	only := flags.String("run", "", "time only the rows whose `table/job/input` matches this regular expression")
	chart := flags.String("chart", "", "draw the headline ratios in this SVG `file`")
	machine := flags.String("machine", "an unnamed machine", "what the chart calls this machine")
	var t timer
	flags.IntVar(&t.rounds, "rounds", 15, "how many turns each contender gets")
	flags.DurationVar(&t.turn, "turn", 20*time.Millisecond, "the least time that a turn takes")
	flags.IntVar(&corpusSize, "inputs", corpusSize, "how many inputs each seeded corpus has")
	_ = flags.Parse(args) // it exits on an error
	var err error
	if t.only, err = regexp.Compile(*only); err != nil {
		return err
	}
	if t.rounds < 1 || corpusSize < 1 {
		return errors.New("-rounds and -inputs have to be at least 1")
	}
	corpora, err := loadCorpora(flags.Args())
	if err != nil {
		return err
	}

	rows := t.peers(corpora)
	tables := []string{peerTable(rows), t.widthTable(), t.growthTable()}
	if _, err := io.WriteString(out, strings.Join(tables, "\n")); err != nil || *chart == "" {
		return err
	}
	return os.WriteFile(*chart, []byte(drawChart(rows, *machine)), 0o600)
}
