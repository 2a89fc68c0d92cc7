package form_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"stdurl.example/url/form"
)

// A postcode words its own message.
type postcode string

var errPostcode = errors.New("has to be five digits")

func (*postcode) UnmarshalText(text []byte) error {
	if string(text) == "wordless" {
		return &form.FieldError{}
	}
	return fmt.Errorf("reading %s: %w", text, &form.FieldError{Key: "ignored", Err: errPostcode})
}

func TestMessages(t *testing.T) {
	var got struct {
		Name  string    `url:"name,required"`
		Level level     `url:"level"`
		Day   time.Time `url:"day" layout:"02.01.2006"`
		Zip   postcode  `url:"zip"`
		Other postcode  `url:"other"`
		Items []item    `url:"items"`
		Box   box       `url:"box"`
	}
	err := form.Unmarshal("level=QZ&day=QZ&zip=QZ&other=wordless&items.2.n=QZ&box=QZ", &got)
	own := errors.Join(&form.FieldError{Key: "name", Err: errors.New("is taken")}, &form.FieldError{Key: "age", Err: errors.New("is too low")})
	same(t, "the messages", form.Messages(fmt.Errorf("saving: %w", errors.Join(err, own))), map[string]string{
		"name": "is required", "level": "is not valid", "day": "has to be written like 31.12.2030", "zip": "has to be five digits",
		"other": "is not valid", "items[2][n]": "has to be a whole number", "age": "is too low",
	})
	if !errors.Is(err, errPostcode) || strings.Contains(err.Error(), "QZ") {
		t.Errorf("the error is %v", err)
	}
	same(t, "no cause", form.Messages(&form.FieldError{Key: "a"}), map[string]string{"a": "is not valid"})
	refuses[postcode](t, ``, form.ErrValue, "A", "a=1")
	for _, err := range []error{nil, (*form.FieldError)(nil), io.EOF, form.Unmarshal("box=1&name=a", &got), &form.FieldError{Err: form.ErrValue}} {
		same(t, fmt.Sprint(err), form.Messages(err), nil)
	}
}

func TestTheTextOfAnError(t *testing.T) {
	same(t, "with no key", form.Unmarshal("", 5).Error(), "a form is read into a pointer to a struct, not into this int")
}

func TestAPlansErrorIsNotShared(t *testing.T) {
	v := new(struct{ A chan int })
	first, _ := errors.AsType[*form.FieldError](form.Unmarshal("", v))
	first.Key = "changed"
	isFault(t, "the second call", form.Unmarshal("", v), form.ErrType, "A")
}
