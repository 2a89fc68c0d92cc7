package linkheader

import (
	"stdurl.example/url"
)

// attributes collects the parameters of one link-value.
type attributes struct {
	rel    string // the relation types, with white space between them
	params url.Params
	seen   singleKeys
}

// add takes a parameter whose key is in lower case.
func (a *attributes) add(p url.Param) {
	switch {
	case a.seen.isRepeat(p.Key):
	case p.Key == "rel":
		a.rel = p.Value
	default:
		a.params = append(a.params, p)
	}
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
