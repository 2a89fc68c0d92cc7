package locate

import "stdurl.example/url/internal/chars"

// MaxPort is the largest port.
const MaxPort = 65535

// ReadPort reads the digits at the start of s. It stops counting past MaxPort.
func ReadPort(s string) (n, length int) {
	for ; length < len(s) && chars.IsDigit(s[length]); length++ {
		n = min(n*10+int(s[length]-'0'), MaxPort+1)
	}
	return n, length
}

// WithoutLeadingZeros turns the port "080" into "80", and "00" into "0".
func WithoutLeadingZeros(port string) string {
	for len(port) > 1 && port[0] == '0' {
		port = port[1:]
	}
	return port
}
