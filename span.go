package url

// Span returns the text from the start of one part to the end of another, with
// the delimiters between them and none outside. It skips parts that u does not
// have, and the path is always there. For example, Span(PartPath, PartQuery)
// could be "/search?q=word".
func (u URL) Span(first, last Part) string {
	first, last = max(first, PartScheme), min(last, PartFragment)
	for ; first <= last; first++ {
		if start, _, present := u.bounds(first); present {
			for ; ; last-- {
				if _, end, present := u.bounds(last); present {
					return u.text[start:end]
				}
			}
		}
	}
	return ""
}

func (u URL) bounds(part Part) (start, end int, present bool) {
	switch part {
	case PartScheme:
		return 0, len(u.Scheme()), u.IsAbs()
	case PartPath:
		return u.pathStart(), u.pathEnd(), true
	case PartQuery:
		return u.pathEnd() + len("?"), u.queryEnd(), u.HasQuery()
	case PartFragment:
		return u.queryEnd() + len("#"), len(u.text), u.HasFragment()
	}
	a, offset := u.Authority(), u.schemeEnd()+len("//")
	switch part {
	case PartUserinfo:
		return offset, offset + len(a.Userinfo()), a.HasUserinfo()
	case PartHost:
		return offset + a.hostStart, offset + a.hostEnd, u.HasAuthority()
	default:
		return offset + a.hostEnd + len(":"), u.pathStart(), a.portText() != ""
	}
}

// Specific returns all that follows the scheme's colon, such as the address in
// a mailto URL. If u has no scheme, that is its whole text.
func (u URL) Specific() string { return u.text[u.schemeEnd():] }

// RequestURI returns the path, or "/" if it is empty, and the query, as an HTTP
// request line has them. Do not use it as a link: a path that begins with "//"
// would name a host there.
func (u URL) RequestURI() string {
	target := u.text[u.pathStart():u.queryEnd()]
	if u.Path() == "" {
		return "/" + target
	}
	return target
}
