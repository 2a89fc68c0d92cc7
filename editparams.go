package url

import (
	"cmp"

	"stdurl.example/url/internal/limit"
	"stdurl.example/url/internal/percent"
	"stdurl.example/url/internal/query"
)

// AddParams returns u with params added to the end of its query.
func (u URL) AddParams(params ...Param) URL {
	if dead := cmp.Or(u.judgeQuery(), judgeParams(params)); dead != alive {
		return u.orDead(dead)
	}
	var s splicer
	s.open(u)
	for i := range params {
		s.add(&params[i])
	}
	return s.url()
}

// WithParams returns u with the keys of params set to their values. All the new
// values of a key go where its first old one stood, and new keys go to the end.
// Keys are compared decoded, and every other byte of u stays as it is, so a
// signature elsewhere in the query still holds.
func (u URL) WithParams(params ...Param) URL {
	if len(params) == 1 && !params[0].Bare { // one key can be searched for
		return u.WithValues(params[0].Key, params[0].Value)
	}
	if dead := cmp.Or(u.judgeQuery(), judgeParams(params)); dead != alive {
		return u.orDead(dead)
	}
	var room keyRoom
	keys, waiting := room.sort(params)
	var s splicer
	s.open(u)
	for p := range query.All(s.query) {
		if first := keys.findRaw(p.Key(s.query), u.dialect()); first >= 0 {
			s.cut(p)
			for i := range waiting.take(first) {
				s.put(&params[i])
			}
		}
	}
	for i := range waiting.rest() {
		s.add(&params[i])
	}
	return s.url()
}

// WithValues is [URL.WithParams] for one key. No values remove it.
func (u URL) WithValues(key string, values ...string) URL {
	if dead := cmp.Or(u.judgeQuery(), judgeValues(key, values)); dead != alive {
		return u.orDead(dead)
	}
	var s splicer
	s.open(u)
	d := u.dialect()
	for p, found := query.Find(s.query, 0, key, d); found; p, found = query.Find(s.query, p.End, key, d) {
		s.cut(p)
		for _, value := range values {
			s.put(&Param{Key: key, Value: value})
		}
		values = nil
	}
	for _, value := range values {
		s.add(&Param{Key: key, Value: value})
	}
	return s.url()
}

// WithoutParams returns u without the parameters that have one of the keys.
// When the last parameter goes, so does the "?".
func (u URL) WithoutParams(keys ...string) URL {
	if len(keys) == 1 {
		return u.WithValues(keys[0])
	}
	index := newKeyIndex(keys)
	return u.withoutRawKeys(func(raw string) bool { return index.findRaw(raw, u.dialect()) >= 0 })
}

// WithoutParamsFunc is [URL.WithoutParams] for the keys that drop picks. It
// calls drop once for each parameter, in order, with the key decoded.
func (u URL) WithoutParamsFunc(drop func(key string) bool) URL {
	return u.withoutRawKeys(func(raw string) bool { return drop(percent.Decoded(raw, u.dialect())) })
}

func (u URL) withoutRawKeys(drop func(raw string) bool) URL {
	if dead := u.judgeQuery(); dead != alive {
		return u.orDead(dead)
	}
	var s splicer
	s.open(u)
	for p := range query.All(s.query) {
		if drop(p.Key(s.query)) {
			s.cut(p)
		}
	}
	return s.url()
}

// judgeQuery refuses to edit a query that has too many parameters already.
func (u URL) judgeQuery() deadEnd {
	if query.HasMore(u.Query(), limit.Params) {
		return deadTooManyParams
	}
	return alive
}

// judgeValues is judgeParams for the values of one key.
func judgeValues(key string, values []string) deadEnd {
	switch {
	case len(values) > limit.Params:
		return deadTooManyParams
	case int64(len(key))*int64(len(values))+totalLength(values...) > limit.Text:
		return deadTooLong
	}
	return alive
}
