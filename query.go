package url

import (
	"iter"
	"strings"

	"stdurl.example/url/internal/limit"
	"stdurl.example/url/internal/percent"
	"stdurl.example/url/internal/query"
)

// ParseQuery reads a query without its "?", or a form body. It splits at each
// "&" and then at the first "=", skips empty pieces, and decodes both halves by
// [FormDecode]. An error says which parameter is at fault, and which half.
func ParseQuery(q string) (Params, error) {
	return asError(parseQuery(q, q, percent.PlusIsSpace, utf8Text))
}

// ParseQuery is the function [ParseQuery] for text in any character set, such as a
// form in GBK: it decodes to any bytes, and reads "+" as e does.
func (e *Encoding) ParseQuery(q string) (Params, error) {
	return asError(parseQuery(q, q, e.dialect(), anyBytes))
}

// ParseQuerySep is [ParseQuery] with each byte of separators in place of "&".
// Old servers split at "&;".
func ParseQuerySep(q, separators string) (Params, error) {
	if len(q) > limit.Text {
		return nil, tooLongError()
	}
	text, shape, ok := query.Reseparate(q, separators, limit.Params)
	if !ok {
		return nil, tooManyParamsError()
	}
	return asError(parseQuery(text, shape, percent.PlusIsSpace, utf8Text))
}

// parseQuery cuts q where shape has its delimiters. The two differ only where an
// "&" of q is no separator.
func parseQuery(q, shape string, d percent.Dialect, want result) (Params, *ParseError) {
	switch {
	case q == "":
		return nil, nil
	case len(q) > limit.Text:
		return nil, tooLongError()
	case query.HasMore(shape, limit.Params):
		return nil, tooManyParamsError()
	}
	decoded, err := decode(q, d, want)
	if err != nil {
		return nil, err.inQuery(shape)
	}
	params, pieces, end := make(Params, 0, min(strings.Count(shape, "&")+1, limit.Params)), decodedText{decoded}, -1
	for p := range query.All(shape) {
		pieces.rest, end = pieces.rest[p.Start-end-1:], p.End
		param := Param{Key: pieces.next(p.Key(q)), Bare: p.Bare()}
		if !p.Bare() {
			param.Value = pieces.next(p.Value(q))
		}
		params = append(params, param)
	}
	return params, nil
}

// inQuery says which parameter of q an error is in.
func (e *ParseError) inQuery(q string) *ParseError {
	for p := range query.All(q) {
		if e.param++; e.Offset < p.End {
			e.inValue = e.Offset > p.KeyEnd
			break
		}
	}
	return e.in(PartQuery, 0)
}

// Params returns the parameters of u's query, as [ParseQuery] reads them. On a
// mailto or sms URL, here and in every method, a "+" is a plus.
func (u URL) Params() (Params, error) {
	if u.dead() {
		return nil, u.Err()
	}
	params, err := parseQuery(u.Query(), u.Query(), u.dialect(), utf8Text)
	if err != nil {
		return nil, err.from(u.pathEnd() + len("?"))
	}
	return params, nil
}

// Param returns the first value of key, decoded, or [ErrNoParam]. It decodes no
// other value, so a fault elsewhere in the query does not matter.
func (u URL) Param(key string) (string, error) {
	if u.dead() {
		return "", u.Err()
	}
	q, d := u.Query(), u.dialect()
	p, found := query.Find(q, 0, key, d)
	if !found {
		return "", ErrNoParam
	}
	value, err := decode(p.Value(q), d, utf8Text)
	if err != nil {
		return "", err.from(p.ValueStart()).inQuery(q).from(u.pathEnd() + len("?"))
	}
	return value, nil
}

func (u URL) dialect() percent.Dialect { return query.DialectOf(u.Scheme()) }

// RawParams yields the key and the value of each parameter, still encoded and
// without allocating.
func (u URL) RawParams() iter.Seq2[string, string] {
	return func(yield func(key, value string) bool) {
		q := u.Query()
		for p := range query.All(q) {
			if !yield(p.Key(q), p.Value(q)) {
				return
			}
		}
	}
}
