package percent_test

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"stdurl.example/url/internal/chars"
	"stdurl.example/url/internal/percent"
	"stdurl.example/url/internal/testutil/awkward"
)

// The root package tests encoding and strict decoding, through its API.

func TestReplaceAcrossTheChunk(t *testing.T) {
	table := percent.Keeping(chars.Alpha)
	source := awkward.New()
	piece := func() string { return strings.Repeat(source.Pick("a", "b", "a "), source.IntN(2)*source.IntN(400)) }
	for range 20_000 {
		front, old, back, raw, value := piece(), piece(), piece(), piece(), piece()
		var b percent.Buffer
		b.Replace(front+old+back, len(front), len(front+old))
		b.Write(raw)
		b.Encode(table, value)
		b.WriteBytes([]byte(raw))
		if got, want := b.String(), front+raw+strings.ReplaceAll(value, " ", "%20")+raw+back; got != want {
			t.Fatalf("in place of %q: got %q, want %q", old, got, want)
		}
	}
}

func TestStrays(t *testing.T) {
	table, escape := percent.Keeping(chars.Unreserved+"%"), regexp.MustCompile(`%[0-9A-Fa-f]{2}`)
	awkward.Check(t, func(t *testing.T, s, _ string) {
		want := escape.ReplaceAllStringFunc(s, func(e string) string {
			n, _ := strconv.ParseUint(e[1:], 16, 8)
			return string([]byte{byte(n)})
		})
		appended, _ := percent.AppendDecoded(nil, []byte(s), percent.PlusIsPlus, percent.KeepStrays)
		if got := percent.Decoded(s, percent.PlusIsPlus); got != want || string(appended) != want {
			t.Errorf("decoded to %q and %q, want %q", got, appended, want)
		}
		var b percent.Buffer
		b.Repair(table, s)
		mended := b.String()
		if got, _, _ := percent.Decode(mended, 0, percent.PlusIsPlus, percent.StopAtStray); got != want || !table.Keeps(mended) {
			t.Errorf("mended to %q, which decodes to %q, want %q", mended, got, want)
		}
	}, awkward.Source.Text, awkward.Nothing)
}
