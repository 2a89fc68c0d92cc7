package url

import (
	"cmp"
	"slices"

	"stdurl.example/url/internal/percent"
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

// Encode returns p as a query, without the "?". It writes each key and value by
// [EncodeQueryPart].
func (p Params) Encode() string { return p.encode(queryPartEncoding, bareKeys) }

// EncodeForm returns p as a form body. It writes each key and value by
// [EncodeForm], and every "=".
func (p Params) EncodeForm() string { return p.encode(&FormEncoding.table, everyEquals) }

func (p Params) encode(t *percent.Table, style bareStyle) string {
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
	return sorted.encode(percent.Unreserved, everyEquals)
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
	var room keyRoom
	keys, waiting := room.sort(params)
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
