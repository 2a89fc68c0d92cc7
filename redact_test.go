package url_test

import (
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/awkward"
	"stdurl.example/url/internal/testutil/suites"
)

func TestRedact(t *testing.T) {
	for text, want := range map[string]string{
		"postgres://app:pw@db/x?ssl=on&password=pw": "postgres://xxxxx@db/x?ssl=on&password=xxxxx",
		"postgres://app:2024#Xy@db/x":               "postgres://xxxxx@db/x",
		"postgres://app:p@ss/w@db/x":                "postgres://xxxxx@db/x",
		"postgres://db:5432/x?password=p@ss&a=b":    "postgres://xxxxx&a=b",
		"postgres://app@db/x?to=a@b":                "postgres://xxxxx@db/x?to=a@b",
		"postgres://db/x?a=1;password=p#w;d&b=2":    "postgres://db/x?a=1;password=xxxxx&b=2",
		"mongodb://app:pw@a:1,b:2/x":                "mongodb://xxxxx@a:1,b:2/x",
		"jdbc:postgresql://app:pw@db/x":             "jdbc:postgresql://xxxxx@db/x",
		"app:pw@tcp(db:3306)/x":                     "app:xxxxx@tcp(db:3306)/x",
		"app@corp:p@w@tcp(db:3306)/x":               "app@corp:xxxxx@tcp(db:3306)/x",
		"https://token@h:/a?key=k":                  "https://xxxxx@h:/a?key=xxxxx",
		"https://tok^en/x@h":                        "https://xxxxx@h",
		"//u:p w@h":                                 "//xxxxx@h",
		"host=db password='p w' port=1":             "host=db password=xxxxx port=1",
		`password = 'p\' a=w' port=1`:               "password = xxxxx port=1",
		"host=db password=p;w port=1\n":             "host=db password=xxxxx port=1\n",
		"Server=db;Pwd=pw;Port=1":                   "Server=db;Pwd=xxxxx;Port=1",
		"Server=db; Pwd=p a=w&x; Port=1":            "Server=db; Pwd=xxxxx; Port=1",
		"https://h/?a=1;token=t;u&b":                "https://h/?a=1;token=xxxxx&b",
		"Pwd=p w;Server=db;":                        "Pwd=xxxxx;Server=db;",
		"Server=db;PWD={p}};a=w};Port=1":            "Server=db;PWD=xxxxx;Port=1",
		"db:6379,password=pw,ssl=true":              "db:6379,password=xxxxx,ssl=true",
		"password=pw&user=app":                      "password=xxxxx&user=app",
		"DB_PASSWORD=pw\r\n# port":                  "DB_PASSWORD=xxxxx\r\n# port",
		"password='never closed; a=b":               "password=xxxxx",
		"https://h/cb#access_token=t&state=s":       "https://h/cb#access_token=xxxxx&state=s",
		"https://h/?sig=a#/cb?JWT=b":                "https://h/?sig=xxxxx#/cb?JWT=xxxxx",
		"/a?X-Amz-Signature=a&api%4Bey=b&%61uth=c":  "/a?X-Amz-Signature=xxxxx&api%4Bey=xxxxx&%61uth=xxxxx",
		"//h?authorization=a&pwd2=b&credentials=c":  "//h?authorization=xxxxx&pwd2=xxxxx&credentials=xxxxx",
	} {
		equal(t, "Redact of "+text, url.Redact(text), want)
	}
	for _, text := range []string{
		"", "https://h:8443/@ada?to=a@b.test", "mailto:ada@b.test", "pkg:npm/x@1.0", "SIP:a@b", "/a:b@c", "git@h:team/app.git",
		"s3://bucket/logo@2x.png", "file:///C:/a@b", "https://h:/token=a?keys=1&author=2&design=3&q=pass=4&token=&secret&keysig=5&sigauth=6&pas_s=7",
	} {
		equal(t, "Redact of "+text, url.Redact(text), text)
	}
	a := must(url.ParseAuthority("token@h:1"))
	equalLists(t, "an authority", []string{a.Redacted(), a.LogValue().String(), must(url.ParseAuthority("h")).Redacted()}, []string{"xxxxx@h:1", "xxxxx@h:1", "h"})
}

func TestRedactChangesNoOrdinaryLink(t *testing.T) {
	for _, line := range suites.Lines(t, "corpora/web.txt") {
		equal(t, "Redact", url.Redact(line), line)
	}
}

// redactProperty puts any text in the middle of a password that was not encoded.
func redactProperty(t *testing.T, text, middle string) {
	redacted := url.Redact(text)
	if u, err := url.Parse(text); err == nil && u.String() == text {
		equal(t, "Redacted", u.Redacted(), redacted)
		if u.SchemeIs("https") {
			equal(t, "the host", url.MustParse(redacted).Authority().HostPort(), u.Authority().HostPort())
		}
	}
	password := "QZ" + middle + "JK"
	for _, dsn := range []string{
		"postgres://app:" + password + "@db/x", "jdbc:mysql://app:" + password + "@db:1/x?a=b", "https://app:" + password + "@h/",
		"app:" + strings.ReplaceAll(password, "//", "/x") + "@tcp(db:3306)/x", // "app:QZ://" would pass for a scheme
		"host=db password='" + strings.NewReplacer(`\`, `\\`, "'", `\'`).Replace(password) + "' port=1",
		"Server=db;Pwd=" + strings.ReplaceAll(password, ";", "") + ";Port=1",
		"s://db/x?token=" + strings.ReplaceAll(password, "&", "") + "&a=b",
		url.Link("https", "h", url.Parts{Password: password, Query: url.Params{url.P("secret", password)}}).String(),
	} {
		if u, err := url.Parse(dsn); err == nil && u.SchemeIs("https") && u.Host() != "h" {
			continue // valid, so this is where a client would go
		}
		if got := url.Redact(dsn); strings.Contains(got, "QZ") || strings.Contains(got, "JK") {
			t.Errorf("Redact(%q) = %q", dsn, got)
		}
	}
}

func TestRedactProperty(t *testing.T) { awkward.Check(t, redactProperty, anyInput, anyText) }
func FuzzRedact(f *testing.F)         { awkward.Fuzz(f, redactProperty, anyInput, anyText) }
