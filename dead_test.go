package url_test

import (
	"errors"
	"fmt"
	"net/http"
	"reflect"
	"testing"

	"stdurl.example/url"
)

func TestDeadLinkIsPassedOn(t *testing.T) {
	dead, live := url.LinkPath(".."), url.MustParse("https://h/")
	for i, u := range []url.URL{
		dead.Join("a"), dead.JoinRaw("a"), dead.JoinText("a"), dead.Join(""), dead.AddParams(url.P("a", 1)), dead.WithParams(url.P("a", 1)),
		dead.WithoutParams("a"), dead.WithoutParamsFunc(func(string) bool { return true }), dead.WithoutQuery(),
		dead.WithFragment(""), dead.WithFragment("a"), dead.WithoutUserinfo(), dead.Normalize(), dead.Origin(),
		dead.Resolve(live), live.Resolve(dead), dead.Rel(live), live.Rel(dead), url.URL{}.Rel(dead),
	} {
		equal(t, "result "+url.Text(i), u, dead)
	}
	for i, err := range []error{
		errorOf(dead.Segments()), errorOf(dead.Params()), errorOf(dead.Param("a")), errorOf(dead.ResolveString("a")),
		errorOf(dead.FilePath()), errorOf(dead.Std()), errorOf(dead.Value()), errorOf(dead.MarshalText()),
		errorOf(dead.MarshalBinary()), errorOf(dead.AppendText(nil)), errorOf(dead.AppendBinary(nil)),
	} {
		equal(t, "error "+url.Text(i), fmt.Sprint(err), dead.Err().Error())
	}
	equal(t, "IsLocal", dead.IsLocal(), false)
}

func deadLinks() []url.URL {
	api := url.MustParse("https://h/")
	return []url.URL{
		api.Join(".."), api.Join(""), api.JoinRaw("a b"), url.MustParse("https:").Join("a"),
		url.Link("1", "h", url.Parts{}), url.Link("s", "", url.Parts{}), url.Link("s", "h:1", url.Parts{}),
	}
}

func TestDeadLinkCannotComeBackToLife(t *testing.T) {
	base := url.MustParse("https://h/")
	for _, dead := range deadLinks() {
		text := dead.String()
		for i, err := range []error{
			errorOf(url.Parse(text)), errorOf(url.ParseLenient(text)), new(url.URL).UnmarshalText([]byte(text)), new(url.URL).Scan(text),
			errorOf(base.ResolveString(text)), errorOf(base.ResolveString(dead.Path())),
			errorOf(http.NewRequestWithContext(t.Context(), http.MethodGet, text, nil)),
			base.JoinRaw(dead.Path()).Err(), base.JoinRaw(dead.RequestURI()).Err(),
		} {
			equal(t, "reader "+url.Text(i)+" refuses "+text, err != nil, true)
		}
		for replaced := range 8 {
			parts := dead.Components()
			for i, field := range []*string{&parts.Scheme, &parts.Host, &parts.Fragment} {
				if replaced>>i&1 == 1 {
					*field = "x"
				}
			}
			equal(t, fmt.Sprint("Compose refuses ", parts), errorOf(url.Compose(parts)) != nil, true)
		}
	}
	isURL(t, url.MustParse("about:invalid#dot-segment"), "about:invalid#dot-segment")
}

func TestEachErrIsItsOwn(t *testing.T) {
	dead := url.LinkPath("..")
	fault, _ := errors.AsType[*url.ParseError](dead.Err())
	fault.Offset, fault.Err = 7, nil
	isFault(t, dead.Err(), url.ErrPath, url.PartPath, -1)
}

// Going by reflection, this covers methods that are added later.
func TestEveryMethodSurvivesTheDeadLink(t *testing.T) {
	for _, dead := range deadLinks() {
		for method, call := range reflect.ValueOf(dead).Methods() {
			if method.Name == "Format" {
				continue
			}
			var args []reflect.Value
			for in := range call.Type().Ins() {
				switch arg := reflect.New(in).Elem(); {
				case in.Kind() == reflect.Slice && call.Type().IsVariadic():
				case in.Kind() == reflect.String:
					args = append(args, reflect.ValueOf("..").Convert(in))
				default:
					args = append(args, arg)
				}
			}
			for _, result := range call.Call(args) {
				if u, ok := result.Interface().(url.URL); ok && u != dead {
					t.Errorf("%s of %s gives %s", method.Name, dead, u)
				}
			}
		}
	}
}

func TestReadingADeadLinkNamesItsReason(t *testing.T) {
	for _, dead := range append(deadLinks(), url.LinkPath().WithRaw(url.PartQuery, "%")) {
		text := dead.String()
		for _, err := range []error{errorOf(url.Parse(text)), errorOf(url.ParseLenient(" " + text)), new(url.URL).Scan(text + "\n")} {
			equal(t, "the error for "+text, fmt.Sprint(err), "this link could not be written: "+dead.Err().Error())
			equal(t, "the cause for "+text, errors.Unwrap(err), errors.Unwrap(dead.Err()))
		}
	}
	isFault(t, errorOf(url.Parse("about:invalid#other%zz")), url.ErrEscape, url.PartFragment, 19)
}
