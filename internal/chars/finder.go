package chars

import "strings"

// A Finder looks for several words at once, in any case and with no branch for each
// byte. It gives every letter of every word a bit, which is set while the text ends in
// the word up to that letter. With "key", the text "ke" has 0b010; a "y" shifts that to
// 0b100 and keeps it, and any other byte clears it.
type Finder struct {
	letters         [256]uint64 // the bits of each byte
	starts, leading uint64      // first letters: of words that may start anywhere, and of the rest
	inside, ending  uint64      // last letters: of words that may end anywhere, and of the rest
}

// NewFinder returns a Finder for lower-case words, which may have at most 64 letters in
// all. One that begins with "^" has to begin the text, and one that ends in "$" has to end
// it.
func NewFinder(words ...string) *Finder {
	f, bit := new(Finder), uint64(1)
	for _, word := range words {
		starts, ends := &f.starts, &f.inside
		if rest, ok := strings.CutPrefix(word, "^"); ok {
			word, starts = rest, &f.leading
		}
		if rest, ok := strings.CutSuffix(word, "$"); ok {
			word, ends = rest, &f.ending
		}
		*starts |= bit
		*ends |= bit << (len(word) - 1)
		for _, c := range []byte(word) {
			f.letters[c] |= bit
			f.letters[c&^0x20] |= bit
			bit <<= 1
		}
	}
	return f
}

// A Search is the state of a Finder in one text.
type Search struct{ open, matched, ever uint64 }

// Start begins a text.
func (f *Finder) Start() Search { return Search{open: f.starts | f.leading} }

// Next returns the state after one more byte. It clears the first bit of each "^" word,
// which the shift would otherwise set when the word before it has matched.
func (f *Finder) Next(s Search, c byte) Search {
	matched := s.open & f.letters[c]
	return Search{matched<<1&^f.leading | f.starts, matched, s.ever | matched}
}

// Found reports whether the text, if it ends here, has one of the words.
func (f *Finder) Found(s Search) bool { return s.ever&f.inside|s.matched&f.ending != 0 }

// FoundIn reports whether text has one of the words.
func (f *Finder) FoundIn(text string) bool {
	s := f.Start()
	for i := range len(text) {
		s = f.Next(s, text[i])
	}
	return f.Found(s)
}
