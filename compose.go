package url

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

// Compose returns the URL with the given encoded parts. Use it to swap a
// scheme, a host or a port, or to write a URL with no host, such as mailto.
//
// Each part is checked by itself, so none can spill into the next; an error
// names the part, and the offset within it. After an authority, a path has to
// be empty or begin with "/". Without one, a path that would be misread gets
// "/." or "./" in front.
func Compose(c Components) (URL, error) {
	if err := c.check(); err != nil {
		return URL{}, err
	}
	return c.url().orError()
}

func (c *Components) check() *ParseError {
	if tooLong(c.Scheme, c.Userinfo, c.Host, c.Port, c.Path, c.Query, c.Fragment) {
		return tooLongError()
	}
	if c.Scheme != "" {
		if err := checkScheme(c.Scheme); err != nil {
			return err
		}
	}
	if err := checkChars(PartUserinfo, c.Userinfo, 0, len(c.Userinfo)); err != nil {
		return err
	}
	if err := checkHostText(c.Host, 0, len(c.Host)); err != nil {
		return err
	}
	if err := checkPortText(c.Port); err != nil {
		return err
	}
	if c.hasAuthority() && c.Path != "" && !isRooted(c.Path) {
		return newError(ErrPath, PartPath, 0, "the path follows an authority, and has to begin with /")
	}
	if err := checkChars(PartPath, c.Path, 0, len(c.Path)); err != nil {
		return err
	}
	if err := checkChars(PartQuery, c.Query, 0, len(c.Query)); err != nil {
		return err
	}
	return checkChars(PartFragment, c.Fragment, 0, len(c.Fragment))
}

func tooLong(parts ...string) bool {
	var size int64
	for _, part := range parts {
		size += int64(len(part))
	}
	return size > maxText
}

// url assembles parts that are valid.
func (c *Components) url() URL {
	var w writer
	for w.pass() {
		w.scheme(c.Scheme)
		if c.hasAuthority() {
			w.startAuthority()
			if c.hasUserinfo() {
				w.write(c.Userinfo)
				w.endUserinfo()
			}
			w.write(c.Host)
			w.port(c.Port)
		}
		w.startPath()
		w.write(c.Path)
		w.endPath()
		if c.Query != "" || c.ForceQuery {
			w.writeByte('?')
			w.write(c.Query)
		}
		w.endQuery()
		if c.Fragment != "" || c.ForceFragment {
			w.writeByte('#')
			w.write(c.Fragment)
		}
	}
	return w.url()
}
