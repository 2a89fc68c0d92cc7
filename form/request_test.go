package form_test

import (
	"bytes"
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"net/textproto"
	"os"
	"strings"
	"testing"
	"testing/iotest"

	"stdurl.example/url"
	"stdurl.example/url/form"
)

const (
	urlencoded = "application/x-www-form-urlencoded"
	multiparts = "multipart/form-data; boundary=B"
)

// A message is a request that a test sends.
type message struct {
	method, query, contentType, encoding, body string
	isChunked                                  bool
}

func post(contentType, body string) message {
	return message{method: http.MethodPost, contentType: contentType, body: body}
}

func (m message) chunked() message {
	m.isChunked = true
	return m
}

// asMultipart rewrites a query that has no escapes. A value that starts with "@" is a file.
func asMultipart(query string) message {
	var b strings.Builder
	w := multipart.NewWriter(&b)
	_ = w.SetBoundary("B")
	for pair := range strings.SplitSeq(query, "&") {
		key, value, _ := strings.Cut(pair, "=")
		disposition := `form-data; name="` + key + `"`
		if name, isFile := strings.CutPrefix(value, "@"); isFile {
			disposition = multipart.FileContentDisposition(key, name[:min(len(name), 20)])
			value = name
		}
		part, _ := w.CreatePart(textproto.MIMEHeader{"Content-Disposition": {disposition}})
		_, _ = io.WriteString(part, value)
	}
	_ = w.Close()
	return post(multiparts, b.String())
}

// A loopback is a real server, whose handler each request brings along.
type loopback struct {
	*httptest.Server
	t        *testing.T
	handlers chan func(*http.Request)
}

func newLoopback(t *testing.T) loopback {
	t.Helper()
	handlers := make(chan func(*http.Request), 1)
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { (<-handlers)(r) }))
	t.Cleanup(server.Close)
	return loopback{server, t, handlers}
}

// send returns once handle has.
func (l loopback) send(m message, handle func(*http.Request)) {
	l.t.Helper()
	request, err := http.NewRequestWithContext(l.t.Context(), m.method, l.URL+"?"+m.query, strings.NewReader(m.body))
	if err != nil {
		l.t.Fatal(err)
	}
	if m.isChunked {
		request.Body, request.ContentLength, request.TransferEncoding = io.NopCloser(strings.NewReader(m.body)), -1, []string{"chunked"}
	}
	request.Header = http.Header{"Content-Type": {m.contentType}, "Content-Encoding": {m.encoding}}
	request.Close = true // the server may hang up on a body that it has not read
	done := make(chan struct{})
	l.handlers <- func(r *http.Request) {
		defer close(done)
		handle(r)
	}
	if response, err := l.Client().Do(request); err == nil {
		_ = response.Body.Close()
	} else if len(l.handlers) > 0 {
		l.t.Fatal(err)
	}
	<-done
}

// read sends m through middleware to UnmarshalRequest.
func (l loopback) read(m message, middleware func(*http.Request), v any) (err error) {
	l.t.Helper()
	l.send(m, func(r *http.Request) {
		middleware(r)
		err = form.UnmarshalRequest(r, v)
	})
	return err
}

func noMiddleware(*http.Request)  {}
func checkToken(r *http.Request)  { r.PostFormValue("csrf") }
func parseForm(r *http.Request)   { _ = r.ParseForm() }
func readItFirst(r *http.Request) { _ = form.UnmarshalRequest(r, new(struct{})) }

// harmlessMiddleware leaves a body that can still be read.
var harmlessMiddleware = map[string]func(*http.Request){
	"no middleware": noMiddleware, "PostFormValue": checkToken, "ParseForm": parseForm, "UnmarshalRequest": readItFirst,
}

func TestTheQueryAndTheBodyTogether(t *testing.T) {
	const pairs = "note=é&tags=x&tags=y&items[][sku]=a&items[][n]=1&items[][sku]=b&items[][n]=2"
	want := order{"é", true, []string{"x", "y"}, []item{{SKU: "a", N: 1}, {SKU: "b", N: 2}}}
	server := newLoopback(t)
	for name, middleware := range harmlessMiddleware {
		for _, m := range []message{
			post(urlencoded, pairs), post(urlencoded, pairs).chunked(), asMultipart(pairs), asMultipart(pairs).chunked(),
			{method: http.MethodPut, contentType: "Application/X-WWW-Form-URLEncoded ; charset=latin1", body: pairs},
			{method: http.MethodPatch, contentType: urlencoded, encoding: "Identity", body: pairs},
		} {
			var got order
			m.query = "tags=lost&gift=on&note=lost&stray=100%"
			server.send(m, func(r *http.Request) {
				middleware(r)
				same(t, "the error after "+name, form.UnmarshalRequest(r, &got), nil)
				same(t, "the values after "+name, []string{r.PostFormValue("note"), r.FormValue("gift")}, []string{"é", "on"})
			})
			same(t, m.contentType+" after "+name, got, want)
		}
	}
}

func TestTheBodyOverridesEverySpellingOfAKey(t *testing.T) {
	m := post(urlencoded, "Page=2&a[]=1&filter[sku]=&m[k]=body&by[L1].n=1&items[][sku]=b&tree=&x=body")
	m.query = "page=9&a[5]=9&a=9&filter.sku=lost&filter.n=3&m.k=lost&m.j=kept&by.L1[n]=9&by.L1.sku=kept&items.0.n=9&tree=lost&x=lost&y=kept&0=kept"
	var got everything
	same(t, "the error", newLoopback(t).read(m, noMiddleware, &got), nil)
	same(t, "the fields", got, everything{
		Paging: Paging{Page: 2}, A: []int{1}, Filter: item{N: 3}, M: map[string]string{"k": "body", "j": "kept"},
		ByLevel: map[level]item{1: {SKU: "kept", N: 1}}, Items: []item{{SKU: "b"}},
		Rest: url.Params{url.P("y", "kept"), url.P("0", "kept"), url.P("x", "body")},
	})
}

func TestARequestWithoutABody(t *testing.T) {
	server := newLoopback(t)
	for name, middleware := range harmlessMiddleware {
		for _, m := range []message{
			{method: http.MethodGet}, {method: http.MethodDelete, contentType: urlencoded}, {method: http.MethodPost, encoding: "gzip"},
			post("", ""), post("application/json", "").chunked(), post(urlencoded, ""), post(multiparts, ""),
		} {
			var got order
			m.query = "items[][sku]=a&items[][sku]=b&items[][n]=2"
			same(t, "the error after "+name, server.read(m, middleware, &got), nil)
			same(t, m.method+" after "+name, got.Items, []item{{SKU: "a"}, {SKU: "b", N: 2}})
		}
	}
	for _, contentType := range []string{"", urlencoded, multiparts} { // a client's request has a nil Body
		r, _ := http.NewRequestWithContext(t.Context(), http.MethodPost, "/?note=a", nil)
		r.Header.Set("Content-Type", contentType)
		var got order
		same(t, "the error of a nil body", form.UnmarshalRequest(r, &got), nil)
		same(t, "a nil body", got.Note, "a")
	}
}

func TestABodyThatIsNoFormStaysUnread(t *testing.T) {
	server := newLoopback(t)
	for _, m := range []message{
		post("application/json", `{"note":"a"}`), post("text/plain", "note=a").chunked(), post("", "note=a"),
		{method: http.MethodDelete, contentType: urlencoded, body: "note=a"},
		{method: http.MethodGet, contentType: multiparts, body: asMultipart("note=a").body},
		{method: http.MethodPost, contentType: urlencoded, encoding: "gzip", body: "note=a"},
	} {
		var got order
		m.query = "gift=on"
		server.send(m, func(r *http.Request) {
			isFault(t, m.contentType, form.UnmarshalRequest(r, &got), form.ErrBody, "")
			left, _ := io.ReadAll(r.Body)
			same(t, "what is left of the body", string(left), m.body)
		})
		isFault(t, m.contentType+" after middleware", server.read(m, checkToken, &got), form.ErrBody, "")
		same(t, m.contentType, got, order{})
	}
}

func TestAMethodThatTheFormOverrides(t *testing.T) {
	var got order
	override := func(r *http.Request) { r.Method = r.PostFormValue("_method") }
	same(t, "the error", newLoopback(t).read(post(urlencoded, "_method=DELETE&note=a"), override, &got), nil)
	same(t, "the field", got.Note, "a")
}

func TestRowsInABodyWhoseOrderIsLost(t *testing.T) {
	const ragged = "items[][sku]=a&items[][sku]=b&items[][n]=2"
	server, want := newLoopback(t), []item{{SKU: "a"}, {SKU: "b", N: 2}}
	isFault(t, "multipart", server.read(asMultipart(ragged), noMiddleware, new(order)), form.ErrValue, "items")
	isFault(t, "a parsed body", server.read(post(urlencoded, ragged), checkToken, new(order)), form.ErrValue, "items")

	inQuery := asMultipart("note=a&gift=1")
	inQuery.query = "note=lost&" + ragged
	for _, m := range []message{post(urlencoded, ragged), inQuery} {
		var got order
		same(t, "the error", server.read(m, func(r *http.Request) { readItFirst(r); checkToken(r) }, &got), nil)
		same(t, "rows that have their order", got.Items, want)
	}
}

func TestABodyThatMiddlewareHasSpoilt(t *testing.T) {
	server := newLoopback(t)
	isRefused := func(what string, m message, middleware func(*http.Request)) {
		t.Helper()
		server.send(m, func(r *http.Request) {
			middleware(r)
			for range 2 {
				var got order
				isFault(t, what, form.UnmarshalRequest(r, &got), form.ErrBody, "")
				same(t, what, got, order{})
			}
		})
	}
	drain := func(r *http.Request) { _, _ = io.Copy(io.Discard, r.Body) }
	shut := func(r *http.Request) { _ = r.Body.Close() }
	for _, m := range []message{post(urlencoded, "note=a&gift=1"), asMultipart("note=a&gift=1")} {
		for _, m := range []message{m, m.chunked()} {
			isRefused("a drained body", m, drain)
			isRefused("a closed body", m, shut)
		}
		isRefused("a body without its start", m, func(r *http.Request) { _, _ = r.Body.Read(make([]byte, 1)) })
	}
	isRefused("MultipartReader", asMultipart("note=a"), func(r *http.Request) { _, _ = r.MultipartReader() })
	isRefused("drained JSON", post("application/json", "{}"), drain)
	isRefused("closed JSON", post("application/json", "{}").chunked(), shut)
	for what, m := range map[string]message{
		"too many pairs": post(urlencoded, strings.Repeat("tags=x&", 10_001)),
		"too much text":  post(urlencoded, strings.Repeat("x", 10<<20)+"x&note=a"),
		"too many parts": asMultipart(strings.Repeat("tags=x&", 1500) + "note=a"),
	} {
		isRefused(what, m, checkToken)
		isRefused(what+" in chunks", m.chunked(), checkToken)
	}
}

func TestABodyThatIsBroken(t *testing.T) {
	server, whole := newLoopback(t), asMultipart("note=a&gift=QZ").body
	for _, m := range []message{post("multipart/form-data", whole), post(multiparts, whole[:len(whole)-9]), post(multiparts, "--B\r\nQZ\r\n\r\n")} {
		err := server.read(m, noMiddleware, new(order))
		isFault(t, m.body, err, form.ErrBody, "")
		same(t, m.body, err.Error(), "the body is not valid multipart")
	}
	for _, m := range []message{post(urlencoded, "note=a"), asMultipart("note=a")} {
		r := httptest.NewRequestWithContext(t.Context(), m.method, "/", io.MultiReader(strings.NewReader(m.body), iotest.ErrReader(os.ErrDeadlineExceeded)))
		r.Header.Set("Content-Type", m.contentType)
		err := form.UnmarshalRequest(r, new(order))
		isFault(t, "a timeout", err, form.ErrBody, "")
		isFault(t, "a timeout", err, os.ErrDeadlineExceeded, "")
	}
	withPreamble := post(multiparts, "hello\r\n"+asMultipart("note=a").body)
	same(t, "a preamble", server.read(withPreamble, parseForm, new(order)), nil)
	same(t, "a preamble in chunks", server.read(withPreamble.chunked(), noMiddleware, new(order)), nil)
}

func TestTheLimitsOfABody(t *testing.T) {
	if testing.Short() {
		t.Skip("it sends 200 MB")
	}
	t.Setenv("TMPDIR", "/no/such/folder") // so a temporary file would be an error
	server := newLoopback(t)
	text := func(size int) message { return post(urlencoded, strings.Repeat("x", size)) }
	file := func(size int) message {
		const name = "f=@a name of twenty bytes"
		return asMultipart(name + strings.Repeat("x", size-len(asMultipart(name).body)))
	}
	for _, c := range []struct {
		message
		want error
	}{{text(10 << 20), nil}, {text(10<<20 + 1), url.ErrTooLong}, {file(32 << 20), nil}, {file(32<<20 + 1), url.ErrTooLong}} {
		for _, m := range []message{c.message, c.chunked()} {
			if err := server.read(m, readItFirst, new(order)); !errors.Is(err, c.want) {
				t.Errorf("%d bytes of %s give %v, want %v", len(m.body), m.contentType, err, c.want)
			}
		}
	}
	var got struct{ F *multipart.FileHeader }
	same(t, "a larger file", server.read(file(33<<20), func(r *http.Request) { _ = r.ParseMultipartForm(64 << 20) }, &got), nil)
	same(t, "its size", got.F.Size > 32<<20, true)
}

func TestABodyThatIsTooLong(t *testing.T) {
	server := newLoopback(t)
	limit := func(r *http.Request) { r.Body = http.MaxBytesReader(nil, r.Body, 20) }
	for _, m := range []message{post(urlencoded, "note="+strings.Repeat("x", 16)), asMultipart("note=a")} {
		for name, middleware := range harmlessMiddleware {
			err := server.read(m, func(r *http.Request) { limit(r); middleware(r) }, new(order))
			if _, isCallers := errors.AsType[*http.MaxBytesError](err); !isCallers || !errors.Is(err, url.ErrTooLong) || !errors.Is(err, form.ErrBody) {
				t.Errorf("%s after %s gives %v", m.contentType, name, err)
			}
		}
		body := bytes.NewBufferString(m.body)
		r := httptest.NewRequestWithContext(t.Context(), m.method, "/", body)
		r.Header.Set("Content-Type", m.contentType)
		r.ContentLength = 1 << 40
		isFault(t, "a length that is announced", form.UnmarshalRequest(r, new(order)), url.ErrTooLong, "")
		same(t, "what is left of it", body.String(), m.body)
	}
	isFault(t, "1,001 parts", server.read(asMultipart(strings.Repeat("a=&", 1000)+"a="), readItFirst, new(order)), url.ErrTooLong, "")
}

func TestARequestWithNothingToRead(t *testing.T) {
	isFault(t, "no request", form.UnmarshalRequest(nil, new(order)), form.ErrType, "")
	isFault(t, "no URL", form.UnmarshalRequest(new(http.Request), new(order)), form.ErrType, "")
	isFault(t, "no struct", newLoopback(t).read(post("text/plain", "a"), noMiddleware, 5), form.ErrType, "")
}

// contentsOf returns the text of each file, and "nil" for none.
func contentsOf(t *testing.T, files ...*multipart.FileHeader) (contents []string) {
	t.Helper()
	for _, header := range files {
		if header == nil {
			contents = append(contents, "nil")
			continue
		}
		file, err := header.Open()
		if err != nil {
			t.Fatal(err)
		}
		text, _ := io.ReadAll(file)
		contents = append(contents, string(text))
	}
	return contents
}

type scan struct {
	Title string                `url:"title"`
	File  *multipart.FileHeader `url:"file"`
}

type upload struct {
	One   *multipart.FileHeader            `url:"one"`
	Many  []*multipart.FileHeader          `url:"many"`
	Named map[string]*multipart.FileHeader `url:"named"`
	Scans []scan                           `url:"scans"`
	Note  string                           `url:"note"`
	Words []string                         `url:"words,comma"`
	Rest  url.Params                       `url:",rest"`
}

func TestFiles(t *testing.T) {
	server := newLoopback(t)
	m := asMultipart("one=&one=@a&many[1]=@c&many[2]=&many[0]=@b&many[]=@d,e&many=&named[k]=@f&named[empty]=&scans[][title]=t&scans[][file]=@g")
	m.query = "one=lost"
	for name, middleware := range harmlessMiddleware {
		var got upload
		if err := server.read(m, middleware, &got); err != nil || len(got.Named) != 1 || len(got.Scans) != 1 {
			t.Fatalf("after %s: %+v, %v", name, got, err)
		}
		same(t, "the files after "+name, contentsOf(t, append(got.Many, got.One, got.Named["k"], got.Scans[0].File)...), []string{"b", "c", "d,e", "a", "f", "g"})
	}
	earlier := new(multipart.FileHeader)
	got := upload{One: earlier, Many: []*multipart.FileHeader{earlier}, Named: map[string]*multipart.FileHeader{"k": earlier}}
	same(t, "the error of empty inputs", server.read(asMultipart("one=&many=&many=&named[k]="), noMiddleware, &got), nil)
	same(t, "empty inputs", got, upload{Named: map[string]*multipart.FileHeader{"k": nil}})
}

func TestFilesAndTextDoNotMix(t *testing.T) {
	server := newLoopback(t)
	for query, key := range map[string]string{
		"one=a": "one", "one=a&one=@b": "one", "one[Filename]=a": "one", "one[]=@a": "one", "many=a": "many", "many=a&many=@b": "many",
		"note=@a": "note", "words=@,": "words", "named=@a": "named", "scans[0]=@a": "scans[0]", "other=@a": "other",
		"scans[][title]=a&scans[][file]=@a&scans[][title]=b&scans[][file]=": "scans",
	} {
		isFault(t, query, server.read(asMultipart(query), noMiddleware, new(upload)), form.ErrValue, key)
	}
	isFault(t, "two files", server.read(asMultipart("one=@a&one=@b"), noMiddleware, new(upload)), form.ErrRepeated, "one")
	same(t, "a file's name", form.Messages(form.Unmarshal("one=a.txt", new(upload))), map[string]string{"one": "has to be a file"})

	required := holding[*multipart.FileHeader](`url:"a,required"`, nil)
	isFault(t, "a required file", server.read(asMultipart("a="), noMiddleware, required), form.ErrRequired, "a")
	same(t, "a required file that is there", server.read(asMultipart("a=@a"), noMiddleware, required), nil)
	refuses[multipart.FileHeader](t, ``, form.ErrType, "A", "")
	refuses[struct{ *multipart.FileHeader }](t, ``, form.ErrValue, "A[FileHeader]", "a[FileHeader]=x")
}

func TestMarshalRefusesAFile(t *testing.T) {
	same(t, "no files", written(t, upload{}), "note=")
	isNotWritten(t, ``, new(multipart.FileHeader), form.ErrValue, "A")
	isNotWritten(t, ``, []*multipart.FileHeader{nil}, form.ErrValue, "A")
}
