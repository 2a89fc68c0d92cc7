package uritemplate

// Judged returns a copy of t that takes no value for harmless.
func Judged(t Template) Template {
	p := *t.get()
	p.hasShortcut = false
	return Template{&p}
}
