package linkheader

import (
	"slices"
	"strings"

	"stdurl.example/url"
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

// add takes a parameter whose key is in lower case.
func (a *attributes) add(p url.Param) {
	switch name, isExtended := strings.CutSuffix(p.Key, "*"); {
	case isExtended:
		a.addExtended(name, p)
	case a.seenPlain.isRepeat(name):
	case name == "rel":
		a.rel = p.Value
	default:
		a.list = append(a.list, p)
	}
}

// addExtended drops a parameter that it cannot decode, since senders write the plain
// one beside it for just that case. Relation types have no extended form.
func (a *attributes) addExtended(name string, p url.Param) {
	if name == "rel" || !isPlainKey(name) || a.seenExtended.isRepeat(name) {
		return
	}
	charset, rest, _ := strings.Cut(p.Value, "'")
	_, encoded, hasLanguage := strings.Cut(rest, "'")
	if value, err := url.PercentDecode(encoded); err == nil && hasLanguage && isSameName(charset, "UTF-8") {
		a.list, a.hasExtended = append(a.list, url.P(p.Key, value)), true
	}
}

// params returns the parameters, with each extended one in the place of the plain
// ones of its name. It is the last call on a.
func (a *attributes) params() url.Params {
	if !a.hasExtended {
		return a.list
	}
	firstExtended := map[string]int{}
	for i, p := range slices.Backward(a.list) {
		if name, isExtended := strings.CutSuffix(p.Key, "*"); isExtended {
			firstExtended[name] = i
		}
	}
	params := a.list[:0]
	for i, p := range a.list {
		first, isReplaced := firstExtended[p.Key]
		if first > i { // They change places, and the plain one is dropped when its turn comes.
			p, a.list[first], firstExtended[p.Key] = a.list[first], p, i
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
