package url

import (
	"math/bits"
	"strings"
)

// RemoveDotSegments returns an encoded path without its "." and ".." segments,
// exactly as RFC 3986 §5.2.4 does. A ".." above the root is dropped.
func RemoveDotSegments(path string) string {
	if !hasDots(path) {
		return path
	}
	var stack [8]string
	return strings.Join(appendWithoutDots(stack[:0], path), "")
}

func hasDots(path string) bool {
	start, _ := findDots(path)
	return start < len(path)
}

// findDots finds the first segment that is "." or "..". If there is none, start
// is len(path).
func findDots(path string) (start, dots int) {
	for start < len(path) {
		if start > 0 || path[0] != '.' {
			if start = nextSlashDot(path, start) + len("/"); start > len(path) {
				break
			}
		}
		dots = 1
		if start+1 < len(path) && path[start+1] == '.' {
			dots = 2
		}
		end := start + dots
		if end == len(path) || path[end] == '/' {
			return start, dots
		}
		start = end
	}
	return len(path), 0
}

// nextSlashDot returns the index of the first "/." from i on, or else len(s).
func nextSlashDot(s string, i int) int {
	for ; i < len(s)-1; i += 7 {
		word := wordAt(s, i)
		if found := findByte(unlikeSlashDot(word, word>>8), 0); found != 0 {
			return i + bits.TrailingZeros64(found)/8
		}
	}
	return len(s)
}

// unlikeSlashDot has a zero in each byte where word has "/" and next has ".".
func unlikeSlashDot(word, next uint64) uint64 { return (word ^ everyByte*'/') | (next ^ everyByte*'.') }

// appendWithoutDots runs §5.2.4 on path, and continues the output in runs. The
// output is kept as the runs of whole segments between the dot segments, so no
// byte is copied. Every run but the last of a path ends in "/".
func appendWithoutDots(runs []string, path string) []string {
	for path != "" {
		start, dots := findDots(path)
		if start > 0 {
			runs = append(runs, path[:start])
		}
		if dots == 2 && len(runs) > 0 {
			runs = dropLastSegment(runs)
		}
		path = path[min(start+dots+len("/"), len(path)):]
	}
	return runs
}

func dropLastSegment(runs []string) []string {
	last := &runs[len(runs)-1]
	switch n := parentLength(*last); {
	case n > 0:
		*last = (*last)[:n]
	case len(runs) > 1:
		return runs[:len(runs)-1]
	default:
		*last = "/" // also for "a/..", by the letter of the RFC
	}
	return runs
}

// parentLength returns how much of a directory stands before its last segment.
func parentLength(directory string) int {
	return strings.LastIndexByte(directory[:len(directory)-1], '/') + 1
}
