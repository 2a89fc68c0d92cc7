package linkify

import (
	"cmp"
	"strings"
	"unicode"

	"stdurl.example/url"
	"stdurl.example/url/internal/chars"
)

const mailto = "mailto:"

// email reads the address whose "@" is at text[at], and whose domain ends by text[stop].
func (s *scanner) email(at, stop int) bool {
	start, ok := localPartStart(s.text[:at])
	if !ok || start < s.consumed || beginsWithAny(s.text[stop:], "@%") {
		return false
	}
	local, scheme := s.text[start:at], ""
	if i := start - len(mailto); i >= s.consumed && strings.EqualFold(s.text[i:start], mailto) && (i == 0 || !alphanum.Has(s.text[i-1])) {
		start, scheme, local = i, s.text[i:start], decodedLocalPart(local)
	}
	domain := openingOf(s.text[:start]).trimHost(s.text[at+len("@") : stop])
	if !isTLD(lastLabel(domain)) {
		return false
	}
	host, ok := checkHost(domain)
	if !ok {
		return false
	}
	s.consume(stop)
	end, escaped := at+len("@")+len(domain), url.EncodeSegment(local)
	if scheme != "" && escaped == s.text[start+len(scheme):at] && string(host) == domain {
		return s.setLink(start, end, s.text[start:end])
	}
	return s.setLink(start, end, cmp.Or(scheme, mailto)+escaped+"@"+string(host))
}

var localBytes = chars.SetOf(chars.Alpha + chars.Digit + ".-_+'%")

// localPartStart returns the start of the local part that ends text, and whether it is
// a good one. Marks before it, such as the quote of 'ada@example.com', are the text's.
func localPartStart(text string) (start int, ok bool) {
	start = runStart(text, &localBytes)
	// After "@" stands a host, and after "\" the letter of an escape such as "\n".
	if endsInAny(text[:start], `@\`) {
		return 0, false
	}
	if endsInsideWord(text[:start], joinsMailbox) {
		return 0, false
	}
	local := strings.TrimLeftFunc(text[start:], func(r rune) bool { return r != '.' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return len(text) - len(local), local != "" && local[0] != '.' && !strings.HasSuffix(local, ".") && !strings.Contains(local, "..")
}

// joinsMailbox reports whether r may stand inside the name of a mailbox, though no link has
// it there. What follows it in "o’neil@a.com" or "r&d@a.com" is someone else's address.
func joinsMailbox(r rune) bool { return r == '’' || r == '&' || isInvisible(r) }

// decodedLocalPart decodes a local part that follows "mailto:", unless its escapes hide
// what no local part holds, such as a second recipient. Then they are taken as they stand.
func decodedLocalPart(local string) string {
	if decoded, err := url.PercentDecode(local); err == nil {
		if start, ok := localPartStart(decoded); ok && start == 0 {
			return decoded
		}
	}
	return local
}
