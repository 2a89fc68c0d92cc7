package uritemplate

import (
	"strings"

	"stdurl.example/url"
	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/segment"
)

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
