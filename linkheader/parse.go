package linkheader

import (
	"errors"
	"fmt"

	"stdurl.example/url"
)

// maxRelationTypes keeps one short link-value from becoming a great many Links.
const maxRelationTypes = 16

// Each relative target takes a copy of the base, and a server chooses both. So that a long
// base under many short links cannot fill the memory, the copies have a budget.
const (
	baseBudget        = 32 << 20
	baseBudgetPerByte = 16 // what each byte of the header adds
)

var (
	errNoRelationType       = errors.New(`it has to have a relation type, such as rel="next"`)
	errBadRelationType      = errors.New(`its relation types have to be names or URIs in ASCII, with spaces between them, as in rel="next last"`)
	errTooManyRelationTypes = errors.New("it has more than the limit of 16 relation types")
	errTooManyParams        = fmt.Errorf("%w: the limit is 1,000,000 parameters", url.ErrTooLong)
	errOverBudget           = fmt.Errorf("%w: the base is too long for so many relative links", url.ErrTooLong)
)

// Parse reads the fields of a Link header, as [net/http.Header.Values] returns them.
//
// It resolves each target against base, which is the URL that sent the header once
// redirects have been followed. With the zero URL as base, a relative target stays
// relative. A target gets the repairs of [url.ParseLenient], and loses a template
// at its end such as the "{?since}" that GitHub adds.
//
// Relation types and keys come in lower case. A link with several relation types,
// as in rel="next last", gives a Link for each, and those share one Params. A key
// with no "=" is Bare. Of rel, title, type and media, only the first counts. The
// value of anchor is not resolved. An extended parameter in UTF-8 (RFC 8187), such
// as title*, is decoded and replaces title. One that cannot be decoded is ignored.
//
// A malformed link is left out, and Parse returns the rest together with an error
// that wraps [ErrSyntax]. So check the error before you take a missing "next" for
// the last page. It gives the place of the first such link and none of the
// header's text, which may hold a token.
//
// Time and memory are linear. A link past a limit, which docs/linkheader.md gives,
// counts as malformed.
func Parse(base url.URL, fields ...string) (Links, error) {
	// Parse is small enough to be inlined, so this room for the links of a paged
	// list stays on the stack of a caller that does not keep them.
	return parse(make(Links, 0, 4), base, fields)
}

func parse(links Links, base url.URL, fields []string) (_ Links, firstError error) {
	if err := base.Err(); err != nil {
		return nil, fmt.Errorf("the base for a Link header: %w", err)
	}
	r := resolver{base: base, budget: baseBudget}
	var v linkValue
	for i, field := range fields {
		r.budget += baseBudgetPerByte * int64(len(field))
		for s := skipEmptyElements(field); s != ""; {
			rest, err := v.cut(s)
			if err == nil {
				links, err = appendLinks(links, &v, &r)
			} else {
				rest = skipToNextLink(rest)
			}
			if err != nil && firstError == nil {
				firstError = fmt.Errorf("%w: the link at column %d of field %d: %w", ErrSyntax, len(field)-len(s)+1, i+1, err)
			}
			s = skipEmptyElements(rest)
		}
	}
	if len(links) == 0 {
		return nil, firstError
	}
	return links, firstError
}

// appendLinks appends a Link for each relation type of v, or none if v is at fault.
func appendLinks(links Links, v *linkValue, r *resolver) (Links, error) {
	if v.targetErr != nil {
		// Only the cause is kept, since a ParseError may quote a character of the header.
		return links, fmt.Errorf("its URL cannot be read: %w", errors.Unwrap(v.targetErr))
	}
	target, err := r.resolve(v.target)
	if err != nil {
		return links, err
	}
	params, before := v.params(), len(links)
	for types := skipSpace(v.rel); types != ""; types = skipSpace(types) {
		if len(links)-before == maxRelationTypes {
			return links[:before], errTooManyRelationTypes
		}
		// Filling the Link in place is faster than building one and copying it.
		links = append(links, Link{})
		link := &links[len(links)-1]
		link.URL, link.Params = target, params
		if link.Rel, types = cutLowered(types, &notSpaceChars); !isRelationType(link.Rel) {
			return links[:before], errBadRelationType
		}
	}
	if len(links) == before {
		return links, errNoRelationType
	}
	return links, nil
}

// A resolver resolves the targets of one header.
type resolver struct {
	base   url.URL
	budget int64 // how many more bytes of the base may be copied
}

// resolve returns the URL that a target stands for.
func (r *resolver) resolve(target url.URL) (url.URL, error) {
	if r.base.IsZero() {
		return target, nil
	}
	if !target.IsAbs() {
		size := int64(len(r.base.String()))
		if size > r.budget {
			return url.URL{}, errOverBudget
		}
		r.budget -= size
	}
	target = r.base.Resolve(target)
	return target, target.Err()
}
