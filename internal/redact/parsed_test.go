package redact_test

import (
	"strings"
	"testing"

	"stdurl.example/url/internal/redact"
)

// The root package has the property that these shortcuts agree with Text.
func TestFromQuery(t *testing.T) {
	const front = "https://h/a"
	for _, example := range []string{
		"?a=1&b=2", "?a=1&b=2#top", "?a=1&pw=«2»&c=3", "?a=«0123456789abcdef»", "?a=1#pw=«2»", "#pw=«2»", "?«a@b»", "?a=1&b=«c%40d».",
	} {
		text := front + unmark(example)
		got := redact.FromQuery(text, len(front), strings.IndexByte(text+"#", '#'))
		if want := front + marked.ReplaceAllString(example, redact.Hidden); got != want {
			t.Errorf("FromQuery(%s) = %s, want %s", text, got, want)
		}
	}
}
