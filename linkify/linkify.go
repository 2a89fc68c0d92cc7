// Package linkify finds the links in plain text, such as a chat message, a comment or
// a log.
//
// It ends a link where a reader would, by Unicode's UTS 58: the full stop of a sentence
// stays outside, and so does a bracket that the link did not open. docs/linkify.md has
// all the rules, and shows how to turn a message into HTML.
//
// # Laws
//
//  1. Any bytes can be searched, in linear time. Links come in the order of the text,
//     and no two share a byte.
//  2. A link leads to the host that its text shows, as [url.CheckHost] writes it.
//  3. An address is taken or refused whole. One with a scheme that was not asked for, a
//     bad host or port, or user info under http or https has no link inside it. Nor has
//     an email address, unless those were asked for. An address ends where a link would.
package linkify

import (
	"iter"

	"stdurl.example/url"
)

// A Link is a link that was found in a text.
type Link struct {
	// Start and End count bytes, so text[Start:End] is the link as it was written.
	Start, End int

	// URL is where the link leads. It is always absolute: text without a scheme gets
	// https, or mailto for an email address. It has the repairs of [url.ParseLenient],
	// and where it needs none, it shares the memory of the text.
	URL url.URL
}

// A Finder says which kinds of link to find. Every Finder finds those that begin with
// "http://", "https://" or "www.", in any case, and the zero Finder finds no others.
// It is safe for concurrent use.
type Finder struct {
	// Schemes are the names of further schemes to find before "://", such as "ftp", in
	// any case and with no colon. Their links may have user info, and need no host. "*"
	// stands for all schemes but javascript, vbscript and data, which run code in a
	// browser and are found only if they are named.
	Schemes []string

	// Domains also finds a name with no scheme and no "www.", such as "example.com/a",
	// if the public suffix list knows its top-level domain. It passes over most names
	// of files and code, but nothing tells "user.name" from a site.
	Domains bool

	// Emails also finds email addresses under a known top-level domain, with or without
	// "mailto:".
	Emails bool
}

// All yields the links in text that begin with "http://", "https://" or "www.". For
// other kinds, use a [Finder].
func All(text string) iter.Seq[Link] { return Finder{}.All(text) }

// All yields the links in text, in order.
func (f Finder) All(text string) iter.Seq[Link] {
	return func(yield func(Link) bool) {
		var s scanner // A literal would be copied, which costs a short text a tenth of its time.
		s.schemes, s.domains, s.emails, s.text, s.nextScheme = f.Schemes, f.Domains, f.Emails, text, -1
		for s.next() {
			if !yield(s.link) {
				return
			}
		}
	}
}
