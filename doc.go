// Package url reads, writes, resolves and percent-encodes URLs by RFC 3986.
//
// A [URL] is a small immutable value that is always valid and keeps each part
// as it was written. It is safe for concurrent use, and == compares its text.
//
// # Reading
//
// [Parse] is strict, and says in which column the text is wrong. [ParseLenient]
// first repairs what people type and what pages hold. [URL.Path], [URL.Query]
// and [URL.Fragment] return encoded text, and [URL.Segments], [URL.Params] and
// [URL.Param] return decoded values.
//
// # Writing
//
// [Link], [LinkPath] and [URL.Join] take values and encode each for its part,
// so no value can change the host, climb the path or add a parameter:
//
//	url.LinkPath("users", name).AddParams(url.P("page", 2))
//
// They return no error. The few values with no safe spelling, such as the
// segment "..", give the dead link, which leads nowhere; [URL.Err] says why.
// [Compose] builds a URL from parts that are already encoded.
//
// # Editing
//
// [URL.WithParams], [URL.WithoutParams], [URL.WithFragment] and their like
// return a new URL in which every other byte is the same.
//
// # Resolving and comparing
//
// [URL.Resolve] follows a reference from a base, and [URL.Rel] finds one.
// [URL.Normalize] gives equivalent URLs one spelling.
//
// # Storing and logging
//
// A URL works as it is with encoding/json, encoding/xml, encoding/gob, flag,
// database/sql and log/slog. [FromStd] and [URL.Std] convert from and to
// net/url, and [FromFilePath] and [URL.FilePath] from and to file paths.
//
// # Laws
//
//  1. However u was made, if u.Err() is nil then Parse(u.String()) == u.
//  2. Parse(s).String() == s, except that an empty port loses its colon.
//  3. Any UTF-8 given as a segment, key, value, user, password or fragment
//     reads back the same and changes no other part, or gives the dead link.
//  4. An edit touches only its part.
//  5. Normalize, RemoveDotSegments and ParseLenient are idempotent.
//  6. No text makes anything but [MustParse] panic, and time and memory are
//     linear in the input.
//
// # Departures from RFC 3986
//
//   - A port above 65535 is refused, and "http://h:/" is read as "http://h/".
//   - A path with no authority that would begin with "//" gets "/." in front,
//     and a first segment with a colon gets "./" where there is no scheme. The
//     RFC's own resolution would turn "..//c" on "app:/a/b" into the host "c".
//   - A URL has at most 1 GiB of text, and a list at most 1,000,000
//     parameters. More is [ErrTooLong].
package url
