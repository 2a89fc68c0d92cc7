package url_test

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/awkward"
)

func TestEncodeExamples(t *testing.T) {
	equal(t, "a segment", url.EncodeSegment("a/b c"), "a%2Fb%20c")
	equal(t, "a sentence", url.PercentEncode("hello world & goodbye?"), "hello%20world%20%26%20goodbye%3F")
	equal(t, "decoded", must(url.PercentDecode("hello%20world%20%26%20goodbye%3F")), "hello world & goodbye?")
	equal(t, "UTF-8", url.PercentEncode("café"), "caf%C3%A9")
	equal(t, "either case, and a plus", must(url.PercentDecode("%2F%2f+")), "//+")
	equal(t, "a form's plus", must(url.FormDecode("a+b%2B")), "a b+")

	_, err := url.PercentDecode("bad%")
	isFault(t, err, url.ErrEscape, url.PartNone, 3)
	mentions(t, err, "column 4: a % in the text needs two hex digits")
	isFault(t, errorOf(url.PercentDecode("é%C3%A9%E6%97")), url.ErrUTF8, url.PartNone, 8)
	isFault(t, errorOf(url.FormDecode("a\xc3")), url.ErrUTF8, url.PartNone, 1)
	equal(t, "a real U+FFFD", must(url.PercentDecode("%EF%BF%BD")), "\ufffd")
}

func TestCustomEncodings(t *testing.T) {
	e := url.NewEncoding("/ +%é\x00")
	equal(t, "Encode", e.Encode("a/ +%é-\x00"), "a/ +%25%C3%A9%2D\x00")
	equal(t, "Decode", must(e.Decode("+%FF")), "+\xff")
	equal(t, "the zero Encoding", new(url.Encoding).Encode("a/"), "%61%2F")
}

func TestAppendWritesNothingPastItsResult(t *testing.T) {
	buf := []byte("................")
	url.UnreservedEncoding.AppendEncode(buf[:1], "a b")
	equal(t, "after encoding", string(buf), ".a%20b..........")
	must(url.UnreservedEncoding.AppendDecode(buf[:7], "c%20%20%20%20"))
	equal(t, "after decoding", string(buf), ".a%20b.c    ....")
}

func encodeProperty(t *testing.T, s, _ string) {
	form := strings.ReplaceAll(slowEncode(s, "*-._ "), " ", "+")
	for _, c := range []struct{ got, keep string }{
		{url.EncodeSegment(s), "-._~!$&'()*+,;=:@"},
		{url.EncodeQueryPart(s), "-._~!$()*:@/?"},
		{url.EncodeFragment(s), "-._~!$&'()*+,;=:@/?"},
		{url.EncodeUserinfo(s), "-._~!$&'()*+,;="},
		{url.PercentEncode(s), "-._~"},
		{url.RFC2396Encoding.Encode(s), "-._~!*'()"},
	} {
		equal(t, "keeping "+c.keep, c.got, slowEncode(s, c.keep))
		equal(t, "decoded", must(url.UnreservedEncoding.Decode(c.got)), s)
	}
	equal(t, "EncodeForm", url.EncodeForm(s), form)
	equal(t, "AppendEncode", string(url.FormEncoding.AppendEncode([]byte("x"), s)), "x"+form)
	equal(t, "the form, decoded", must(url.FormEncoding.Decode(form)), s)
}

func decodeProperty(t *testing.T, s, _ string) {
	for e, decodeText := range map[*url.Encoding]func(string) (string, error){
		url.UnreservedEncoding: url.PercentDecode, url.FormEncoding: url.FormDecode,
	} {
		want, bad := slowDecode(s, e == url.FormEncoding)
		appended, appendErr := e.AppendDecode([]byte("x"), s)
		equal(t, "AppendDecode", string(appended), "x"+want)
		if bad >= 0 {
			for _, err := range []error{appendErr, errorOf(e.Decode(s)), errorOf(decodeText(s))} {
				isFault(t, err, url.ErrEscape, url.PartNone, bad)
			}
			continue
		}
		equal(t, "the error", appendErr, nil)
		equal(t, "Decode", must(e.Decode(s)), want)
		if text, err := decodeText(s); utf8.ValidString(want) {
			equal(t, "as text", must(text, err), want)
		} else {
			mentions(t, err, "not UTF-8")
		}
	}
}

func TestEveryByteEncodesAndDecodes(t *testing.T) {
	for c := range 256 {
		for before := range 20 {
			s := strings.Repeat("a", before) + string([]byte{byte(c)})
			encodeProperty(t, s+"bcdefghij", "")
			decodeProperty(t, s+"41cdefghij", "")
			decodeProperty(t, "%"+s+"4", "")
		}
	}
}

func TestEncodeProperty(t *testing.T) { awkward.Check(t, encodeProperty, anyText, nothing) }
func FuzzEncode(f *testing.F)         { awkward.Fuzz(f, encodeProperty, anyText, nothing) }
func TestDecodeProperty(t *testing.T) { awkward.Check(t, decodeProperty, anyQuery, nothing) }
func FuzzDecode(f *testing.F)         { awkward.Fuzz(f, decodeProperty, anyQuery, nothing) }

func streamProperty(t *testing.T, s, _ string) {
	var encoded strings.Builder
	w := url.FormEncoding.NewEncoder(&encoded)
	half := len(s) / 2
	equal(t, "bytes taken", must(w.Write([]byte(s[:half])))+must(io.WriteString(w, s[half:])), len(s))
	equal(t, "encoded", encoded.String(), url.EncodeForm(s))

	want, bad := slowDecode(s, true)
	for _, chop := range []func(io.Reader) io.Reader{iotest.OneByteReader, iotest.HalfReader, iotest.DataErrReader} {
		got, err := io.ReadAll(chop(url.FormEncoding.NewDecoder(chop(strings.NewReader(s)))))
		equal(t, "decoded", string(got), want)
		if bad >= 0 {
			isFault(t, err, url.ErrEscape, url.PartNone, bad)
		} else {
			equal(t, "the error", err, nil)
		}
	}
}

func TestStreamProperty(t *testing.T) { awkward.Check(t, streamProperty, anyQuery, nothing) }
func FuzzStream(f *testing.F)         { awkward.Fuzz(f, streamProperty, anyQuery, nothing) }

func TestLongStreams(t *testing.T) {
	for pad := range 3 { // an escape meets the end of the buffer in each way
		streamProperty(t, strings.Repeat("a", pad)+strings.Repeat("%41", 5000)+"%4", "")
	}
	text := strings.Repeat("é b", 3000)
	if err := iotest.TestReader(url.UnreservedEncoding.NewDecoder(strings.NewReader(url.PercentEncode(text))), []byte(text)); err != nil {
		t.Error(err)
	}
}

type writerFunc func(p []byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

type idleReader struct{}

func (idleReader) Read([]byte) (int, error) { return 0, nil }

func TestStreamsPassErrorsThrough(t *testing.T) {
	broken := errors.New("broken")
	got, err := io.ReadAll(url.FormEncoding.NewDecoder(io.MultiReader(strings.NewReader("a%4"), iotest.ErrReader(broken))))
	equal(t, "what was read", string(got), "a")
	equal(t, "the reader's error", err, broken)
	equal(t, "bytes from an idle reader", must(url.FormEncoding.NewDecoder(idleReader{}).Read(make([]byte, 1))), 0)

	for given, want := range map[error]error{broken: broken, nil: io.ErrShortWrite} {
		w := url.UnreservedEncoding.NewEncoder(writerFunc(func([]byte) (int, error) { return len("a%20%2"), given }))
		n, err := w.Write([]byte("a  b"))
		equal(t, "bytes that got through", n, 2)
		equal(t, "the writer's error", err, want)
		equal(t, "the next error", errorOf(w.Write([]byte("c"))), want)
	}
}

// A fullWriter takes only so many bytes.
type fullWriter struct{ room int }

func (w fullWriter) Write(p []byte) (int, error) { return min(len(p), w.room), nil }

func TestEncoderCountsOnlyWholeBytes(t *testing.T) {
	for room, want := range []int{0, 0, 0, 1, 2, 2, 2, 3} { // of "%20a%20b"
		n, err := io.WriteString(url.UnreservedEncoding.NewEncoder(fullWriter{room}), " a b")
		equal(t, "the count with room for "+url.Text(room), n, want)
		equal(t, "the error", err, io.ErrShortWrite)
	}
	n, _ := io.WriteString(url.UnreservedEncoding.NewEncoder(fullWriter{1}), "ab")
	equal(t, "the count without an escape", n, 1)
}

// A sizeRecorder notes the largest read that it is asked for, and gives at most so much.
type sizeRecorder struct{ most, left, largest int }

func (r *sizeRecorder) Read(p []byte) (int, error) {
	n := min(len(p), r.most, r.left)
	if r.largest, r.left = max(r.largest, len(p)), r.left-n; n == 0 {
		return 0, io.EOF
	}
	return n, nil
}

func TestDecoderReadsMoreOnlyFromAFastSource(t *testing.T) {
	for most, want := range map[int]int{100: 256, 1 << 20: 16 << 10} {
		source := &sizeRecorder{most: most, left: 100_000}
		must(io.Copy(io.Discard, url.FormEncoding.NewDecoder(source)))
		equal(t, "the largest read", source.largest, want)
	}
}

func TestDecoderStopsAtOnce(t *testing.T) {
	failure := errors.New("the source has failed")
	_, err := url.FormEncoding.NewDecoder(iotest.ErrReader(failure)).Read(make([]byte, 8))
	equal(t, "the source's error", err, failure)
	_, err = url.FormEncoding.NewDecoder(io.MultiReader(strings.NewReader("%zz"), iotest.ErrReader(failure))).Read(make([]byte, 8))
	isFault(t, err, url.ErrEscape, url.PartNone, 0)
}

func TestNewEncodingKeepsOnlyASCII(t *testing.T) {
	equal(t, "the encoding", url.NewEncoding("\x7f\x80").Encode("\x7f\x80"), "\x7f%80")
}
