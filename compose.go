package url

import (
	"stdurl.example/url/internal/limit"
)

// Components holds the parts of a URL, each one encoded as the URL writes it
// and without its delimiter. A part that is not empty is present.
type Components struct {
	Scheme, Userinfo, Host, Port, Path, Query, Fragment string

	// These write a part's delimiter although the part is empty.
	ForceAuthority, ForceUserinfo, ForceQuery, ForceFragment bool
}

func (c *Components) hasUserinfo() bool { return c.Userinfo != "" || c.ForceUserinfo }

func (c *Components) hasAuthority() bool {
	return c.Host != "" || c.Port != "" || c.hasUserinfo() || c.ForceAuthority
}

// Components returns the parts of u, from which [Compose] makes u again. It
// sets a Force field only where that is needed.
func (u URL) Components() Components {
	a := u.Authority()
	return Components{
		Scheme:         u.Scheme(),
		Userinfo:       a.Userinfo(),
		Host:           a.Host(),
		Port:           a.portText(),
		Path:           u.Path(),
		Query:          u.Query(),
		Fragment:       u.Fragment(),
		ForceAuthority: u.HasAuthority() && a.text == "",
		ForceUserinfo:  a.HasUserinfo() && a.Userinfo() == "",
		ForceQuery:     u.HasQuery() && u.Query() == "",
		ForceFragment:  u.HasFragment() && u.Fragment() == "",
	}
}

// Compose returns the URL with the given encoded parts. Use it to write a URL
// with no host, such as mailto. To change one part, use [URL.WithHost] or its like.
//
// Each part is checked by itself, so none can spill into the next; an error
// names the part, and the offset within it. After an authority, a path has to
// be empty or begin with "/". Without one, a path that would be misread gets
// "/." or "./" in front.
func Compose(c Components) (URL, error) {
	if err := c.check(); err != nil {
		return URL{}, err
	}
	return c.url(partsToRepair{}).orError()
}

func (c *Components) check() *ParseError {
	if limit.Exceeded(totalLength(c.Scheme, c.Userinfo, c.Host, c.Port, c.Path, c.Query, c.Fragment)) {
		return tooLongError()
	}
	for i, text := range [...]string{c.Scheme, c.Userinfo, c.Host, c.Port, c.Path, c.Query, c.Fragment} {
		if text == "" {
			continue
		}
		part := PartScheme + Part(i)
		if part == PartPath && c.hasAuthority() && !isRooted(text) {
			return pathError(0, reasonRootless)
		}
		if err := checkPart(part, text); err != nil {
			return err
		}
	}
	return nil
}

const reasonRootless = "the path follows an authority, and has to begin with /"

// totalLength returns an int64 because the sum can pass the largest int of a 32-bit machine.
func totalLength(texts ...string) (size int64) {
	for _, text := range texts {
		size += int64(len(text))
	}
	return size
}

// partsToRepair says which parts may hold bytes that have to be encoded yet.
type partsToRepair struct{ userinfo, path, query, fragment bool }

// url assembles parts that are valid, but for those to repair.
func (c *Components) url(repairs partsToRepair) URL {
	var w writer
	w.open()
	if c.Scheme != "" {
		w.Write(c.Scheme)
		w.Byte(':')
	}
	schemeEnd := w.Len()
	if c.hasAuthority() {
		w.Write("//")
		if c.hasUserinfo() {
			w.writePart(PartUserinfo, c.Userinfo, repairs.userinfo)
			w.Byte('@')
		}
		if w.Write(c.Host); c.Port != "" {
			w.Byte(':')
			w.Write(c.Port)
		}
	}
	pathStart := w.Len()
	w.writePart(PartPath, c.Path, repairs.path)
	pathEnd := w.Len()
	if c.Query != "" || c.ForceQuery {
		w.Byte('?')
		w.writePart(PartQuery, c.Query, repairs.query)
	}
	queryEnd := w.Len()
	if c.Fragment != "" || c.ForceFragment {
		w.Byte('#')
		w.writePart(PartFragment, c.Fragment, repairs.fragment)
	}
	return w.url(offsetsAt(schemeEnd, pathStart, pathEnd, queryEnd).withAuthorityParts(c.hasUserinfo(), c.Port != ""))
}

// writePart writes a part, and if it needs repair, encodes the bytes that it cannot hold.
func (w *writer) writePart(part Part, text string, needsRepair bool) {
	valid := len(text)
	if needsRepair {
		valid = validLength(part, text)
	}
	if w.Write(text[:valid]); valid < len(text) {
		w.Repair(repairEncodings[part], text[valid:])
	}
}
