package url

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/net/idna"

	"stdurl.example/url/internal/chars"
)

// browserProfile is a function because a package-level profile would link the
// IDNA tables into programs that only parse.
func browserProfile() *idna.Profile {
	return idna.New(idna.MapForLookup(), idna.BidiRule(), idna.StrictDomainName(false), idna.CheckHyphens(false))
}

// maxUnmappedName bounds the work of Punycode, which is quadratic. It leaves
// room for any spelling of a valid name, short of padding it with invisibles.
const maxUnmappedName = 16 * maxName

// idnaError does not wrap the error of package idna, which quotes its input.
func idnaError() *ParseError {
	return hostError(-1, "the host is not a valid international name; check its characters and any xn-- label")
}

// mapName returns the ASCII form of a name that is not ASCII. Package idna
// passes much without an error, so both its input and its output are checked.
func mapName(name string) (string, *ParseError) {
	if len(name) > maxUnmappedName {
		return "", hostError(-1, reasonLongName)
	}
	if !utf8.ValidString(name) {
		return "", hostError(-1, "the host is not UTF-8, and has to be converted to it")
	}
	// Tables before Unicode 15.1 map the capital to "ss"; browsers keep the ß.
	name = strings.ReplaceAll(name, "ẞ", "ß")
	mapped, err := browserProfile().ToASCII(name)
	if err != nil || !chars.Host.HasAll(mapped) || hasFalsePunycode(name) {
		return "", idnaError()
	}
	host, fault := checkName(mapped)
	if fault != nil {
		fault.Offset = -1 // it counts bytes of the mapped name
	}
	return host, fault
}

// hasFalsePunycode reports whether a label maps to "xn--" and text outside
// ASCII. Package idna would decode "xn--ü-" to "ü", which browsers refuse.
func hasFalsePunycode(name string) bool {
	isDot := func(r rune) bool { return strings.ContainsRune(".。．｡", r) }
	isHyphen := func(r rune) bool { return strings.ContainsRune("-﹣－", r) }
	for label := range strings.FieldsFuncSeq(name, isDot) {
		if strings.ContainsFunc(label, isHyphen) {
			// With a digit in front, the label is mapped but not decoded.
			if mapped, _ := browserProfile().ToUnicode("0" + label); strings.HasPrefix(mapped, "0xn--") && !chars.IsASCII(mapped) {
				return true
			}
		}
	}
	return false
}

// displayName returns a host in Unicode, if it is a valid international name.
func displayName(host string) string {
	if len(host) > maxName+len(".") || !hasPunycode(host) {
		return host
	}
	name, err := browserProfile().ToUnicode(host)
	if err != nil {
		return host
	}
	if back, err := checkHost(name); err != nil || !strings.EqualFold(back, host) {
		return host
	}
	return name
}
