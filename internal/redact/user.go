package redact

import (
	"slices"
	"strings"

	"stdurl.example/url/internal/chars"
)

// nameChars are those of a user name that stands in other text.
var nameChars = chars.AllBut(whiteSpace + `:/?#&=,;|"'<>()[]{}` + "`")

// schemesWithAt write an "@" after their colon, and no password between the two.
var schemesWithAt = strings.Fields("mailto sip sips xmpp acct pkg urn tel sms data news cid mid tag")

// mailLabels stand before a mail address in a printed struct or a header, as does any
// name that ends in "email".
var mailLabels = strings.Fields("from to cc bcc")

// scanUserAndPassword hides the password of a "user:password@host" that has no "//".
func (s *scanner) scanUserAndPassword(colon int) {
	if colon < s.noUserBefore {
		return
	}
	start := s.start + suffixStart(s.text[s.start:colon], &nameChars)
	user := s.text[start:colon]
	switch {
	case isClock(s.text, colon):
		s.noUserBefore = colon + clockChars.Span(s.text[colon:])
	case user == "" && !mayLackUser(s.text[:colon]), s.isQuotedAfter(colon):
	case s.mysqlAt > s.at:
		s.hide(s.at, s.mysqlAt, password)
	case s.inURL && !addressSeparators.Has(s.text[start-1]): // as in "/a:b@c"
	case s.hideMySQLPasswordWithSpace(user, start == 0):
	case s.lastAt > s.at && isUser(user, s.text[start:s.end]):
		s.hidePasswordBeforeHost()
	}
}

var clockChars = chars.SetOf(chars.Digit + ":.+-Z")

// isClock reports whether text[colon] is the first colon of a time such as "15:04:05".
func isClock(text string, colon int) bool {
	if colon < len("15") || len(text)-colon < len(":04:05") {
		return false
	}
	clock := text[colon-len("15"):]
	return clock[5] == ':' && chars.Digits.HasAll(clock[:2]) && chars.Digits.HasAll(clock[3:5]) && chars.Digits.HasAll(clock[6:8])
}

// mayLackUser tells the start of ":pw@h", as Redis has it, from the colon in "'to':'ada@h'".
func mayLackUser(before string) bool {
	before = strings.TrimSuffix(strings.TrimSuffix(before, `"`), "'")
	return before == "" || beforeOpeningQuote.Has(before[len(before)-1])
}

// isQuotedAfter reports whether all of the word after a colon stands in quotes or brackets,
// as in `To:<ada@h>` or `dsn:"u:p@h"`. Then the colon ends a label, and no user name.
func (s *scanner) isQuotedAfter(colon int) bool {
	after, closing := strings.TrimPrefix(s.text[colon+1:], `\`), s.text[s.end:min(s.end+len(`)\"`), len(s.text))]
	opener := strings.IndexAny(`"'<[`, after[:min(1, len(after))])
	if opener == 0 && s.text[colon+1] == '\\' {
		return strings.Contains(closing, `\"`)
	}
	return opener >= 0 && strings.IndexByte(closing, `"'>]`[opener]) >= 0
}

// isUser reports whether name, which begins text and has a colon after it, could be a user
// name. It is not one in "mailto:ada@h", "to:ada@h", "C:\a@b" or "example.com:80/@ada".
func isUser(name, text string) bool {
	isName := func(other string) bool { return chars.EqualFold(name, other) }
	afterColon := text[len(name)+len(":"):]
	_, isPortAndPath := cutNumbered(afterColon, "", "/")
	return !slices.ContainsFunc(schemesWithAt, isName) && !slices.ContainsFunc(mailLabels, isName) && !hasSuffixFold(name, "email") &&
		(!beginsWindowsPath(text) || afterColon[0] == '/' && name >= "a") &&
		(!isPortAndPath || !strings.Contains(name, ".") && name != "localhost")
}

// hidePasswordBeforeHost hides from s.at, which follows the colon, to the "@" before the host.
func (s *scanner) hidePasswordBeforeHost() {
	at, stop := s.lastAtOutsideValues(s.at)
	switch first := s.text[s.at]; {
	case at > s.at:
		s.hide(s.at, at, password)
	case at < 0 && stop == s.end && first != '/' && !chars.IsDigit(first): // as in "app:p?a=b@h"
		s.hide(s.at, s.end, password)
	default: // as in "jdbc:db://app:pw@h", or "GET:/a?to=ada@h"
		s.noUserBefore = stop
	}
}

// hideMySQLPasswordWithSpace hides a password that ends in a later word, as in
// "root:my pass@tcp(db)/x", and reports whether it has. In a message, the password
// belongs to the last colon. Where the text begins with the user, it may hold colons too.
func (s *scanner) hideMySQLPasswordWithSpace(user string, beginsText bool) bool {
	if s.lookedAhead || user == "" || !chars.IsAlpha(user[0]) || strings.Contains(user, ".") {
		return false // "main.go:12" and "09:30" name no user
	}
	s.lookedAhead = true
	mayHoldColon := beginsText && strings.ContainsAny(user, lowerCase) // "ERROR:root:" begins a line of a log
	for w := s.word; w.advanceInLine(s.at); {
		at := w.findMySQLAt()
		if colon := strings.IndexByte(w.String(), ':'); colon >= 0 && !mayHoldColon && (at < 0 || w.start+colon < at) {
			return false
		}
		if at >= 0 && !strings.Contains(s.text[s.at:at], "://") {
			s.hide(s.at, at, password)
			return true
		} else if at >= 0 {
			return false
		}
	}
	return false
}

const lowerCase = "abcdefghijklmnopqrstuvwxyz"
