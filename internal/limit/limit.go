// Package limit holds the sizes past which every package refuses its input.
package limit

const (
	// Text is the most bytes of a URL, a query or a text to decode.
	Text = 1 << 30

	// Params is the most parameters in one list.
	Params = 1_000_000
)

// Exceeded reports whether a text of size bytes is past the limit. A sum of lengths
// has to be an int64, as it can pass the largest int of a 32-bit machine.
func Exceeded[Size int | int64](size Size) bool { return size > Text }
