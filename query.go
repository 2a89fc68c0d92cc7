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
	pieces, failed := percent.Pieces{Text: q, Dialect: d}, false
	decoded := func(start, end int) string {
		text, isWhole, isUTF8 := pieces.Decode(start, end)
		failed = failed || !isWhole || !isUTF8 && want == utf8Text
		return text
	}
	params := make(Params, 0, min(strings.Count(shape, "&")+1, limit.Params))
	for p, encoded := range query.Scan(shape) {
		key, value := p.Key(q), p.Value(q)
		if encoded.Key {
			key = decoded(p.Start, p.KeyEnd)
		}
		if encoded.Value {
			value = decoded(p.ValueStart(), p.End)
		}
		params = params[:len(params)+1]
		param := &params[len(params)-1] // filled in place, which is faster than append
		param.Key, param.Value, param.Bare = key, value, p.Bare()
	}
	if failed { // as the delimiters are ASCII, the whole fails where a piece does
		return nil, faultIn(q, d, want).inQuery(shape)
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
	p, isPlain, found := query.Lookup(q, key, d)
	switch {
	case !found:
		return "", ErrNoParam
	case isPlain:
		return p.Value(q), nil
	}
	value, _, ascii := percent.Decode(q[:p.End], p.ValueStart(), d, percent.StopAtStray)
	if !ascii {
		if err := utf8Error(value, p.Value(q)); err != nil {
			return "", err.from(p.ValueStart()).inQuery(q).from(u.pathEnd() + len("?"))
		}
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
