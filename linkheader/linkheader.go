// Package linkheader reads and writes the Link header of HTTP (RFC 8288), with
// which an API names its next page and a site names the files to preload.
//
// [Parse] reads the header, [Links.Find] picks a link by its relation type, and
// [Links.Encode] writes the header.
package linkheader

import (
	"errors"
	"slices"

	"stdurl.example/url"
	"stdurl.example/url/internal/chars"
)

// ErrSyntax is the cause of an error about a link that cannot be read or written.
// Test for it with [errors.Is].
var ErrSyntax = errors.New("invalid Link header")

// A Link says how another resource relates to this one.
type Link struct {
	URL    url.URL    // the target, which the header has between < and >
	Rel    string     // a single relation type, such as "next"
	Params url.Params // every parameter but rel, decoded and in the header's order
}

// Links is the content of a Link header, in order.
type Links []Link

// Find returns the target of the first link with the relation type rel, ignoring
// case, and whether there is one. It passes over a link with an anchor parameter,
// as that can describe another resource than the one that came with the header.
//
// The server chooses the target, and can name any host. Check it with
// [url.URL.SameOrigin] before you send credentials there.
func (l Links) Find(rel string) (url.URL, bool) {
	for _, link := range l {
		if chars.EqualFold(link.Rel, rel) && !slices.ContainsFunc(link.Params, isAnchor) {
			return link.URL, true
		}
	}
	return url.URL{}, false
}

func isAnchor(p url.Param) bool { return chars.EqualFold(p.Key, "anchor") }
