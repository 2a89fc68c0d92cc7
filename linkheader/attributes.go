package linkheader

import (
	"slices"
	"strings"

	"stdurl.example/url"
	"stdurl.example/url/internal/chars"
)

// attributes collects the parameters of one link-value.
//
// An extended parameter (RFC 8187) is the way to send text outside ASCII. Its key ends
// in "*", and its value has a charset, a language and escapes: title*=UTF-8'de'n%C3%A4chstes.
type attributes struct {
	rel                     string     // the relation types, with white space between them
	list                    url.Params // extended parameters are decoded, but still have their "*"
	hasExtended             bool
	seenPlain, seenExtended singleKeys
}

// reset prepares for the next link-value, which gets the room that this one left over.
func (a *attributes) reset() { *a = attributes{list: a.list[len(a.list):]} }

// add takes a parameter whose key is in lower case.
func (a *attributes) add(key, value string, isBare bool) {
	switch {
	case strings.HasSuffix(key, "*"):
		a.addExtended(key, value)
	case a.seenPlain.isRepeat(key):
	case key == "rel":
		a.rel = value
	default:
		if len(a.list) == cap(a.list) {
			a.list = slices.Grow(a.list, 8) // enough for several links
		}
		a.list = append(a.list, url.Param{Key: key, Value: value, Bare: isBare})
	}
}

// addExtended drops a parameter that it cannot decode, since senders write the plain
// one beside it for just that case. Relation types have no extended form.
func (a *attributes) addExtended(key, value string) {
	if name := strings.TrimSuffix(key, "*"); name == "rel" || !isPlainKey(name) || a.seenExtended.isRepeat(name) {
		return
	}
	charset, rest, _ := strings.Cut(value, "'")
	_, encoded, hasLanguage := strings.Cut(rest, "'")
	if decoded, err := url.PercentDecode(encoded); err == nil && hasLanguage && chars.EqualFold(charset, "UTF-8") {
		a.list, a.hasExtended = append(a.list, url.P(key, decoded)), true
	}
}

// params returns the parameters as a Link has them. They have no spare capacity, so
// that appending to one Link's cannot change another's.
func (a *attributes) params() url.Params {
	switch {
	case len(a.list) == 0:
		return nil
	case a.hasExtended:
		return slices.Clip(withExtendedInPlace(a.list))
	}
	return slices.Clip(a.list)
}

// withExtendedInPlace rewrites list so that the first extended parameter of a name stands
// where that name first did, and the plain ones of that name are gone.
func withExtendedInPlace(list url.Params) url.Params {
	firstExtended := map[string]int{}
	for i, p := range slices.Backward(list) {
		if name, isExtended := strings.CutSuffix(p.Key, "*"); isExtended {
			firstExtended[name] = i
		}
	}
	params := list[:0]
	for i, p := range list {
		first, isReplaced := firstExtended[p.Key]
		if first > i { // They change places, and the plain one is dropped when its turn comes.
			p, list[first], firstExtended[p.Key] = list[first], p, i
		} else if isReplaced {
			continue
		}
		p.Key = strings.TrimSuffix(p.Key, "*")
		params = append(params, p)
	}
	return params
}

// isPlainKey reports whether key is a token that does not mark an extended parameter.
func isPlainKey(key string) bool {
	return key != "" && tokenChars.HasAll(key) && !strings.HasSuffix(key, "*")
}

// singleKeys records which of the keys that a link may have only once it has had
// (RFC 8288 §3.3 and §3.4.1).
type singleKeys struct{ rel, title, mediaType, media bool }

// isRepeat records a key in lower case, and reports whether it is one too many.
func (k *singleKeys) isRepeat(key string) (repeats bool) {
	switch key {
	case "rel":
		repeats, k.rel = k.rel, true
	case "title":
		repeats, k.title = k.title, true
	case "type":
		repeats, k.mediaType = k.mediaType, true
	case "media":
		repeats, k.media = k.media, true
	}
	return repeats
}
