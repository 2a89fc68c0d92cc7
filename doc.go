// Package url reads, writes, resolves and percent-encodes URLs by RFC 3986.
//
// A [URL] is a small immutable value that is always valid and keeps each part
// as it was written. It is safe for concurrent use, and == compares its text.
//
// A result may share the memory of its input, as a substring does. To keep a short
// URL from a large text without keeping that text, clone the string first.
//
// # Reading
//
// [Parse] is strict, and says in which column the text is wrong. [ParseLenient]
// first repairs what people type and what pages hold, and [ParseAddress] also adds a
// missing scheme. [URL.Path], [URL.Query] and [URL.Fragment] return encoded text, and
// [URL.Segments], [URL.Params] and [URL.Param] return decoded values.
//
// # Writing
//
// [Link], [LinkPath] and [URL.Join] take values and encode each for its part,
// so no value can change the host, climb the path or add a parameter:
//
//	url.LinkPath("users", name).AddParams(url.P("page", 2))
//
// They return no error. The few values with no safe spelling, such as the
// segments "" and "..", give the dead link, which leads nowhere; [URL.Err] says why.
// [Compose] builds a URL from parts that are already encoded.
//
// # Editing
//
// [URL.WithHost], [URL.WithPath], [URL.WithParams] and their like, one for each part,
// return a new URL in which every other byte is the same.
//
// # Resolving and comparing
//
// [URL.Resolve] follows a reference from a base, and [URL.Rel] finds one.
// [URL.Normalize] gives equivalent URLs one spelling. [URL.SameOrigin],
// [URL.InDomain] and [URL.Contains] decide whom to trust.
//
// # Storing and logging
//
// A URL works as it is with encoding/json, encoding/xml, encoding/gob, flag,
// database/sql and log/slog. [FromStd] and [URL.Std] convert from and to
// net/url, and [FromFilePath] and [URL.FilePath] from and to file paths.
//
// Package fmt leaves a password out, and [Redact] cleans an error or a line of a log.
// For a setting that holds a credential, use a [Secret].
//
// # Terms
//
// A web URL has the scheme http, https, ws, wss or ftp, or an authority and no scheme.
//
// A guard is the "/." or "./" that this package puts before a path that would be misread.
// With no authority, "//k" would name a host, so it is written "/.//k". With no scheme
// either, "a:b" would have the scheme "a", so it is written "./a:b". [URL.Path] shows a
// guard, and [URL.Segments] skips it. An edit that makes a guard needless removes it.
//
// The dead link is the URL that stands for a failure to build one. [URL.Err] says why.
//
// # Laws
//
//  1. However u was made, if u.Err() is nil then Parse(u.String()) == u.
//  2. Parse(s).String() == s, except that an empty port loses its colon.
//  3. Any UTF-8 given as a segment, key, value, user, password or fragment
//     reads back the same and changes no other part, or gives the dead link.
//  4. An edit touches only its part, though a guard may come or go, and a
//     default port goes with its scheme.
//  5. Normalize, RemoveDotSegments and ParseLenient are idempotent.
//  6. No text makes anything but [MustParse] panic, and time and memory are
//     linear in the input.
//
// # Departures from RFC 3986
//
//   - A port above 65535 is refused, and "http://h:/" is read as "http://h/".
//     So "file://C:/data", which would lose its drive, is refused.
//   - An empty port is refused if an "@" follows it. "postgres://app:/Xy9@db/x" has
//     a password that begins with "/", where the RFC would see the host "app".
//   - Results get guards. The RFC's own resolution would turn "..//c" on "app:/a/b"
//     into the host "c".
//   - Text and lists have limits, which docs/errors.md gives. More is [ErrTooLong].
package url
