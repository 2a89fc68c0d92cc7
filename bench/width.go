package main

import "slices"

// A widthJob sets a function beside what a user of net/url would write for the same
// job, where there is such a thing. Functions that share their code share a job.
type widthJob struct {
	name   string
	atSize func(bytes int) job
}

// widthJobs has every exported function of the root, and the main ones of the other packages.
var widthJobs = slices.Concat(readingJobs, codingJobs, editingJobs, packageJobs)

var sizes = []struct {
	name  string
	bytes int
}{{"50 B", 50}, {"2 KB", 2 << 10}, {"1 MB", 1 << 20}}

func addWidthJobs(add adder) {
	for _, j := range widthJobs {
		for _, size := range sizes {
			add(j.name, size.name, j.atSize(size.bytes))
		}
	}
}

// versus makes a job with net/url as its peer.
func versus[T any](name string, inputs source[T], ours, std func(T)) widthJob {
	return widthJob{name, func(bytes int) job {
		return func() (int, []contender) {
			all := inputs(bytes)
			contenders := []contender{{pass: each(all, ours)}}
			if std != nil {
				contenders = append(contenders, contender{"net/url", each(all, std)})
			}
			return len(all), contenders
		}
	}}
}

// alone makes a job that net/url has nothing like.
func alone[T any](name string, inputs source[T], ours func(T)) widthJob {
	return versus(name, inputs, ours, nil)
}
