// Package limit holds the sizes past which every package refuses its input.
package limit

const (
	// Text is the most bytes of a URL, a query or a text to decode.
	Text = 1 << 30

	// Params is the most parameters in one list.
	Params = 1_000_000
)
