package params

import (
	"log/slog"
	"time"

	"stdurl.example/url"
)

type id int

func reported(u url.URL, p url.Params, tags []string, ids []int, levels []slog.Level) {
	_ = url.P("timeout", 30*time.Second) // want `P ignores the String method of time.Duration, and writes the int64`
	_ = url.Text(time.March)             // want `Text ignores the String method`
	_ = url.Multi("level", levels...)    // want `Multi ignores the MarshalText method`

	_ = u.WithParams(url.Multi("tag", tags...)...) // want `an empty list would keep the key's old values`
	_ = u.WithParams(url.Multi("id", ids...)...)   // want `use WithValues`
	p.Without("a")                                 // want `the result of Without is not used`
	_ = p

	_ = u.WithHost("")                                  // want `bad host`
	_ = u.WithScheme("https://")                        // want `bad scheme`
	_ = u.WithRaw(url.PartQuery, "a b")                 // want `bad argument to WithRaw`
	_ = u.WithValues("q", url.EncodeForm(tags[0]))      // want `already encoded`
	_ = u.WithCredentials(u.Authority().Userinfo(), "") // want `already encoded`
	_ = u.JoinText(u.Path())                            // want `already encoded`
}

func nearMisses[T url.Scalar](u url.URL, wait time.Duration, some []string, value T) {
	_ = url.Params{url.P("a", wait.String()), url.P("b", int64(wait)), url.P("c", id(1)), url.P("d", value)}
	_ = u.WithParams(url.Multi("n", 1, 2)...).AddParams(url.Multi("other", some...)...)
	_ = u.WithRaw(url.PartPath, "a/b").WithRaw(url.PartQuery, u.Query())
	if len(some) > 0 {
		_ = u.WithParams(url.Multi("some", some...)...)
	}
}

func noOldValues(parts url.Parts, ids []int) {
	_ = url.LinkPath("a").WithParams(url.Multi("id", ids...)...)
	_ = url.Link("https", "h", url.Parts{Fragment: "a"}).WithParams(url.Multi("id", ids...)...)
	_ = url.Link("https", "h", url.Parts{Query: parts.Query}).WithParams(url.Multi("id", ids...)...) // want `use WithValues`
	_ = url.Link("https", "h", parts).WithParams(url.Multi("id", ids...)...)                         // want `use WithValues`
}

func aListGetsNoFix(p url.Params, tags []string) url.Params {
	return p.With(url.Multi("tag", tags...)...) // want `an empty list would keep`
}

func aLiteralIsNotEmpty(u url.URL) url.URL {
	tags := []string{"a"}
	return u.WithParams(url.Multi("tag", tags...)...)
}
