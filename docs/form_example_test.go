package docs_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"html/template"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"time"

	"stdurl.example/url"
	"stdurl.example/url/form"
	"stdurl.example/url/linkheader"
)

type ListOptions struct {
	Labels []string  `url:"labels,comma,omitempty"`
	Since  time.Time `url:"since,omitempty"`
	Page   int       `url:"page,omitempty"`
}

func listLink(api url.URL, options *ListOptions) (url.URL, error) {
	params, err := form.Marshal(options) // for a body, params.EncodeForm()
	if err != nil {
		return url.URL{}, err
	}
	return api.Join("issues").WithParams(params...), nil
}

func Example_formClient() {
	fmt.Println(listLink(url.MustParse("https://api.test"), &ListOptions{Labels: []string{"bug", "ui"}}))
	fmt.Println(listLink(url.MustParse("https://api.test"), nil))
	// Output:
	// https://api.test/issues?labels=bug%2Cui <nil>
	// https://api.test/issues <nil>
}

func list(w http.ResponseWriter, r *http.Request) {
	options := ListOptions{Page: 1} // the defaults
	if err := form.UnmarshalRequest(r, &options); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	if here, err := url.FromStd(r.URL); err == nil {
		next := here.WithParams(url.P("page", options.Page+1))
		if header, err := (linkheader.Links{{URL: next, Rel: "next"}}).Encode(); err == nil {
			w.Header().Set("Link", header)
		}
	}
}

func Example_formHandler() {
	for _, target := range []string{"/issues?labels=bug%2Cui", "/issues?since=soon"} {
		w := httptest.NewRecorder()
		list(w, request(target))
		fmt.Println(w.Code, w.Header().Get("Link")+w.Body.String())
	}
	// Output:
	// 200 </issues?labels=bug%2Cui&page=2>; rel="next"
	// 400 the parameter "since" has to be a time with its zone, such as 2006-01-02T15:04:05Z, or a date
}

type TaskForm struct {
	Title string                `url:"title,required"`
	Hours *int                  `url:"hours"`
	Due   *time.Time            `url:"due,local"`
	Done  bool                  `url:"done"`
	Photo *multipart.FileHeader `url:"photo"`
}

var taskPage = template.Must(template.New("").Parse(`<form method="post" enctype="multipart/form-data">
<label>Title <input name="title" value="{{.Sent.Get "title"}}"> {{.Messages.title}}</label>
<label>Hours <input name="hours" value="{{.Sent.Get "hours"}}"> {{.Messages.hours}}</label>
<label>Due <input name="due" type="datetime-local" value="{{.Sent.Get "due"}}"> {{.Messages.due}}</label>
<label>Done <input name="done" type="checkbox"{{if .Sent.Get "done"}} checked{{end}}> {{.Messages.done}}</label>
<label>Photo <input name="photo" type="file"> {{.Messages.photo}}</label>
<button>Save</button></form>`))

func editTask(w http.ResponseWriter, r *http.Request) {
	var task TaskForm // not the stored task: see below
	err := form.UnmarshalRequest(r, &task)
	switch messages := form.Messages(err); {
	case err == nil:
		save(task) // task.Photo is nil, or has Open, Filename and Size
		http.Redirect(w, r, "/tasks", http.StatusSeeOther)
	case errors.Is(err, form.ErrType):
		http.Error(w, "internal error", http.StatusInternalServerError)
	case messages != nil:
		_ = r.ParseForm() // to show each input as it was typed
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.WriteHeader(http.StatusUnprocessableEntity)
		_ = taskPage.Execute(w, map[string]any{"Sent": r.PostForm, "Messages": messages})
	case errors.Is(err, url.ErrTooLong):
		http.Error(w, err.Error(), http.StatusRequestEntityTooLarge)
	default:
		http.Error(w, err.Error(), http.StatusBadRequest)
	}
}

func save(task TaskForm) { fmt.Println("saved", task.Title, task.Due, task.Done, task.Photo.Filename) }

func Example_formEdit() {
	for _, inputs := range []url.Params{
		{url.P("title", "Paint"), url.P("hours", ""), url.P("due", "2027-01-04T10:00")},
		{url.P("title", ""), url.P("hours", "<two>"), url.P("due", ""), url.P("done", "on")},
	} {
		var body bytes.Buffer
		parts := multipart.NewWriter(&body)
		for _, input := range inputs {
			_ = parts.WriteField(input.Key, input.Value)
		}
		_, _ = parts.CreateFormFile("photo", "wall.jpg")
		_ = parts.Close()
		w, r := httptest.NewRecorder(), httptest.NewRequestWithContext(context.Background(), http.MethodPost, "/tasks/7", &body)
		r.Header.Set("Content-Type", parts.FormDataContentType())
		editTask(w, r)
		fmt.Printf("%d\n%s", w.Code, w.Body)
	}
	// Output:
	// saved Paint 2027-01-04 10:00:00 +0000 UTC false wall.jpg
	// 303
	// 422
	// <form method="post" enctype="multipart/form-data">
	// <label>Title <input name="title" value=""> is required</label>
	// <label>Hours <input name="hours" value="&lt;two&gt;"> has to be a whole number</label>
	// <label>Due <input name="due" type="datetime-local" value=""> </label>
	// <label>Done <input name="done" type="checkbox" checked> </label>
	// <label>Photo <input name="photo" type="file"> </label>
	// <button>Save</button></form>
}
