package uritemplate

import (
	"errors"
	"strings"

	"stdurl.example/url"
	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/percent"
	"stdurl.example/url/internal/segment"
)

// Why Expand refuses a value. Each follows `the variable "x"` in a message.
const (
	reasonUndefined = "has no value, which would lead to another resource"
	reasonEmpty     = "is empty, which would lead to another resource"
	reasonOutside   = "reaches outside its part of the URL; percent-encode its delimiters, or drop the + from its expression"
	reasonUnsafe    = `climbs or vanishes in a path, as ".." and "/" do, which would lead to another resource`
	reasonSegment   = `makes a segment empty, "." or "..", which would lead to another resource`
)

// A checker holds an expansion to the rules of Expand. Each of its methods that checks
// a rule returns the reason for a refusal, or else "".
type checker struct {
	layout
	web bool
	// firstSegment is where the segments start. Outside the web, as in
	// "users://42/profile", programs read the authority as the first of them.
	firstSegment int
	checkedTo    int // the segments before this offset have passed
}

// expandAndCheck returns the expansion, unless a value does more than fill its place.
func (p *parsed) expandAndCheck(values *bindings) (url.URL, *Error) {
	spans := make([]span, few)
	if len(p.variables) > few {
		spans = make([]span, len(p.variables))
	}
	spans = spans[:len(p.variables)]
	text, refusal := p.write(values, asURL, spans)
	if refusal != nil {
		return url.URL{}, refusal
	}

	c := checker{layout: layoutOf(text)}
	if c.web, c.firstSegment = c.isWeb(), c.authorityStart; c.web {
		c.firstSegment = c.pathStart
	}
	for i, s := range spans {
		v := &p.variables[i]
		var reason string
		if p.isWholeURL() && values.of(v).isString() {
			reason = c.checkWholeURL(v, values.of(v))
		} else {
			reason = c.checkVariable(v, values, s)
		}
		if reason != "" {
			return url.URL{}, p.errorAt(v, ErrValue, reason)
		}
	}
	if reason := c.checkSchemeAndAuthority(p, spans); reason != "" {
		return url.URL{}, p.errorNear(spans, 0, reason)
	}

	u, err := url.Parse(text)
	if err != nil {
		u, err = url.Parse(c.withDelimitersEscaped())
	}
	if fault, ok := errors.AsType[*url.ParseError](err); ok {
		if errors.Is(err, url.ErrTooLong) {
			return url.URL{}, longExpansionError()
		}
		return url.URL{}, p.errorNear(spans, fault.Offset, "gives a URL whose "+fault.Part.String()+" is not valid")
	}
	if c.web && !p.hasFixedHost && !isValidHost(u.Host()) {
		return url.URL{}, p.errorNear(spans, c.hostStart, reasonForHost(u.Host()))
	}
	return u, nil
}

// reasonForHost says what to do about a host that is not valid.
func reasonForHost(host string) string {
	switch host = percent.Decoded(host, percent.PlusIsPlus); {
	case host == "":
		return "gives a web URL with no host"
	case strings.Contains(host, ":"):
		return "gives a host with a colon; for a port or an IPv6 address in brackets, write the expression with a +"
	case !chars.IsASCII(host):
		return "gives a host that is not ASCII; pass the name through url.CheckHost first"
	}
	return "gives a host that url.CheckHost refuses"
}

func isValidHost(host string) bool {
	_, err := url.CheckHost(host)
	return err == nil
}

// withDelimitersEscaped escapes the brackets and any second "#" that a {+x} or a {#x}
// has brought after the authority.
func (c *checker) withDelimitersEscaped() string {
	fragmentStart := min(c.queryEnd+len("#"), len(c.text))
	return c.text[:c.pathStart] + bracketEncoding.Encode(c.text[c.pathStart:fragmentStart]) + fragmentEncoding.Encode(c.text[fragmentStart:])
}

// checkSchemeAndAuthority checks that the URL has these two only if the template has them,
// or else that an opening {+base} holds the whole of them.
func (c *checker) checkSchemeAndAuthority(p *parsed, spans []span) string {
	switch {
	case p.sample.hasScheme() && !c.hasScheme():
		return "gives a scheme that is not valid"
	case p.sample.hasScheme() == c.hasScheme() && p.sample.hasAuthority() == c.hasAuthority():
		return ""
	case p.opensWithBase() && c.pathStart <= spans[0].end && !c.hasEmptyPort():
		return ""
	}
	return "would change the scheme or the host of the URL"
}

// checkWholeURL checks the value of the template "{+x}", which may hold every part.
func (c *checker) checkWholeURL(v *variable, value *binding) string {
	if plus.isUnsafe(c.text[c.pathStart:c.pathEnd]) {
		return reasonUnsafe
	}
	return c.checkInPath(v, value, span{0, c.pathEnd})
}

// checkVariable applies the rules of the part that a value has landed in. That can be an
// earlier part than the template suggests: in "/a{?q}/{x}", x is in the path if q is undefined.
func (c *checker) checkVariable(v *variable, values *bindings, s span) string {
	text := c.text[s.start:s.end]
	switch o := v.operator; {
	case o.isQuery() || o.lead == '#':
		if s.start < c.pathStart { // it is undefined, and the text after it has joined the host
			return reasonUndefined
		}
		return ""
	case s.start > c.queryEnd:
		return ""
	case s.start > c.pathEnd:
		if strings.ContainsAny(text, "&#") {
			return reasonOutside
		}
		return ""
	case s.end > c.pathEnd && v.isBase:
		return "has a query or a fragment, which a base cannot; add those to the result instead"
	case s.end > c.pathEnd:
		return reasonOutside
	}

	switch {
	case v.hasUnsafeValue(values):
		return reasonUnsafe
	case v.part == url.PartScheme:
		if !chars.Scheme.HasAll(text) {
			return reasonOutside
		}
		return ""
	case v.part < url.PartPath:
		if reason := c.checkInAuthority(v, values.of(v), s); reason != "" || c.web {
			return reason
		}
	case v.startsPath() && text != "" && text[0] != '/':
		return "follows a host or a base, and has to begin with /"
	case v.followsHost && c.cutsOffAuthority(s):
		return reasonOutside
	}
	return c.checkInPath(v, values.of(v), s)
}

// hasUnsafeValue reports whether v has a value, an element or a member's name that is
// unsafe by itself. The text beside it is no defence: a server that routes "/@{user}"
// takes the "@" off, and is left with the "../etc" of "/@..%2Fetc".
func (v *variable) hasUnsafeValue(values *bindings) bool {
	for rest := *values.of(v); rest.count > 0; {
		param := &values.vars[rest.pop(values.links)]
		if v.operator.isUnsafe(param.Value) || v.maxLength > 0 && v.operator.isUnsafe(v.truncate(param.Value)) {
			return true
		}
		if _, member, _ := cutMember(param.Key); rest.isArray && v.operator.isUnsafe(member) {
			return true
		}
	}
	return false
}

// isUnsafe reports whether url.URL.Join would refuse a text that is not empty. The text
// of a {+x} is encoded, and may be the root.
func (o *operator) isUnsafe(text string) bool {
	if o.reserved {
		if text = percent.Decoded(text, percent.PlusIsPlus); text == "/" {
			return false
		}
	}
	return text != "" && (segment.Vanishes(text) || segment.Climbs(text))
}

// checkInAuthority checks that a value stays in the user, the password, the host or the port.
// Only a {+x} can fail to, as the other operators escape every delimiter.
func (c *checker) checkInAuthority(v *variable, value *binding, s span) string {
	text := c.text[s.start:s.end]
	var leaves bool
	switch {
	case v.isAuthority && !c.web:
		leaves = c.hasEmptyPort() || c.cutsOffAuthority(s)
	case strings.ContainsAny(text, "/@"):
		leaves = true
	case v.isHostAndPort:
		leaves = c.hasEmptyPort()
	case v.part == url.PartUserinfo: // a colon starts the password, unless an earlier one has
		leaves = strings.Contains(text, ":") && !strings.Contains(c.text[c.authorityStart:s.start], ":")
	default: // a colon starts the port, unless it is inside an IPv6 address
		leaves = strings.LastIndexByte(text, ':') > strings.LastIndexByte(text, ']')
	}
	switch {
	case leaves:
		return reasonOutside
	case v.part == url.PartUserinfo:
		if !value.isDefined() && v.operator.lead == 0 {
			return "has no value, but is part of the user or the password"
		}
	case !c.web: // checkInPath checks that the value is there
	case !value.isDefined():
		return "has no value, but is part of the host or the port"
	case value.isEmpty():
		return "is empty, but is part of the host or the port"
	}
	return ""
}

// cutsOffAuthority reports whether a "/" in a value moves the text after the value from
// the authority to the path, as "/" would do to ".corp.test" in "https://api{+x}.corp.test".
func (c *checker) cutsOffAuthority(s span) bool {
	return s.end > c.pathStart && s.end < c.pathEnd && c.text[s.end] != '/'
}

// checkInPath checks that a value is there if the path needs it, and then its segments.
func (c *checker) checkInPath(v *variable, value *binding, s span) string {
	o, endsPath := v.operator, s.end == c.pathEnd
	switch {
	case o.lead == '.' || o.lead == ';':
	case !value.isDefined() && o.lead == '/' && endsPath:
		return ""
	case !value.isDefined():
		return reasonUndefined
	case value.isEmpty() && !c.valueMayBeEmpty(v, endsPath):
		return reasonEmpty
	case strings.HasPrefix(c.text[s.start:s.end], "//"):
		return "begins with //, which could be taken for the start of a host"
	}
	return c.checkSegments(o, s)
}

// valueMayBeEmpty reports whether the URL means what the template does when v is empty.
func (c *checker) valueMayBeEmpty(v *variable, endsPath bool) bool {
	if v.part == url.PartUserinfo { // as in "redis://:secret@h" and "postgres://ada:@h"
		return strings.Contains(c.text[c.authorityStart:c.hostStart], ":")
	}
	return endsPath && (v.operator == plus || v.operator.lead == '/' && v.explode)
}

// checkSegments checks each segment that a value has a share in. Innocent pieces can add up
// to a dangerous one: "/.{.x}" gives "/.." when x is empty.
func (c *checker) checkSegments(o *operator, s span) string {
	start := max(c.firstSegment, c.checkedTo)
	if start < s.start {
		start += strings.LastIndexByte(c.text[start:s.start], '/') + len("/")
	}
	for ; start <= s.end; start = c.checkedTo {
		raw := c.text[start:c.pathEnd]
		raw = raw[:chars.IndexOrEnd(raw, '/')]
		c.checkedTo = start + len(raw) + len("/")
		if raw == "" && c.segmentMayBeEmpty(start, o, s) {
			continue
		}
		if segment.VanishesOnceDecoded(raw) || segment.HasUnsafeDots(raw) {
			return reasonSegment
		}
	}
	return ""
}

// segmentMayBeEmpty reports whether the segment that starts at an offset may be empty.
func (c *checker) segmentMayBeEmpty(start int, o *operator, s span) bool {
	if start == c.firstSegment || start == c.pathEnd {
		return true // it stands before the first "/", or after the last
	}
	// A {+x} may hold "//", as the keys of object stores do. But a server that redirects
	// to a path that begins with "//" sends the browser to another host.
	startsWebPath := c.web && start == c.pathStart+len("/")
	return o.reserved && s.start < start && start < s.end && !startsWebPath
}

// The rest of this file is a shortcut past the rules above, which take as long as the
// expansion itself. In a template such as "/repos/{owner}{?q}", they cannot refuse an
// ordinary word such as "ada". A value for which that is certain is called harmless.
// A new rule that could refuse a harmless value needs a line here too.

// allowsShortcut reports whether the template is simple enough for any value to be
// harmless: it fixes the scheme, and the part that each value lands in.
func (p *parsed) allowsShortcut() bool {
	authority := p.sample.text[p.sample.authorityStart:p.sample.pathStart]
	switch {
	case len(p.variables) == 0 || !strings.Contains(p.variables[0].before.text, "/"):
		return false // a value could become a scheme
	case !p.hasFixedHost && strings.ContainsAny(authority, "[%"), p.sample.hasEmptyPort():
		return false // a URL could match this authority, and yet its expansion not be valid
	case strings.HasSuffix(p.variables[0].before.text, "/") && p.variables[0].operator.lead == '/':
		return false // "/{/x}" would make a host of x
	case strings.Contains(p.text, ".."), strings.Contains(strings.ToUpper(p.text), "%2E"):
		return false // the template's own dots could climb, as in "/..{;x}"
	}
	afterOptional := false // a {?x} or a {&x} has come, so other text would move if it were undefined
	for i := range p.variables {
		v := &p.variables[i]
		var isSimple bool
		switch o := v.operator; {
		case o.isQuery():
			isSimple = v.part == url.PartQuery && (!afterOptional || v.before.text == "")
			afterOptional = true
		case afterOptional: // v would land in the path if the query were empty
		case v.part > url.PartPath:
			isSimple = o == simple
		default:
			isSimple = o != plus || v.part == url.PartPath && !v.startsPath()
		}
		if !isSimple || v.maxLength > 0 {
			return false
		}
	}
	return !afterOptional || p.tail.text == ""
}

// hostIsHarmless applies the one rule that harmless values can still break: a web URL needs
// a valid host. It is sure only of a host that a value would write without escapes.
func (p *parsed) hostIsHarmless(u url.URL) bool {
	return !p.hasOpenWebHost || harmlessInHost.HasAll(u.Host()) && isValidHost(u.Host())
}

// allHarmless reports whether Expand can skip its checks for these values.
func (p *parsed) allHarmless(values *bindings) bool {
	if !p.hasShortcut {
		return false
	}
	for i := range p.variables {
		v := &p.variables[i]
		if v.part > url.PartPath {
			break
		}
		if value := values.of(v); !value.isString() || !v.isHarmless(values.vars[value.first].Value) {
			return false
		}
	}
	return true
}

var (
	harmlessAtEnds = chars.AllBut(`./\;`)
	harmlessInHost = chars.SetOf(chars.Unreserved)
	harmlessInPlus = chars.AllBut(`?#%[]\`)
)

// isHarmless reports whether the rules are sure to accept s as a value of v that stands
// before the query, in a template that allows the shortcut.
func (v *variable) isHarmless(s string) bool {
	if s == "" || !harmlessAtEnds.Has(s[0]) || !harmlessAtEnds.Has(s[len(s)-1]) {
		return false
	}
	if v.operator.reserved {
		// A {+x} keeps its slashes. A piece between them has to begin with a dot to climb or vanish.
		return harmlessInPlus.HasAll(s) && !strings.Contains(s, "/.")
	}
	return !segment.Climbs(s)
}
