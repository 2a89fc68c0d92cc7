package mirror

import (
	"errors"
	"fmt"
	"net/netip"
	"strconv"
	"strings"

	"stdurl.example/url"
	"stdurl.example/url/internal/percent"
)

var errBadDecodedHost = fmt.Errorf("%w: the host is not a valid name once decoded", url.ErrHost)
var errNotIPv6 = fmt.Errorf("%w: browsers take only an IPv6 address in brackets, and not in escapes", url.ErrHost)

// withBrowserHost returns a normalised URL with the host that a browser would
// connect to. link is the text that u was read from, in which an error's column counts.
func withBrowserHost(u url.URL, link string) (url.URL, error) {
	if err := u.Err(); err != nil {
		return url.URL{}, err
	}
	written := u.Host()
	host, err := browserHost(written)
	switch {
	case err != nil:
		return url.URL{}, withColumnInLink(err, written, link)
	case host == written:
		return u, nil
	}
	u = u.WithRaw(url.PartHost, host)
	if err := u.Err(); err != nil {
		return url.URL{}, err
	}
	return u, nil
}

// withColumnInLink makes the column of an error about a host count from the start of the
// link. If the link spells the host in another way, the error gets no column.
func withColumnInLink(err error, host, link string) error {
	if strings.Contains(host, "%") && strings.Contains(link, "@") {
		return errBadDecodedHost // The "host" may be part of a password, of which err could quote a byte.
	}
	if i := strings.Index(link, "//"+host); i >= 0 && !strings.Contains(host, "%") {
		return shifted(err, i+len("//"))
	}
	if fault, ok := errors.AsType[*url.ParseError](err); ok {
		fault.Offset = -1
	}
	return err
}

// browserHost reads a normalised host as a browser does: "b%C3%BCcher.example" is
// "xn--bcher-kva.example", and "0x7f.1" is "127.0.0.1".
func browserHost(host string) (string, error) {
	if strings.HasPrefix(host, "[") {
		if strings.HasPrefix(host, "[v") {
			return "", errNotIPv6
		}
		return host, nil
	}
	checked, err := url.CheckHost(host)
	if err != nil && strings.Contains(host, "%") {
		checked, err = url.CheckHost(percent.Decoded(host, percent.PlusIsPlus))
	}
	if err != nil {
		if addr, ok := parseOldIPv4(host); ok {
			return addr.String(), nil
		}
		return "", err
	}
	if checked[0] == '[' {
		return "", errNotIPv6
	}
	return string(checked), nil
}

// mayBeRespelled reports whether browserHost could change a normalised host. It can only
// if the host has an escape, or begins with a digit as an old form of IPv4 does.
func mayBeRespelled(host string) bool {
	return host != "" && '0' <= host[0] && host[0] <= '9' || strings.IndexByte(host, '%') >= 0
}

// parseOldIPv4 reads the forms of inet_aton, as the WHATWG URL standard does:
// up to four numbers, in decimal, octal or hex, of which the last fills the bytes
// that are left. So "127.1" is 127.0.0.1.
func parseOldIPv4(host string) (netip.Addr, bool) {
	parts := strings.SplitN(strings.TrimSuffix(host, "."), ".", 4)
	var address uint64
	for i, part := range parts {
		base, bits := 10, 8
		if digits, isHex := strings.CutPrefix(part, "0x"); isHex {
			base, part = 16, "0"+digits
		} else if strings.HasPrefix(part, "0") {
			base = 8
		}
		if i == len(parts)-1 {
			bits = 32 - 8*i
		}
		n, err := strconv.ParseUint(part, base, bits)
		if err != nil {
			return netip.Addr{}, false
		}
		address = address<<bits | n
	}
	return netip.AddrFrom4([4]byte{byte(address >> 24), byte(address >> 16), byte(address >> 8), byte(address)}), true
}
