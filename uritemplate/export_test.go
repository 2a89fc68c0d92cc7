package uritemplate

import "sync"

// WithoutShortcut returns a copy of t that checks every value, even a harmless one.
func WithoutShortcut(t Template) Template {
	p := *t.get()
	p.hasShortcut = false
	p.matcher = sync.OnceValue(p.compile)
	return Template{&p}
}
