package url

// WithoutUserinfo returns u without its user info and its "@".
func (u URL) WithoutUserinfo() URL {
	if !u.hasUserinfo() {
		return u
	}
	return u.replace(PartUserinfo, "")
}

// WithoutQuery returns u without its query and its "?".
func (u URL) WithoutQuery() URL { return u.replace(PartQuery, "") }

// WithFragment returns u with text, which it encodes, as the fragment. Empty
// text removes the fragment and its "#".
func (u URL) WithFragment(text string) URL {
	var e editor
	e.open(u, PartFragment)
	expectFragment(&e.Buffer, text)
	writeFragment(&e.Buffer, text)
	return e.url()
}
