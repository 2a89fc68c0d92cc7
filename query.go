package url

import (
	"cmp"
	"iter"
	"math/bits"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"stdurl.example/url/internal/limit"
	"stdurl.example/url/internal/percent"
	"stdurl.example/url/internal/query"
)

// ParseQuery reads a query without its "?", or a form body. It splits at each
// "&" and then at the first "=", skips empty pieces, and decodes both halves by
// [FormDecode]. An error says which parameter is at fault, and which half.
func ParseQuery(q string) (params Params, err error) {
	params, err = withRoom(q, roomFor, parseForm)
	return
}

func parseForm(q string, room Params) (Params, error) {
	return asError(parseQuery(room, q, q, percent.PlusIsSpace, utf8Text))
}

// withRoom lends a parser room for a few parameters. It is inlined into the user's code, so
// that the room is on the stack if the result stays there, which takes a constant size. With
// three sizes, a result that is kept wastes little.
//
// To fit the compiler's budget for inlining, it gets its functions as arguments, and it and
// its callers assign their results before they return.
func withRoom[T string | URL](from T, size func(T) int, parse func(T, Params) (Params, error)) (room Params, err error) {
	switch size(from) {
	case 1:
		room = make(Params, 1)
	case 3:
		room = make(Params, 3)
	case 7:
		room = make(Params, 7)
	}
	room, err = parse(from, room)
	return
}

// roomFor rounds the number of q's pieces up to 1, 3, 7, 15 and so on. It gives 0 for text
// that is empty, or too long to be worth counting twice.
func roomFor(q string) int {
	if q == "" || len(q) > 512 {
		return 0
	}
	return 1<<bits.Len(uint(strings.Count(q, "&")+1)) - 1
}

// ParseQuery is the function [ParseQuery] for text in any character set, such as a
// form in GBK: it decodes to any bytes, and reads "+" as e does.
func (e *Encoding) ParseQuery(q string) (Params, error) {
	return asError(parseQuery(nil, q, q, e.dialect(), anyBytes))
}

// ParseQuerySep is [ParseQuery] with each byte of separators in place of "&".
// Old servers split at "&;".
func ParseQuerySep(q, separators string) (Params, error) {
	if limit.Exceeded(len(q)) {
		return nil, tooLongError()
	}
	text, shape, ok := query.Reseparate(q, separators, limit.Params)
	if !ok {
		return nil, tooManyParamsError()
	}
	return asError(parseQuery(nil, text, shape, percent.PlusIsSpace, utf8Text))
}

// parseQuery cuts q where shape has its delimiters. The two differ only where an
// "&" of q is no separator. The room, if there is any, holds all of the parameters.
func parseQuery(room Params, q, shape string, d percent.Dialect, want decodeTarget) (Params, *ParseError) {
	switch {
	case q == "":
		return nil, nil
	case limit.Exceeded(len(q)):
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
	if room == nil {
		room = make(Params, min(strings.Count(shape, "&")+1, limit.Params))
	}
	params := room[:0]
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
		return nil, decodingError(q, d, want).inQuery(shape)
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
	return e.inPart(PartQuery, 0)
}

// Params returns the parameters of u's query, as [ParseQuery] reads them. On a
// mailto or sms URL, here and in every method, a "+" is a plus.
func (u URL) Params() (params Params, err error) {
	params, err = withRoom(u, URL.roomForParams, URL.parseParams)
	return
}

func (u URL) roomForParams() int { return roomFor(u.Query()) }

func (u URL) parseParams(room Params) (Params, error) {
	if u.dead() {
		return nil, u.Err()
	}
	params, err := parseQuery(room, u.Query(), u.Query(), u.dialect(), utf8Text)
	if err != nil {
		return nil, err.shifted(u.pathEnd() + len("?"))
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
		if err := checkUTF8(value, p.Value(q)); err != nil {
			return "", err.shifted(p.ValueStart()).inQuery(q).shifted(u.pathEnd() + len("?"))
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

// Encode returns p as a query, without the "?". It writes each key and value by
// [EncodeQueryPart].
func (p Params) Encode() string { return p.encode(queryPartEncoding, omitEqualsIfBare) }

// EncodeForm returns p as a form body. It writes each key and value by
// [EncodeForm], and every "=".
func (p Params) EncodeForm() string { return p.encode(&FormEncoding.table, alwaysWriteEquals) }

func (p Params) encode(t *percent.Table, style equalsRule) string {
	var b percent.Buffer
	writeParams(&b, t, p, style)
	return b.String()
}

// EncodeSorted returns p in the canonical form of OAuth 1 and AWS's Signature V4,
// which also suits a cache key: each key and value by [PercentEncode], with every
// "=", sorted by the encoded key and then by the encoded value.
func (p Params) EncodeSorted() string {
	var stack [2 * fewKeys]Param
	sorted := append(Params(stack[:0]), p...)
	slices.SortFunc(sorted, func(a, b Param) int {
		if a.Key != b.Key {
			return compareEncoded(a.Key, b.Key)
		}
		return compareEncoded(a.Value, b.Value)
	})
	return sorted.encode(percent.Unreserved, alwaysWriteEquals)
}

// compareEncoded orders texts as their encodings are ordered. An escape begins with
// "%", which comes before every byte that stays.
func compareEncoded(a, b string) int {
	for i := range min(len(a), len(b)) {
		if x, y := a[i], b[i]; x != y {
			return cmp.Or(cmp.Compare(unreservedChars[x], unreservedChars[y]), cmp.Compare(x, y))
		}
	}
	return cmp.Compare(len(a), len(b))
}

// With returns a copy of p with the keys of params set to their values, in the
// places that [URL.WithParams] gives them.
func (p Params) With(params ...Param) Params {
	var scratch keyScratch
	keys, waiting := scratch.groupByKey(params)
	result, from := make(Params, 0, len(p)+len(params)), 0
	for old := range p {
		if first := keys.find(p[old].Key); first >= 0 {
			result, from = append(result, p[from:old]...), old+1
			for i := range waiting.take(first) {
				result = append(result, params[i])
			}
		}
	}
	result = append(result, p[from:]...)
	for i := range waiting.rest() {
		result = append(result, params[i])
	}
	return result
}

// Without returns a copy of p without the parameters that have one of the keys.
func (p Params) Without(keys ...string) Params {
	index := newKeyIndex(keys)
	return slices.DeleteFunc(slices.Clone(p), func(old Param) bool { return index.find(old.Key) >= 0 })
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

// A Scalar is a value with one obvious spelling in a URL.
type Scalar interface {
	~string | ~bool |
		~int | ~int8 | ~int16 | ~int32 | ~int64 |
		~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr |
		~float32 | ~float64
}

// Text returns v as strconv writes it, for use as a segment or a key. A float
// gets the fewest digits that identify it, and no exponent. A String method is
// ignored, as its text is meant for people.
func Text[V Scalar](v V) string {
	if s, ok := any(v).(string); ok {
		return s
	}
	switch value := reflect.ValueOf(v); value.Kind() {
	case reflect.String:
		return value.String()
	case reflect.Bool:
		return strconv.FormatBool(value.Bool())
	case reflect.Int, reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64:
		return strconv.FormatInt(value.Int(), 10)
	case reflect.Float32:
		return strconv.FormatFloat(value.Float(), 'f', -1, 32)
	case reflect.Float64:
		return strconv.FormatFloat(value.Float(), 'f', -1, 64)
	default:
		return strconv.FormatUint(value.Uint(), 10)
	}
}
