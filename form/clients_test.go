package form_test

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"time"

	"stdurl.example/url"
	"stdurl.example/url/form"
)

type order struct {
	Note  string   `url:"note"`
	Gift  bool     `url:"gift"`
	Tags  []string `url:"tags"`
	Items []item   `url:"items"`
}

var sample = order{"a b+é", true, []string{"x", "y"}, []item{{SKU: "s1", N: 2}, {SKU: "s2"}}}

func TestQueriesOfRealClients(t *testing.T) {
	for client, query := range map[string]string{
		"an HTML form":    "note=a+b%2B%C3%A9&gift=on&tags=x&tags=y&items%5B0%5D%5Bsku%5D=s1&items%5B0%5D%5Bn%5D=2&items%5B1%5D%5Bsku%5D=s2&items%5B1%5D%5Bn%5D=&submit=Send",
		"URLSearchParams": "note=a+b%2B%C3%A9&gift=true&tags=x&tags=y&items%5B0%5D%5Bsku%5D=s1&items%5B0%5D%5Bn%5D=2&items%5B1%5D%5Bsku%5D=s2",
		"qs":              "note=a%20b%2B%C3%A9&gift=true&tags%5B0%5D=x&tags%5B1%5D=y&items%5B0%5D%5Bsku%5D=s1&items%5B0%5D%5Bn%5D=2&items%5B1%5D%5Bsku%5D=s2",
		"Rails":           "utf8=%E2%9C%93&note=a+b%2B%C3%A9&gift=0&gift=1&tags%5B%5D=x&tags%5B%5D=y&items%5B%5D%5Bsku%5D=s1&items%5B%5D%5Bn%5D=2&items%5B%5D%5Bsku%5D=s2",
		"PHP":             "note=a+b%2B%C3%A9&gift=1&tags%5B3%5D=x&tags%5B8%5D=y&items%5B0%5D%5Bsku%5D=s1&items%5B0%5D%5Bn%5D=2&items%5B1%5D%5Bsku%5D=s2",
	} {
		var got order
		same(t, "the error of "+client, form.Unmarshal(query, &got), nil)
		same(t, client, got, sample)
	}

	type jsonAPI struct {
		Include []string            `url:"include,comma"`
		Fields  map[string][]string `url:"fields,comma"`
		Number  int                 `url:"page[number]"`
	}
	var got jsonAPI
	same(t, "the error of JSON:API", form.Unmarshal("include=author,comments.author&fields[articles]=title,body&page[number]=3", &got), nil)
	same(t, "JSON:API", got, jsonAPI{[]string{"author", "comments.author"}, map[string][]string{"articles": {"title", "body"}}, 3})
}

func TestClientAndServer(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var got order
		if err := form.UnmarshalRequest(r, &got); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		_ = json.NewEncoder(w).Encode(got)
	}))
	defer server.Close()
	params, err := form.Marshal(sample)
	same(t, "the error", err, nil)
	api := url.MustParse(server.URL)
	for method, c := range map[string]struct {
		u    url.URL
		body string
	}{http.MethodGet: {api.WithParams(params...), ""}, http.MethodPost: {api, params.EncodeForm()}} {
		request, _ := http.NewRequestWithContext(t.Context(), method, c.u.String(), strings.NewReader(c.body))
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		response, err := server.Client().Do(request)
		if err != nil {
			t.Fatal(err)
		}
		var got order
		same(t, "the error of "+method, errors.Join(json.NewDecoder(response.Body).Decode(&got), response.Body.Close()), nil)
		same(t, method, got, sample)
	}
}

// everyInput is for the text of testdata/chromium/form.html.
type everyInput struct {
	ID                                       int
	Text, Search, Tel, Password, Color, Week string
	Textarea                                 string
	URL                                      url.URL
	Email                                    []string `url:"email,comma"`
	Whole, Range, Radio                      int
	Fraction                                 float64
	NoNumber                                 *int       `url:"no_number"`
	NoDate                                   *time.Time `url:"no_date"`
	Date                                     time.Time
	Month                                    time.Time   `layout:"2006-01"`
	Time                                     []time.Time `layout:"15:04"`
	Local                                    []time.Time `url:"local,local"`
	Checked, Unchecked, Paired               bool
	Select, SKU                              []string
	Qty                                      []*int
	Items                                    []item
	Image                                    *struct{ X, Y int }
}

// fromChromium returns a request that Chromium sent for that page.
func fromChromium(t *testing.T, encoding string) message {
	t.Helper()
	raw, err := os.ReadFile("testdata/chromium/" + encoding + ".http")
	if err != nil {
		t.Fatal(err)
	}
	r, err := http.ReadRequest(bufio.NewReader(bytes.NewReader(raw)))
	if err != nil {
		t.Fatal(err)
	}
	body, err := io.ReadAll(r.Body)
	same(t, "the error of the recorded body", err, nil)
	return message{method: r.Method, query: r.URL.RawQuery, contentType: r.Header.Get("Content-Type"), body: string(body)}
}

func TestEveryInputFromChromium(t *testing.T) {
	halfPastNine := time.Date(0, 1, 1, 9, 30, 0, 0, time.UTC)
	want := everyInput{
		ID: 7, Text: "a b+c&d=é;100% 😀", Tel: "+44 20 7946 0000", Password: ` p"w `, Color: "#00ff7f", Week: "2027-W05", Textarea: "one\r\ntwo",
		URL: url.MustParse("https://xn--bcher-kva.example/a%20b?q=%7Bx%7D"), Email: []string{"a@example.com", "b@example.com"},
		Whole: 1000, Range: 7, Radio: 2, Fraction: -0.5, Date: tenUTC.Add(-10 * time.Hour), Month: time.Date(2027, 2, 1, 0, 0, 0, 0, time.UTC),
		Time: []time.Time{halfPastNine, halfPastNine.Add(15250 * time.Millisecond)}, Local: []time.Time{tenUTC, tenUTC.Add(7 * time.Second)},
		Checked: true, Paired: true, Select: []string{"x", "z"}, SKU: []string{"A", "B"}, Qty: []*int{nil, new(5)},
		Items: []item{{SKU: "A"}, {SKU: "B", N: 2}}, Image: &struct{ X, Y int }{},
	}
	server := newLoopback(t)
	for name, middleware := range harmlessMiddleware {
		for _, encoding := range []string{"urlencoded", "multipart"} {
			got := everyInput{Search: "earlier", NoNumber: new(1), NoDate: &tenUTC}
			same(t, "the error of "+encoding, server.read(fromChromium(t, encoding), middleware, &got), nil)
			same(t, encoding+" after "+name, got, want)
		}
	}
}

func TestFilesFromChromium(t *testing.T) {
	var got struct {
		Photo   *multipart.FileHeader
		NoPhoto *multipart.FileHeader `url:"no_photo"`
		Papers  []*multipart.FileHeader
		Scans   [2]scan
	}
	server := newLoopback(t)
	if err := server.read(fromChromium(t, "multipart"), noMiddleware, &got); err != nil {
		t.Fatal(err)
	}
	same(t, "the files", contentsOf(t, append(got.Papers, got.Photo, got.NoPhoto, got.Scans[0].File, got.Scans[1].File)...),
		[]string{"in a.txt", "in b.txt", "in é 1.txt", "nil", "nil", "in scan.txt"})
	same(t, "the names", []string{got.Photo.Filename, got.Scans[1].Title}, []string{"é 1.txt", "one"})

	const notAFile = "has to be a file" // without its enctype, a form sends only their names
	same(t, "the messages", form.Messages(server.read(fromChromium(t, "urlencoded"), noMiddleware, &got)),
		map[string]string{"Photo": notAFile, "Papers": notAFile, "Scans[1][file]": notAFile})
}
