package linkify

import (
	"hash/maphash"
	"strings"
	"sync/atomic"

	"golang.org/x/net/publicsuffix"

	"stdurl.example/url"
	"stdurl.example/url/internal/chars"
)

// lastLabel returns what follows the last dot of name, or "" if it has no dot.
func lastLabel(name string) string {
	if dot := strings.LastIndexByte(name, '.'); dot >= 0 {
		return name[dot+1:]
	}
	return ""
}

// verdicts remembers what isListed said of recent labels, because each call of package
// publicsuffix allocates, and prose about code is full of names such as "config.json".
// An entry is a label's hash with the verdict in its lowest bit. The seed is secret, so
// no text can be made to collide with "com".
var (
	verdicts    [1024][2]atomic.Uint64
	verdictSeed = maphash.MakeSeed()
)

// isTLD reports whether label is a top-level domain.
func isTLD(label string) bool {
	if label == "" || chars.IsDigit(label[0]) {
		return false // Numbers such as "3.14" are too many to remember.
	}
	hash := maphash.String(verdictSeed, label)
	pair := &verdicts[hash%uint64(len(verdicts))]
	newer, older := pair[0].Load(), pair[1].Load()
	switch hash >> 1 {
	case newer >> 1:
		return newer&1 == 1
	case older >> 1:
		return older&1 == 1
	}
	entry := hash &^ 1
	if isListed(label) {
		entry |= 1
	}
	pair[1].Store(newer)
	pair[0].Store(entry)
	return entry&1 == 1
}

// isListed reports whether the public suffix list knows label as a top-level domain.
func isListed(label string) bool {
	// For some, such as za, the list has only the domains below, and co is among those.
	host, err := url.CheckHost("co." + label)
	if err != nil {
		return false
	}
	suffix, icann := publicsuffix.PublicSuffix(strings.ToLower(string(host)))
	return icann || strings.Contains(suffix, ".")
}
