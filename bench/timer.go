package main

import (
	"runtime"
	"slices"
	"time"
)

// A contender is one library's way to do a job, once for each input.
type contender struct {
	name string
	pass func()
}

// A timing is for one input.
type timing struct {
	name                            string
	nanoseconds, allocations, bytes float64
}

type timer struct {
	rounds int
	turn   time.Duration
}

// race gives the contenders turns in rotation, so that a noisy spell hits them
// all, and takes the best turn of each.
func (t timer) race(inputs int, contenders ...contender) []timing {
	timings := make([]timing, len(contenders))
	passes := make([]int, len(contenders))
	for i, c := range contenders {
		var before, after runtime.MemStats
		c.pass() // plans and caches are made once
		runtime.ReadMemStats(&before)
		c.pass()
		runtime.ReadMemStats(&after)
		timings[i] = timing{name: c.name, allocations: float64(after.Mallocs-before.Mallocs) / float64(inputs),
			bytes: float64(after.TotalAlloc-before.TotalAlloc) / float64(inputs)}
		for passes[i] = 1; elapsed(passes[i], c.pass) < t.turn; {
			passes[i] *= 2
		}
	}
	turns := make([][]time.Duration, len(contenders))
	for range t.rounds {
		for i, c := range contenders {
			runtime.GC() // nobody pays for another's garbage
			turns[i] = append(turns[i], elapsed(passes[i], c.pass))
		}
	}
	for i := range timings {
		timings[i].nanoseconds = float64(slices.Min(turns[i])) / float64(passes[i]) / float64(inputs)
	}
	return timings
}

func elapsed(passes int, pass func()) time.Duration {
	start := time.Now()
	for range passes {
		pass()
	}
	return time.Since(start)
}

// each returns a pass that does a job on every input.
func each[Input any](inputs []Input, job func(Input)) func() {
	return func() {
		for _, input := range inputs {
			job(input)
		}
	}
}
