package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A job returns the number of its inputs, and then us and the peers.
//
// A function that returns one is marked go:noinline. Once the compiler has inlined it, it
// inlines nothing into its closures, and net/url's maps would then go on the heap.
type job func() (inputs int, contenders []contender)

// An adder gives a job its name, and says what its input is.
type adder func(name, input string, j job)

type namedJob struct {
	name, input string
	prepare     job
}

func allJobs(corpora []corpus) (jobs []namedJob) {
	add := func(name, input string, j job) { jobs = append(jobs, namedJob{name, input, j}) }
	addPeerJobs(add, corpora)
	addWidthJobs(add)
	return jobs
}

// A row sets us beside one peer, or beside none.
type row struct {
	job, input string
	ours, peer timing
}

const tableHead = "| Job | Input | Peer | ns | Its ns | Allocations | Its allocations | Ratio |\n|---|---|---|--:|--:|--:|--:|--:|\n"

func (r row) ratio() float64 {
	ours, peer := typicalRound(r.ours.turns, r.peer.turns)
	return peer / ours
}

func (r row) String() string {
	if r.peer.name == "" {
		return fmt.Sprintf("| %s | %s | | %s | | %.1f | | |\n", r.job, r.input, figure(slices.Min(r.ours.turns)), r.ours.allocations)
	}
	ours, peer := typicalRound(r.ours.turns, r.peer.turns)
	return fmt.Sprintf("| %s | %s | %s | %s | %s | %.1f | %.1f | %s |\n", r.job, r.input, r.peer.name,
		figure(ours), figure(peer), r.ours.allocations, r.peer.allocations, figure(r.ratio()))
}

// figure shows no more digits than a noisy machine supports.
func figure(x float64) string {
	switch {
	case x < 1:
		return fmt.Sprintf("%.2f", x)
	case x < 20:
		return fmt.Sprintf("%.1f", x)
	}
	return fmt.Sprintf("%.0f", x)
}

// rows races a job against one peer, or if that is "" against all. A job with no inputs,
// or without that peer, has no rows.
func (t timer) rows(j namedJob, peer string) (rows []row) {
	inputs, contenders := j.prepare()
	peers := slices.DeleteFunc(contenders[1:], func(c contender) bool { return peer != "" && c.name != peer })
	if inputs == 0 || peer != "" && len(peers) == 0 {
		return nil
	}
	timings := t.race(inputs, contenders[:1+len(peers)]...)
	if len(peers) == 0 {
		return []row{{job: j.name, input: j.input, ours: timings[0]}}
	}
	return convert(timings[1:], func(peer timing) row { return row{j.name, j.input, timings[0], peer} })
}

func (t timer) ratioTable(jobs []namedJob, only *regexp.Regexp) string {
	var table strings.Builder
	for _, j := range jobs {
		if only.MatchString(j.name + "/" + j.input) {
			table.WriteString(strings.Join(convert(t.rows(j, ""), row.String), ""))
		}
	}
	return tableHead + table.String()
}
