package main

import (
	"cmp"
	"runtime"
	"slices"
	"time"
)

// A contender is one library's way to do a job, once for each input.
type contender struct {
	name string
	pass func()
}

// A timing is for one input. It has the nanoseconds of each round.
type timing struct {
	name               string
	turns              []float64
	allocations, bytes float64
}

type timer struct {
	rounds int
	turn   time.Duration
}

// race gives the contenders turns in rotation, so that a noisy spell hits them
// all.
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
	for range t.rounds {
		for i, c := range contenders {
			runtime.GC() // nobody pays for another's garbage
			timings[i].turns = append(timings[i].turns, float64(elapsed(passes[i], c.pass))/float64(passes[i])/float64(inputs))
		}
	}
	return timings
}

// typicalRound returns both times of one round: of the faster half of the rounds, the one
// with the median ratio. A shared machine's speed can double from one turn to the next, so
// the best turn of one side may fall in a spell that the other has missed.
func typicalRound(ours, peer []float64) (ourTime, peerTime float64) {
	rounds := make([][2]float64, len(ours))
	for i := range rounds {
		rounds[i] = [2]float64{ours[i], peer[i]}
	}
	slices.SortFunc(rounds, func(a, b [2]float64) int { return cmp.Compare(a[0]*a[1], b[0]*b[1]) })
	rounds = rounds[:(len(rounds)+1)/2]
	slices.SortFunc(rounds, func(a, b [2]float64) int { return cmp.Compare(a[1]/a[0], b[1]/b[0]) })
	return rounds[len(rounds)/2][0], rounds[len(rounds)/2][1]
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
