package url_test

import (
	"errors"
	neturl "net/url"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/internal/testutil/measure"
)

const (
	maxText   = 1 << 30
	maxParams = 1_000_000
)

func refusesWithoutCopying(t *testing.T, calls map[string]func() error) {
	t.Helper()
	for name, call := range calls {
		var err error
		if allocated := measure.Bytes(func() { err = call() }); !errors.Is(err, url.ErrTooLong) || allocated > 64<<10 {
			t.Errorf("%s allocated %d bytes and gave %v, want ErrTooLong at once", name, allocated, err)
		}
	}
}

func needsAGiB(t *testing.T) {
	if testing.Short() || strconv.IntSize < 64 {
		t.Skip("it needs 1 GiB of memory")
	}
	t.Cleanup(runtime.GC)
}

func TestTextPastTheLimit(t *testing.T) {
	needsAGiB(t)
	over := strings.Repeat("a", maxText+1)
	full, base := url.MustParse(over[:maxText]), url.MustParse("https://h/a?q")
	many := slices.Repeat([]string{over}, 10_000) // adds up past 32 bits
	halves := slices.Repeat([]string{over[:maxText/2]}, 3)
	refusesWithoutCopying(t, map[string]func() error{
		"Parse":              func() error { return errorOf(url.Parse(over)) },
		"ParseLenient":       func() error { return errorOf(url.ParseLenient(over)) },
		"ParseAddress":       func() error { return errorOf(url.ParseAddress(over)) },
		"ParseQuerySep":      func() error { return errorOf(url.ParseQuerySep(over, "a")) },
		"ParseAuthority":     func() error { return errorOf(url.ParseAuthority(over)) },
		"ParseQuery":         func() error { return errorOf(url.ParseQuery(over)) },
		"PercentDecode":      func() error { return errorOf(url.PercentDecode(over)) },
		"Decode":             func() error { return errorOf(url.FormEncoding.Decode(over)) },
		"AppendDecode":       func() error { return errorOf(url.FormEncoding.AppendDecode(nil, over)) },
		"CheckScheme":        func() error { return errorOf(url.CheckScheme(over)) },
		"CheckHost":          func() error { return errorOf(url.CheckHost(over)) },
		"Compose":            func() error { return errorOf(url.Compose(url.Components{Path: over[:maxText], Query: "q"})) },
		"FromFilePath":       func() error { return errorOf(url.FromFilePath(over)) },
		"FromStd":            func() error { return errorOf(url.FromStd(&neturl.URL{Path: over})) },
		"FromStd's user":     func() error { return errorOf(url.FromStd(&neturl.URL{User: neturl.UserPassword("u", over)})) },
		"Scan":               func() error { return new(url.URL).Scan(over) },
		"ResolveString":      func() error { return errorOf(base.ResolveString(full.String())) },
		"Link":               func() error { return url.Link("s", "h", url.Parts{Path: many}).Err() },
		"Link's host":        func() error { return url.Link("s", url.Host(over), url.Parts{}).Err() },
		"LinkPath":           func() error { return url.LinkPath(over).Err() },
		"Join":               func() error { return full.Join("a").Err() },
		"JoinRaw":            func() error { return base.JoinRaw(over).Err() },
		"Resolve":            func() error { return base.Resolve(full).Err() },
		"AddParams":          func() error { return full.AddParams(url.Bare("a")).Err() },
		"WithParams":         func() error { return base.WithParams(url.P("q", over)).Err() },
		"AddParams, in sum":  func() error { return base.AddParams(url.Multi("k", halves...)...).Err() },
		"WithValues, in sum": func() error { return base.WithValues("k", halves...).Err() },
		"WithValues' key":    func() error { return base.WithValues(halves[0], "a", "b", "c").Err() },
		"WithPath":           func() error { return base.WithPath(over).Err() },
		"WithQuery":          func() error { return base.WithQuery(url.P("q", over)).Err() },
		"WithCredentials":    func() error { return base.WithCredentials("u", over).Err() },
		"WithRaw":            func() error { return base.WithRaw(url.PartQuery, full.String()).Err() },
		"WithScheme":         func() error { return full.WithScheme("s").Err() },
		"JoinText":           func() error { return base.JoinText(over).Err() },
		"WithFragment":       func() error { return full.WithFragment("a").Err() },
	})
}

func TestBytesPastTheLimit(t *testing.T) {
	needsAGiB(t)
	over := make([]byte, maxText+1)
	refusesWithoutCopying(t, map[string]func() error{"UnmarshalText": func() error { return new(url.URL).UnmarshalText(over) }})
}

func TestParameterLimit(t *testing.T) {
	query := strings.Repeat("a&&", maxParams)
	params := must(url.ParseQuery(query))
	equal(t, "the number of parameters", len(params), maxParams)
	full := url.LinkPath().AddParams(params...)
	equal(t, "the number read back", len(must(full.Params())), maxParams)

	tooMany, overQuery := slices.Concat(params, url.Params{url.Bare("b")}), query+"b"
	tooManyValues := make([]string, maxParams+1)
	equal(t, "the error at the limit", url.LinkPath().WithValues("a", tooManyValues[1:]...).WithValues("b").Err(), nil)
	overURL, semicolons := url.MustParse("?"+overQuery), strings.ReplaceAll(overQuery, "&", ";")
	refusesWithoutCopying(t, map[string]func() error{
		"ParseQuery":        func() error { return errorOf(url.ParseQuery(overQuery)) },
		"ParseQuerySep":     func() error { return errorOf(url.ParseQuerySep(overQuery, "&;")) },
		"Params":            func() error { return errorOf(overURL.Params()) },
		"Link":              func() error { return url.Link("s", "h", url.Parts{Query: tooMany}).Err() },
		"AddParams":         func() error { return url.LinkPath().AddParams(tooMany...).Err() },
		"WithParams":        func() error { return url.LinkPath().WithParams(tooMany...).Err() },
		"WithoutParams":     func() error { return overURL.WithoutParams("a").Err() },
		"WithoutParamsFunc": func() error { return overURL.WithoutParamsFunc(func(string) bool { return true }).Err() },
		"WithValues":        func() error { return overURL.WithValues("a", "1").Err() },
		"WithQuery":         func() error { return url.LinkPath().WithQuery(tooMany...).Err() },
		"other separators":  func() error { return errorOf(url.ParseQuerySep(semicolons, ";")) },
		"many values":       func() error { return url.LinkPath().WithValues("a", tooManyValues...).Err() },
		"several keys":      func() error { return overURL.WithParams(url.P("a", 1), url.P("c", 1)).Err() },
		"one more":          func() error { return full.AddParams(url.Bare("b")).Err() },
	})
}

func TestEditsThatReachTheLimit(t *testing.T) {
	needsAGiB(t)
	u := url.MustParse("s://h/" + strings.Repeat("a", maxText-len("s://h//")-1) + "/") // one byte short
	refusesWithoutCopying(t, map[string]func() error{
		"WithScheme": func() error { return u.WithScheme("sss").Err() },
		"WithHost":   func() error { return u.WithHost("hhh").Err() },
		"Resolve":    func() error { return u.Resolve(url.MustParse("b/.")).Err() },
	})
	runtime.GC()
	equal(t, "the length with another host", len(u.WithHost("hh").String()), maxText)
	runtime.GC()
	equal(t, "the length once resolved", len(u.Resolve(url.MustParse(".//.")).String()), maxText)
}
