package redact

import (
	"strings"

	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/locate"
)

// An authority is what follows the "//" of an address, if no password has spilled out of it.
//
//	db://app:pw@a:1,b:2/x
//	     ^      ^ ^    ^end
//	 start      | port
//	    hostStart
type authority struct {
	start, hostStart, port, end int // port is 0 if there is none
	hasPassword                 bool
	hasBadPort                  bool // an empty port counts as bad
	isAmbiguous                 bool // its "@" may just as well be part of a property
}

// scanAddress hides the user info of an address whose authority begins at start.
func (s *scanner) scanAddress(scheme string, start int) {
	s.at, s.inURL, s.hasSlash, s.isOutsideWeb = start, true, true, !locate.IsWeb(scheme, true)
	if strings.EqualFold(scheme, "file") && beginsWindowsPath(s.rest()) {
		return
	}
	a := s.authority()
	s.at, s.noUserBefore = a.hostStart, a.end
	beginsText := start == len(scheme)+len("://") || start == len("//")
	switch endsWord := a.end == s.end; {
	case endsWord && s.isCutShortByNetURL() && (a.hasPassword || a.hasBadPort && s.lastAt >= start):
		s.hide(start, s.rawEnd, password)
	case endsWord && a.hasBadPort && a.hostStart > start && s.hasLaterAt(start): // as in "smtp://ada@corp:my pass@h"
		s.hidePasswordInLine(a, true)
	case a.hasBadPort && s.lastAt >= start:
		s.hidePasswordInWord(a)
	case a.hasBadPort && (scheme != "" || beginsText): // elsewhere "//" may begin a comment
		s.hidePasswordInLine(a, scheme != "")
	case a.isAmbiguous || s.mayBeStartOfPassword(a):
		s.hide(start, s.end, password)
	case s.hidePasswordWithSpace(a, beginsText):
	case a.hasPassword:
		s.hide(start, a.hostStart-len("@"), password)
	case a.hostStart > start:
		s.hide(start, a.hostStart-len("@"), token)
	}
}

// authority cuts the authority that begins at s.at.
func (s *scanner) authority() (a authority) {
	text := s.rest()[:locate.AuthorityChars.Span(s.rest())]
	if colon := s.at + len(text) - len(":"); beginsSeparateAddress(s.text, colon) && text != "" {
		text = text[:len(text)-len(schemeBefore(s.text, colon))-len(",:")]
	}
	text, _, hasDigest := strings.Cut(text, imageDigest)
	if s.isOutsideWeb {
		text, a.isAmbiguous = withoutProperties(text)
	}
	at := strings.LastIndexByte(text, '@')
	a.start, a.hostStart, a.end = s.at, s.at+at+1, s.at+len(text)
	a.hasPassword = strings.Contains(text[:at+1], ":")
	if port, isValid := findPort(text[at+1:]); port > 0 && !hasDigest { // before a digest, it is an image's tag
		a.port = a.hostStart + port
		a.hasBadPort = !isValid && (s.lastAt > a.port || !isPortInProse(s.text[a.port:a.end]) || s.isCutShortByNetURL())
	}
	return a
}

// withoutProperties cuts ";user=ada;password=pw" off an authority, as JDBC has it. By
// RFC 3986, "app:12;a=b@h" has a password instead, so there the reading is ambiguous,
// unless the key before the "@" is that of a user or of a secret.
func withoutProperties(text string) (authority string, isAmbiguous bool) {
	authority, properties, _ := strings.Cut(text, ";")
	if _, isValid := findPort(authority[strings.LastIndexByte(authority, '@')+1:]); !isValid || !beginsWithKey(properties) {
		return text, false
	}
	at := strings.LastIndexByte(properties, '@')
	if at < 0 {
		return authority, false
	}
	key, _, _ := strings.Cut(properties[strings.LastIndexByte(properties[:at], ';')+1:], "=")
	switch {
	case strings.EqualFold(key, "user") || strings.EqualFold(key, "username") || isSecretKey(key, namesInList):
		return authority, false
	case strings.Contains(text, ":"):
		return text, true
	}
	return text, false // as in "imap://ada;AUTH=*@h"
}

// findPort returns where a list of hosts has its first bad port, or else its first
// port, or else 0.
func findPort(hosts string) (start int, isValid bool) {
	for i := 0; i < len(hosts); i += len(",") {
		if hosts[i] == '[' { // an IP literal may hold both marks
			i += chars.IndexOrEnd(hosts[i:], ']')
		}
		end := i + chars.IndexOrEnd(hosts[i:], ',')
		if _, port, hasPort := strings.Cut(hosts[i:end], ":"); hasPort && !isPort(port) {
			return end - len(port), false
		} else if hasPort && start == 0 {
			start = end - len(port)
		}
		i = end
	}
	return start, true
}

func isPort(s string) bool {
	n, length := locate.ReadPort(s)
	return s != "" && length == len(s) && n <= locate.MaxPort
}

// isPortInProse reports whether s, which is no port, begins with one that markup or punctuation touches, as in
// "[x](http://h:80)/y" or "http://h:80\n" in JSON.
func isPortInProse(s string) bool {
	n := chars.Digits.Span(s)
	return isPort(s[:n]) && (s[n] >= 0x80 || strings.IndexByte(`)]}<>'"\|*!`+"`", s[n]) >= 0)
}

// hidePasswordInWord hides user info up to the last "@" of the word, as in "db://app:p#x@h".
func (s *scanner) hidePasswordInWord(a authority) {
	switch {
	// What follows an "@" in a value is no host, and may be the rest of another secret.
	case s.lastAt > a.end && endsInValue(s.text[a.port:s.lastAt]):
		s.hide(a.start, s.end, password)
	case s.lastAt > a.end || a.hasPassword:
		s.hide(a.start, s.lastAt, password)
	default:
		s.hide(a.start, s.lastAt, token)
	}
}

// hidePasswordInLine hides user info up to an "@" in a later word, as in "db://app:my pass@h".
// Without one, what stands for the port may still be the start of a password.
func (s *scanner) hidePasswordInLine(a authority, hidesPort bool) {
	switch last, at := s.nextAt(a.start); {
	case at >= 0:
		s.hide(a.start, at, password)
	case last.isCutShortByNetURL():
		s.hide(a.port, last.rawEnd, token)
	case hidesPort && a.port < a.end:
		s.hide(a.port, a.end, token)
	}
}

// isCutShortByNetURL reports whether the word ends the URL in an error of net/url's Parse.
// That leaves out all from a "#" on, and with it the "@" of "db://app:p/w#x@h".
func (w *word) isCutShortByNetURL() bool {
	return strings.HasSuffix(strings.TrimRight(w.text[:w.closedQuote], `\"`), "parse ")
}

// nextAt returns the next word that has an "@", and where its last one is. If the line or
// the quote ends first, it returns the last word before that end, and -1. If a word with
// "://" comes first, it returns the current word, and -1.
func (s *scanner) nextAt(from int) (last word, at int) {
	for last = s.word; last.advanceInLine(from); {
		if strings.Contains(last.String(), "://") {
			return s.word, -1
		}
		if at = last.findLastAt(); at >= 0 {
			return last, at
		}
	}
	return last, -1
}

func (s *scanner) hasLaterAt(from int) bool {
	_, at := s.nextAt(from)
	return at >= 0
}

// mayBeStartOfPassword reports whether a valid authority could be the start of a password, as in
// "db://app:2024#Xy@h" or "db://app:p@ss/w@h". On the web, "//h:8443/@ada" is too usual.
func (s *scanner) mayBeStartOfPassword(a authority) bool {
	if s.lastAt < a.end || !a.hasPassword && (a.port == 0 || !s.isOutsideWeb && s.text[a.end] == '/') {
		return false
	}
	at, stop := s.lastAtOutsideValues(a.end)
	return at >= 0 || a.hasPassword && s.text[a.end] == '#' || stop < s.lastAt && !beginsSeparateAddress(s.text, stop) && !endsInValue(s.text[a.end:stop])
}

// hidePasswordWithSpace hides an address whose valid authority is the first word of a
// password, as in "db://app:2024 Xy@h/x", and reports whether it has.
func (s *scanner) hidePasswordWithSpace(a authority, beginsText bool) bool {
	if !s.isOutsideWeb || a.port == 0 && !a.hasPassword || a.end < s.end && s.text[a.end] != '?' && s.text[a.end] != '#' {
		return false
	}
	last, at := s.nextAt(a.start)
	switch {
	case at < 0:
		return false
	case last.findMySQLAt() >= 0 && !strings.Contains(s.text[last.start:at], ":"):
	// After "db://app:pw@h", a mere mail address is more likely to be part of the message.
	case !beginsText || a.port == 0 && !strings.ContainsAny(s.text[at:last.end], ":/"):
		return false
	}
	s.hide(a.start, last.end, password)
	return true
}

// lastAtOutsideValues reads the word from an index to its end or the next "://", which
// is where it stops. It returns the last "@" there that could end user info, or -1.
func (s *scanner) lastAtOutsideValues(from int) (at, stop int) {
	var place placeInURL
	for at, stop = -1, from; stop < s.end && !strings.HasPrefix(s.text[stop:], "://"); stop++ {
		if place = place.after(s.text[stop]); s.text[stop] == '@' && !place.isValue() && !strings.HasPrefix(s.text[stop:], imageDigest) {
			at = stop
		}
	}
	return at, stop
}

// A placeInURL follows a text, such as "/a?k=v&k", from byte to byte.
type placeInURL int

const (
	inPath placeInURL = iota
	inKey
	inValue
	inPropertyKey // after a ";" in the path, where a value may hold any mark
	inPropertyValue
)

func (p placeInURL) isValue() bool { return p == inValue || p == inPropertyValue }

func (p placeInURL) after(c byte) placeInURL {
	switch {
	case p == inPropertyValue:
	case c == '#', c == '?' && p != inValue, c == '&' && p == inValue:
		return inKey
	case c == ';' && p == inPath:
		return inPropertyKey
	case c == '=' && p == inKey:
		return inValue
	case c == '=' && p == inPropertyKey:
		return inPropertyValue
	}
	return p
}

func endsInValue(s string) bool {
	var place placeInURL
	for i := range len(s) {
		place = place.after(s[i])
	}
	return place.isValue()
}

func schemeBefore(text string, colon int) string {
	return text[suffixStart(text[:colon], &chars.Scheme):colon]
}

var addressSeparators = chars.SetOf(`,;|"'<>([{` + "`")

// beginsSeparateAddress reports whether text[colon] is that of a "scheme://" that a mark
// sets off from what came before, as in "db://a:1,db://b:2".
func beginsSeparateAddress(text string, colon int) bool {
	if !strings.HasPrefix(text[colon:], "://") {
		return false
	}
	start := colon - len(schemeBefore(text, colon))
	return start > 0 && addressSeparators.Has(text[start-1])
}

// beginsWindowsPath reports whether s begins as a Windows path does.
func beginsWindowsPath(s string) bool {
	return len(s) > len("C:") && chars.IsAlpha(s[0]) && s[1] == ':' && (s[2] == '/' || s[2] == '\\')
}
