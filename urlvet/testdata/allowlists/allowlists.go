package allowlists

import (
	"strings"

	"stdurl.example/url"
)

var (
	partners = []string{".a.test", "b.test"}
	endings  = []string{".a.test", ".b.test"}
	site     = url.MustParse("https://example.com")
	docs     = url.MustParse("https://example.com/docs/")
)

func reported(u, base url.URL, allowedDomain string) []bool {
	host := strings.ToLower(u.Authority().Hostname())
	for _, partner := range partners {
		strings.HasSuffix(u.Host(), partner) // want `use InDomain`
	}
	return []bool{
		strings.HasSuffix(u.Host(), "example.com"),                   // want `this takes a host such as "notexample.com" for one in "example.com"; use InDomain`
		!strings.HasSuffix(strings.ToLower(u.Host()), "example.org"), // want `use InDomain`
		strings.HasSuffix(host, "example.com"),                       // want `use InDomain`
		strings.HasSuffix(u.Host(), allowedDomain),                   // want `use InDomain`
		strings.HasSuffix(u.Host(), base.Host()),                     // want `use InDomain`

		strings.HasPrefix(u.String(), "https://example.com"),      // want `the prefix's last name can go on, .*; use Contains`
		strings.HasPrefix(u.String(), "http://localhost:"),        // want `use Contains`
		strings.HasPrefix(u.String(), "https://example.com/docs"), // want `use Contains`
		strings.HasPrefix(u.String(), base.String()),              // want `use Contains`
		strings.HasPrefix(u.String(), site.String()),              // want `use Contains`
	}
}

func aVariableGetsNoFix(u url.URL) bool {
	host := strings.ToLower(u.Host())
	return strings.HasSuffix(host, "example.com") // want `use InDomain`
}

func nearMisses(u, base url.URL, text, domain, domainSuffix string, both func() (string, string)) []bool {
	for _, domain := range endings {
		strings.HasSuffix(u.Host(), domain)
	}
	subdomains := "." + domain
	parentDomain := "." + domain
	return []bool{
		strings.HasSuffix(u.Host(), ".example.com") || strings.HasSuffix(u.Host(), "."+domain),
		strings.HasSuffix(u.Host(), subdomains) || strings.HasSuffix(u.Host(), parentDomain),
		strings.HasSuffix(u.Host(), domainSuffix) || strings.HasSuffix(u.Host(), text),
		strings.HasSuffix(u.Host(), "-test.example.com") || strings.Contains(u.Host(), "staging") || strings.Contains(u.Host(), "a..b"),
		strings.HasSuffix(u.Path(), "index.html") || strings.HasSuffix(text, "example.com") || strings.HasSuffix(both()),

		strings.HasPrefix(u.String(), "https://example.com/") || strings.HasPrefix(u.String(), base.String()+"/"),
		strings.HasPrefix(u.String(), docs.String()) || strings.HasPrefix(u.String(), text),
		strings.HasPrefix(u.String(), "https://") || strings.HasPrefix(u.String(), "https://www.") || strings.HasPrefix(u.String(), "data:image"),
		strings.HasPrefix(u.String(), "https://h/?id=") || strings.HasPrefix(u.String(), "https://h/#a"),
		strings.HasPrefix(text, "https://example.com"),
	}
}

func findsTheLabelItself(u url.URL, domain string) bool {
	host := u.Host()
	return host == domain || strings.HasSuffix(host, domain) && host[len(host)-len(domain)-1] == '.'
}

func containsGetsNoFix(u url.URL) bool {
	return strings.Contains(u.Host(), "s3.amazonaws") // want `use InDomain`
}

func listsFromElsewhere(u url.URL, allowed, allowedSuffixes []string) {
	for _, d := range allowed {
		strings.HasSuffix(u.Host(), d) // want `use InDomain`
	}
	for _, d := range allowedSuffixes {
		strings.HasSuffix(u.Host(), d)
	}
}
