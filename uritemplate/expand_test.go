package uritemplate_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/internal/limit"
	"stdurl.example/url/internal/testutil/awkward"
	"stdurl.example/url/internal/testutil/measure"
	"stdurl.example/url/internal/testutil/suites"
	"stdurl.example/url/uritemplate"
)

// suiteVariables turns the suite's JSON into parameters. It allows members in any order.
func suiteVariables(t *testing.T, variables map[string]json.RawMessage) (params url.Params) {
	t.Helper()
	for name, raw := range variables {
		switch raw[0] {
		case '"':
			params = append(params, url.P(name, suites.Decode[string](t, raw)))
		case '[':
			params = append(params, url.Multi(name, suites.Decode[[]string](t, raw)...)...)
		case '{':
			members := suites.Decode[map[string]string](t, raw)
			for _, key := range slices.Sorted(maps.Keys(members)) {
				params = append(params, url.P(name+"["+key+"]", members[key]))
			}
		case 'n':
		default:
			params = append(params, url.P(name, string(raw)))
		}
	}
	return params
}

func TestPublicSuite(t *testing.T) {
	count := 0
	for _, file := range []string{"spec-examples", "spec-examples-by-section", "extended-tests", "negative-tests"} {
		for _, group := range suites.Decode[map[string]struct {
			Variables map[string]json.RawMessage
			Testcases [][2]json.RawMessage
		}](t, []byte(suites.Read(t, "conformance/uritemplate-test/"+file+".json"))) {
			params := suiteVariables(t, group.Variables)
			for _, c := range group.Testcases {
				count++
				var allowed []string
				switch c[1][0] {
				case '"':
					allowed = []string{suites.Decode[string](t, c[1])}
				case '[':
					allowed = suites.Decode[[]string](t, c[1])
				}
				var got string
				template, err := uritemplate.Parse(suites.Decode[string](t, c[0]))
				if err == nil {
					got, err = template.ExpandText(params...)
				}
				if (err != nil) != (allowed == nil) || err == nil && !slices.Contains(allowed, got) {
					t.Errorf("%s gives %q, %v; want %s", c[0], got, err, c[1])
				}
			}
		}
	}
	if count != 270 {
		t.Errorf("there are %d cases, want 270", count)
	}
}

func TestExpand(t *testing.T) {
	for _, c := range []struct {
		template string
		vars     url.Params
		want     string
	}{
		{"/following{/other_user}", nil, "/following"},
		{"/following{/other_user}{?a}", vars("other_user", "é/"), "/following/%C3%A9%2F"},
		{"v1/{+name}:cancel", vars("name", "projects/p 1/ops/7"), "v1/projects/p%201/ops/7:cancel"},
		{"{+baseurl}/users/{user%2Did}{?%24select}", vars("baseurl", "https://h/v1/", "user-id", "7", "$select", "a", "%24select", "b"), "https://h/v1/users/7?%24select=a,b"},
		{"/dns-query{?dns}", vars("dns", "AAAB"), "/dns-query?dns=AAAB"},
		{"{protocol}://{+host}/v1", vars("protocol", "https", "host", "[::1]:8443"), "https://[::1]:8443/v1"},
		{"/contents/{+path}", vars("path", ""), "/contents/"},
		{"/contents/{+path}{?ref}", vars("path", "a/..b/"), "/contents/a/..b/"},
		{"file://{+path}", vars("path", "/etc/hosts"), "file:///etc/hosts"},
		{"users://{id}/profile", vars("id", "Ada@42"), "users://Ada%4042/profile"},
		{"https://h{+path}", vars("path", "/a"), "https://h/a"},
		{"https://{user}:{pw}@{sub}.h:{port}", vars("user", "", "pw", "@/", "sub", "a", "port", "1"), "https://:%40%2F@a.h:1"},
		{"https://api.{+x}.test/", vars("x", "eu.west"), "https://api.eu.west.test/"},
		{"https://api-{+x}.test/", vars("x", "eu"), "https://api-eu.test/"},
		{"https://{+host}:{+port}{+path}/x", vars("host", "[::1]", "port", "1", "path", "/a"), "https://[::1]:1/a/x"},
		{"postgres://{+user}:{+pw}@{+host}/x", vars("user", "ada", "pw", "a:b", "host", "db:1"), "postgres://ada:a:b@db:1/x"},
		{"redis://{user}:{pw}@h/0", vars("user", "", "pw", ""), "redis://:@h/0"},
		{"https://ada{;x}@h", nil, "https://ada@h"},
		{"s://{+x}/p", vars("x", "ada@h:1/a"), "s://ada@h:1/a/p"},
		{"{+base}{+path}.json", vars("base", "https://h", "path", "/a"), "https://h/a.json"},
		{"s3://{bucket}/{+key}", vars("bucket", "b", "key", "a//c//"), "s3://b/a//c//"},
		{"{+base}/x", vars("base", "file://"), "file:///x"},
		{"{+base}/x", vars("base", "file:///"), "file:///x"},
		{"{+base}/x", vars("base", "s3://b//a"), "s3://b//a/x"},
		{"{+base}/x", vars("base", "https://h/a//b"), "https://h/a//b/x"},
		{"/contents{/path*}{?q}", vars("path", "dir", "path", "", "q", "1"), "/contents/dir/?q=1"},
		{"/contents{/path*}", vars("path", ""), "/contents/"},
		{"{+x}", vars("x", "https://h/a b?next=/../[1]#f#"), "https://h/a%20b?next=/../%5B1%5D#f%23"},
		{"{+x}", vars("x", "https://h/?a"), "https://h/?a"},
		{"{+x}", vars("x", "?a"), "?a"},
		{"{+base}users", vars("base", "https://h/"), "https://h/users"},
		{"{+base}{+path}", vars("base", "/", "path", "/a"), "/a"},
		{"{+base}{/id}", vars("base", "https://h/", "id", "a"), "https://h/a"},
		{"../{id}{.fmt}{;v}", vars("id", "7"), "../7"},
		{"/a{?b}{&c}{?d}#{?e}", vars("c", "1", "d", "", "e", "3"), "/a?c=1&d=#?e=3"},
		{"/a?page[size]={n}{&f*}", vars("n", "2", "f[a]", "1", "f[b]", "&"), "/a?page%5Bsize%5D=2&a=1&b=%26"},
		{"http://[::1]/{+a}{#b}#", vars("a", "[x]", "b", "#"), "http://[::1]/%5Bx%5D#%23%23"},
		{"/x?k{#a}{?b}", vars("a", "1", "b", "2"), "/x?k#1?b=2"},
		{"/x?k#{?b}", vars("b", "2"), "/x?k#?b=2"},
		{"{+a}/{+b}", vars("a", "https://h", "b", "c"), "https://h/c"},
		{"/{a*}", vars("a[k]", ""), "/k="},
		{"https://{+host}{?q}", vars("host", "h"), "https://h"},
		{"{+base}{+path}", vars("base", "https://h/a/", "path", ""), "https://h/a/"},
		{"/x{?a:1}", nil, "/x"},
		{"/x?k#{a}{?b}", vars("a", "1", "b", "2"), "/x?k#1?b=2"},
		{"{a}/b", vars("a", "x/"), "x%2F/b"},
		{"/{a:1}", vars("a", "\x80\x80\x80\x80\x80"), "/%80%80%80%80"},
		{"/x" + numbered("{&a#}", 17), vars("a16", "1"), "/x?a16=1"},
		{"/{+a:2}/{b:2}", vars("a", "%C3%A9%20x", "b", "%20"), "/%C3%A9%20/%252"},
	} {
		if u, err := uritemplate.MustParse(c.template).Expand(c.vars...); err != nil || u.String() != c.want {
			t.Errorf("%s with %v gives %q, %v; want %q", c.template, c.vars, u.String(), err, c.want)
		}
	}
}

func TestExpandTextCorrectsAndRefusesNothing(t *testing.T) {
	template := uritemplate.MustParse("{+base}/{a}/{b}[]{&c}")
	got, err := template.ExpandText(vars("base", "https://h/", "a", "..", "c", "1", "c[unused]", "2", "other", "3")...)
	if want := "https://h//../[]&c=1"; err != nil || got != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestExpandRefuses(t *testing.T) {
	const undefined = "(undefined)"
	for template, values := range map[string][]string{
		"/users/{x}":                  {undefined, "", ".", "..", "/", "../a", `a\..`, "..;a"},
		"/users/{+x}.json":            {""},
		"/users/{x}.json":             {undefined, ""},
		"/@{x}":                       {"../etc", "..", ".", "/", `\`, "./", "..;a"},
		"/files/v{+x}":                {"../x", "%2e%2E/x", "./", "%5C"},
		"/a{;x}":                      {"..", "/"},
		"/a{.x}":                      {"..", "/"},
		"/v{x:2}":                     {"..a", "ab/.."},
		"https://{x}@h/":              {undefined, "..", "/"},
		"https://ada:{x}@h/":          {undefined},
		"s://{x}@h/":                  {undefined, ""},
		"s://ada:{x}@h/":              {undefined},
		"s{x}://h/":                   {"."},
		"/users/.{x}":                 {"."},
		"/users{/x}":                  {"", ".."},
		"/users{/x}/sessions":         {undefined},
		"/users/{.x}/sessions":        {undefined, "", "."},
		"/files/{+x}":                 {undefined, "/a", "//a", "a/../b", "%2e%2E", "a/..%2Fb", "a/./b", "a?b", "a#b"},
		"/files/{+x}/raw":             {"", "a/"},
		"/{+x}":                       {"/evil.test"},
		"a{+x}":                       {":b"},
		"s:{+x}":                      {"//evil.test"},
		"/a?q={+x}":                   {"a&admin=1", "a#b"},
		"{+x}/users":                  {undefined, "", "https://h?", "https://", "https:", "https://h/..", "https://0x7f.1", "https://h:", "1:2", "https://h//a", "//h", "https://h/a//"},
		"{+x}":                        {undefined, "https://h/..?a", "https://h/a/./b#f", "https://0x7f.1/?a", "https://h//a?b", "//h?a", "s://h//", "s://../a", "https://h:?a"},
		"{+x}users":                   {"https://h"},
		"{+x}:cancel":                 {"mailto"},
		"{+x}://h/":                   {undefined, "", "https://evil.test/", "1"},
		"https://{x}.h/":              {undefined, "", "a/b", "é", "a..b"},
		"https://{+x}/":               {"", "a@b", "a/b", "a?b", "h:", "h:x", "h:99999"},
		"https://{+x}.h/":             {"evil.test/", "evil.test#"},
		"https://h{+x}":               {".evil.test", "@evil.test", ":1", "//a"},
		"https://h{.x}/":              {undefined},
		"https://h:{+x}/":             {undefined, "", "1@evil.test", "1/a"},
		"https://{+x}@h/":             {"evil.test/", "a@b"},
		"https:///{x}":                {"evil.test"},
		"users://{x}/profile":         {undefined, "", ".."},
		"db://h{+x}":                  {"x"},
		"postgres://{+x}@db/x":        {"evil.test/", "a@b", "ada:pw"},
		"postgres://ada:{+x}@db/x":    {"1/", "a@b"},
		"postgres://ada@{+x}/x":       {"a/b", "a@b", "h:"},
		"https://api.{+x}.corp.test/": {"/", "evil.test/", "a@b", "a:1", "a?", ""},
		"https://api{+x}.corp.test/":  {"/", "/a", "2"},
		"https://api.{+x}/":           {"evil.test"},
		"https://{+x}1/":              {"h:", "[::1]:"},
		"https://h{?x}.evil.test":     {undefined},
		"docs://{+x}.md":              {"a/b", "a@b"},
		"s://{+x}/p":                  {"h:"},
		"s://{+x}{?q}@db":             {"evil.test/"},
		"/{/x}":                       {"evil.test"},
		"s:/{/x}":                     {"evil.test"},
	} {
		for _, value := range values {
			params := vars("x", value)
			if value == undefined {
				params = nil
			}
			u, err := uritemplate.MustParse(template).Expand(params...)
			isError(t, template+" with "+value+" ("+u.String()+")", err, uritemplate.ErrValue, "x", strings.Index(strings.Replace(template, "x:2", "x}", 1), "x}"))
		}
	}
	for _, c := range []struct {
		template string
		vars     url.Params
		name     string
		offset   int
	}{
		{"/{a}", vars("a", "1", "b", "2"), "b", -1},
		{"/{a}", vars("a[k]", "1", "a", "2"), "a", -1},
		{"/{a}", vars("a", "1", "a[k]", "2"), "a", -1},
		{"/{a:1}", vars("a", "1", "a", "2"), "a", 2},
		{"{/a*}/x", vars("a", "1", "a", ""), "a", 2},
		{"/x{a}", vars("a", "1", "a", ".."), "a", 3},
		{"/x{a*}", vars("a[..]", "1"), "a", 3},
		{"/x{a*}", vars("a[k]", ".."), "a", 3},
		{"/x{/a*}", vars("a", "1", "a", "", "a", "2"), "a", 4},
		{"/x{/a*}", vars("a", "", "a", ""), "a", 4},
		{"/x{/a*}/y", vars("a", ""), "a", 4},
		{"/x/{a:4}", vars("a", "b/..c"), "a", 4},
		{"{+a}", vars("a", "b?c", "a", "d"), "a", 2},
		{"https://h:{a}/{b}", vars("a", "2x", "b", "c"), "a", 11},
		{"https://{a}.{b}:{c}/", vars("a", "h", "b", "h", "c", "x"), "c", 17},
		{"/x/{a*}", vars("a", ""), "a", 4},
		{"/x", vars("b", "1", "c", "2"), "b", -1},
		{"{a}://{b}/", vars("b", "h"), "a", 1},
		{"https://h{?a}.evil.test{&b}", vars("b", "1"), "a", 11},
		{"{/a,b}", vars("b", "1"), "a", 2},
		{"{+a}{+b}", vars("a", "https://h/", "b", "x"), "b", 6},
		{"{+a}{b}", vars("a", "https://h", "b", "x"), "a", 2},
		{"1:2", nil, "", -1},
	} {
		_, err := uritemplate.MustParse(c.template).Expand(c.vars...)
		isError(t, c.template, err, uritemplate.ErrValue, c.name, c.offset)
	}
}

func TestRefusalsSayWhatIsWrong(t *testing.T) {
	for _, c := range []struct {
		template string
		vars     url.Params
		want     string
	}{
		{"{+a}/x", vars("a", "https://h?key=1"), `"a" has a query or a fragment, which a base cannot`},
		{"{+a}/x", vars("a", "https://"), `"a" gives a web URL with no host`},
		{"{+a}/x", vars("a", "//h"), `"a" begins with //`},
		{"{+a}{+b}", vars("a", "https://h", "b", "x"), `"b" follows a host or a base`},
		{"/{+a}/x", vars("a", ""), `"a" is empty`},
		{"/{+a}", vars("a", "x?y"), `"a" reaches outside its part`},
		{"/.{.a}", vars("a", ""), `"a" makes a segment empty`},
		{"{a}://h", vars("a", "1"), `"a" gives a scheme that is not valid`},
		{"{+a}:b", vars("a", "s"), `"a" would change the scheme`},
		{"https://{a}/", vars("a", "[::1]"), `"a" gives a host with a colon`},
		{"https://{a}/", vars("a", "é.test"), `"a" gives a host that is not ASCII`},
		{"https://{a}.h/", nil, `"a" has no value, but is part of the host`},
		{"https://{a}.h/", vars("a", ""), `"a" is empty, but is part of the host`},
		{"https://{a}@{b}/{c}", vars("a", "u", "b", "0x7f.1", "c", "x"), `"b" gives a host that url.CheckHost refuses`},
		{"https://{a}:{b}/{c}", vars("a", "h", "b", "x", "c", "x"), `"b" gives a URL whose port is not valid`},
		{"/{a}", vars("a", "1", "a[k]", "2"), `"a" is given both as a value and as an array`},
		{"/{a}", vars("a", "1", "b[k]", "2", "c", "3"), `"b" is not in the template`},
		{"/{a}", vars("a", "1", "a[k", "2"), `"a[k" is not in the template`},
	} {
		if _, err := uritemplate.MustParse(c.template).Expand(c.vars...); !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%s with %v gives %v, want %s", c.template, c.vars, err, c.want)
		}
	}
}

func TestErrorsHoldNoValue(t *testing.T) {
	for _, template := range []string{"/{+x}", "https://{+x}/", "https://h:{x}/", "{x}://h", "?a={+x}", "/a"} {
		_, err := uritemplate.MustParse(template).Expand(url.P("x", "QZ^#/../JK"))
		if shown := fmt.Sprintf("%v %#v", err, err); err == nil || strings.Contains(shown, "QZ") || strings.Contains(shown, "JK") || strings.Contains(shown, "^") {
			t.Errorf("%s gives %s", template, shown)
		}
	}
}

func TestResultPastTheLimit(t *testing.T) {
	template, value := uritemplate.MustParse(strings.Repeat("/{a}", 1000)), url.P("a", strings.Repeat("x", 2<<20))
	var err error
	if used := measure.Bytes(func() { _, err = template.Expand(value) }); !errors.Is(err, url.ErrTooLong) || !errors.Is(err, uritemplate.ErrValue) || used > 1<<20 {
		t.Errorf("got %v after %d bytes, want ErrTooLong at once", err, used)
	}
}

func TestLimitOfValues(t *testing.T) {
	template, params := uritemplate.MustParse("{a}"), slices.Repeat(vars("a", ""), limit.Params+1)
	if _, err := template.ExpandText(params[1:]...); err != nil {
		t.Errorf("at the limit, got %v", err)
	}
	_, err := template.ExpandText(params...)
	isError(t, "one more", err, url.ErrTooLong, "", -1)
}

func TestExpandedValuesArriveAtAServer(t *testing.T) {
	mux := http.NewServeMux()
	mux.HandleFunc("/repos/{owner}/contents/{path...}", func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.WriteString(w, r.PathValue("owner")+"|"+r.PathValue("path")+"|"+r.FormValue("ref"))
	})
	server := httptest.NewServer(mux)
	defer server.Close()
	template := uritemplate.MustParse("{+base}/repos/{owner}/contents/{+path}{?ref}")
	const rounds = 600
	source, sent := awkward.New(), 0
	for range rounds {
		value := "a" + source.Run(4, "a", "b", ".", "..", "/", `\`, ";", " ", "+", "?", "&", "é", "[")
		value = strings.ReplaceAll(value, "//", "/a") // ServeMux would merge the two
		u, err := template.Expand(vars("base", server.URL, "owner", value, "path", value, "ref", value)...)
		if errors.Is(err, uritemplate.ErrValue) {
			continue
		}
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, u.String(), nil)
		response, err := server.Client().Do(request)
		if err != nil {
			t.Fatal(err)
		}
		body, err := io.ReadAll(response.Body)
		if sent++; errors.Join(err, response.Body.Close()) != nil || string(body) != value+"|"+value+"|"+value {
			t.Fatalf("%q arrived as %q, %v", value, body, err)
		}
	}
	if sent < rounds/2 {
		t.Errorf("only %d of %d were sent", sent, rounds)
	}
}
