package mirror

import (
	"errors"
	"fmt"
	"strings"

	"stdurl.example/url"
	"stdurl.example/url/internal/limit"
	"stdurl.example/url/internal/locate"
	"stdurl.example/url/internal/trim"
)

// ErrNotCrawlable is the error for a link that is empty, is only a fragment, or
// does not lead to http or https.
var ErrNotCrawlable = errors.New("the link does not lead to an http or https resource")

var errNoHost = fmt.Errorf("%w: the link has no host, and has to name one", url.ErrHost)

// ParseSeed reads the address that a person gives to start a crawl, and returns
// it as [Normalize] does. It trims the ends as [url.ParseLenient] does. One that
// begins with a host, such as "example.com" or "localhost:3000/x", gets https.
func ParseSeed(arg string) (url.URL, error) {
	text, start := trim.Typed(arg)
	prefix := ""
	switch opening := locate.OpeningOf(text); {
	case strings.HasPrefix(text, "//"):
		prefix = "https:"
	case opening == locate.WithHost:
		prefix = "https://"
	case opening != locate.WithScheme:
		return url.URL{}, ErrNotCrawlable
	}
	u, err := Normalize(url.URL{}, prefix+text)
	return u, shifted(err, start-len(prefix))
}

// Normalize returns where ref leads from the page at base, in canonical form:
// that of [url.URL.Normalize], with the host in IDNA form and no fragment. The
// query keeps its spelling, as a crawler fetches it and it may be signed.
//
// It reads ref as a browser reads an href, so "///host", "https:a", "%2e%2e" and "0x7f.1"
// mean what they do there. It refuses some hosts that a browser would try, namely those
// that [url.CheckHost] refuses. A host that it accepts is always the one that a browser
// would connect to.
func Normalize(base url.URL, ref string) (url.URL, error) {
	if err := base.Err(); err != nil {
		return url.URL{}, err
	}
	u, err := parseHref(ref)
	if err != nil {
		return url.URL{}, parseError(ref, err)
	}
	if u.IsAbs() && !isHTTP(u) || u.IsZero() || u.String()[0] == '#' {
		return url.URL{}, ErrNotCrawlable
	}
	if u.Host() == "" || !u.IsAbs() {
		if u, err = resolve(base, u, ref); err != nil {
			return url.URL{}, err
		}
	}
	if u.HasFragment() {
		u = u.WithFragment("")
	}
	return withBrowserHost(withQueryOf(u, u.Normalize()), ref)
}

// withQueryOf returns the normal form of u with u's own query.
func withQueryOf(u, normal url.URL) url.URL {
	if u.Query() == normal.Query() {
		return normal
	}
	return normal.WithRaw(url.PartQuery, u.Query())
}

// parseHref reads an href as a browser does. Unlike url.ParseLenient, it trims only spaces
// and controls, and it takes "git@h:a" for a relative path.
func parseHref(href string) (url.URL, error) {
	if u, err := url.Parse(href); err == nil || limit.Exceeded(len(href)) {
		return u, err
	}
	text, start := trim.Browser(href)
	if text != "" && !strings.ContainsAny(text[:1], `/\?#`) && locate.SchemeEnd(trim.WithoutBreaks(text)) == 0 {
		text = "./" + text
	}
	u, err := url.ParseLenient(text + "#") // the fragment is dropped later, and shields the end from trimming
	if colon := emptyPortAt(text, err); colon >= 0 {
		u, err = url.ParseLenient(text[:colon] + text[colon+len(":"):] + "#")
	}
	return u, shifted(err, start)
}

// emptyPortAt returns the index of the colon, if err refuses text for an empty port,
// or else -1. A browser takes "http://h:/@ada", where ParseLenient suspects a password.
func emptyPortAt(text string, err error) int {
	fault, ok := errors.AsType[*url.ParseError](err)
	if !ok || fault.Part != url.PartPort || fault.Offset < 0 || strings.IndexAny(text[fault.Offset:], `/\?#`) != 0 {
		return -1
	}
	return strings.LastIndexByte(text[:fault.Offset], ':')
}

// parseError gives ErrNotCrawlable for a link such as "javascript://a b", whose
// faults are of no interest.
func parseError(ref string, err error) error {
	if !errors.Is(err, url.ErrTooLong) {
		if prefix, _ := parseHref(ref[:strings.IndexByte(ref, ':')+1]); prefix.IsAbs() && !isHTTP(prefix) {
			return ErrNotCrawlable
		}
	}
	return err
}

// resolve finishes a link that lacks a scheme or a host. It was read from text.
func resolve(base, link url.URL, text string) (url.URL, error) {
	if !link.IsAbs() && !isHTTP(base) {
		return url.URL{}, ErrNotCrawlable
	}
	switch {
	case link.Host() != "":
	case link.HasAuthority() || link.IsAbs() && !link.SchemeIs(base.Scheme()):
		return hostAfterSlashes(base, link, text)
	case link.IsAbs(): // the page's own scheme counts for nothing
		link = link.WithRaw(url.PartScheme, "")
	}
	// Normalising both first makes "%2e%2e" climb in its turn.
	base = withQueryOf(base, canonical(base))
	if base.Host() == "" && link.Host() == "" {
		return url.URL{}, errNoHost
	}
	return base.Resolve(withQueryOf(link, link.Normalize())), nil
}

// hostAfterSlashes reads a link such as "///host" or "http:host" again, with the
// two slashes that RFC 3986 asks for.
func hostAfterSlashes(base, link url.URL, text string) (url.URL, error) {
	_, start := trim.Browser(text)
	scheme, rest := base.Scheme(), text[start:]
	if link.IsAbs() {
		scheme, rest = link.Scheme(), rest[strings.IndexByte(rest, ':')+1:]
	}
	rest = strings.TrimLeft(rest, `/\`+trim.Breaks)
	u, err := parseHref(scheme + "://" + rest)
	if err == nil && u.Host() == "" {
		return url.URL{}, errNoHost
	}
	return u, shifted(err, len(text)-len(rest)-len(scheme+"://"))
}

// shifted moves an error's column from text that was made here to the caller's.
func shifted(err error, by int) error {
	if fault, ok := errors.AsType[*url.ParseError](err); ok && fault.Offset >= 0 {
		fault.Offset = max(fault.Offset+by, 0)
	}
	return err
}

// Key returns the text that identifies the resource at u: its canonical form,
// without user info. This format is stable, so keys can be stored.
func Key(u url.URL) string { return canonical(u).WithoutUserinfo().String() }

// canonical is Normalize for a URL that may not have come from it, and that
// has to give some answer. Where Normalize would refuse, it does what it can.
func canonical(u url.URL) url.URL {
	if u.HasFragment() {
		u = u.WithFragment("")
	}
	if u = u.Normalize(); mayBeRespelled(u.Host()) && isHTTP(u) {
		if respelled, err := withBrowserHost(u, ""); err == nil {
			return respelled
		}
	}
	return u
}

func isHTTP(u url.URL) bool {
	return strings.HasPrefix(u.String(), "https:") || u.SchemeIs("http") || u.SchemeIs("https") // the usual case first
}
