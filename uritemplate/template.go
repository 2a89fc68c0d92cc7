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
	"strings"

	"stdurl.example/url"
	"stdurl.example/url/internal/percent"
	"stdurl.example/url/internal/query"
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
	names     nameList

	// sample is the template with one letter in the place of each value, such as
	// "https://x.test/users/x?x". It shows which part of a URL each variable is in.
	sample         layout
	hasFixedHost   bool // no variable stands before the path, and CheckHost accepts the host
	hasOpenWebHost bool // it is a web URL whose host is not fixed, and so has to be checked each time
	hasShortcut    bool // harmless values need no checks; see allowsShortcut

	matcher func() *matcher // built on first use, as most templates are only expanded
}

// opensWithBase reports whether the first variable is a base, as in "{+base}/users".
func (p *parsed) opensWithBase() bool { return len(p.variables) > 0 && p.variables[0].isBase }

// isWholeURL reports whether the template is nothing but a {+x}.
func (p *parsed) isWholeURL() bool { return p.sample.text == "x" && p.opensWithBase() }

// A literal is the text between two expressions.
type literal struct {
	text                 string // percent-encoded
	inURL                string // the same, with "[" and "]" escaped after the authority
	hasQuestion, hasHash bool
}

// A variable is one place where a name stands. "{a,b}/{a}" has three.
type variable struct {
	before    literal
	operator  *operator
	name      string // as written
	nameIndex int    // in parsed.names
	offset    int    // of the name, in the template
	maxLength int    // the 3 of the prefix modifier in {x:3}, or 0 without one
	explode   bool   // it has a "*"
	isRepeat  bool   // its name has stood before
	isFirst   bool   // of its expression, as a is in {a,b}

	// These say where the template puts the value.
	inSample      int // the offset of its letter in parsed.sample
	part          url.Part
	isBase        bool // as in "{+x}/users"
	isAuthority   bool // as in "s://{x}/"
	isHostAndPort bool // as in "s://{x}/" and "s://ada@{x}/"
	followsHost   bool // as in "https://h{+x}"
	followsBase   bool // as in "{+base}{+x}"
}

// startsPath reports whether the value of v has to begin with "/", as it could otherwise
// lengthen a host.
func (v *variable) startsPath() bool { return v.followsHost || v.followsBase }

// An operator is a row of the table in RFC 6570 appendix A.
type operator struct {
	lead      byte // before the first value, or 0
	separator byte
	named     bool // the name is written too, as in "?x=1"
	reserved  bool // reserved characters and escapes in a value stay
}

var (
	simple    = &operator{separator: ','}
	plus      = &operator{separator: ',', reserved: true}
	operators = map[byte]*operator{
		'+': plus,
		'#': {lead: '#', separator: ',', reserved: true},
		'.': {lead: '.', separator: '.'},
		'/': {lead: '/', separator: '/'},
		';': {lead: ';', separator: ';', named: true},
		'?': {lead: '?', separator: '&', named: true},
		'&': {lead: '&', separator: '&', named: true},
	}
)

func (o *operator) isQuery() bool { return o.separator == '&' }

// A nameList numbers names in the order in which they first come.
type nameList struct {
	list    []string       // decoded
	decoded map[string]int // the index of each in list
	written map[string]int // the same, for the spellings that have escapes
}

func (n *nameList) add(written string, d percent.Dialect) (index int) {
	if n.decoded == nil {
		n.decoded, n.written = map[string]int{}, map[string]int{}
	}
	name := percent.Decoded(written, d)
	index, known := n.decoded[name]
	if !known {
		index, n.list = len(n.list), append(n.list, name)
		n.decoded[name] = index
	}
	if name != written {
		n.written[written] = index
	}
	return index
}

// find returns the index of a decoded name.
func (n *nameList) find(name string) (index int, ok bool) {
	if len(n.list) <= few {
		index = slices.Index(n.list, name)
		return index, index >= 0
	}
	index, ok = n.decoded[name]
	return index, ok
}

// findEncoded is find for the key of a parameter, as a query writes it.
func (n *nameList) findEncoded(raw string, d percent.Dialect) (index int, ok bool) {
	if len(n.list) > few {
		return n.find(percent.Decoded(raw, d))
	}
	index = slices.IndexFunc(n.list, func(name string) bool { return query.KeyIs(raw, name, d) })
	return index, index >= 0
}

// findKey returns the index of the name that a caller's key stands for. The key is that
// name in either spelling, or else has the form "name[member]".
func (n *nameList) findKey(key string) (index int, isMember, ok bool) {
	if index, ok = n.findSpelling(key); ok {
		return index, false, true
	}
	name, _, isMember := cutMember(key)
	index, ok = n.findSpelling(name)
	return index, isMember, isMember && ok
}

func (n *nameList) findSpelling(name string) (index int, ok bool) {
	if index, ok = n.find(name); !ok {
		index, ok = n.written[name]
	}
	return index, ok
}

// cutMember splits the key "name[member]".
func cutMember(key string) (name, member string, ok bool) {
	name, rest, _ := strings.Cut(key, "[")
	member, ok = strings.CutSuffix(rest, "]")
	return name, member, ok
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

// IsZero reports whether t is the empty template, however it was made.
func (t Template) IsZero() bool { return t.String() == "" }

// Equal reports whether t and other were parsed from the same text. Use it in place of
// ==, which tells two calls of [Parse] apart.
func (t Template) Equal(other Template) bool { return t.String() == other.String() }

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
