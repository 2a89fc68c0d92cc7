package linkheader

import (
	"errors"
	"strings"

	"stdurl.example/url"
	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/limit"
)

// This file cuts a field by the grammar of RFC 8288 §3, with a function for each rule:
//
//	Link       = #link-value
//	link-value = "<" URI-Reference ">" *( OWS ";" OWS link-param )
//	link-param = token BWS [ "=" BWS ( token / quoted-string ) ]
//
// Each function returns the text after its rule. On an error, it returns the text
// from the fault on, which is where the search for the next link begins.

var (
	errNoTarget       = errors.New(`it has to begin with a URL between "<" and ">"`)
	errUnclosedTarget = errors.New(`its URL has to end in ">" before any other "<"`)
	errStrayText      = errors.New(`it has text where a ";" and a parameter, or a "," and a link, have to be`)
	errUnclosedQuote  = errors.New("a quoted value has no closing quote")
	errUnquotedValue  = errors.New(`a value with a "<" or a quote in it has to be quoted; a "," may be missing`)
)

// Line breaks count as white space, so that a header folded over lines can be read.
const whiteSpace = " \t\r\n"

var (
	spaceChars    = chars.SetOf(whiteSpace)
	notSpaceChars = chars.AllBut(whiteSpace)
	tokenChars    = chars.SetOf(chars.Alpha + chars.Digit + "!#$%&'*+-.^_`|~") // RFC 9110 §5.6.2
	nameChars     = chars.SetOf(chars.Alpha + chars.Digit + "!#$%&*+-./@^_|~")
	lowerChars    = chars.SetOf("abcdefghijklmnopqrstuvwxyz")
	unquotedChars = chars.AllBut(`;,<"`)
	quotedChars   = chars.AllBut(`"\`)
)

// A linkValue is one element of the header's list.
type linkValue struct {
	target    url.URL
	targetErr error // It waits until the link's end is known, as the next link begins there.
	attributes
}

// cut reads the link-value that s begins with, up to its comma.
func (v *linkValue) cut(s string) (rest string, err error) {
	v.reset()
	if s, err = v.cutTarget(s); err != nil {
		return s, err
	}
	if rel, rest, ok := cutUsualRel(s); ok {
		v.rel, v.seenPlain.rel, s = rel, true, rest
	}
	for s = skipSpace(s); s != "" && s[0] != ','; s = skipSpace(s) {
		if s[0] != ';' {
			return s, errStrayText
		}
		if s = skipSpace(s[len(";"):]); endsParam(s) {
			continue
		}
		if s, err = v.cutParam(s); err != nil {
			return s, err
		}
	}
	return s, nil
}

// cutUsualRel is a shortcut for text such as `; rel="next"`, which follows most targets.
func cutUsualRel(s string) (rel, rest string, ok bool) {
	if s, ok = strings.CutPrefix(s, `; rel="`); !ok {
		return "", "", false
	}
	end := lowerChars.Span(s)
	rest, ok = strings.CutPrefix(s[end:], `"`)
	return s[:end], rest, ok
}

// cutTarget reads "<", the target and ">".
func (v *linkValue) cutTarget(s string) (rest string, err error) {
	s, ok := strings.CutPrefix(s, "<")
	if !ok {
		return s, errNoTarget
	}
	end := strings.IndexByte(s, '>')
	if end < 0 {
		return "", errUnclosedTarget
	}
	text := s[:end]
	v.target, v.targetErr = url.ParseLenient(withoutFinalTemplate(text))
	if v.target.String() != text { // Text that is a URL as it stands has no "<".
		if last := strings.LastIndexByte(text, '<'); last >= 0 {
			// Only the last "<" can begin a link. Trying each in turn would be quadratic.
			return s[max(strings.LastIndexByte(text[:last], ','), 0):], errUnclosedTarget
		}
	}
	return s[end+len(">"):], nil
}

// withoutFinalTemplate turns "/users{?since}" into "/users", which is what that URI
// template expands to when it is given no values.
func withoutFinalTemplate(target string) string {
	inner, ok := strings.CutSuffix(target, "}")
	if !ok {
		return target
	}
	if start := strings.LastIndexAny(inner, "{}"); start >= 0 && strings.HasPrefix(inner[start:], "{?") {
		return target[:start]
	}
	return target
}

// cutParam reads a key and any value, and adds them to v.
func (v *linkValue) cutParam(s string) (rest string, err error) {
	key, s := cutLowered(s, &tokenChars)
	if key == "" {
		return s, errStrayText
	}
	var value string
	s, hasValue := strings.CutPrefix(skipSpace(s), "=")
	if s = skipSpace(s); hasValue && strings.HasPrefix(s, `"`) {
		value, s, err = cutQuoted(s)
	} else if hasValue {
		value, s, err = cutUnquoted(s)
	}
	if err != nil {
		return s, err
	}
	if v.add(key, value, !hasValue); len(v.list) > limit.Params {
		return s, errTooManyParams
	}
	return s, nil
}

// cutUnquoted reads a value up to the next ";" or ",". That is more than a token,
// as servers send values such as type=text/css and RFC 8288 §B.3 reads them.
func cutUnquoted(s string) (value, rest string, err error) {
	end := unquotedChars.Span(s)
	if !endsParam(s[end:]) {
		return "", s[end:], errUnquotedValue
	}
	return trimFinalSpace(s[:end]), s[end:], nil
}

// cutQuoted reads a quoted-string, in which "\" makes the next byte text.
func cutQuoted(s string) (value, rest string, err error) {
	s = s[len(`"`):]
	end, hasEscapes := quotedChars.Span(s), false
	for end+1 < len(s) && s[end] == '\\' {
		end += len(`\"`)
		end, hasEscapes = end+quotedChars.Span(s[end:]), true
	}
	value = s[:end]
	rest, isClosed := strings.CutPrefix(s[end:], `"`)
	// In `<a>; rel="prev, <b>; rel="next"`, the second quote opens a value of the next
	// link. So the fault is at the first one, and that link can still be found.
	opensValue := strings.HasSuffix(value, "=") && !endsParam(skipSpace(rest))
	switch {
	case !isClosed || opensValue:
		return "", s, errUnclosedQuote
	case hasEscapes:
		return withoutBackslashes(value), rest, nil
	}
	return value, rest, nil
}

// withoutBackslashes removes each "\" that protects the byte after it.
func withoutBackslashes(quoted string) string {
	var b strings.Builder
	b.Grow(len(quoted))
	for i := 0; i < len(quoted); i++ {
		if quoted[i] == '\\' {
			i++
		}
		b.WriteByte(quoted[i])
	}
	return b.String()
}

// isRelationType reports whether s is a name such as "next", or a URI. Names in use go
// beyond the RFC's, as "openid2.local_id" does. But one with a quote or a delimiter comes
// from a slip such as rel='next' or rel="next,last", which would hide the next page.
func isRelationType(s string) bool {
	end := nameChars.Span(s)
	return end > 0 && (end == len(s) || s[end] == ':' && !strings.ContainsFunc(s, func(r rune) bool { return r <= ' ' || r > '~' }))
}

// endsParam reports whether a parameter may end where s begins.
func endsParam(s string) bool { return s == "" || s[0] == ';' || s[0] == ',' }

// skipToNextLink returns s from the first "<" that follows a comma, or else "". It passes
// over a quoted value that is well formed, so that a title cannot pose as a link.
func skipToNextLink(s string) string {
	for {
		i := strings.IndexAny(s, ",=")
		if i < 0 {
			return ""
		}
		delimiter := s[i]
		switch s = skipSpace(s[i+1:]); {
		case delimiter == ',' && strings.HasPrefix(s, "<"):
			return s
		case delimiter == '=' && strings.HasPrefix(s, `"`):
			if _, rest, err := cutQuoted(s); err == nil && endsParam(skipSpace(rest)) {
				s = rest
			}
		}
	}
}

// skipEmptyElements passes the commas and the white space between two links.
func skipEmptyElements(s string) string {
	for s != "" && (s[0] == ',' || spaceChars.Has(s[0])) {
		s = s[1:]
	}
	return s
}

func skipSpace(s string) string {
	for s != "" && spaceChars.Has(s[0]) {
		s = s[1:]
	}
	return s
}

func trimFinalSpace(s string) string {
	for s != "" && spaceChars.Has(s[len(s)-1]) {
		s = s[:len(s)-1]
	}
	return s
}

// cutLowered reads the bytes of a set that s begins with, and puts them in lower case.
func cutLowered(s string, set *chars.Set) (name, rest string) {
	end, hasUpper := 0, false
	for ; end < len(s) && set.Has(s[end]); end++ {
		hasUpper = hasUpper || s[end] != chars.Lower(s[end])
	}
	if hasUpper {
		return toLower(s[:end]), s[end:]
	}
	return s[:end], s[end:]
}

// toLower changes only ASCII letters. strings.ToLower would also turn the Kelvin
// sign into "k", and bytes that are not UTF-8 into U+FFFD.
func toLower(s string) string {
	lower := []byte(s)
	for i, c := range lower {
		lower[i] = chars.Lower(c)
	}
	return string(lower)
}
