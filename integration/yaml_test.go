package integration

import (
	"reflect"
	"testing"

	"gopkg.in/yaml.v3"

	"stdurl.example/url"
	"stdurl.example/url/uritemplate"
)

// Unless a type has IsZero, yaml.v3 takes a struct with no exported field for empty.
type settings struct {
	Port     url.Port             `yaml:"port,omitempty"`
	API      url.URL              `yaml:"api,omitempty"`
	Route    uritemplate.Template `yaml:"route,omitempty"`
	Parts    url.Parts            `yaml:"parts,omitempty"`
	Database url.Secret           `yaml:"database,omitempty"`
}

func TestYAMLOmitsOnlyWhatIsEmpty(t *testing.T) {
	text, err := yaml.Marshal(settings{})
	if check(t, err); string(text) != "{}\n" {
		t.Errorf("no settings give %q", text)
	}
	want := settings{
		Port: url.PortOf(0), API: url.MustParse("https://h/v1?a=b#c"), Route: uritemplate.MustParse("/users/{id}"),
		Parts: url.Parts{Port: url.PortOf(8443), Path: url.Path{}, Query: url.Params{}},
	}
	text, err = yaml.Marshal(want)
	check(t, err)
	var got settings
	check(t, yaml.Unmarshal(text, &got))
	if got.Port != want.Port || got.API != want.API || !got.Route.Equal(want.Route) || !reflect.DeepEqual(got.Parts, want.Parts) {
		t.Errorf("%s reads back as %+v, want %+v", text, got, want)
	}
}

func TestYAMLReadsASecretAndWritesItRedacted(t *testing.T) {
	var got settings
	check(t, yaml.Unmarshal([]byte("port: 8080\ndatabase: postgres://app:pw@db:5432/x\n"), &got))
	text, err := yaml.Marshal(got)
	check(t, err)
	if want := "port: \"8080\"\ndatabase: postgres://db:5432/[redacted]\n"; string(text) != want || got.Database.Reveal() != "postgres://app:pw@db:5432/x" {
		t.Errorf("got %q and %q", text, got.Database.Reveal())
	}
}
