package uritemplate

import (
	"sync"

	"stdurl.example/url"
)

// WithoutShortcut returns a copy of t that checks every value, even a harmless one.
func WithoutShortcut(t Template) Template {
	p := *t.get()
	p.hasShortcut = false
	p.matcher = sync.OnceValue(p.compile)
	return Template{&p}
}

// TakesShortcut reports whether Expand finds vars harmless.
func TakesShortcut(t Template, vars url.Params) bool {
	var room bindingRoom
	values, err := room.bind(t.get(), vars)
	return err == nil && t.get().allHarmless(&values)
}
