package query

import (
	"iter"

	"stdurl.example/url/internal/chars"
)

// Encoded says which halves of a parameter need decoding, or a check that they are UTF-8.
type Encoded struct{ Key, Value bool }

// Scan is All for a caller that decodes. It has to look at every byte anyway, so it
// finds the delimiters in the same pass, a block at a time:
//
//	        a=1&b=x+y&c
//	ends    00010000010 and one at the end
//	equals  01000100000
//	encoded 00000001000
func Scan(q string) iter.Seq2[Piece, Encoded] {
	return func(yield func(Piece, Encoded) bool) {
		const notYet = -1
		start, keyEnd := 0, notYet
		var inKey, inValue chars.Mask // what earlier blocks have found in this parameter
		for block := 0; block <= len(q); block += chars.BlockSize {
			ends, equals, encoded := chars.QueryMasks(q, block)
			for ends |= chars.MaskAt(len(q) - block); ; {
				if stops := equals | ends; keyEnd == notYet {
					inKey, encoded = inKey|encoded&stops.UpToFirst(), encoded&^stops.UpToFirst()
					if stops != 0 {
						keyEnd = block + stops.First()
					}
				}
				passed := ends.UpToFirst()
				if inValue |= encoded & passed; ends == 0 {
					break
				}
				end := block + ends.First()
				if end > start && !yield(Piece{start, keyEnd, end}, Encoded{inKey != 0, inValue != 0}) {
					return
				}
				start, keyEnd, inKey, inValue = end+len("&"), notYet, 0, 0
				ends, equals, encoded = ends&^passed, equals&^passed, encoded&^passed
			}
		}
	}
}
