// Package measure tells tests how much memory a call takes.
package measure

import "runtime"

// Bytes returns how many bytes run allocates.
func Bytes(run func()) int64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	run()
	runtime.ReadMemStats(&after)
	return int64(after.TotalAlloc - before.TotalAlloc)
}

// Allowance is the most that a call may allocate: its result, four times its
// input, and 4 KiB.
func Allowance(input, result int) int64 { return int64(result) + 4*int64(input) + 4<<10 }
