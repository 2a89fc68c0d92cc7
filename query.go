package url

import (
	"errors"
	"iter"
	"slices"
	"strings"
)

// A Param is one parameter of a query or a form, decoded.
type Param struct {
	Key, Value string
	// Bare is set for a key that is written with no "=". It has no effect when
	// Value is not empty, or when Key is.
	Bare bool
}

// Params is a list of parameters. It keeps their order and repeated keys.
type Params []Param

// P returns the parameter key=value, with the value as [Text] writes it.
func P[V Scalar](key string, value V) Param { return Param{Key: key, Value: Text(value)} }

// Multi returns one parameter for each value, as in tag=a&tag=b.
func Multi[V Scalar](key string, values ...V) Params {
	params := make(Params, len(values))
	for i, value := range values {
		params[i] = P(key, value)
	}
	return params
}

// Bare returns a parameter that is only a key, as in ?verbose.
func Bare(key string) Param { return Param{Key: key, Bare: true} }

// ParseQuery reads a query without its "?", or a form body. It splits at each
// "&" and then at the first "=", skips empty pieces, and decodes both halves by
// [FormDecode]. An error says which parameter is at fault, and which half.
func ParseQuery(q string) (Params, error) { return asError(parseQuery(q, atAmpersand)) }

// ParseQuerySep is [ParseQuery] with each byte of separators in place of "&".
// Old servers split at "&;".
func ParseQuerySep(q, separators string) (Params, error) {
	if len(separators) == 1 {
		return asError(parseQuery(q, splitter{separator: separators[0]}))
	}
	others := byteSet{}
	for c := range others {
		others[c] = 1
	}
	for i := range len(separators) {
		others[separators[i]] = 0
	}
	return asError(parseQuery(q, splitter{others: &others}))
}

// A splitter cuts a query at one separator or, if others is set, at every byte
// that is not one of them.
type splitter struct {
	separator byte
	others    *byteSet
}

var atAmpersand = splitter{separator: '&'}

func (s splitter) pieceLength(q string) int {
	if s.others != nil {
		return s.others.span(q)
	}
	return indexOrEnd(q, s.separator)
}

// count returns the number of parameters in q, but stops just past most.
func (s splitter) count(q string, most int) (n int) {
	for i := 0; i < len(q) && n <= most; i++ {
		if length := s.pieceLength(q[i:]); length > 0 {
			n, i = n+1, i+length
		}
	}
	return n
}

// capacity is count, except that for a short query it is a quick upper bound.
func (s splitter) capacity(q string) int {
	if s.others == nil {
		if n := strings.Count(q, string([]byte{s.separator})) + 1; n <= 64 {
			return n
		}
	}
	return s.count(q, maxParams)
}

func parseQuery(q string, split splitter) (Params, *ParseError) {
	if q == "" {
		return nil, nil
	}
	if len(q) > maxText {
		return nil, tooLongError()
	}
	capacity := split.capacity(q)
	if capacity > maxParams {
		return nil, newError(ErrTooLong, PartQuery, -1, reasonTooManyParams)
	}
	params := make(Params, 0, capacity)
	decoder, equals := pieceDecoder{text: q, dialect: plusIsSpace}, -1
	for start := 0; start < len(q); start++ {
		end := start + split.pieceLength(q[start:])
		if end == start {
			continue
		}
		if equals < start {
			equals = start + indexOrEnd(q[start:], '=')
		}
		key, value := decoder.decode(start, min(equals, end)), ""
		inValue := decoder.err == nil && equals < end
		if inValue {
			value = decoder.decode(equals+len("="), end)
		}
		if decoder.err != nil {
			return nil, decoder.err.inParam(len(params)+1, inValue, 0)
		}
		params = params[:len(params)+1]
		p := &params[len(params)-1] // filled in place, which is faster than append
		p.Key, p.Value, p.Bare = key, value, !inValue
		start = end
	}
	return params, nil
}

// Encode returns p as a query, without the "?". It writes each key and value by
// [EncodeQueryPart].
func (p Params) Encode() string { return p.encode(queryPartEncoding) }

// EncodeForm returns p as a form body. It writes each key and value by
// [EncodeForm], and every "=".
func (p Params) EncodeForm() string { return p.encode(FormEncoding) }

func (p Params) encode(e *Encoding) string {
	var b buffer
	for b.pass() {
		b.params(e, p)
	}
	return b.finish()
}

func (b *buffer) params(e *Encoding, params Params) {
	for i := range params {
		if i > 0 {
			b.writeByte('&')
		}
		b.param(e, &params[i])
	}
}

func (b *buffer) param(e *Encoding, p *Param) {
	b.encode(e, p.Key)
	if !p.Bare || p.Value != "" || p.Key == "" || e.isForm() {
		b.writeByte('=')
		b.encode(e, p.Value)
	}
}

// Get returns the first value of key, and whether there is one.
func (p Params) Get(key string) (string, bool) {
	for i := range p {
		if p[i].Key == key {
			return p[i].Value, true
		}
	}
	return "", false
}

// GetAll returns every value of key, in order.
func (p Params) GetAll(key string) []string {
	var values []string
	for i := range p {
		if p[i].Key == key {
			values = append(values, p[i].Value)
		}
	}
	return values
}

// ParamsOf returns the parameters of a map such as net/url's Values, sorted by
// key. The values of one key keep their order.
func ParamsOf(values map[string][]string) Params {
	var stack [fewKeys]string
	keys, count := slices.Grow(stack[:0], len(values)), 0
	for key, list := range values {
		keys, count = append(keys, key), count+len(list)
	}
	slices.Sort(keys)
	params := make(Params, 0, count)
	for _, key := range keys {
		for _, value := range values[key] {
			params = append(params, Param{Key: key, Value: value})
		}
	}
	return params
}

// Params returns the parameters of u's query, as [ParseQuery] reads them.
func (u URL) Params() (Params, error) {
	if u.dead() {
		return nil, u.Err()
	}
	params, err := parseQuery(u.Query(), atAmpersand)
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
	query := u.text[:u.queryEnd()]
	for start, number := u.pathEnd()+len("?"), 0; start < len(query); start++ {
		piece := query[start : start+indexOrEnd(query[start:], '&')]
		if piece == "" {
			continue
		}
		number++
		if keyEnd, ok := matchKey(piece, key); ok {
			valueStart := min(keyEnd+len("="), len(piece))
			value, err := decode(piece[valueStart:], plusIsSpace, utf8Text)
			if fault, ok := errors.AsType[*ParseError](err); ok {
				return "", fault.inParam(number, true, start+valueStart)
			}
			return value, nil
		}
		start += len(piece)
	}
	return "", ErrNoParam
}

// matchKey reports whether the key of a parameter in a valid query decodes to
// key, and if so where it ends.
func matchKey(piece, key string) (keyEnd int, ok bool) {
	for i := range len(key) {
		if keyEnd == len(piece) || piece[keyEnd] == '=' {
			return 0, false
		}
		var c byte
		if c, keyEnd = decodeByte(piece, keyEnd, plusIsSpace); c != key[i] {
			return 0, false
		}
	}
	return keyEnd, keyEnd == len(piece) || piece[keyEnd] == '='
}

// RawParams yields the key and the value of each parameter, still encoded and
// without allocating.
func (u URL) RawParams() iter.Seq2[string, string] {
	return func(yield func(key, value string) bool) {
		for rest := u.Query(); rest != ""; {
			var piece string
			piece, rest, _ = cutByte(rest, '&')
			if key, value, _ := cutByte(piece, '='); piece != "" && !yield(key, value) {
				return
			}
		}
	}
}
