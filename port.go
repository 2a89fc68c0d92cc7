package url

import (
	"encoding/json"
	"strconv"
	"strings"

	"stdurl.example/url/internal/locate"
	"stdurl.example/url/internal/trim"
)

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

// MarshalText returns [Port.String].
func (p Port) MarshalText() ([]byte, error) { return p.append([]byte{}), nil }

// UnmarshalText reads a number, or nothing for no port, between any white space.
// An error leaves p as it was.
func (p *Port) UnmarshalText(text []byte) error {
	digits, start := trim.Typed(string(text))
	return p.read(digits, start)
}

// UnmarshalJSON reads a number, or a string as [Port.UnmarshalText] does. It reads {},
// which the first release stored for every port, as no port, and null leaves p as it was.
func (p *Port) UnmarshalJSON(data []byte) error {
	switch value := strings.Join(strings.Fields(string(data)), ""); {
	case value == "null":
		return nil
	case value == "{}":
		return p.read("", 0)
	case !strings.HasPrefix(value, `"`):
		return p.read(string(data), 0)
	}
	var text string
	if err := json.Unmarshal(data, &text); err != nil {
		return err
	}
	return p.UnmarshalText([]byte(text))
}

// MarshalBinary is [Port.MarshalText].
func (p Port) MarshalBinary() ([]byte, error) { return p.MarshalText() }

// UnmarshalBinary reads exactly what [Port.MarshalBinary] writes.
func (p *Port) UnmarshalBinary(data []byte) error { return p.read(string(data), 0) }

func (p *Port) read(digits string, offset int) error {
	if err := validatePort(digits); err != nil {
		return err.from(offset)
	}
	n, _ := readPort(digits)
	*p = Port{uint16(n), digits != ""}
	return nil
}

// PortOrDefault returns the port that is written, or else the default of http,
// https, ws, wss or ftp, and whether there is either.
func (u URL) PortOrDefault() (int, bool) {
	if u.hasPort() {
		return u.Port()
	}
	n, length := readPort(locate.DefaultPort(u.Scheme()))
	return n, length > 0
}

// DialAddress returns the host and [URL.PortOrDefault] as net.Dial takes them,
// such as "h:443" or "[::1]:80". It is false without a host or a port, and for an
// IPvFuture address, which net.Dial would look up as a name.
func (u URL) DialAddress() (string, bool) {
	a := u.Authority()
	host, port := a.Host(), a.portText()
	switch {
	case host == "" || isIPLiteral(host) && !isIPv6Literal(host):
		return "", false
	case port == "":
		if port = locate.DefaultPort(u.Scheme()); port == "" {
			return "", false
		}
	case port[0] != '0':
		return a.HostPort(), true
	}
	return host + ":" + withoutLeadingZeros(port), true
}

func withoutLeadingZeros(port string) string {
	for len(port) > 1 && port[0] == '0' {
		port = port[1:]
	}
	return port
}

func normalPort(scheme, port string) string {
	if port = withoutLeadingZeros(port); port == "" || port == locate.DefaultPort(scheme) {
		return ""
	}
	return port
}
