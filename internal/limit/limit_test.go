package limit_test

import (
	"testing"

	"stdurl.example/url/internal/limit"
)

func TestExceeded(t *testing.T) {
	for size, want := range map[int64]bool{0: false, 1 << 30: false, 1<<30 + 1: true, 1 << 32: true} {
		if got := limit.Exceeded(size); got != want {
			t.Errorf("Exceeded(%d) = %v", size, got)
		}
	}
}
