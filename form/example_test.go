package form_test

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"strings"
	"time"

	"stdurl.example/url"
	"stdurl.example/url/form"
)

type ListOptions struct {
	Labels []string  `url:"labels,comma,omitempty"`
	Since  time.Time `url:"since,omitempty"`
	Page   int       `url:"page,omitempty"`
}

func ExampleMarshal() {
	params, err := form.Marshal(ListOptions{Labels: []string{"bug", "ui"}, Page: 2})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(url.MustParse("https://api.test/issues").WithParams(params...))
	// Output: https://api.test/issues?labels=bug%2Cui&page=2
}

func ExampleUnmarshal() {
	options := ListOptions{Page: 1}
	err := form.Unmarshal("labels=bug,ui&since=yesterday", &options)
	fmt.Println(options.Labels, options.Page)
	fmt.Println(err)
	// Output:
	// [bug ui] 1
	// the parameter "since" has to be a time with its zone, such as 2006-01-02T15:04:05Z, or a date
}

func ExampleUnmarshalParams() {
	var options ListOptions
	err := form.UnmarshalParams(url.Params{url.P("page", 3)}, &options)
	fmt.Println(options.Page, err)
	// Output: 3 <nil>
}

func ExampleUnmarshalRequest() {
	r := httptest.NewRequestWithContext(context.Background(), http.MethodPost, "/issues?page=2&labels=old", strings.NewReader("labels=bug,ui"))
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")

	var options ListOptions
	err := form.UnmarshalRequest(r, &options)
	fmt.Println(options.Labels, options.Page, err)
	// Output: [bug ui] 2 <nil>
}

func ExampleMessages() {
	var signUp struct {
		Name string `url:"name,required"`
		Age  int    `url:"age"`
	}
	messages := form.Messages(form.Unmarshal("name=&age=ten", &signUp))
	fmt.Println("Name", messages["name"])
	fmt.Println("Age", messages["age"])
	// Output:
	// Name is required
	// Age has to be a whole number
}
