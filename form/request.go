package form

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"maps"
	"mime"
	"mime/multipart"
	"net/http"
	"reflect"
	"slices"
	"strings"

	"stdurl.example/url"
	"stdurl.example/url/internal/limit"
)

// UnmarshalRequest is [Unmarshal] for the query of a request together with its body, which
// is a urlencoded or multipart form in a POST, PUT or PATCH. A key that the body has, in any
// spelling, is not read from the query, and all the keys of one list count as one. Text has to
// be UTF-8, whatever charset the request names. r.FormValue, r.FormFile and another call
// still work afterwards.
//
// A field of type *[multipart.FileHeader], or a slice of them, takes files. An input that
// was left empty is no file. Text for such a field, and a file for any other, is [ErrValue].
//
// A body that cannot be read is [ErrBody], and then no field is set. That is so for:
//
//   - another type, method or Content-Encoding, unless the body is empty. It stays unread.
//   - a body that is shorter than r.ContentLength, as it is when middleware has drained it
//     or given up parsing it. A form of unknown length with no bytes left counts as drained.
//   - more than 10 MiB of urlencoded text, more than 32 MiB or 1,000 parts of multipart, or
//     more than the caller's own [http.MaxBytesReader] allows. These also wrap [url.ErrTooLong].
//
// Files stay in memory. To take larger ones, call r.ParseMultipartForm first.
//
// A body that middleware has parsed is taken from r.PostForm or r.MultipartForm. It then
// lacks any pair that net/http dropped for a stray "%" or a ";", and a bare key has become
// an empty value; no browser sends either. Such a body, like any multipart one, has lost the
// order of its keys: see [UnmarshalParams] for what that means to rows without indexes.
func UnmarshalRequest(r *http.Request, v any) error {
	if r == nil || r.URL == nil {
		return &FieldError{Err: newFault("the request or its URL is nil", ErrType)}
	}
	form, target, err := targetOf(v)
	if err != nil {
		return err
	}
	b, err := bodyOf(r)
	if err != nil {
		return &FieldError{Err: err}
	}
	query := r.URL.RawQuery
	if isTooLong(query) || isTooLong(b.text) {
		return formTooLong()
	}
	var stack [few]entry
	all := entries(stack[:0]).appendText(query)
	fromQuery := len(all)
	all = all.appendText(b.text).appendParams(b.values).appendFiles(b.files)
	unordered := 0
	if b.text == "" {
		unordered = len(all) - fromQuery
	}
	if all = all.withoutOverridden(form, fromQuery); len(all) > limit.Params {
		return formTooLong()
	}
	size := len(query) + len(b.text) + sizeAsText(b.values)
	return (&reader{memoryLeft: memoryBudget(size), firstUnordered: len(all) - unordered}).unmarshal(form, all, target)
}

// withoutOverridden drops those of the first entries that lead where a later one does.
func (all entries) withoutOverridden(form *structPlan, first int) entries {
	if first == 0 || first == len(all) { // this saves the map
		return all
	}
	inLater := map[string]bool{}
	for _, e := range all[first:] {
		inLater[form.destinationOf(e.key)] = true
	}
	kept := slices.DeleteFunc(all[:first], func(e entry) bool { return inLater[form.destinationOf(e.key)] })
	return append(kept, all[first:]...)
}

// A body is a form as its sender wrote it, or else as net/http has parsed it.
type body struct {
	text   string
	values url.Params
	files  map[string][]*multipart.FileHeader
}

const (
	maxURLEncoded = 10 << 20
	maxMultipart  = 32 << 20
)

func bodyOf(r *http.Request) (body, error) {
	if kept, ok := r.Body.(*keptText); ok {
		return body{text: kept.text}, nil
	}
	mediaType, _, _ := strings.Cut(r.Header.Get("Content-Type"), ";")
	mediaType = strings.ToLower(strings.TrimSpace(mediaType))
	isMultipart := mediaType == "multipart/form-data"
	switch {
	case slices.ContainsFunc(r.Header["Content-Encoding"], isCoding):
		return body{}, refuseUnlessEmpty(r, "has a Content-Encoding")
	case len(r.PostForm) > 0 && !isMultipart: // whatever the method is now, as a key "_method" may have changed it
		return body{values: url.ParamsOf(r.PostForm)}, nil
	case r.Method != http.MethodPost && r.Method != http.MethodPut && r.Method != http.MethodPatch:
		return body{}, refuseUnlessEmpty(r, "can be a form only in a POST, PUT or PATCH")
	case isMultipart:
		return multipartBody(r)
	case mediaType == "application/x-www-form-urlencoded":
		return urlencodedBody(r)
	}
	return body{}, refuseUnlessEmpty(r, "has to have the type application/x-www-form-urlencoded or multipart/form-data")
}

func isCoding(name string) bool { return name != "" && !strings.EqualFold(name, "identity") }

func refuseUnlessEmpty(r *http.Request, reason string) error {
	if r.ContentLength <= 0 {
		if _, err := peek(r, 1); errors.Is(err, io.EOF) {
			return nil
		}
	}
	return badBody(reason)
}

// peek returns the first bytes of the body, and leaves them to be read again.
func peek(r *http.Request, size int) (string, error) {
	if r.Body == nil || r.Body == http.NoBody {
		return "", io.EOF
	}
	buffered := bufio.NewReaderSize(r.Body, size)
	start, err := buffered.Peek(size)
	r.Body = struct {
		io.Reader
		io.Closer
	}{buffered, r.Body}
	return string(start), err
}

// limitBody keeps later readers too from going past the limit, or they would take the end
// of a body that is too long for the whole of one.
func limitBody(r *http.Request, most int64) error {
	if r.ContentLength > most {
		return bodyTooLong()
	}
	r.Body = http.MaxBytesReader(nil, cmp.Or[io.ReadCloser](r.Body, http.NoBody), most)
	return nil
}

// checkRead says whether the size bytes that were read were the whole body.
func checkRead(r *http.Request, size int64, err error) error {
	_, isPastLimit := errors.AsType[*http.MaxBytesError](err)
	switch {
	case isPastLimit:
		return bodyTooLong(err)
	case err != nil:
		return badBody("cannot be read to its end", err)
	case size < r.ContentLength, size == 0 && r.ContentLength < 0:
		return drained()
	}
	return nil
}

// A keptText stands in for a body that has been read. net/http parses it only if a
// handler calls FormValue, so the others do not pay for its maps.
type keptText struct {
	strings.Reader
	io.Closer
	text string
}

func urlencodedBody(r *http.Request) (body, error) {
	if err := limitBody(r, maxURLEncoded); err != nil {
		return body{}, err
	}
	data, err := io.ReadAll(r.Body)
	if err := checkRead(r, int64(len(data)), err); err != nil {
		return body{}, err
	}
	if r.ContentLength < 0 && r.PostForm != nil { // this is what was left when ParseForm gave up
		return body{}, drained()
	}
	kept := &keptText{Closer: r.Body, text: string(data)}
	kept.Reset(kept.text)
	r.Body = kept
	return body{text: kept.text}, nil
}

func multipartBody(r *http.Request) (body, error) {
	switch {
	case r.MultipartForm == nil:
		if err := parseMultipart(r); err != nil || r.MultipartForm == nil {
			return body{}, err
		}
	case r.ParseMultipartForm(maxMultipart) != nil: // an empty form marks that MultipartReader has the body
		return body{}, drained()
	}
	return body{values: url.ParamsOf(r.MultipartForm.Value), files: r.MultipartForm.File}, nil
}

// parseMultipart sets r.MultipartForm, unless the body is empty. net/http skips to the first
// boundary that it finds, so on its own it would read the second half of a body that
// middleware gave up on, and report nothing.
func parseMultipart(r *http.Request) error {
	if err := limitBody(r, maxMultipart); err != nil {
		return err
	}
	mayLackStart := r.ContentLength < 0 && r.PostForm != nil && !startsWithBoundary(r)
	counted := &countedBody{ReadCloser: r.Body}
	r.Body = counted
	parseErr := r.ParseMultipartForm(maxMultipart) // with a form, it is about the query
	_, err := io.Copy(io.Discard, counted)
	switch err = checkRead(r, counted.size, err); {
	case err != nil:
	case mayLackStart:
		err = drained()
	case errors.Is(parseErr, multipart.ErrMessageTooLarge):
		err = bodyTooLong(parseErr)
	case r.MultipartForm == nil && counted.size > 0:
		err = badBody("is not valid multipart", parseErr)
	}
	if err != nil {
		r.MultipartForm, counted.refusal = nil, err // another call has to fail in the same way
	}
	return err
}

func startsWithBoundary(r *http.Request) bool {
	_, params, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	want := "--" + params["boundary"]
	start, _ := peek(r, len(want))
	return start == want
}

type countedBody struct {
	io.ReadCloser
	size    int64
	refusal error
}

func (c *countedBody) Read(p []byte) (int, error) {
	if c.refusal != nil {
		return 0, c.refusal
	}
	n, err := c.ReadCloser.Read(p)
	c.size += int64(n)
	return n, err
}

// appendFiles gives each entry the file's name as its value, so that it is not empty.
func (all entries) appendFiles(files map[string][]*multipart.FileHeader) entries {
	if len(files) == 0 { // this saves the sorting
		return all
	}
	for _, key := range slices.Sorted(maps.Keys(files)) {
		for _, file := range files[key] {
			all = append(all, entry{key: key, value: file.Filename, file: file})
		}
	}
	return all
}

var (
	fileType = reflect.TypeFor[*multipart.FileHeader]()

	fileCodec = codec{
		isFile: true,
		format: func(reflect.Value) (string, error) { return "", badValue("is a file, which parameters cannot hold") },
		parse:  func(string, reflect.Value) error { return textForFile() },
	}
)

// readFile reports no change for an empty input, so that a map gets no nil member for it.
func (r *reader) readFile(all entries, c chain, v reflect.Value) (isSet bool) {
	var file *multipart.FileHeader
	for i := range all.of(c) {
		switch e := &all[i]; {
		case e.value == "":
		case e.file == nil:
			return r.fail(textForFile())
		case e.key != "":
			return r.fail(notSingle())
		case file != nil:
			return r.fail(repeated())
		default:
			file = e.file
		}
	}
	isSet = file != nil || !v.IsNil()
	v.Set(reflect.ValueOf(file))
	return isSet
}

func textForFile() error {
	return &fault{"has to be a file, which only a form of type multipart/form-data can send", []error{ErrValue}, "has to be a file"}
}

func fileForText() error { return badValue("has to be text, and not a file") }
