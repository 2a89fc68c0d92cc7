package linkify

import "strings"

// An address is a link, or text that looks like one and is refused.
type address struct {
	host  string
	end   int
	sound bool // The host and the port are well-formed, though the host is not yet checked.
}

// readAddress reads from a host at text[start:stop] to the end of the link.
func readAddress(text string, start, stop int) address {
	host := strings.TrimRight(text[start:stop], ".")
	if end := tailEnd(text, stop); end > stop && !strings.HasSuffix(text[start:stop], "..") {
		return address{text[start:stop], end, true}
	}
	return address{host, start + len(host), true}
}
