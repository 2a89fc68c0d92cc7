package url

import (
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
	expectParams(&b, t, p)
	writeParams(&b, t, p, style)
	return b.String()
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
