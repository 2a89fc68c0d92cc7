package url_test

import (
	"errors"
	"fmt"
	"net/http"
	neturl "net/url"
	"reflect"
	"strings"
	"testing"

	"stdurl.example/url"
)

func TestParseErrors(t *testing.T) {
	const (
		encode    = ", and has to be percent-encoded"
		escape    = " needs two hex digits after it, or has to be written as %25"
		noAddress = "the brackets have to hold an IPv6 or an IPvFuture address"
		notDigits = "the port is not a number, and has to hold only digits"
		tooLarge  = "the port is out of range, and has to be from 0 to 65535"
		colon     = "a colon is not allowed in the first segment of a relative reference; write ./ before it"
	)
	for _, c := range []struct {
		text     string
		cause    error
		part     url.Part
		offset   int
		sentence string
	}{
		{"http://h/a b", url.ErrChar, url.PartPath, 10, "a space is not allowed in the path" + encode},
		{"http://h/\n", url.ErrChar, url.PartPath, 9, "a control character is not allowed in the path" + encode},
		{"http://h/\x7f", url.ErrChar, url.PartPath, 9, "a control character is not allowed in the path" + encode},
		{"http://h/é", url.ErrChar, url.PartPath, 9, "a character outside ASCII is not allowed in the path" + encode},
		{"http://h/?ids[]=1", url.ErrChar, url.PartQuery, 13, "the character '[' is not allowed in the query" + encode},
		{"http://h/#a#b", url.ErrChar, url.PartFragment, 11, "the character '#' is not allowed in the fragment" + encode},
		{"http://a^b@h/", url.ErrChar, url.PartUserinfo, 8, "this character is not allowed in the user info" + encode},
		{"http://[::1]@h/", url.ErrChar, url.PartUserinfo, 7, "this character is not allowed in the user info" + encode},
		{"http://a@b@c/", url.ErrChar, url.PartHost, 10,
			"the character '@' is not allowed in the host; in a user name or a password it has to be written as %40"},
		{"http://a b/", url.ErrChar, url.PartHost, 8, "a space is not allowed in the host, and has to be removed"},
		{"http://a]/", url.ErrChar, url.PartHost, 8, "the character ']' is not allowed in the host, and has to be removed"},
		{"http://bü.de/", url.ErrChar, url.PartHost, 8,
			"a character outside ASCII is not allowed in the host; CheckHost and ParseLenient give such a name its IDNA form"},
		{"1:2", url.ErrChar, url.PartPath, 1, colon},
		{"a b:c", url.ErrChar, url.PartPath, 1, "a space is not allowed in the path" + encode},
		{"/a%2", url.ErrEscape, url.PartPath, 2, "a % in the path" + escape},
		{"?%41%g0", url.ErrEscape, url.PartQuery, 4, "a % in the query" + escape},
		{"#%", url.ErrEscape, url.PartFragment, 1, "a % in the fragment" + escape},
		{"//%4@h", url.ErrEscape, url.PartUserinfo, 2, "a % in the user info" + escape},
		{"//h%4:1", url.ErrEscape, url.PartHost, 3, "a % in the host" + escape},
		{"http://h:8x/", url.ErrPort, url.PartPort, 10, notDigits},
		{"http://h:-1/", url.ErrPort, url.PartPort, 9, notDigits},
		{"http://h:65536/", url.ErrPort, url.PartPort, 9, tooLarge},
		{"http://h:18446744073709551696/", url.ErrPort, url.PartPort, 9, tooLarge},
		{"http://[::1/]", url.ErrHost, url.PartHost, 7, "the IP literal is not closed, and has to end in ]"},
		{"http://[]/", url.ErrHost, url.PartHost, 7, noAddress},
		{"http://[1.2.3.4]/", url.ErrHost, url.PartHost, 7, noAddress},
		{"http://[v1.]/", url.ErrHost, url.PartHost, 7, noAddress},
		{"http://[fe80::1%25eth0]/", url.ErrHost, url.PartHost, 15, "an IPv6 zone is not allowed in a URL, and has to be removed"},
		{"http://[::1]80/", url.ErrHost, url.PartHost, 12, "the host ends at the ], and any port has to follow a colon"},
		{"http://h:x/a b", url.ErrPort, url.PartPort, 9, notDigits}, // the first fault wins
		{"http://h:/a|%", url.ErrChar, url.PartPath, 11, "the character '|' is not allowed in the path" + encode},
	} {
		t.Run(c.text, func(t *testing.T) {
			_, err := url.Parse(c.text)
			isFault(t, err, c.cause, c.part, c.offset)
			equal(t, "the message", fmt.Sprint(err), fmt.Sprintf("column %d: %s", c.offset+1, c.sentence))
		})
	}
}

func TestCommonMistakesAreNamed(t *testing.T) {
	for _, c := range []struct {
		text   string
		cause  error
		part   url.Part
		offset int
		words  []string
	}{
		{"my_app://cb", url.ErrScheme, url.PartScheme, 2, []string{"scheme"}},
		{"see https://h", url.ErrScheme, url.PartScheme, 3, []string{"scheme"}},
		{"://h", url.ErrScheme, url.PartScheme, 0, []string{"scheme"}},
		{"192.0.2.7:8080/x", url.ErrScheme, url.PartScheme, 0, []string{"scheme"}},
		{"[::1]:80", url.ErrScheme, url.PartScheme, 0, []string{"scheme"}},
		{"git@h:team/app.git", url.ErrScheme, url.PartScheme, 5, []string{"ssh://"}},
		{`C:\data\x`, url.ErrScheme, url.PartScheme, 0, []string{"FromFilePath"}},
		{"postgres://app:pw#x9@db/x", url.ErrPort, url.PartPort, 15, []string{"password", "percent-encoded"}},
		{"postgres://app:99999/x9@db/x", url.ErrPort, url.PartPort, 15, []string{"password", "percent-encoded"}},
		{"postgres://app:/Xy9@db/x", url.ErrPort, url.PartPort, 15, []string{"password", "percent-encoded"}},
		{"postgres://app:?X y@db/x", url.ErrPort, url.PartPort, 15, []string{"password"}},
		{"https://me@corp:#Xy@h/", url.ErrPort, url.PartPort, 16, []string{"password"}},
		{"postgres://app:1,x/9@db/x", url.ErrPort, url.PartPort, 16, []string{"password"}},
		{"mongodb://a:1,b:2/x", url.ErrPort, url.PartPort, 13, []string{"hosts", "Secret"}},
		{"mongodb://u:p@a:1,b:2/x?app=a@b", url.ErrPort, url.PartPort, 17, []string{"hosts"}},
		{"postgres://[::1],[::2]/x", url.ErrHost, url.PartHost, 16, []string{"hosts"}},
	} {
		t.Run(c.text, func(t *testing.T) {
			for _, err := range []error{errorOf(url.Parse(c.text)), errorOf(url.ParseLenient(c.text)), new(url.URL).Scan(c.text)} {
				isFault(t, err, c.cause, c.part, c.offset)
				for _, words := range c.words {
					mentions(t, err, words)
				}
			}
		})
	}
	mentions(t, errorOf(url.Parse("postgres://app@corp:pw@db/x")), "password")
}

func TestDecodingErrorsPointIntoTheURL(t *testing.T) {
	u := url.MustParse("s://u:%C3%A9%C3@h/ok/%41%FF?a=1&&b=%C3%A9%80")
	isFault(t, errorOf(u.Segments()), url.ErrUTF8, url.PartPath, 24)
	isFault(t, errorOf(u.Params()), url.ErrUTF8, url.PartQuery, 41)
	isFault(t, errorOf(u.Param("b")), url.ErrUTF8, url.PartQuery, 41)
	mentions(t, errorOf(u.Param("b")), "column 42: the value of parameter 2 is not UTF-8")
	_, _, err := u.Authority().Credentials()
	isFault(t, err, url.ErrUTF8, url.PartUserinfo, 8)
	_, _, err = must(url.ParseAuthority("a%FF:b@h")).Credentials()
	isFault(t, err, url.ErrUTF8, url.PartUserinfo, 1)
}

func TestErrorsHoldNoneOfAPassword(t *testing.T) {
	for _, password := range []string{"QZ^JK", "QZ JK", "QZ%JK", "QZ/JK^", "12/QZ^JK", "QZ#JK#", "QZ@JK^", "[QZ^JK]", "QZé^JK", "QZ?^JK"} {
		text := "db://ada:" + password + "@host:x/"
		var u url.URL
		for _, err := range []error{
			errorOf(url.Parse(text)),
			errorOf(url.Parse(text[len("db://"):] + " ")),
			errorOf(url.ParseLenient("db://ada:" + strings.NewReplacer("/", "", "#", "").Replace(password) + "@[host")),
			errorOf(url.ParseLenient("https://QZ^JK/" + password + "@h")),
			errorOf(url.Parse("db://h/x?password=^" + password)),
			errorOf(url.Parse("Server=h;Pwd=^" + password)),
			errorOf(url.ParseAuthority(text[len("db://"):])),
			errorOf(url.CheckHost(text)),
			errorOf(url.CheckHost("é" + password + "@host")),
			errorOf(url.CheckScheme(text)),
			errorOf(url.Compose(url.Components{Userinfo: "ada:" + password})),
			errorOf(url.FromStd(&neturl.URL{Host: "ada:" + password + "@host"})),
			errorOf(url.ParseQuery("pw=" + password + "%")),
			url.Link("db", url.Host(text), url.Parts{}).Err(),
			u.UnmarshalText([]byte(text)),
			u.Scan([]string{text}),
		} {
			if shown := fmt.Sprintf("%v %#v", err, err); err == nil || strings.ContainsAny(shown, "^é") ||
				strings.Contains(shown, "QZ") || strings.Contains(shown, "JK") {
				t.Errorf("the password %q gave %s", password, shown)
			}
		}
	}
}

func TestErrorMadeByACaller(t *testing.T) {
	equal(t, "with a cause", (&url.ParseError{Part: url.PartHost, Offset: 2, Err: url.ErrHost}).Error(), "column 3: invalid host")
	equal(t, "with none", (&url.ParseError{Offset: -1}).Error(), "the text is not valid")
}

func TestPartString(t *testing.T) {
	equal(t, "the names", fmt.Sprint(url.PartNone, url.PartScheme, url.PartUserinfo, url.PartFragment, url.Part(8), url.Part(-1)),
		"none scheme user info fragment Part(8) Part(-1)")
}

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

func TestMessagesNameTheLikelyCause(t *testing.T) {
	for text, words := range map[string]string{
		"/a\x7f": "a control character", "/a\x80": "outside ASCII", "//a b@h": "a space", `ab:\c`: `the character '\'`, "//[::1],[::2]": "several hosts",
		"//a:1,b": "several hosts", "//a^b/@": "in the host", "//[v1.a^]": "IPvFuture",
	} {
		naming(t, text, func(t *testing.T) { mentions(t, errorOf(url.Parse(text)), words) })
	}
}
