package url_test

import (
	"context"
	"encoding/hex"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"html/template"
	"io"
	"log"
	"log/slog"
	"net"
	"net/http"
	neturl "net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/awkward"
	"stdurl.example/url/internal/testutil/suites"
)

// Package internal/redact has examples of each rule. These tests hold the laws.

const punctuation = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"

// randomSecret returns letters, digits and marks, between "Qz" and "Jk".
func randomSecret(s awkward.Source, marks string) string {
	secret := "Qz"
	for range 12 + s.IntN(12) {
		from := s.Pick(letters, letters, digits, marks)
		secret += string(from[s.IntN(len(from))])
	}
	return secret + "Jk"
}

func without(set, others string) string {
	return strings.Join(strings.FieldsFunc(set, func(r rune) bool { return strings.ContainsRune(others, r) }), "")
}

// A carrier is a real shape of text that holds a secret, with the marks that its
// writer can leave unescaped in one. «…» stands around all that has to be hidden.
type carrier struct{ shape, marks string }

var carriers = []carrier{
	{"postgres://«app:%s»@db:5432/shop?sslmode=disable", without(punctuation, "@=") + " "},
	{"redis://«:%s»@cache:6379/0", without(punctuation, "/?#;")},
	{"https://«ci:%s»@git.test/team/app.git", without(punctuation, "@=")},
	{"https://«%s»@git.test/team/app.git", "-_"},
	{"mongodb://«app:%s»@a.test:27017,b.test:27017/shop?replicaSet=rs0", "+/=-"},
	{"jdbc:postgresql://«app:%s»@db/shop", "+/="},
	{"jdbc:sqlserver://db:1433;user=ada@corp;password=«%s»;encrypt=true", without(punctuation, `;"`)},
	{"root:«%s»@tcp(db:3306)/shop?parseTime=true", without(punctuation, `"`)},
	{"root:«%s»@unix(/run/mysqld.sock)/shop", without(punctuation, ":") + " "},
	{"deploy:«%s»@bastion.test", without(punctuation, `="`)},
	{"host=db user=app password=«%s» dbname=shop", without(punctuation, `;"`)},
	{"host=db password=«'%s'» dbname=shop", without(punctuation, `'\`) + " "},
	{"Server=db;User Id=sa;Password=«%s»;Encrypt=true", without(punctuation, `;:,"`) + " "},
	{"https://api.test/v1/search?q=go&api_key=«%s»&page=2", "-_.~%+/="},
	{"https://maps.test/geo?appid=«%s»&lang=en", "-_"},
	{"https://app.test/cb#access_token=«%s»&expires_in=60", "-_."},
	{"/login?user[otp]=«%s»&next=%%2Fhome", "-_"},
	{"/in?back=«%%2Freset%%3Ft%%3D%s»&page=2", "-_"},
	{"https://hooks.slack.com/«services/T0/B0/%s»", "-"},
	{"https://api.telegram.org/bot123:«%s»/getMe", "-_"},
}

func slogLine(newHandler func(*strings.Builder) slog.Handler, text string) string {
	var out strings.Builder
	record := slog.Record{Message: "cannot open " + text + " today"}
	record.Add("target", text, "try", 3)
	if err := newHandler(&out).Handle(context.Background(), record); err != nil {
		panic(err)
	}
	return out.String()
}

// lines put a text where programs do, with their own code for it.
var lines = map[string]func(text string) string{
	"by itself": func(text string) string { return text },
	"net/http": func(text string) string {
		return (&neturl.Error{Op: "Get", URL: text, Err: context.DeadlineExceeded}).Error()
	},
	"a driver": func(text string) string {
		return fmt.Sprintf("cannot parse `%s`: failed to configure TLS (sslmode is invalid)\n\tat db.go:12", text)
	},
	"logfmt": func(text string) string {
		return slogLine(func(w *strings.Builder) slog.Handler { return slog.NewTextHandler(w, nil) }, text)
	},
	"JSON": func(text string) string {
		return slogLine(func(w *strings.Builder) slog.Handler { return slog.NewJSONHandler(w, nil) }, text)
	},
	"an error in JSON": func(text string) string {
		return string(must(json.Marshal(map[string]string{"err": "Get " + strconv.Quote(text) + ": EOF", "to": "ada@b.test"})))
	},
	"a shell": func(text string) string { return "+ migrate -source file:///m -database '" + text + "' up 2" },
}

var toHide = regexp.MustCompile(`«.*?»`)

func TestRedactHidesTheSecretAndKeepsAllElse(t *testing.T) {
	source := awkward.New()
	for _, c := range carriers {
		for name, line := range lines {
			for range 50 {
				example := fmt.Sprintf(c.shape, randomSecret(source, c.marks))
				text := line(strings.NewReplacer("«", "", "»", "").Replace(example))
				got, want := url.Redact(text), line(toHide.ReplaceAllString(example, "xxxxx"))
				// A logger quotes only the values that need it.
				if without(got, `"`) != without(want, `"`) || url.Redact(got) != got {
					t.Errorf("in %s, Redact(%s)\n got %s\nwant %s", name, text, got, want)
					break
				}
			}
		}
	}
}

func TestRedactOfRealErrors(t *testing.T) {
	source := awkward.New()
	refused := errors.New("connection refused")
	client := http.Client{Transport: &http.Transport{DialContext: func(context.Context, string, string) (net.Conn, error) { return nil, refused }}}
	for range 500 {
		request := must(http.NewRequestWithContext(t.Context(), http.MethodGet, "https://h.test/x?token="+randomSecret(source, "-_"), nil))
		_, err := client.Do(request) //nolint:bodyclose // there is no response
		equal(t, "net/http's error", url.Redact(err.Error()), `Get "https://h.test/x?token=xxxxx": connection refused`)

		password := randomSecret(source, without(punctuation, "@:")+" ") + source.Pick("/", "#", "?", "%", " ") + "Jk"
		_, err = neturl.Parse("postgres://app:" + password + "@db/x")
		if got := url.Redact(err.Error()); strings.Contains(got, "Qz") || strings.Contains(got, "Jk") || !strings.Contains(got, `": `) {
			t.Errorf("Redact(%s) = %s", err, got)
		}
	}
}

func TestRedactChangesNoOrdinaryText(t *testing.T) {
	words := strings.Fields(`The build failed: see "the guide", (or ask) ops@corp.test. Why? and/or it's 5" wide; 50% done... #12 a=b x = y
		2027-01-02T15:04:05Z 09:30 main.go:12:3: level=info code=550 user=ada@b.test msg="no such host" {"to":"ada@b.test","n":1} [::1]:80
		10.0.0.7:5432 https://peer.test:9077 https://h:8443/users/ada@b.test https://medium.test/@ada /search?q=go&page=2#top C:\Users\ada
		postgres://db:5432/shop mongodb://a:1,b:2/x git@h:team/app.git golang.org/x/net@v0.1.0/idna.go:12 nginx:1.2@sha256:ab mailto:ada@b.test
		<ada@b.test> //nolint:errcheck file:///C:/a s3://bucket/logo@2x.png 日本語 café`)
	source := awkward.New()
	for range 5000 {
		text := "at"
		for range 12 {
			text += source.Pick(" ", " ", " ", ", ", "\n") + source.Pick(words...)
		}
		if got := url.Redact(text); got != text {
			t.Fatalf("Redact(%q) = %q", text, got)
		}
	}
}

func TestRedactChangesOnlyTheQueriesOfOrdinaryLinks(t *testing.T) {
	for _, line := range suites.Lines(t, "corpora/web.txt") {
		if front := line[:strings.IndexAny(line+"?", "?#")]; !strings.HasPrefix(url.Redact(line), front) {
			t.Errorf("Redact(%q) = %q", line, url.Redact(line))
		}
	}
}

// redactProperty takes any text, and any password for a URL that is encoded as it should be.
func redactProperty(t *testing.T, text, middle string) {
	redacted := url.Redact(text)
	if u, err := url.Parse(text); err == nil {
		redactsAsAURL(t, u)
	} else if !strings.Contains(text, "-----BEGIN") && strings.Count(redacted, "\n") != strings.Count(text, "\n") {
		t.Errorf("Redact(%q) = %q, which has lost a line", text, redacted)
	}
	for _, scheme := range []url.Scheme{"https", "db"} {
		password := "Qz" + middle + "Jk"
		u := url.Link(scheme, "h", url.Parts{User: "app", Password: password}).AddParams(url.P("secret", password))
		equal(t, "Redacted", u.Redacted(), string(scheme)+"://xxxxx@h?secret=xxxxx")
		equal(t, "fmt", fmt.Sprint(u), string(scheme)+"://[redacted]@h?"+u.Query())
	}
}

func redactsAsAURL(t *testing.T, u url.URL) {
	redacted, printed, a := u.Redacted(), fmt.Sprint(u), u.Authority()
	equal(t, "Redacted", redacted, url.Redact(u.String()))
	// With a ";" or a digest, the authority has another reading, as a driver's or an image's.
	if prefix := u.String()[:len(u.Span(url.PartScheme, url.PartPath))-len(u.Path())]; u.IsAbs() && a.String() != "" && !strings.ContainsAny(prefix, ";=") && !strings.Contains(prefix, "@sha256") {
		if prefix = u.Scheme() + "://"; strings.TrimRight(redacted, ".,:;)]'") != prefix+"xxxxx" && !strings.HasPrefix(redacted, prefix+a.Redacted()) {
			t.Errorf("%q shows a false host", redacted)
		}
		if a.HasPassword() && !strings.HasPrefix(printed, prefix+"[redacted]") {
			t.Errorf("fmt shows the password in %q", printed)
		}
	}
	if printed != u.String() {
		noReaderTakes(t, printed)
	}
}

func noReaderTakes(t *testing.T, printed string) {
	t.Helper()
	for i, err := range []error{
		errorOf(url.Parse(printed)), errorOf(url.ParseLenient(printed)), new(url.URL).UnmarshalText([]byte(printed)), errorOf(url.URL{}.ResolveString(printed)),
	} {
		equal(t, "reader "+url.Text(i)+" refuses "+printed, err != nil, true)
	}
	if std, err := neturl.Parse(printed); err == nil && !strings.Contains(std.RawQuery, "[redacted]") {
		equal(t, "FromStd refuses "+printed, errorOf(url.FromStd(std)) != nil, true)
	}
}

// logText returns pieces of URLs, lists and quotes, in any order.
func logText(s awkward.Source) string {
	return s.Pick(s.Any(), s.Run(12, "db://", "https://", "//", "app", ":", ":", "@", "@tcp(", "80", "/", "?", "#", "&", "=", ";", ",", " ", " ", "\n",
		`"`, `\"`, `\`, "'", "{", "}", "pwd=", "a=", ".", "invalid port ", "/bot1:", "hooks.slack.com", "12:34:56", "@sha256:"))
}

// Redacted skips what a parsed URL cannot hold, and still has to agree with Redact.
func TestRedactedAgreesWithRedact(t *testing.T) {
	link := func(s awkward.Source) string {
		return s.Pick("https://", "https://", "//", "db://", "a:", "") + s.Pick("h", "h", "h:1", "u@h", "HOOKS.slack.com", "hooks.slack.com:443", "h;pw=1", "[::1]", "[v1.pw=1]") +
			s.Run(3, "/a", "/a", "/desk", "/webhooks/1/T", "/bot1:T", "/", ";pw=1", "@", ".") + s.Pick("?", "?", "") +
			s.Run(5, "a=1", "a=1&", "b=2&", "&", "=", "pw=1&", "p%77=1&", "0123456789abcdef", "a=0123456789abcde", "@", "%40", ",", ".", ":", "//", "/", "?", ")") +
			s.Pick("", "", "#", "#top", "#pw=1", "#/a?0123456789abcdef")
	}
	awkward.Check(t, func(t *testing.T, text, _ string) {
		if u, err := url.Parse(text); err != nil {
			awkward.Skip(t)
		} else {
			equal(t, "Redacted", u.Redacted(), url.Redact(u.String()))
		}
	}, link, nothing)
}

func TestRedactProperty(t *testing.T) { awkward.Check(t, redactProperty, logText, anyText) }
func FuzzRedact(f *testing.F)         { awkward.Fuzz(f, redactProperty, logText, anyText) }

func TestRedactedAuthority(t *testing.T) {
	a := must(url.ParseAuthority("token@h:1"))
	equalLists(t, "an authority", []string{a.Redacted(), a.LogValue().String(), must(url.ParseAuthority("h")).Redacted()}, []string{"xxxxx@h:1", "xxxxx@h:1", "h"})
}

const (
	password    = "hunter2"
	passwordURL = "postgres://app:" + password + "@db:5432/x"
)

// Before it looks for a method, fmt handles %T, and %p and %w by printing fields.
const methodVerbs = "bcdeEfFgGoOqstUvxX"

func formats(verbs string) (all []string) {
	for _, verb := range verbs {
		for _, flags := range []string{"", "+", "#", " ", "060", "-60", ".40"} {
			all = append(all, "%"+flags+string(verb))
		}
	}
	return all
}

func TestFormatPrintsAsAStringWould(t *testing.T) {
	for _, format := range formats(methodVerbs) {
		for text, want := range map[string]string{
			passwordURL: "postgres://[redacted]@db:5432/x", "//:@h": "//[redacted]@h", "https://ada@h:1/a:b@?token=t": "https://ada@h:1/a:b@?token=t", "": "",
			"jdbc:db://app:pw@h/x": "jdbc:db://[redacted]@h/x", "root:pw@tcp(h)/x": "root:[redacted]@tcp(h)/x", "db://app:1/pw@h/x": "db://[redacted]", "mailto:a@b": "mailto:a@b",
		} {
			equal(t, format+" of "+text, fmt.Sprintf(format, url.MustParse(text)), fmt.Sprintf(format, want))
		}
		for text, want := range map[string]string{"u:p@h:1": "[redacted]@h:1", "u@h:1": "u@h:1"} {
			equal(t, format+" of "+text, fmt.Sprintf(format, must(url.ParseAuthority(text))), fmt.Sprintf(format, want))
		}
	}
}

func TestPrintedPasswordIsRefusedLoudly(t *testing.T) {
	for _, text := range []string{passwordURL, "jdbc:" + passwordURL, "root:pw@tcp(h)/x", "db://app:1/pw@h/x"} {
		printed := fmt.Sprint(url.MustParse(text))
		noReaderTakes(t, printed)
		isFault(t, errorOf(url.ParseLenient(printed)), url.ErrChar, url.PartUserinfo, strings.Index(printed, "["))
		if std, err := neturl.Parse(printed); err == nil {
			isFault(t, errorOf(url.FromStd(std)), url.ErrChar, url.PartUserinfo, strings.Index(std.Opaque, "["))
		}
	}
	isURL(t, must(url.ParseLenient("/a/[redacted]?q=[redacted]")), "/a/%5Bredacted%5D?q=%5Bredacted%5D")
	mentions(t, errorOf(url.ParseLenient("/[redacted]/db://[redacted]@h")), "call String")
}

// nestings returns a value by itself, and inside each kind of container.
func nestings[T comparable](v T) []any {
	return []any{v, &v, struct{ Field T }{v}, &struct{ Field *T }{&v}, []T{v}, map[string]T{"k": v}, map[T]int{v: 1}, []any{v}}
}

func hidesPassword(t *testing.T, how, output string) {
	t.Helper()
	plain := strings.ReplaceAll(strings.ToLower(output), " ", "")
	if plain == "" || strings.Contains(plain, password) || strings.Contains(plain, hex.EncodeToString([]byte(password))) {
		t.Errorf("%s gives %q", how, output)
	}
}

func logged(newHandler func(io.Writer) slog.Handler, value any) string {
	var out strings.Builder
	slog.New(newHandler(&out)).Info("open", "value", value, slog.Group("group", "member", value))
	return out.String()
}

func textHandler(w io.Writer) slog.Handler { return slog.NewTextHandler(w, nil) }
func jsonHandler(w io.Writer) slog.Handler { return slog.NewJSONHandler(w, nil) }

func TestNoPrinterShowsAPassword(t *testing.T) {
	u, secret := url.MustParse(passwordURL), url.NewSecret(passwordURL)
	for _, value := range slices.Concat(nestings(u), nestings(u.Authority()), nestings(secret)) {
		name := fmt.Sprintf(" of %T", value)
		for _, format := range formats(methodVerbs) {
			hidesPassword(t, format+name, fmt.Sprintf(format, value))
		}
		var out strings.Builder
		log.New(&out, "", 0).Println(value)
		hidesPassword(t, "log"+name, out.String())
		hidesPassword(t, "Errorf"+name, fmt.Errorf("open %v", value).Error())
		hidesPassword(t, "slog's text"+name, logged(textHandler, value))
	}
	for _, value := range slices.Concat(nestings(u)[:2], nestings(u.Authority()), nestings(secret)) {
		hidesPassword(t, fmt.Sprintf("slog's JSON of %T", value), logged(jsonHandler, value))
	}
}

// The manual lists these as what only a Secret is safe from.
func TestWhatOnlyASecretHides(t *testing.T) {
	u, secret := url.MustParse(passwordURL), url.NewSecret(passwordURL)
	usage := func(define func(*flag.FlagSet)) string {
		var out strings.Builder
		flags := flag.NewFlagSet("", flag.ContinueOnError)
		flags.SetOutput(&out)
		define(flags)
		equal(t, "the flag's error", flags.Parse([]string{"-db", passwordURL}), nil)
		flags.PrintDefaults()
		return out.String() + flags.Lookup("db").Value.String()
	}
	outputs := map[string][2]string{
		"slog's JSON of a struct": {logged(jsonHandler, struct{ DB url.URL }{u}), logged(jsonHandler, struct{ DB url.Secret }{secret})},
		"an unexported field":     {fmt.Sprint(struct{ db url.URL }{u}), fmt.Sprint(struct{ db url.Secret }{secret})},
		"a flag": {
			usage(func(f *flag.FlagSet) { f.TextVar(new(url.URL), "db", u, "") }),
			usage(func(f *flag.FlagSet) { f.TextVar(new(url.Secret), "db", secret, "") }),
		},
	}
	for _, format := range []string{"%p", "%w"} {
		outputs[format] = [2]string{fmt.Sprintf(format, u), fmt.Sprintf(format, secret)}
	}
	for how, output := range outputs {
		equal(t, how+" shows a URL's password", strings.Contains(output[0], password), true)
		hidesPassword(t, how, output[1])
	}
	for _, format := range formats(methodVerbs + "pwT") {
		hidesPassword(t, format+" of an unexported field", fmt.Sprintf(format, &struct{ db url.Secret }{secret}))
	}
}

func TestSignedLinkPrintsWholeInATemplate(t *testing.T) {
	var out strings.Builder
	page := template.Must(template.New("").Parse(`<a href="{{.}}">`))
	equal(t, "the error", page.Execute(&out, url.MustParse("https://ada@h/f?signature=a%2Fb&token=t")), nil)
	equal(t, "the page", out.String(), `<a href="https://ada@h/f?signature=a%2Fb&amp;token=t">`)
}

func TestFormatHasAPrecision(t *testing.T) {
	equal(t, "%.3s", fmt.Sprintf("%.3s", url.MustParse("/abcd")), "/ab")
}
