package url

import (
	"slices"
	"strings"
)

// AddParams returns u with params added to the end of its query.
func (u URL) AddParams(params ...Param) URL { return u.splice(nil, params) }

// WithParams returns u with the keys of params set to their values. All the new
// values of a key go where its first old one stood, and new keys go to the end.
// Keys are compared decoded, and every other byte of u stays as it is, so a
// signature elsewhere in the query still holds.
func (u URL) WithParams(params ...Param) URL {
	if len(params) > maxParams && !u.dead() {
		return deadTooManyParams.link()
	}
	var keyStack [fewKeys]string
	var cutStack [fewKeys]cut
	keys := slices.Grow(keyStack[:0], len(params))
	for i := range params {
		keys = append(keys, params[i].Key)
	}
	index := newKeyIndex(keys)
	cuts := u.appendCuts(cutStack[:0], index.findPiece)
	if len(cuts) == 0 {
		return u.splice(nil, params)
	}
	if len(params) == 1 {
		cuts[0].count = 1
		return u.splice(cuts, params)
	}
	var stack [fewKeys]Param
	return u.splice(cuts, shareOut(stack[:0], params, &index, cuts))
}

// shareOut shares params out among the cuts, and sorts them into the order of
// writing by counting. It uses the room in sorted, which is empty.
func shareOut(sorted, params Params, index *keyIndex, cuts []cut) Params {
	var stack [fewKeys]placement
	places := slices.Grow(stack[:0], len(params))[:len(params)]
	for i := range params {
		places[i].first = index.find(params[i].Key)
		places[places[i].first].count++
	}
	end := 0
	for i := range cuts {
		if place := &places[cuts[i].key]; !place.isOld {
			place.isOld, place.next, cuts[i].count = true, end, place.count
			end += place.count
		}
	}
	sorted = slices.Grow(sorted, len(params))[:len(params)]
	for i := range params {
		next := &end
		if place := &places[places[i].first]; place.isOld {
			next = &place.next
		}
		sorted[*next] = params[i]
		*next++
	}
	return sorted
}

// A placement tracks one parameter for WithParams. The first parameter with
// each key speaks for them all.
type placement struct {
	first int  // the first parameter with this one's key
	count int  // how many have the key
	isOld bool // the query has the key already
	next  int  // then, where its next value goes
}

// WithoutParams returns u without the parameters that have one of the keys.
// When the last parameter goes, so does the "?".
func (u URL) WithoutParams(keys ...string) URL {
	var stack [fewKeys]cut
	index := newKeyIndex(keys)
	return u.splice(u.appendCuts(stack[:0], index.findPiece), nil)
}

// WithoutParamsFunc is [URL.WithoutParams] for the keys that drop picks. It
// calls drop once for each parameter, in order, with the key decoded.
func (u URL) WithoutParamsFunc(drop func(key string) bool) URL {
	var stack [fewKeys]cut
	return u.splice(u.appendCuts(stack[:0], func(piece string) int {
		if drop(decodeKey(piece)) {
			return 0
		}
		return -1
	}), nil)
}

// WithoutQuery returns u without its query and its "?".
func (u URL) WithoutQuery() URL {
	if !u.HasQuery() {
		return u
	}
	var w writer
	w.like = u.text
	for w.pass() {
		w.copyUpTo(u, u.pathEnd())
		w.copyFragment(u)
	}
	return w.url()
}

// WithFragment returns u with text, which it encodes, as the fragment. Empty
// text removes the fragment and its "#".
func (u URL) WithFragment(text string) URL {
	if u.dead() {
		return u
	}
	if text == "" {
		return URL{u.text[:u.queryEnd()], u.head, u.tail}
	}
	var w writer
	w.like = u.text
	for w.pass() {
		w.copyUpTo(u, u.queryEnd())
		w.fragment(text)
	}
	return w.url()
}

// WithoutUserinfo returns u without its user info and its "@".
func (u URL) WithoutUserinfo() URL {
	if u.head&hasUserinfo == 0 {
		return u
	}
	return u.without(hasUserinfo, u.schemeEnd()+len("//"), strings.IndexByte(u.text, '@')+len("@"))
}
