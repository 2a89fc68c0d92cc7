// Package awkward makes seeded text that is hard on URL code, for property
// tests, and runs the same properties as fuzz targets.
package awkward

import (
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
)

// A Source gives the same texts in every run.
type Source struct{ *rand.Rand }

// New returns a Source at its start.
func New() Source { return Source{rand.New(rand.NewPCG(3986, 2397))} }

// Pick returns one of the choices.
func (s Source) Pick(choices ...string) string { return choices[s.IntN(len(choices))] }

// Run returns up to most of the choices, joined.
func (s Source) Run(most int, choices ...string) string {
	var b strings.Builder
	for range s.IntN(most + 1) {
		b.WriteString(s.Pick(choices...))
	}
	return b.String()
}

// Nearly as long as the stack buffers, so that their ends fall everywhere.
var long = strings.Repeat("x", 243)

// Text returns any bytes, rich in delimiters.
func (s Source) Text() string {
	return s.Run(7, "a", "B", "1", "f", "/", "/", "//", ".", "..", ":", "@", "?", "#", "[", "]", "%", "%2", "%2F", "%2e",
		"%41", "%C3%A9", "%ff", "&", "=", "+", ";", " ", "\t", "\n", `\`, "|", "é", "日", "\xff", "\x00", "~", "-",
		"http:", "https://", "[::1]", "[v1.x]", ":80", "xn--", long)
}

// Reference returns a valid URI-reference.
func (s Source) Reference() string {
	scheme := s.Pick("", "", "", "http:", "http:", "https:", "HTTPS:", "file:", "a+b:")
	text := scheme
	path := s.Run(6, "/", "/", "/", "a", "b", ".", "..", "./", "../", "/.", "c:d", "%2e", "%2E", "%2F", "%7e", "%c3%a9", "%FF", "@", ";=", "+", long)
	first, _, _ := strings.Cut(path, "/")
	authorityEnd := 0
	switch {
	case s.IntN(2) == 0:
		text += "//" + s.Pick("", "", "", "", "@", "u@", "U%3a:p%77:@") +
			s.Pick("h", "h", "h", "", "Ex.com", "%48%c3%a9", "1.2.3.4", "[::1]", "[0:0::A]", "[V1.X:y]", "xn--bcher-kva.DE") +
			s.Pick("", "", "", ":80", ":443", ":0080", ":0", ":")
		if first != "" {
			path = "/" + path
		}
		authorityEnd = len(text)
	case strings.HasPrefix(path, "//"):
		path = "/." + path
	case scheme == "" && strings.Contains(first, ":"):
		path = "./" + path
	}
	text += path
	if s.IntN(2) == 0 {
		text += "?" + s.Query()
	}
	if s.IntN(3) == 0 {
		text += "#" + s.Run(3, "f", "?", "/", "%20", "%7e", "%E6%97%A5", "%e2%80%ae", ":@", ":~:")
	}
	// An "@" may not follow an empty port, and in a file URL "h:" would be a drive.
	if scheme == "file:" || strings.Contains(text[authorityEnd:], "@") {
		return strings.TrimSuffix(text[:authorityEnd], ":") + text[authorityEnd:]
	}
	return text
}

// Query returns a valid query in which keys repeat, in several spellings.
func (s Source) Query() string {
	return s.Run(7, "a", "a", "b", "%61", "=", "=1", "&", "&", "&a=", "&b", "+", "%20", "%26", "%3d", ";", "?/", "%C3%A9", "%ff", long)
}

// Any returns a reference, a reference with something put in, or any text.
func (s Source) Any() string {
	switch ref := s.Reference(); s.IntN(4) {
	case 0:
		return s.Text()
	case 1:
		i := s.IntN(len(ref) + 1)
		return ref[:i] + s.Text() + ref[i:]
	default:
		return ref
	}
}

// Template returns a valid URI template, in which each of the names a to f stands
// at most once.
func (s Source) Template() string {
	var b strings.Builder
	for names := "abcdef"[:s.IntN(5)]; names != ""; names = names[1:] {
		b.WriteString(s.Pick("", "/", "/", "/x/", "-", ".", ":", "/é", "?k=", "&k[]=", "#"))
		b.WriteString("{" + s.Pick("", "", "+", "+", "/", "/", ".", ";", "?", "&", "#") + names[:1] + s.Pick("", "", "", "", "*", ":2"))
		if len(names) > 1 && s.IntN(4) == 0 {
			names = names[1:]
			b.WriteString("," + names[:1])
		}
		b.WriteString("}")
	}
	return b.String() + s.Pick("", "", "/x", ".json")
}

// A Property is a law about two texts. Many need only the first.
type Property func(t *testing.T, a, b string)

// Check holds a property against many seeded pairs, from the two generators.
func Check(t *testing.T, property Property, first, second func(Source) string) {
	t.Helper()
	rounds := 30_000
	if testing.Short() {
		rounds /= 10
	}
	source, skipped := New(), new(int)
	skips.Store(t, skipped)
	defer skips.Delete(t)
	for range rounds {
		a, b := first(source), second(source)
		if property(t, a, b); t.Failed() {
			t.Fatalf("with %q and %q", a, b)
		}
	}
	if *skipped > rounds/2 {
		t.Errorf("%d of %d inputs were skipped", *skipped, rounds)
	}
}

var skips sync.Map // of each running Check, by its test

// Skip counts an input that a property says nothing about. Check fails if those
// are most of them.
func Skip(t *testing.T) {
	if skipped, ok := skips.Load(t); ok {
		*skipped.(*int)++
	}
}

// Fuzz is Check as a fuzz target.
func Fuzz(f *testing.F, property Property, first, second func(Source) string) {
	source := New()
	for range 30 {
		f.Add(first(source), second(source))
	}
	f.Fuzz(property)
}

// Nothing is the generator of a text that a property does not use.
func Nothing(Source) string { return "" }
