package integration

import (
	"strings"
	"testing"

	stduritemplate "github.com/std-uritemplate/std-uritemplate/go/v2"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/awkward"
	"stdurl.example/url/uritemplate"
)

func TestExpandTextAgreesWithStdURITemplate(t *testing.T) {
	source := awkward.New()
	for range 20_000 {
		// The peer neither encodes literals nor keeps an escape whole under a prefix.
		text := strings.ReplaceAll(source.Template(), "é", "e")
		template := uritemplate.MustParse(text)
		var ours url.Params
		theirs := map[string]any{}
		for _, name := range template.Names() {
			value := func() string {
				return source.Run(3, "a", "B", " ", "/", "?", "&", "=", ",", ";", "#", "[", "é", "~", "'", "+")
			}
			kinds := 4
			if strings.Contains(text, name+":2") {
				kinds = 2
			}
			switch source.IntN(kinds) {
			case 1:
				v := value()
				ours, theirs[name] = append(ours, url.P(name, v)), v
			case 2:
				list := []string{value() + "%2F", value() + "x"}
				ours, theirs[name] = append(ours, url.Multi(name, list...)...), list
			case 3:
				members := map[string]string{"k1": value() + "x", "k2 z": value() + "x"}
				ours, theirs[name] = append(ours, url.P(name+"[k1]", members["k1"]), url.P(name+"[k2 z]", members["k2 z"])), members
			}
		}
		got, err := template.ExpandText(ours...)
		want, peerErr := stduritemplate.Expand(text, theirs)
		if err != nil || peerErr != nil || got != want {
			t.Fatalf("%s with %q gives %q, %v; the peer gives %q, %v", text, theirs, got, err, want, peerErr)
		}
	}
}
