package url

import (
	"fmt"
	"io"
	"strings"
)

// Format prints what [URL.String] would under each verb, except that user info
// with a password is "[redacted]". No parser takes that, so Sprintf in place of
// String fails loudly. A lone user name and the query stay, as templates print
// through fmt; for a log, [URL.Redacted] hides more.
func (u URL) Format(f fmt.State, verb rune) {
	if !u.hasUserinfo() || !u.Authority().HasPassword() {
		formatText(f, verb, u.text)
		return
	}
	start, end, _ := u.bounds(PartUserinfo)
	formatText(f, verb, u.text[:start], redactedMark, u.text[end:])
}

// Format prints a as [URL.Format] would.
func (a Authority) Format(f fmt.State, verb rune) {
	if !a.HasPassword() {
		formatText(f, verb, a.text)
		return
	}
	formatText(f, verb, redactedMark, "@", a.HostPort())
}

// formatText prints the pieces as fmt would the one string.
func formatText(f fmt.State, verb rune, pieces ...string) {
	_, hasWidth := f.Width()
	_, hasPrecision := f.Precision()
	if verb != 's' && (verb != 'v' || f.Flag('#')) || hasWidth || hasPrecision {
		_, _ = fmt.Fprintf(f, fmt.FormatString(f, verb), strings.Join(pieces, ""))
		return
	}
	for _, piece := range pieces {
		_, _ = io.WriteString(f, piece)
	}
}
