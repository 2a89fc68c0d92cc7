//go:build large

package linkify

import "testing"

// At this size, a quadratic step would run for hours.
func TestLargeHostileShapes(t *testing.T) { testHostileShapes(t, 16<<20) }
