package url_test

import (
	"encoding/json"
	"testing"

	"stdurl.example/url"
)

func TestSecretShowsOnlyWhatIsHarmless(t *testing.T) {
	for text, want := range map[string]string{
		"":                                "",
		"postgres://app:pw@db:5432/x?a=b": "postgres://db:5432/[redacted]",
		"https://hooks.test/T1/B2/token":  "https://hooks.test/[redacted]",
		"redis://:pw@[::1]":               "redis://[::1]/[redacted]",
		"slack://TOKEN/b/c":               "slack://[redacted]", "slack://bot@Tok.EN": "slack://[redacted]", "postgres://app:pw@db/x": "postgres://[redacted]", "//token/x": "//[redacted]",
		"WSS://Chat/x": "WSS://Chat/[redacted]", "db://localhost/x": "db://localhost/[redacted]", "db://db.test/x": "db://db.test/[redacted]", "postgres://app:/Xy@db/x": "[redacted]",
		"postgres://app:2024#Xy@db/x":          "[redacted]",
		"postgres://app:p@ss/w@db/x":           "[redacted]",
		"sqlserver://db;password=pw":           "[redacted]",
		"s://[v1.pw]/":                         "[redacted]",
		"mongodb://app:pw@a:1,b:2/x":           "[redacted]",
		"postgres:///x?password=pw":            "[redacted]",
		"app:pw@tcp(db:3306)/x":                "[redacted]",
		"host=db password=pw":                  "[redacted]",
		"postgres://app:pw@[fe80::1%25eth0]/x": "[redacted]",
	} {
		s := url.NewSecret(text)
		equalLists(t, text, []string{s.String(), s.LogValue().String(), string(must(s.MarshalText())), s.Reveal()}, []string{want, want, want, text})
		equal(t, "IsZero of "+text, s.IsZero(), text == "")
		equal(t, "== of "+text, s == url.NewSecret(string([]byte(text))) && s.Equal(url.NewSecret(text)), true)
		equal(t, "Equal to another, of "+text, s.Equal(url.NewSecret(text+"x")), false)
	}
	isURL(t, must(url.NewSecret("s://u:p@h").URL()), "s://u:p@h")
	isFault(t, errorOf(url.NewSecret("a b").URL()), url.ErrChar, url.PartPath, 1)
}

func TestADumpOfASecretIsNeverLoaded(t *testing.T) {
	var settings struct{ DB url.Secret }
	equal(t, "the error", json.Unmarshal([]byte(`{"DB":" postgres://app:p w@db/x\r\n"}`), &settings), nil)
	equal(t, "the text", settings.DB.Reveal(), "postgres://app:p w@db/x")
	mentions(t, json.Unmarshal(must(json.Marshal(settings)), &settings), "redacted copy")
	equal(t, "the text after the error", settings.DB.Reveal(), "postgres://app:p w@db/x")
}
