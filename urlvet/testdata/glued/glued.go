package glued

import (
	"fmt"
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
