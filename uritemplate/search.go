package uritemplate

import (
	"strings"

	"stdurl.example/url"
	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/percent"
)

// A pattern matches one stretch of a URL: all before the query, one parameter, or
// the fragment.
type pattern []step

// A step is a literal, or else a variable.
type step struct {
	literal  string
	variable *variable
	lead     string // the bytes that may stand before the value, if it has a lead
	stops    string // the bytes that end the value
}

func (p pattern) withLiteral(text string) pattern {
	if text == "" {
		return p
	}
	return append(p, step{literal: text})
}

// A search runs a pattern over a text. It tries the longest value first and backs
// off, but never tries the same end of a value twice, which keeps it linear.
type search struct {
	pattern
	text   string
	trials []trial // for each step
	rules
}

// rules say how a search reads its text.
type rules struct {
	// Letters compare in any case in text[:schemeEnd] and text[hostStart:pathStart].
	schemeEnd, hostStart, pathStart int
	hostStops                       bool            // no value in the authority goes on into the path
	decodes                         percent.Dialect // if set, a literal matches every spelling
}

// A trial is the state of one step.
type trial struct {
	start, end int // of the value; start is absent if there is none
	// The ends from failedFrom to failedTo lead to no match. With "{a}-{b}x" on
	// "1-2-3-4", b fails at each end from 7 down, whichever "-" a stops at.
	failedFrom, failedTo int
	needsValue           bool
}

const absent = -1

// run finds the match in which each variable has a value, where it can.
func (s *search) run() bool {
	if !s.retry() {
		return false
	}
	var stack [few]trial
	lacksSegment := false
	for i := range s.trials {
		t, v := &s.trials[i], s.pattern[i].variable
		if t.needsValue = v != nil; v == nil || t.start < t.end && t.start != absent {
			continue
		}
		isSegment := v.operator.lead == '/' && v.part == url.PartPath
		if isSegment && lacksSegment {
			t.needsValue = false
			continue
		}
		if before := append(stack[:0], s.trials...); !s.retry() {
			copy(s.trials, before)
			t.needsValue, lacksSegment = false, lacksSegment || isSegment
		}
	}
	return true
}

func (s *search) retry() bool {
	for i := range s.trials {
		s.trials[i].failedFrom, s.trials[i].failedTo = absent, absent
	}
	return s.from(0, 0)
}

// from matches the steps from i on against the text from at on.
func (s *search) from(i, at int) bool {
	for ; i < len(s.pattern) && s.pattern[i].variable == nil; i++ {
		var ok bool
		if at, ok = s.passLiteral(s.pattern[i].literal, at); !ok {
			return false
		}
	}
	if i == len(s.pattern) {
		return at == len(s.text)
	}
	if s.withValue(i, at) {
		return true
	}
	step, t := &s.pattern[i], &s.trials[i]
	if step.lead == "" || t.needsValue || step.variable.part == url.PartPath && (step.lead == "," || step.lead == "/" && at < len(s.text)) {
		return false
	}
	t.start, t.end = absent, absent
	return s.from(i+1, at)
}

func (s *search) withValue(i, at int) bool {
	step, t := &s.pattern[i], &s.trials[i]
	v := step.variable
	if step.lead != "" {
		if at == len(s.text) || strings.IndexByte(step.lead, s.text[at]) < 0 {
			return false
		}
		at++
	}
	if v.operator.named {
		var ok bool
		if at, ok = s.passLiteral(v.name, at); !ok {
			return false
		}
	}
	least := at
	if t.needsValue || v.part == url.PartPath && !v.operator.reserved && (step.lead == "" || step.lead == "," || step.lead == "/") {
		least++
	}
	if at == 0 && v.operator.reserved && v.part == url.PartPath {
		least = max(least, s.pathStart) // a base brings the whole authority
	}
	if t.failedFrom <= least && at <= t.failedTo {
		return false
	}

	rest := s.text[at:]
	adjoins := at < t.failedFrom
	if adjoins {
		rest = s.text[at:t.failedFrom]
	}
	length := s.valueLength(step, at, rest)
	end := at + length
	switch {
	case end < least:
		return false
	case adjoins && length == len(rest):
		end--
	default:
		t.failedTo = end
	}
	for t.failedFrom = least; end >= least; end-- {
		if !s.splitsEscape(end) && s.from(i+1, end) {
			t.start, t.end = at, end
			return true
		}
	}
	return false
}

// valueLength measures the longest value at the start of rest, which is at at.
func (s *search) valueLength(step *step, at int, rest string) int {
	v, length := step.variable, len(rest)
	if at < s.pathStart && v.inAuthority() && s.hostStops {
		return min(length, s.pathStart-at)
	}
	if !v.operator.named {
		if step.stops != "" {
			return chars.IndexOrEnd(rest, step.stops[0])
		}
		return length
	}
	// After a name comes "=value" or nothing, and for a list the name again.
	for length = 0; ; {
		if strings.HasPrefix(rest[length:], "=") {
			length += chars.IndexAnyOrEnd(rest[length:], step.stops)
		}
		if !v.explode || length == len(rest) || rest[length] != v.operator.separator {
			return length
		}
		next, ok := s.passLiteral(v.name, at+length+1)
		if !ok || next < len(s.text) && s.text[next] != '=' && strings.IndexByte(step.stops, s.text[next]) < 0 {
			return length
		}
		length = min(next-at, len(rest))
	}
}

func (s *search) splitsEscape(i int) bool {
	return i < len(s.text) && (i >= 1 && s.text[i-1] == '%' || i >= 2 && s.text[i-2] == '%')
}

var unreservedChars = chars.SetOf(chars.Unreserved)

// passLiteral compares a literal with the text from at on, in normal form.
func (s *search) passLiteral(literal string, at int) (end int, ok bool) {
	if strings.HasPrefix(s.text[at:], literal) {
		return at + len(literal), true
	}
	d := max(s.decodes, percent.PlusIsPlus)
	for i := 0; i < len(literal); {
		if at == len(s.text) {
			return 0, false
		}
		want, next := percent.DecodeByte(literal, i, d)
		got, textNext := percent.DecodeByte(s.text, at, d)
		if at < s.schemeEnd || s.hostStart <= at && at < s.pathStart {
			want, got = chars.Lower(want), chars.Lower(got)
		}
		if got != want || next-i != textNext-at && s.decodes == 0 && !unreservedChars.Has(got) {
			return 0, false
		}
		i, at = next, textNext
	}
	return at, true
}
