package url_test

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/awkward"
)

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
