package linkheader

import (
	"errors"
	"fmt"
	"slices"
	"strings"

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
	if err := base.Err(); err != nil {
		return nil, fmt.Errorf("the base for a Link header: %w", err)
	}
	p := parser{base: base, budget: baseBudget}
	for i, field := range fields {
		p.budget += baseBudgetPerByte * int64(len(field))
		for s := skipEmptyElements(field); s != ""; {
			var v linkValue
			rest, err := v.cut(s)
			if err == nil {
				err = p.addLinks(&v)
			} else {
				rest = skipToNextLink(rest)
			}
			if err != nil && p.firstError == nil {
				p.firstError = fmt.Errorf("%w: the link at column %d of field %d: %w", ErrSyntax, len(field)-len(s)+1, i+1, err)
			}
			s = skipEmptyElements(rest)
		}
	}
	return p.links, p.firstError
}

// A parser turns link-values into Links.
type parser struct {
	base       url.URL
	budget     int64 // how many more bytes of the base may be copied
	links      Links
	firstError error
}

// addLinks adds a Link for each relation type of v, or none if v is at fault.
func (p *parser) addLinks(v *linkValue) error {
	target, err := p.resolve(v.target)
	if err != nil {
		return err
	}
	// Without spare capacity, an append to one Link's Params cannot change another's.
	params, before := slices.Clip(v.params()), len(p.links)
	for types := skipSpace(toLower(v.rel)); types != ""; {
		if len(p.links)-before == maxRelationTypes {
			p.links = p.links[:before]
			return errTooManyRelationTypes
		}
		end := notSpaceChars.Span(types)
		p.links = append(p.links, Link{target, types[:end], params})
		types = skipSpace(types[end:])
	}
	if len(p.links) == before {
		return errNoRelationType
	}
	return nil
}

// resolve returns the URL that the text between "<" and ">" stands for.
func (p *parser) resolve(target string) (url.URL, error) {
	u, err := url.ParseLenient(withoutFinalTemplate(target))
	if err == nil && !p.base.IsZero() {
		if !u.IsAbs() {
			size := int64(len(p.base.String()))
			if size > p.budget {
				return url.URL{}, errOverBudget
			}
			p.budget -= size
		}
		u = p.base.Resolve(u)
		err = u.Err()
	}
	if err != nil {
		// Only the cause is kept, since a ParseError may quote a character.
		return url.URL{}, fmt.Errorf("its URL cannot be read: %w", errors.Unwrap(err))
	}
	return u, nil
}

// withoutFinalTemplate turns "/users{?since}" into "/users", which is what that URI
// template expands to when it is given no values.
func withoutFinalTemplate(target string) string {
	inner, ok := strings.CutSuffix(target, "}")
	if !ok {
		return target
	}
	if start := strings.LastIndexAny(inner, "{}"); start >= 0 && strings.HasPrefix(inner[start:], "{?") {
		return target[:start]
	}
	return target
}
