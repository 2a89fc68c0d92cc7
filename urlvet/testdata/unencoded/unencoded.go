package unencoded

import (
	"fmt"
	"net/http"
	neturl "net/url"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"stdurl.example/url"
)

type user struct {
	Name, RawQuery string
	Tags           []string
	Role           role
	ID             int
}

type role string

var version = os.Getenv("VERSION")

func reported(u url.URL, r *http.Request, ada user, name, query, password string) {
	_ = u.JoinRaw("users/" + name)                       // want `nothing encodes name, so its text can change the URL; pass it to Join`
	_ = u.JoinRaw(name + "/posts/" + query)              // want `nothing encodes name`
	_ = u.JoinRaw(fmt.Sprintf("%d/%s", 1, (ada.Name)))   // want `nothing encodes \(ada.Name\)`
	_ = u.JoinRaw("tags/" + ada.Tags[0])                 // want `nothing encodes ada.Tags\[0\]`
	_ = u.JoinRaw("users/" + r.PathValue("id"))          // want `nothing encodes r.PathValue`
	_ = u.JoinRaw(r.URL.Path)                            // want `net/url's Path is decoded`
	_ = u.WithRaw(url.PartPath, "/v1"+r.URL.Path+name)   // want `net/url's Path is decoded`
	_ = u.WithRaw(url.PartQuery, "q="+query)             // want `nothing encodes query, .* pass it to P`
	_ = u.WithRaw(url.PartQuery, u.Query()+"&"+name+"=") // want `nothing encodes name`
	_ = u.WithRaw(url.PartFragment, "tab="+name)         // want `use WithFragment`
	_ = u.WithRaw(url.PartUserinfo, "app:"+password)     // want `pass it to WithCredentials`

	url.Parse(u.String() + "/" + name)                                     // want `pass it to Join`
	url.Parse("https://" + query + "/users/" + name)                       // want `nothing encodes name`
	url.Parse("postgres://" + name + ":secret@db/x")                       // want `pass it to WithCredentials`
	url.ParseLenient("mailto:a@b.test?subject=" + name)                    // want `pass it to P`
	url.ParseQuery("q=" + name)                                            // want `pass it to P`
	url.Compose(url.Components{Host: "a." + name, Path: "/users/" + name}) // want `pass it to Join`
	http.Get(u.String() + "?q=" + name)                                    // want `pass it to P`

	for _, tag := range ada.Tags {
		_, _ = u.ResolveString("tags/" + tag) // want `nothing encodes tag`
	}
	path, _ := u.Param("path")
	text := "/find?in=" + path
	url.Parse(text) // want `nothing encodes path`
}

func encodedOrHarmless(u url.URL, ada user, name string, roles []role) {
	escaped := neturl.PathEscape(name)
	_ = u.JoinRaw("users/" + url.EncodeSegment(name) + "/" + escaped + "/" + u.Path())
	_ = u.JoinRaw("users/" + strconv.Itoa(ada.ID) + "/" + string(ada.Role) + "/" + version + "/" + os.DevNull + "/" + os.Args[0])
	_ = u.JoinRaw(fmt.Sprintf("users/%v/%s/%s/%x", ada.ID, ada.Role, roles[0], name))
	for _, kind := range []string{"users", "teams"} {
		_ = u.JoinRaw("v1/" + kind)
	}
	var filled string
	fmt.Sscan("a", &filled)
	_ = u.JoinRaw("v1/" + filled + "/" + (name + "")[:0])
}

func encodedInPlace(u url.URL, name, a, b string) {
	name = url.EncodeSegment(name)
	a, b = b, a
	_ = u.JoinRaw("users/" + name + "/" + a)
}

func namedAsEncoded(u url.URL, ada user, path, APIPrefix, escapedName string, rawSegments []string) {
	_ = u.JoinRaw(APIPrefix + "/v1/" + path + "/" + rawSegments[0])
	_ = u.WithRaw(url.PartQuery, "q="+escapedName+"&r="+ada.RawQuery)
}

func notASingleValue(u url.URL, r *http.Request, s, t string, part url.Part) {
	_ = u.JoinRaw(s).JoinRaw("/" + s).JoinRaw(s + "/").JoinRaw("docs/" + s + "index.html").JoinRaw(r.URL.EscapedPath())
	_ = u.WithRaw(url.PartQuery, s+"&"+t).WithRaw(url.PartHost, s+"/"+t).WithRaw(part, "q="+s)
	url.Parse(s + "/users" + url.PercentEncode(s) + t + "?" + t + "#" + t)
	url.Parse(u.String() + s)
	url.Parse(s + "://" + s + ":" + t + "/@ada")
	url.Parse("postgres://" + s + "@db")
	url.Parse("file://" + s)
	url.Parse("mailto:" + s)
	url.Parse("data:image/png;base64," + s)
	url.Parse(r.URL.Path)
	http.Get("")
	http.Get("https://h/users/" + s)
}

func validated(u url.URL, a, b, c, d, e string) {
	_, errA := strconv.Atoi(a)
	_, errB := strconv.ParseBool(b)
	if errA == nil && errB == nil && regexp.MustCompile(`^\w+$`).MatchString(c) && slices.Contains([]string{"x"}, d) {
		switch e {
		case "x", "y":
			_ = u.JoinRaw(fmt.Sprintf("v1/%s/%s/%s/%s/%s", a, b, c, d, e))
		}
	}
}

func proxy(u url.URL, r *http.Request) {
	_ = u.JoinRaw(strings.TrimPrefix(r.URL.Path, "/api")) // want `net/url's Path is decoded`
	_ = u.JoinRaw(strings.TrimPrefix(r.URL.EscapedPath(), "/api"))
}
