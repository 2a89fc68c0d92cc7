package uritemplate

import (
	"iter"

	"stdurl.example/url"
	"stdurl.example/url/internal/limit"
	"stdurl.example/url/internal/percent"
	"stdurl.example/url/internal/query"
)

// A queryReader finds the values of a key in a query.
type queryReader struct {
	text    string
	dialect percent.Dialect
	byKey   map[string][]query.Piece // only for many keys, to keep a match linear
}

// values yields the values of key, still encoded, but for the first skip.
func (q *queryReader) values(key string, skip int) iter.Seq[string] {
	return func(yield func(string) bool) {
		var p query.Piece
		for i := 0; ; i++ {
			var found bool
			if q.byKey == nil {
				p, found = query.Find(q.text, p.End, key, q.dialect)
			} else if found = i < len(q.byKey[key]); found {
				p = q.byKey[key][i]
			}
			if !found || i >= skip && !yield(p.Value(q.text)) {
				return
			}
		}
	}
}

func (r *reading) readQuery(parameters []parameter, u url.URL) bool {
	if len(parameters) == 0 {
		return true
	}
	q := queryReader{text: u.Query(), dialect: query.DialectOf(u.Scheme())}
	if query.HasMore(q.text, limit.Params) {
		return false
	}
	if len(parameters) > few {
		q.byKey = map[string][]query.Piece{}
		for p := range query.All(q.text) {
			key := percent.Decoded(p.Key(q.text), q.dialect)
			q.byKey[key] = append(q.byKey[key], p)
		}
	}
	for i := range parameters {
		if !r.readParameter(&parameters[i], &q) {
			return false
		}
	}
	return true
}

func (r *reading) readParameter(p *parameter, q *queryReader) bool {
	start := len(r.vars)
	if p.keyless {
		for piece := range query.All(q.text) {
			if r.readValue(p.value, q.text[piece.Start:piece.End], q.dialect) {
				break
			}
			r.vars = r.vars[:start]
		}
		return true
	}
	for raw := range q.values(p.key, p.skip) {
		if p.named == nil {
			return r.readValue(p.value, raw, q.dialect)
		}
		if !r.add(p.named, raw, q.dialect) {
			return false
		}
		if !p.named.explode {
			break
		}
	}
	return p.named != nil && r.agrees(p.named, start)
}

// readValue prefers to cut raw where Expand would have: in "1,a%2Cb", at the comma.
// Failing that, a literal matches in any spelling, as a form may have escaped it.
func (r *reading) readValue(p pattern, raw string, d percent.Dialect) bool {
	start := len(r.vars)
	return r.read(p, raw, rules{}, d) || len(r.vars) == start && r.read(p, raw, rules{decodes: d}, d)
}
