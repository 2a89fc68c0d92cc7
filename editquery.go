package url

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"stdurl.example/url/internal/limit"
	"stdurl.example/url/internal/percent"
	"stdurl.example/url/internal/query"
)

// AddParams returns u with params added to the end of its query.
func (u URL) AddParams(params ...Param) URL {
	if dead := cmp.Or(u.checkQuerySize(), checkParams(params)); dead != alive {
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
	if dead := cmp.Or(u.checkQuerySize(), checkParams(params)); dead != alive {
		return u.orDead(dead)
	}
	var scratch keyScratch
	keys, waiting := scratch.groupByKey(params)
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

// WithValues is [URL.WithParams] for one key. If no values are given, it removes the key.
func (u URL) WithValues(key string, values ...string) URL {
	if dead := cmp.Or(u.checkQuerySize(), checkValues(key, values)); dead != alive {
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
	if dead := u.checkQuerySize(); dead != alive {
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

// checkQuerySize refuses to edit a query that has too many parameters already.
func (u URL) checkQuerySize() deadReason {
	if query.HasMore(u.Query(), limit.Params) {
		return deadTooManyParams
	}
	return alive
}

// checkValues is checkParams for the values of one key.
func checkValues(key string, values []string) deadReason {
	switch {
	case len(values) > limit.Params:
		return deadTooManyParams
	case limit.Exceeded(int64(len(key))*int64(len(values)) + totalLength(values...)):
		return deadTooLong
	}
	return alive
}

// A splicer edits a query from left to right. What it does not cut stays byte
// for byte, even the nothing between two "&".
type splicer struct {
	editor
	query   string
	from    int  // where the part of query that is yet to be kept or cut starts
	started bool // the "?" is written
	growth  int  // in parameters
}

func (s *splicer) open(u URL) {
	s.editor.open(u, PartQuery)
	s.query = u.Query()
}

// cut leaves out a parameter.
func (s *splicer) cut(p query.Piece) {
	s.keepUpTo(p.Start - len("&"))
	s.from, s.growth = p.End+len("&"), s.growth-1
}

// put writes a parameter in the place of the one that was just cut.
func (s *splicer) put(p *Param) {
	separator := byte('?')
	if s.started {
		separator = '&'
	}
	s.Byte(separator)
	writeParam(&s.Buffer, queryPartEncoding, p, omitEqualsIfBare)
	s.started, s.growth = true, s.growth+1
}

// add writes a parameter after all the old ones. It does not double a final "&".
func (s *splicer) add(p *Param) {
	if s.query != "" {
		s.keepUpTo(len(strings.TrimSuffix(s.query, "&")))
	}
	s.from = len(s.query) + 1
	s.put(p)
}

func (s *splicer) keepUpTo(end int) {
	if s.from <= end {
		s.Copy(s.startKeeping(), s.old.pathEnd()+len("?")+end)
	}
}

// startKeeping returns where in the old URL to copy from: at the delimiter before
// s.from, unless that is an "&" where the "?" belongs.
func (s *splicer) startKeeping() int {
	start := s.old.pathEnd() + s.from
	if s.from > 0 && !s.started {
		s.Byte('?')
		start++
	}
	s.started = true
	return start
}

func (s *splicer) url() URL {
	if s.growth > 0 && query.HasMore(s.query, limit.Params-s.growth) {
		return s.old.orDead(deadTooManyParams)
	}
	if s.from <= len(s.query) {
		s.Resume(s.startKeeping())
	}
	u := s.editor.url()
	if s.growth < 0 && strings.TrimLeft(u.Query(), "&") == "" {
		return u.WithoutQuery()
	}
	return u
}

// fewKeys is how many keys are kept on the stack and searched one by one.
const fewKeys = 8

// A keyIndex finds the first of a list of keys that is equal to another.
type keyIndex struct {
	keys  []string
	first map[string]int // only for many keys, to keep an edit linear
}

func newKeyIndex(keys []string) keyIndex {
	if len(keys) <= fewKeys {
		return keyIndex{keys: keys}
	}
	first := make(map[string]int, len(keys))
	for i, key := range slices.Backward(keys) {
		first[key] = i
	}
	return keyIndex{first: first}
}

func (x *keyIndex) find(key string) int {
	if x.first == nil {
		return slices.Index(x.keys, key)
	}
	if i, ok := x.first[key]; ok {
		return i
	}
	return -1
}

// findRaw is find for a key as a query writes it.
func (x *keyIndex) findRaw(raw string, d percent.Dialect) int {
	if x.first != nil {
		return x.find(percent.Decoded(raw, d))
	}
	for i, key := range x.keys {
		if query.KeyIs(raw, key, d) {
			return i
		}
	}
	return -1
}

// keyChains links the parameters that share a key. Each entry is the index of the next
// such parameter, or 0 if there is none, so the keys a, b, a give 2, 0, 0. An entry
// becomes taken once its parameter has been yielded.
type keyChains []int

const taken = -1

// keyScratch is room on the stack to sort a few parameters by key.
type keyScratch struct {
	keys [fewKeys]string
	next [fewKeys]int
}

func (r *keyScratch) groupByKey(params Params) (keyIndex, keyChains) {
	keys, next := r.keys[:], r.next[:]
	if len(params) > fewKeys {
		keys, next = make([]string, len(params)), make([]int, len(params))
	}
	for i := range params {
		keys[i] = params[i].Key
	}
	index := newKeyIndex(keys[:len(params)])
	for i := len(params) - 1; i > 0; i-- {
		if first := index.find(keys[i]); first < i {
			next[first], next[i] = i, next[first]
		}
	}
	return index, next[:len(params)]
}

// take yields first and the index of each later parameter with the same key, and marks
// them as taken. A second call yields nothing.
func (q keyChains) take(first int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := first; q[i] != taken && yield(i); {
			if i, q[i] = q[i], taken; i == 0 {
				return
			}
		}
	}
}

// rest yields the parameters that were not taken, in order.
func (q keyChains) rest() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, next := range q {
			if next != taken && !yield(i) {
				return
			}
		}
	}
}
