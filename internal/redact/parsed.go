package redact

import (
	"strings"

	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/query"
)

// A URL that has been parsed need not be searched for its parts again. The shortcuts in
// this file always give what Text would, and a property test holds them to it.

var hooks = chars.NewFinder("hooks")

// HasNoSecret reports whether a valid host or path is sure to hold no secret. The scanner
// can hide something there only if the text has a ":", an "=" or the word "hooks".
func HasNoSecret(s string) bool {
	return chars.LacksColonEqualsAndKS(s) || !strings.ContainsAny(s, ":=") && !hooks.FoundIn(s)
}

// FromQuery returns what Text would for a valid web URL that is known to hold no secret
// before pathEnd. It reads only the query and the fragment.
func FromQuery(text string, pathEnd, queryEnd int) string {
	at := pathEnd + harmlessPrefix(text[pathEnd:queryEnd])
	if at == queryEnd && harmlessChars.HasAll(strings.TrimPrefix(text[at:], "#")) {
		return text
	}
	s := scanner{word: word{text: text, end: suffixStart(text, &finalPunctuation), rawEnd: len(text), next: len(text)}}
	s.beginWord()
	if s.at, s.hasSlash, s.inURL = min(at, s.end), true, true; at > pathEnd {
		s.inParameters, s.queryLine = true, 1
		s.skipAmpersand()
	}
	return s.replace(unknownValue, Hidden)
}

var harmlessChars = chars.SetOf(chars.Unreserved + "+,")

// harmlessPrefix returns how much of a query with its "?" is harmless at a glance. Of
// "?a=1&pw=2" that is "?a=1".
func harmlessPrefix(withMark string) int {
	q := strings.TrimPrefix(withMark, "?")
	for p := range query.All(q) {
		key, value := p.Key(q), p.Value(q)
		if value == "" || len(value) > harmlessLength || !harmlessChars.HasAll(value) || !harmlessChars.HasAll(key) || secretStems.FoundIn(key) {
			return p.Start
		}
	}
	return len(withMark)
}
