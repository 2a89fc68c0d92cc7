package url_test

import (
	"encoding/hex"
	"flag"
	"fmt"
	"html/template"
	"io"
	"log"
	"log/slog"
	neturl "net/url"
	"slices"
	"strings"
	"testing"

	"stdurl.example/url"
)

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
