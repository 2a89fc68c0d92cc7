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

var errBadEscape = fmt.Errorf("%w: the host is not a valid name once decoded", url.ErrHost)
var errNotIPv6 = fmt.Errorf("%w: browsers take only an IPv6 address in brackets, and not in escapes", url.ErrHost)

// withBrowserHost returns a normalised URL with the host that a browser would
// connect to. The link that it came from gives an error its column.
func withBrowserHost(u url.URL, link string) (url.URL, error) {
	if err := u.Err(); err != nil {
		return url.URL{}, err
	}
	written := u.Host()
	host, err := browserHost(written)
	switch {
	case err != nil:
		return url.URL{}, placed(err, written, link)
	case host == written:
		return u, nil
	}
	u = u.WithRaw(url.PartHost, host)
	if err := u.Err(); err != nil {
		return url.URL{}, err
	}
	return u, nil
}

// placed moves an error's column from a host to the link, or takes it away if
// the link spells the host in another way.
func placed(err error, host, link string) error {
	if strings.Contains(host, "%") && strings.Contains(link, "@") {
		return errBadEscape // err could name a byte of a password that spilled
	}
	if i := strings.Index(link, "//"+host); i >= 0 && !strings.Contains(host, "%") {
		return shifted(err, i+len("//"))
	}
	if fault, ok := errors.AsType[*url.ParseError](err); ok {
		fault.Offset = -1
	}
	return err
}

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

// mayBeRespelled reports whether browserHost could give another host for one
// that is normalised: it has an escape, or it starts as a number does.
func mayBeRespelled(host string) bool {
	return host != "" && '0' <= host[0] && host[0] <= '9' || strings.IndexByte(host, '%') >= 0
}

// parseOldIPv4 reads the forms of inet_aton, as the WHATWG URL standard does:
// up to four numbers, in decimal, octal or hex, of which the last fills the rest.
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
