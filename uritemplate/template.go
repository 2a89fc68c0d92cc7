// Package uritemplate expands and matches the URI templates of RFC 6570, at all
// four levels.
//
// [Template.Expand] refuses values that would send a request astray, such as a
// missing {id} or one that is "..". [Template.ExpandText] follows the RFC to the
// letter. [Template.Match] reads the values back out of a URL.
//
// Variables are a list of [url.Param]. A key names a variable as the template
// writes it or decoded, so "$top" names {%24top}. A key that is given once is a
// string, and one that is repeated is a list. The key "name[member]" gives a member
// of the associative array name. A variable with no key is undefined.
package uritemplate

import (
	"slices"

	"stdurl.example/url"
	"stdurl.example/url/internal/trim"
)

// A Template is a parsed URI template. It is immutable and safe for concurrent use.
// The zero Template is the empty one.
type Template struct{ parsed *parsed }

// parsed is a template as a list of variables, each after the literal before it.
type parsed struct {
	text      string
	variables []variable
	tail      literal // after the last variable
	names     nameIndex

	isPlain      bool // see hasPlainShape
	hasScheme    bool // the template has the ":" of a scheme, whatever the values are
	hasAuthority bool // and likewise the "//"
	hostIsSound  bool // the template spells the whole host, and CheckHost accepts it

	matcher func() *matcher // built on first use, as most templates are only expanded
}

// A literal is the text between two expressions.
type literal struct {
	text                 string // encoded
	mended               string // with "[" and "]" escaped after the authority
	hasQuestion, hasHash bool
}

// A variable is one place where a name stands.
type variable struct {
	before   literal
	operator *operator
	name     string // as written
	slot     int    // in names
	offset   int    // of the name, in the template
	prefix   int    // the most characters to write, or 0 for all
	explode  bool
	first    bool     // in its expression
	part     url.Part // where the template puts it: PartScheme, PartHost for the authority, or PartPath and on
}

// An operator is a row of the table in RFC 6570 appendix A.
type operator struct {
	lead      byte // before the first value, or 0
	separator byte
	named     bool
	reserved  bool // reserved characters and escapes in a value stay
}

var (
	simple    = &operator{separator: ','}
	operators = map[byte]*operator{
		'+': {separator: ',', reserved: true},
		'#': {lead: '#', separator: ',', reserved: true},
		'.': {lead: '.', separator: '.'},
		'/': {lead: '/', separator: '/'},
		';': {lead: ';', separator: ';', named: true},
		'?': {lead: '?', separator: '&', named: true},
		'&': {lead: '&', separator: '&', named: true},
	}
)

func (o *operator) isQuery() bool { return o.separator == '&' }

// isPlus reports whether o is the operator of {+x}.
func (o *operator) isPlus() bool { return o.reserved && o.lead == 0 }

// opensWithBase reports whether the template begins with {+base}.
func (p *parsed) opensWithBase() bool {
	return len(p.variables) > 0 && p.variables[0].before.text == "" && p.variables[0].operator.isPlus() && !p.hasScheme
}

var empty = MustParse("")

func (t Template) get() *parsed {
	if t.parsed == nil {
		return empty.parsed
	}
	return t.parsed
}

// MustParse is [Parse] for constants: it panics on an error.
func MustParse(s string) Template {
	t, err := Parse(s)
	if err != nil {
		panic(err)
	}
	return t
}

// String returns the text that t was parsed from.
func (t Template) String() string { return t.get().text }

// Names returns the names of t's variables, decoded, each once and in order.
func (t Template) Names() []string { return slices.Clone(t.get().names.list) }

// MarshalText returns [Template.String].
func (t Template) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText sets t to what [Parse] makes of text, less the white space around
// it. An error leaves t as it was.
func (t *Template) UnmarshalText(text []byte) error {
	trimmed, start := trim.Typed(string(text))
	p, err := parse(trimmed)
	if err != nil {
		if err.Offset >= 0 {
			err.Offset += start
		}
		return err
	}
	t.parsed = p
	return nil
}
