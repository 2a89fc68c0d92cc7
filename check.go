package url

import (
	"net/netip"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/idna"

	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/limit"
	"stdurl.example/url/internal/locate"
)

// A Scheme is a scheme for [Link]. Write a constant as it is, and pass a
// variable through [CheckScheme].
type Scheme string

// A Host is a host for [Link]. Write a constant as it is, and pass a variable
// through [CheckHost].
type Host string

const reasonScheme = "a scheme has to be a letter, followed by letters, digits, + - or ."

// CheckScheme returns s as a Scheme, or [ErrScheme]. A scheme is a letter,
// followed by any letters, digits, "+", "-" and ".".
func CheckScheme(s string) (Scheme, error) {
	if err := checkScheme(s); err != nil {
		return "", err
	}
	return Scheme(s), nil
}

func checkScheme(s string) *ParseError {
	if s == "" {
		return newError(ErrScheme, PartScheme, -1, reasonScheme)
	}
	if limit.Exceeded(len(s)) {
		return tooLongError()
	}
	if !chars.IsAlpha(s[0]) || !chars.Scheme.HasAll(s) {
		return newError(ErrScheme, PartScheme, locate.SchemeLength(s), reasonScheme)
	}
	return nil
}

// CheckPort returns n as a Port, or [ErrPort] if it is not from 0 to 65535.
func CheckPort(n int) (Port, error) {
	if n < 0 || n > locate.MaxPort {
		return Port{}, newError(ErrPort, PartPort, -1, reasonPortRange)
	}
	return PortOf(uint16(n)), nil
}

// CheckHost returns a name or an IP address in the form that a URL writes it.
// An IPv6 address gets its brackets. ASCII keeps its spelling, and any other
// name is mapped to its IDNA form as browsers do it.
//
// It is stricter than [Parse], and gives [ErrHost] for what could not be looked
// up or what programs disagree on: no name, an empty label, a label over 63 or
// a name over 253 bytes, a bad "xn--" label, an escape, a zone, a port, and a
// name such as "0x7f.1" that ends in a number without being plain IPv4.
func CheckHost(s string) (Host, error) {
	host, err := checkHost(s)
	return asError(Host(host), err)
}

const (
	maxLabel = 63
	maxName  = 253

	reasonHostPort = "the host has a port after it; give the port by itself"
	reasonLongName = "the host is longer than 253 bytes, and has to be shortened"
)

var lettersAndMarks = chars.SetOf(chars.Alpha + "-.")

func checkHost(s string) (string, *ParseError) {
	if limit.Exceeded(len(s)) {
		return "", tooLongError()
	}
	switch {
	case s != "" && len(s) <= maxLabel && s[0] != '.' && lettersAndMarks.HasAll(s) && !chars.MayHaveDoubledMark(s):
		return s, nil // as for "example.com": no label can be empty, too long, Punycode or a number
	case chars.Host.HasAll(s):
		return checkName(s)
	case strings.IndexByte(s, ':') >= 0 || isIPLiteral(s):
		return checkIPv6Host(s)
	case !chars.IsASCII(s):
		return mapName(s)
	}
	return "", hostCharError(s, chars.Host.Span(s))
}

func hostCharError(s string, i int) *ParseError {
	if s[i] == '%' {
		return hostError(i, "a % is not allowed in the host; give the name without escapes")
	}
	err := charError(PartHost, s, i)
	return hostError(i, err.sentence())
}

func endsInPort(s string) bool {
	colon := hostLength(s)
	return colon > 0 && colon < len(s) && strings.Trim(s[colon+1:], chars.Digit) == ""
}

// checkIPv6Host checks a host with a colon or a bracket, which no name has.
func checkIPv6Host(s string) (string, *ParseError) {
	if endsInPort(s) {
		return "", hostError(hostLength(s), reasonHostPort)
	}
	if isIPLiteral(s) {
		if err := checkIPLiteral(s); err != nil {
			return "", err
		}
		return s, nil
	}
	address, _, zoned := strings.Cut(s, "%")
	switch {
	case !isIPv6(address):
		return "", hostError(strings.IndexByte(s, ':'), "a colon is allowed only in an IPv6 address; give the host alone")
	case zoned:
		return "", hostError(len(address), reasonZone)
	}
	return "[" + s + "]", nil
}

// checkName checks the labels of a name whose bytes are all allowed in a host, and returns
// the name unchanged.
func checkName(name string) (string, *ParseError) {
	doubled := chars.MayHaveDoubledMark(name)
	err := checkLabels(name, doubled)
	if err == nil && doubled && hasPunycode(name) {
		err = checkPunycode(name)
	}
	if err != nil {
		return "", err
	}
	return name, nil
}

func checkLabels(name string, doubled bool) *ParseError {
	const reasonEmptyLabel = "the host has an empty label; remove the extra dot"
	labels := strings.TrimSuffix(name, ".")
	switch {
	case name == "":
		return hostError(-1, "the host is empty, and has to be a name or an IP address")
	case len(labels) > maxName:
		return hostError(maxName, reasonLongName)
	case name[0] == '.':
		return hostError(0, reasonEmptyLabel)
	case doubled && strings.Contains(name, ".."):
		return hostError(strings.Index(name, "..")+1, reasonEmptyLabel)
	}
	for start := 0; len(labels)-start > maxLabel; start++ {
		length := chars.IndexOrEnd(labels[start:], '.')
		if length > maxLabel {
			return hostError(start, "a label of the host is longer than 63 bytes, and has to be shortened")
		}
		start += length
	}
	if last := strings.LastIndexByte(labels, '.') + 1; chars.IsDigit(labels[last]) && isNumber(labels[last:]) {
		if _, err := netip.ParseAddr(name); err != nil {
			return hostError(last, "a host that ends in a number has to be a plain IPv4 address, such as 192.0.2.1")
		}
	}
	return nil
}

func hasPunycode(name string) bool {
	return strings.Contains(name, "--") && strings.Contains("."+strings.ToLower(name), ".xn--")
}

// isNumber reports whether a last label makes browsers read the host as IPv4.
func isNumber(label string) bool {
	if len(label) >= 2 && label[0] == '0' && chars.Lower(label[1]) == 'x' {
		return chars.Hex.HasAll(label[2:])
	}
	return dottedDigits.HasAll(label)
}

// checkPunycode checks an ASCII name with "xn--" labels: mapping must not
// change it.
func checkPunycode(name string) *ParseError {
	if mapped, err := browserProfile().ToASCII(name); err != nil || !strings.EqualFold(mapped, name) {
		return idnaError()
	}
	return nil
}

// A Port is a port for [Link]. The zero Port is no port, which is not port 0.
type Port struct {
	number uint16
	set    bool
}

// PortOf returns n as a Port. The compiler refuses a constant out of range.
func PortOf(n uint16) Port { return Port{n, true} }

// Int returns the number of p, and whether p is a port at all.
func (p Port) Int() (int, bool) { return int(p.number), p.set }

// IsZero reports whether p is no port. Encoders of YAML and JSON ask it before they
// omit a field.
func (p Port) IsZero() bool { return !p.set }

// Equal reports whether p == q. It is there for go-cmp.
func (p Port) Equal(q Port) bool { return p == q }

// String returns the number of p, or "" for no port.
func (p Port) String() string { return string(p.append(nil)) }

func (p Port) append(dst []byte) []byte {
	if !p.set {
		return dst
	}
	return strconv.AppendUint(dst, uint64(p.number), 10)
}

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
	if err != nil || !chars.Host.HasAll(mapped) || hasNonASCIIPunycode(name) {
		return "", idnaError()
	}
	host, fault := checkName(mapped)
	if fault != nil {
		fault.Offset = -1 // it counts bytes of the mapped name
	}
	return host, fault
}

// hasNonASCIIPunycode reports whether a label maps to "xn--" and text outside
// ASCII. Package idna would decode "xn--ü-" to "ü", which browsers refuse.
func hasNonASCIIPunycode(name string) bool {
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
