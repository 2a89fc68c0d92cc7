package url

import (
	"strings"

	"stdurl.example/url/internal/limit"
	"stdurl.example/url/internal/query"
)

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
	if s.query = u.Query(); !u.HasQuery() {
		s.from = 1
	}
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
	writeParam(&s.Buffer, queryPartEncoding, p, bareKeys)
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
