package url

import (
	"slices"
	"strings"
)

// A cut is a parameter to take out of a query.
type cut struct {
	start, end int
	key        int // which of the caller's keys it has
	count      int // how many new parameters take its place
}

// appendCuts appends a cut for each parameter that find does not give -1 for.
func (u URL) appendCuts(cuts []cut, find func(piece string) int) []cut {
	query := u.Query()
	for start := 0; start < len(query); start++ {
		piece := query[start : start+indexOrEnd(query[start:], '&')]
		if piece == "" {
			continue
		}
		if key := find(piece); key >= 0 {
			cuts = append(cuts, cut{start: start, end: start + len(piece), key: key})
		}
		start += len(piece)
	}
	return cuts
}

// splice replaces each cut by its share of params, and appends the others.
func (u URL) splice(cuts []cut, params Params) URL {
	switch room := maxParams + len(cuts) - len(params); {
	case u.dead() || len(cuts) == 0 && len(params) == 0:
		return u
	case len(params) > 0 && len(u.Query()) > room && atAmpersand.count(u.Query(), room) > room:
		return deadTooManyParams.link()
	case len(params) == 0 && cutsAll(u.Query(), cuts):
		return u.WithoutQuery()
	}
	var w writer
	w.like = u.text
	for w.pass() {
		w.copyUpTo(u, u.pathEnd())
		w.splicedQuery(u.Query(), cuts, params)
		w.copyFragment(u)
	}
	return w.url()
}

// cutsAll reports whether the cuts leave only separators.
func cutsAll(query string, cuts []cut) bool {
	from := 0
	for _, c := range cuts {
		if strings.TrimLeft(query[from:c.start], "&") != "" {
			return false
		}
		from = c.end
	}
	return strings.TrimLeft(query[from:], "&") == ""
}

func (w *writer) splicedQuery(query string, cuts []cut, params Params) {
	separator, from := byte('?'), 0
	for _, c := range cuts {
		if from < c.start {
			w.writeByte(separator)
			w.write(query[from : c.start-len("&")])
			separator = '&'
		}
		if c.count > 0 {
			w.writeByte(separator)
			w.params(queryPartEncoding, params[:c.count])
			separator, params = '&', params[c.count:]
		}
		from = c.end + len("&")
	}
	if from <= len(query) {
		w.writeByte(separator)
		w.write(query[from:])
		separator = '&'
	}
	if len(params) > 0 {
		if from > len(query) || query != "" && !strings.HasSuffix(query, "&") {
			w.writeByte(separator)
		}
		w.params(queryPartEncoding, params)
	}
}

// fewKeys is how many keys an edit handles on the stack, by trying each one.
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

// findPiece is find for a parameter as a query writes it.
func (x *keyIndex) findPiece(piece string) int {
	if x.first != nil {
		return x.find(decodeKey(piece))
	}
	for i, key := range x.keys {
		if _, ok := matchKey(piece, key); ok {
			return i
		}
	}
	return -1
}

func decodeKey(piece string) string {
	key, _ := FormEncoding.Decode(piece[:indexOrEnd(piece, '=')]) // a URL's escapes are whole
	return key
}
