package linkify

import (
	"strings"

	"golang.org/x/net/publicsuffix"

	"stdurl.example/url"
)

// lastLabel returns what follows the last dot of name, or "" if it has no dot.
func lastLabel(name string) string {
	if dot := strings.LastIndexByte(name, '.'); dot >= 0 {
		return name[dot+1:]
	}
	return ""
}

// isTLD reports whether the public suffix list knows label as a top-level domain.
func isTLD(label string) bool {
	// For some, such as za, the list has only the domains below, and co is among those.
	host, err := url.CheckHost("co." + label)
	if err != nil {
		return false
	}
	suffix, icann := publicsuffix.PublicSuffix(strings.ToLower(string(host)))
	return icann || strings.Contains(suffix, ".")
}
