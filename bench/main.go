// Bench times the library beside its peers, and prints the ratios in Markdown.
// docs/performance.md explains the method.
//
// Usage:
//
//	go run ./bench [flags] [corpus file ...]
//
// A corpus file has one URL a line. Seeded corpora are always included.
//
// Every row keeps these rules, so that no ratio flatters the library:
//
//   - A peer gets the fastest correct code that its users would write. Where few of them
//     would go as far, faster code is a second peer, "by hand".
//   - Both sides start from the same input, already in their own types.
//   - Both sides keep a text that they make. A map, a list or a struct is used on the
//     spot, so that it can stay on the stack, unless the row says "kept".
//   - Input is ordinary, unless the row says otherwise: a link has no user info and no port.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"regexp"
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
	pattern := flags.String("run", "", "time only the rows whose `job/input` matches this regular expression; a hostile shape is growth/name")
	page := flags.String("page", "", "time only the rows of this Markdown `file`, write their figures into it, and draw "+chartName+" beside it")
	machine := flags.String("machine", "an unnamed machine", "what the chart calls this machine")
	var t timer
	flags.IntVar(&t.rounds, "rounds", 21, "how many turns each contender gets")
	flags.DurationVar(&t.turn, "turn", 10*time.Millisecond, "the least time that a turn takes")
	flags.IntVar(&corpusSize, "inputs", corpusSize, "how many inputs a corpus has")
	_ = flags.Parse(args) // it exits on an error
	only, err := regexp.Compile(*pattern)
	if err != nil {
		return err
	}
	if t.rounds < 1 || corpusSize < 1 {
		return errors.New("-rounds and -inputs have to be at least 1")
	}
	corpora, err := loadCorpora(flags.Args())
	if err != nil {
		return err
	}
	if *page != "" {
		return t.updatePage(*page, allJobs(corpora), *machine, out)
	}
	_, err = io.WriteString(out, t.ratioTable(allJobs(corpora), only)+"\n"+t.growthTable(only))
	return err
}
