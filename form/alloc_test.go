//go:build !race

package form_test

import (
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/form"
)

var keptParams url.Params

func TestAllocations(t *testing.T) {
	options := &struct {
		State string `url:"state"`
		Page  int    `url:"page"`
		Draft bool   `url:"draft"`
	}{}
	if got := testing.AllocsPerRun(10, func() { _ = form.Unmarshal("state=open&page=2&draft&x=y", options) }); got != 0 {
		t.Errorf("Unmarshal allocates %v times, want 0", got)
	}
	if got := testing.AllocsPerRun(10, func() { keptParams, _ = form.Marshal(options) }); got != 1 {
		t.Errorf("Marshal allocates %v times, want 1", got)
	}
}
