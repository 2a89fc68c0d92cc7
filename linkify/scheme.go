package linkify

import (
	"slices"
	"strings"

	"stdurl.example/url/internal/chars"
)

const schemeMark = "://"

// readWithScheme reads the address around the "://" at text[colon].
func (s *scanner) readWithScheme(colon int) bool {
	start, wanted, web := colon-len("https"), true, true
	if !strings.HasSuffix(s.text[s.consumed:colon], "https") || start > 0 && chars.Scheme.Has(s.text[start-1]) {
		start, wanted = s.schemeStart(colon)
		web = isHTTP(s.text[start:colon])
	}
	o := openingOf(s.text[:start])
	host := colon + len(schemeMark)
	stop := hostEnd(s.text, host)
	if at := o.userinfoEnd(s.text, stop); at >= 0 {
		// On the web, user info serves to disguise the host: "https://bank.com@evil.com".
		wanted = wanted && !web
		host = at + len("@")
		stop = hostEnd(s.text, host)
	}
	a := o.readAddress(s.text, host, stop)
	s.consume(a.end)
	if !web {
		s.skipFurtherHosts(o)
	}
	if !wanted || !a.isWellFormed {
		return false
	}
	needsNoHost := !web && a.host == "" && a.end > stop
	if _, ok := checkHost(a.host); !ok && !needsNoHost {
		return false
	}
	return s.setLink(start, a.end, s.text[start:a.end])
}

// skipFurtherHosts passes over the rest of a list of hosts, as in "mongodb://a.com,b.com/db",
// where "b.com/db" is no site.
func (s *scanner) skipFurtherHosts(o opening) {
	for strings.HasPrefix(s.text[s.consumed:], ",") {
		host := s.consumed + len(",")
		stop := hostEnd(s.text, host)
		if afterScheme := host + chars.Scheme.Span(s.text[host:]); stop == host || strings.HasPrefix(s.text[afterScheme:], schemeMark) {
			return
		}
		s.consume(o.readAddress(s.text, host, stop).end)
	}
}

// schemeStart returns where the scheme before text[colon] starts, and whether it is
// one to find. Prose may run into a scheme, as in "see.https", so each "." and "-"
// is a place where it could start. A "+" is not, since "git+https" is one scheme.
func (s *scanner) schemeStart(colon int) (start int, wanted bool) {
	start = colon
	for start > s.consumed && chars.Scheme.Has(s.text[start-1]) {
		start--
	}
	if endsInAny(s.text[:start], `\`) {
		start += escapeLen(s.text[start:colon])
	}
	longest := ""
	for run := strings.TrimLeft(s.text[start:colon], "+"); run != ""; run = run[min(chars.IndexAnyOrEnd(run, ".-")+1, len(run)):] {
		switch {
		case !chars.IsAlpha(run[0]):
		case isHTTP(run), containsFold(s.schemes, run):
			return colon - len(run), true
		case longest == "":
			longest = run
		}
	}
	return colon - len(longest), longest != "" && slices.Contains(s.schemes, "*") && !containsFold(codeSchemes, longest)
}

// escapeLen returns how much of s, which follows a backslash, is an escape of JSON. A log
// has those straight before a link, as in "tried:\nhttps://h" and "\u003chttps://h".
func escapeLen(s string) int {
	switch {
	case beginsWithAny(s, "nrt"):
		return len("n")
	case beginsWithAny(s, "u") && chars.Hex.Span(s[len("u"):]) >= len("003c"):
		return len("u003c")
	}
	return 0
}

var codeSchemes = []string{"javascript", "vbscript", "data"}

func containsFold(list []string, s string) bool {
	return slices.ContainsFunc(list, func(member string) bool { return strings.EqualFold(member, s) })
}

func isHTTP(scheme string) bool {
	return strings.EqualFold(scheme, "https") || strings.EqualFold(scheme, "http")
}
