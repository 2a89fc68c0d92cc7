package uritemplate

import (
	"strings"

	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/percent"
)

// maxSteps is the most variables that Match searches for. The time that a search can
// take for each byte of a URL grows with their number.
const maxSteps = 32

// A pattern is the stretch of a template that describes one part of a URL, such as the
// host, the path or the value of a parameter.
type pattern struct {
	steps      []step
	tail       string // the literal after the last step
	ignoreCase bool   // its literals are in lower case, and match letters in either case
}

// A step is a literal and the variable after it.
type step struct {
	literal  string
	variable *variable
	leads    string // one of these bytes stands before the value, unless there are none
	name     string // and then this, as in ";name=value"
	stops    string // the value holds none of these bytes
	nonEmpty bool
	absence  absence
}

// An absence says where a variable may be undefined, and so leave nothing in a URL.
type absence int

const (
	neverAbsent absence = iota // as in "/{x}"
	absentAtEnd                // as in "{/x}", which no more path may follow
	mayBeAbsent                // as in "{.x}"
)

// A spelling says which ways to write a literal count as that literal.
type spelling struct {
	dialect  percent.Dialect
	distinct *chars.Set // the bytes that differ from their own escapes
}

var (
	reservedChars = chars.AllBut(chars.Unreserved)
	noChars       chars.Set

	// In normal form "%41" is "A", but "%2C" is not ",": it is how a value writes a comma.
	normalForm = spelling{percent.PlusIsPlus, &reservedChars}
)

// anySpelling takes every byte to be the same as its escape.
func anySpelling(d percent.Dialect) spelling { return spelling{d, &noChars} }

// equal reports whether a and b spell the same text.
func (s spelling) equal(a, b string) bool {
	rest, found := percent.CutPrefix(a, b, s.dialect, s.distinct)
	return found && rest == ""
}

// A search finds the values of a pattern's variables in a text. It tries the longest value
// for each variable first, and backs off when the rest of the pattern fails.
type search struct {
	*pattern
	text     string
	spelling spelling
	// leastFirstEnd is how far the first value has to reach: a {+base} takes all before the path.
	leastFirstEnd int

	found    [maxSteps]span // the result, for each step
	required [maxSteps]bool // the step has to find a value, though the template lets it do without
	deadEnds [maxSteps]deadEnds
}

// deadEnds are what a search has tried for one step in vain. It tries none of them again,
// which keeps its time linear. Only the latest are kept, as it backs off from right to left.
type deadEnds struct {
	// values is a range of offsets, both included, at which a value has ended. With
	// "{a}-{b}x" on "1-2-3-4", b is tried at the end of the text once, and not once for
	// each "-" that a could stop at.
	values span

	// bareName is an offset at which a name without "=" has ended. With "{;a}{;a}{;a}x" on
	// ";a;a", the third step is tried there once, whichever of the others took the first ";a".
	bareName int
}

// absent is the span of a variable that is undefined.
var absent = span{-1, -1}

// run finds the match in which each variable has a value, where it can. The longest
// values alone would read "7.json" by "{id}{.format}" as an id with no format.
func (s *search) run() bool {
	clear(s.required[:])
	if !s.attempt() {
		return false
	}
	for i := range s.steps {
		found := s.found[i]
		s.required[i] = true
		// If the value is absent or empty, search again with it required, and keep what that finds.
		if found.start == found.end {
			s.required[i] = s.attempt()
		}
	}
	return true
}

// attempt searches from the start. If it fails, found stays as it was.
func (s *search) attempt() bool {
	for i := range s.steps {
		s.deadEnds[i] = deadEnds{values: absent}
	}
	return s.matchFrom(0, 0)
}

// matchFrom matches the steps from i on against the text from an offset on.
func (s *search) matchFrom(i, at int) bool {
	if i == len(s.steps) {
		return s.spelling.equal(s.text[at:], s.tail)
	}
	step := &s.steps[i]
	at, ok := s.skip(step.literal, at)
	if !ok {
		return false
	}
	if s.matchValue(i, at) {
		return true
	}
	mayLack := step.absence == mayBeAbsent || step.absence == absentAtEnd && at == len(s.text)
	if !mayLack || s.required[i] || !s.matchFrom(i+1, at) {
		return false
	}
	s.found[i] = absent
	return true
}

// skip returns the offset after a literal, if the text has it at an offset.
func (s *search) skip(literal string, at int) (end int, ok bool) {
	if literal == "" {
		return at, true
	}
	rest, ok := percent.CutPrefix(s.text[at:], literal, s.spelling.dialect, s.spelling.distinct)
	return len(s.text) - len(rest), ok
}

// matchValue is matchFrom for a variable that is defined, once the literal of step i has matched.
func (s *search) matchValue(i, at int) bool {
	step := &s.steps[i]
	if step.leads != "" {
		if at == len(s.text) || strings.IndexByte(step.leads, s.text[at]) < 0 {
			return false
		}
		at++
	}
	shortest := at
	if step.name != "" {
		var ok bool
		if at, ok = s.skip(step.name, at); !ok {
			return false
		}
		if !strings.HasPrefix(s.text[at:], "=") {
			return s.matchBareName(i, at)
		}
		shortest = at + len("=")
	}
	if step.nonEmpty || s.required[i] && step.name == "" {
		shortest++
	}
	for end := s.longestUntried(i, at, shortest); end >= max(shortest, s.leastFirstEnd); end-- {
		if !s.splitsEscape(end) && s.matchAfter(i, at, end) {
			return true
		}
	}
	return false
}

// matchBareName gives step i the empty value, for a name that ends at an offset without "=".
func (s *search) matchBareName(i, at int) bool {
	if s.deadEnds[i].bareName == at {
		return false
	}
	s.deadEnds[i].bareName = at
	return s.matchAfter(i, at, at)
}

// matchAfter matches the steps after i, given where the value of step i stands.
func (s *search) matchAfter(i, start, end int) bool {
	if !s.matchFrom(i+1, end) {
		return false
	}
	s.found[i] = span{start, end}
	return true
}

// longestUntried returns the last end that is worth trying for a value of step i from
// start on. It counts all ends down to shortest as failed, since the caller tries them
// next, and the search is over if one succeeds.
func (s *search) longestUntried(i, start, shortest int) (end int) {
	failed, rest := &s.deadEnds[i].values, s.text[start:]
	switch {
	case failed.start <= shortest && start <= failed.end:
		return -1
	case start < failed.start:
		rest = s.text[start:failed.start]
	}
	for j := range len(s.steps[i].stops) {
		rest = rest[:chars.IndexOrEnd(rest, s.steps[i].stops[j])]
	}
	switch end = start + len(rest); {
	case end == failed.start: // the value runs on into the ends that have failed
		failed.start = shortest
		return end - 1
	case end >= shortest:
		*failed = span{shortest, end}
	}
	return end
}

// splitsEscape reports whether an offset lies inside a "%XX".
func (s *search) splitsEscape(i int) bool {
	return i >= 1 && s.text[i-1] == '%' || i >= 2 && s.text[i-2] == '%'
}

// lowerCase returns encoded text with its letters in lower case, even the escaped ones.
// Each byte keeps its offset, so a span of the result is also one of s.
func lowerCase(s string) string {
	if s = strings.ToLower(s); !strings.Contains(s, "%") {
		return s
	}
	text := []byte(s)
	for i := percent.Next(s, 0); i < len(s); i = percent.Next(s, i+percent.Size) {
		if c := percent.Escaped(s, i); c != chars.Lower(c) {
			text[i+1] += '6' - '4' // "%41" becomes "%61"
		}
	}
	return string(text)
}
