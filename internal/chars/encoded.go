package chars

// encoded flags each byte of a query that may not be its own decoding: "%", "+" and
// those outside ASCII.
func (w Word) encoded() Flags { return Flags(^(w.unlike('%')&w.unlike('+'))|w) & topBits }

// NextEncoded returns the index of the first encoded byte from i on, or else len(s).
func NextEncoded(s string, i int) int {
	for ; i < len(s); i += 8 {
		if found := WordAt(s, i).encoded(); found != 0 {
			return i + found.First()
		}
	}
	return len(s)
}

// PlainValueEnd returns the index of the first "&" from i on, or else len(s),
// unless an encoded byte comes first.
func PlainValueEnd(s string, i int) (end int, isPlain bool) {
	for ; i < len(s); i += 8 {
		word := WordAt(s, i)
		if stops := word.Find('&') | word.encoded(); stops != 0 {
			return i + stops.First(), s[i+stops.First()] == '&'
		}
	}
	return len(s), true
}
