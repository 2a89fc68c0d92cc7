package glued

import (
	"fmt"
	"net/http"
	"path"
	"strings"

	"stdurl.example/url"
)

const (
	users  = "users/"
	format = "users/%s"
)

func fixed(u url.URL, name, repo string) []url.URL {
	return []url.URL{
		u.Join("users/" + name),                              // want `a "/" in a segment is written as %2F; split it into segments$`
		u.Join(fmt.Sprintf("users/%s", name)),                // want `split it`
		u.Join("v1", fmt.Sprintf("/%v/x/%s.js", name, repo)), // want `split it`
		u.Join(name + "/" + "posts"),                         // want `split it`
		u.Join("/" + name),                                   // want `split it`
		u.WithPath(path.Join("users", name)),                 // want `split it`
		url.LinkPath(strings.Join([]string{"a", name}, "/")), // want `split it`
		u.Join(url.EncodeSegment(name) + ".json"),            // want `already encoded`

		url.Link("https", "h", url.Parts{Path: url.Path{"@" + name + "/repos"}}), // want `split it`
	}
}

func reportedWithoutAFix(u url.URL, name string, id int) []url.URL {
	posts := "users/" + name + "/posts"
	return []url.URL{
		u.Join(posts),                            // want `split it`
		u.Join(users + name),                     // want `split it`
		u.Join(users + name + "/"),               // want `split it`
		u.Join("a/" + name + "/" + users + name), // want `split it`
		u.Join(name + "/"),                       // want `split it`
		u.Join("../" + name),                     // want `split it`
		u.Join("users/find?q=" + name),           // want `split it`
		u.Join(fmt.Sprintf(format, name)),        // want `split it`
		u.Join(fmt.Sprintf("users/%d", id)),      // want `split it`
		u.Join(fmt.Sprintf("users/%v", id+1)),    // want `split it`
		u.Join(fmt.Sprintf("100%%/%s", name)),    // want `split it`
	}
}

func nearMisses(u url.URL, group, project, layout string, list []string, operands []any) []url.URL {
	changed := "users/" + group
	changed = path.Base(changed)
	return []url.URL{
		u.Join("projects", group+"/"+project),
		u.Join(fmt.Sprintf("@%s/%s", group, project)),
		u.Join("" + group + "/" + project + ""),
		u.Join(path.Join(group, project), path.Join(list...), strings.Join(list, "/")),
		u.Join(strings.Join([]string{"a", group}, layout), strings.Join([]string{"a", group}, ",")),
		u.Join("sites", "https://"+group+"/"+url.PercentEncode(project), "https://example.com/"),
		u.Join(group+".json", changed),
		u.Join(fmt.Sprintf(layout, "a/", group), fmt.Sprintf("%[2]s", "a/", group), fmt.Sprintf("%x", "a/"+group)),
		u.Join(fmt.Sprintf("%s-%s", operands...), fmt.Sprintf("%s-%s", group), fmt.Sprintf("%[2]s-%s", "a/", group, project)),
		u.JoinText("photos/" + group),
		u.AddParams(url.P("next", "/find?q="+url.EncodeForm(group))),
	}
}

func doubling(u url.URL, s0 string) url.URL {
	s1 := s0 + s0 + s0 + s0
	s2 := s1 + s1 + s1 + s1
	s3 := s2 + s2 + s2 + s2
	s4 := s3 + s3 + s3 + s3
	s5 := s4 + s4 + s4 + s4
	s6 := s5 + s5 + s5 + s5
	s7 := s6 + s6 + s6 + s6
	s8 := s7 + s7 + s7 + s7
	s9 := s8 + s8 + s8 + s8
	s10 := s9 + s9 + s9 + s9
	s11 := s10 + s10 + s10 + s10
	s12 := s11 + s11 + s11 + s11
	s13 := s12 + s12 + s12 + s12
	s14 := s13 + s13 + s13 + s13
	s15 := s14 + s14 + s14 + s14
	s16 := s15 + s15 + s15 + s15
	return u.Join(s16)
}

func moreThanASegment(u url.URL, r *http.Request, name string) {
	_ = u.Join(r.URL.Path)         // want `pass EscapedPath to JoinRaw`
	_ = u.Join("search?q=" + name) // want `a "\?" in a segment is written as %3F, and begins no query`
	_ = u.Join("search?q=1")       // want `begins no query`
	_ = u.Join("why?", name+"?", "https://h?q=1")
}

func aNamedConstantIsNotWrittenOut(u url.URL, name string) url.URL {
	return u.Join(name + users + "all") // want `split it`
}
