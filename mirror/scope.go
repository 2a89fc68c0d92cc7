package mirror

import (
	"strings"

	"golang.org/x/net/publicsuffix"

	"stdurl.example/url"
	"stdurl.example/url/internal/percent"
)

// A ScopeConfig says which pages of a site to crawl.
type ScopeConfig struct {
	IncludeSubdomains bool

	// ScopePrefix admits only the paths that begin with its segments, which are
	// not encoded. "/docs" and "/docs/" admit /docs and /docs/a, but not /docs2.
	ScopePrefix string

	// ExcludePaths skips a page whose decoded path holds one of these. An empty
	// string is ignored.
	ExcludePaths []string
}

// InScope reports whether u is an http or https page of the seed's site that
// cfg admits.
func InScope(seed, u url.URL, cfg ScopeConfig) bool {
	u = canonical(u)
	if !isHTTP(u) || !SameSite(seed, u, cfg.IncludeSubdomains) || !beginsWithSegments(u, cfg.ScopePrefix) {
		return false
	}
	if len(cfg.ExcludePaths) == 0 {
		return true
	}
	path := percent.Decoded(u.Path(), percent.PlusIsPlus)
	for _, excluded := range cfg.ExcludePaths {
		if excluded != "" && strings.Contains(path, excluded) {
			return false
		}
	}
	return true
}

// beginsWithSegments reports whether u's decoded segments begin with those of prefix.
func beginsWithSegments(u url.URL, prefix string) bool {
	prefix = strings.Trim(prefix, "/")
	for segment := range u.RawSegments() {
		if prefix == "" {
			break
		}
		var want string
		if want, prefix, _ = strings.Cut(prefix, "/"); percent.Decoded(segment, percent.PlusIsPlus) != want {
			return false
		}
	}
	return prefix == ""
}

// SameSite reports whether u has the seed's host or, if allowSub is set, a
// subdomain of it. The scheme, the port and a final dot do not count.
func SameSite(seed, u url.URL, allowSub bool) bool {
	site, host := comparableHost(seed), comparableHost(u)
	if site == host {
		return site != ""
	}
	sub, found := strings.CutSuffix(host, site)
	return allowSub && found && strings.HasSuffix(sub, ".") && isDomainName(site)
}

// SameRegistrableDomain reports whether the two hosts have the same owner by
// the public suffix list, as "www.example.co.uk" and "cdn.example.co.uk" do.
//
// An IP address, a public suffix, and a name under a top-level domain that the
// list does not know match only themselves.
func SameRegistrableDomain(seed, u url.URL) bool {
	a, b := comparableHost(seed), comparableHost(u)
	if a == b {
		return a != ""
	}
	domain := registrableDomain(a)
	return domain != "" && domain == registrableDomain(b)
}

// comparableHost returns u's host in canonical form and without a final dot.
func comparableHost(u url.URL) string { return strings.TrimSuffix(canonical(u).Host(), ".") }

// isDomainName is false for an IP address, which has no subdomains, and for no host.
func isDomainName(host string) bool {
	return host != "" && host[0] != '[' && strings.Trim(host, "0123456789.") != ""
}

// registrableDomain returns the public suffix of host with one more label, such as
// "example.co.uk", or "" if the list gives none.
func registrableDomain(host string) string {
	// The list takes any last label that it does not know for a suffix.
	if suffix, listed := publicsuffix.PublicSuffix(host); !isDomainName(host) || !listed && !strings.Contains(suffix, ".") {
		return ""
	}
	domain, _ := publicsuffix.EffectiveTLDPlusOne(host) // On an error, domain is "".
	return domain
}
