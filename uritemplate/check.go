package uritemplate

import (
	"errors"
	"strings"

	"stdurl.example/url"
	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/segment"
)

// A judgment checks an expansion, one value after another, for what would go astray.
// Each method returns the reason, or "".
type judgment struct {
	layout
	web          bool
	hostStart    int
	firstSegment int // where the text that a server cuts into segments starts
	checked      int // up to where the segments are known to be sound
}

const (
	reasonUndefined = "has no value, which would lead to another resource"
	reasonEmpty     = "is empty, which would lead to another resource"
	reasonOutside   = "reaches outside its part of the URL; percent-encode its delimiters, or drop the + from its expression"
)

// judge returns an expansion as a URL, unless a value has done more than fill its place.
func (p *parsed) judge(text string, spans []span) (url.URL, *Error) {
	j := judgment{layout: cut(text)}
	j.web, j.firstSegment = j.isWeb(), j.authorityStart
	j.hostStart = j.authorityStart + strings.LastIndexByte(text[j.authorityStart:j.pathStart], '@') + 1
	if j.web {
		j.firstSegment = j.pathStart
	}
	if reason := j.start(p, spans); reason != "" {
		return url.URL{}, p.blame(spans, 0, reason)
	}
	for i := range spans {
		v := &p.variables[i]
		afterBase := i == 1 && v.first && v.before.text == "" && p.opensWithBase()
		if reason := j.value(v, spans[i], afterBase); reason != "" {
			return url.URL{}, p.fault(v, ErrValue, reason)
		}
	}

	u, err := url.Parse(text)
	if err != nil {
		u, err = url.Parse(j.mended())
	}
	if fault, ok := errors.AsType[*url.ParseError](err); ok {
		if errors.Is(err, url.ErrTooLong) {
			return url.URL{}, tooLongError(ErrValue)
		}
		return url.URL{}, p.blame(spans, fault.Offset, "gives a URL whose "+fault.Part.String()+" is not valid")
	}
	if j.web && !p.hostIsSound && !isSoundHost(u) {
		return url.URL{}, p.blame(spans, j.hostStart, "gives a host that url.CheckHost refuses; pass a name that is not ASCII through that first")
	}
	return u, nil
}

// blame names the first variable that ends after offset, or else the last.
func (p *parsed) blame(spans []span, offset int, reason string) *Error {
	for i, s := range spans {
		if s.end > offset || s.start == offset || i == len(spans)-1 {
			return p.fault(&p.variables[i], ErrValue, reason)
		}
	}
	return &Error{Offset: -1, Err: ErrValue, reason: "the template " + reason}
}

// mended escapes the brackets and the second "#" that reserved values have brought.
func (j *judgment) mended() string {
	fragmentStart := min(j.queryEnd+len("#"), len(j.text))
	return j.text[:j.pathStart] + bracketEncoding.Encode(j.text[j.pathStart:fragmentStart]) +
		strings.ReplaceAll(bracketEncoding.Encode(j.text[fragmentStart:]), "#", "%23")
}

// start checks that a scheme and an authority come from the template, or else wholly
// from its opening {+base}.
func (j *judgment) start(p *parsed, spans []span) string {
	switch {
	case p.hasScheme && j.schemeEnd == 0:
		return "gives a scheme that is not valid"
	case p.hasScheme == (j.schemeEnd > 0) && p.hasAuthority == j.hasAuthority():
		return ""
	case p.opensWithBase() && j.pathStart <= spans[0].end && (!j.hasAuthority() || j.text[j.pathStart-1] != ':'):
		return ""
	}
	return "would change the scheme or the host of the URL"
}

func (j *judgment) value(v *variable, s span, afterBase bool) string {
	o, text := v.operator, j.text[s.start:s.end]
	switch {
	case o.isQuery() || o.lead == '#' || s.start > j.queryEnd:
		return ""
	case s.start > j.pathEnd:
		if o.reserved && strings.ContainsAny(text, "&#") {
			return reasonOutside
		}
		return ""
	case s.end > j.pathEnd && s.start == 0 && v.part == url.PartPath:
		return "has a query or a fragment, which a base cannot; add those to the result instead"
	case s.end > j.pathEnd, v.part == url.PartScheme && !chars.Scheme.HasAll(text):
		return reasonOutside
	case v.part == url.PartScheme:
		return ""
	case afterBase && o.isPlus() && text != "" && text[0] != '/':
		return "follows the base, and has to begin with /"
	case s.start > 0 && s.start <= j.pathStart && j.hasAuthority() && o.lead != '/' && !afterBase:
		if reason, isDone := j.inAuthority(v, s); isDone {
			return reason
		}
	}
	return j.inPath(o, s)
}

// inAuthority is not done with a value that is in the path, or counts as being there.
func (j *judgment) inAuthority(v *variable, s span) (reason string, isDone bool) {
	inside := j.text[s.start:min(s.end, j.pathStart)]
	if v.operator.isPlus() {
		switch before := j.text[s.start-1]; {
		case strings.Contains(inside, "@"), s.end == j.pathStart && strings.HasSuffix(inside, ":"):
			return reasonOutside, true
		case s.start > j.hostStart && before != ':': // after other host text
			if inside != "" {
				return "follows the host, and has to begin with /", true
			}
			return "", false
		case s.end > j.pathStart && (j.web || s.start > j.authorityStart):
			return reasonOutside, true
		}
	}
	switch {
	case !j.web:
		return "", false
	case s.start < j.hostStart: // user info
	case !s.defined:
		return "has no value, but is part of the host or the port", true
	case s.empty:
		return "is empty, but is part of the host or the port", true
	}
	return "", true
}

func (j *judgment) inPath(o *operator, s span) string {
	isLast := s.end == j.pathEnd
	switch {
	case !s.defined && (o.lead == 0 || o.lead == '/' && !isLast):
		return reasonUndefined
	case !s.defined && o.lead == '/':
		return ""
	case s.empty && (o.lead == '/' || o.lead == 0 && (!o.reserved || !isLast)):
		return reasonEmpty
	case s.end < j.checked:
		return ""
	}
	// Check each segment that the value touches.
	start := max(s.start, j.firstSegment, j.checked)
	for start > max(j.firstSegment, j.checked) && j.text[start-1] != '/' {
		start--
	}
	for ; start <= max(s.end, j.firstSegment); start = j.checked {
		raw := j.text[start:j.pathEnd]
		raw = raw[:chars.IndexOrEnd(raw, '/')]
		j.checked = start + len(raw) + len("/")
		if raw == "" && (start == j.firstSegment || start == j.pathEnd) {
			continue // before the first "/", or after the last
		}
		if segment.VanishesOnceDecoded(raw) || segment.Strays(raw) {
			return `makes a segment empty, "." or "..", which would lead to another resource`
		}
	}
	return ""
}

// Most templates have a plain shape, and most values begin and end as a word does. Then
// nothing can go astray, and the judgment, which costs as much as the expansion, is
// spared: "/repos/{owner}{?q}" needs it for the owner "../x", but not for "ada".

// hasPlainShape reports whether the template alone settles the scheme and any web host,
// and which part each value is in.
func (p *parsed) hasPlainShape(isWeb bool) bool {
	if len(p.variables) == 0 || !strings.Contains(p.variables[0].before.text, "/") || isWeb && !p.hostIsSound ||
		strings.Contains(p.text, "..") || strings.Contains(strings.ToUpper(p.text), "%2E") {
		return false
	}
	isOptional := false // the query or the fragment, so that nothing else may follow
	for i := range p.variables {
		v := &p.variables[i]
		opens := v.operator.isQuery() || v.operator.lead == '#'
		if v.prefix > 0 || v.operator.reserved && v.part != url.PartPath || isOptional && (!opens || v.before.text != "") {
			return false
		}
		isOptional = isOptional || opens
	}
	return !isOptional || p.tail.text == ""
}

var (
	harmlessEnds     = chars.AllBut(`./\;`)
	harmlessReserved = chars.AllBut("?#%[]")
)

// isHarmless reports whether a string is sure to be, in a template of plain shape.
func (v *variable) isHarmless(s string) bool {
	if v.part > url.PartPath {
		return true
	}
	if s == "" || !harmlessEnds.Has(s[0]) || !harmlessEnds.Has(s[len(s)-1]) || segment.Climbs(s) {
		return false
	}
	return !v.operator.reserved || harmlessReserved.HasAll(s) && !strings.Contains(s, "//") && !strings.Contains(s, "/.") && !strings.Contains(s, `/\`)
}
