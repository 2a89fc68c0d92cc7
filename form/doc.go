// Package form writes a struct as the parameters of a query or a form body, and reads one
// from them. A client starts from [Marshal], and a handler from [UnmarshalRequest].
//
//	type ListOptions struct {
//		Labels []string  `url:"labels,comma,omitempty"`
//		Since  time.Time `url:"since,omitempty"`
//		Page   int       `url:"page,omitempty"`
//	}
//
// A parameter that is meant for a field reaches it, or gives an error. What a browser sends
// for a valid form is read. No function panics, or changes anything that a struct only
// refers to. A type is examined once, and all functions are safe for concurrent use.
//
// # Tags
//
// The tags extend those of github.com/google/go-querystring. The tag url gives the key, or
// "-" to skip the field, and then any of these options:
//
//	omitempty                  leave out false, 0, nil, an empty text or list, and what IsZero
//	omitzero                   leave out the zero value, as encoding/json does
//	required                   the key needs a value that is not empty; 0 and false are values
//	rest                       this url.Params field has all the other parameters
//	int                        a bool is 1 or 0
//	unix, unixmilli, unixnano  a time is a number
//	local                      a time is what a wall clock shows
//	comma, space, semicolon    a list is one value, joined by that
//	brackets, numbered         a list is a[]=x&a[]=y, or a0=x&a1=y
//
// The tag layout gives a time's layout, and del a list's delimiter.
//
// # Types
//
// A nested struct is user[addr][city], and a map with text or integers for keys is m[key].
// The elements of a list of structs or maps are called rows: items[0][name], or with the
// option brackets, items[][name]. The fields of an embedded struct count as the outer one's,
// unless it has none that are exported: then it is a field named after its type. Fields that
// share a key are all written; the shallowest is read, and of those the first.
//
// A value is written by EncodeValues as go-querystring defines it, or else by
// MarshalText, or else, unless it is a struct or a list, by String, or else as
// [url.Text] does. It is read by UnmarshalText, or else as its underlying type.
// time.Duration and net/url's URL work too. A Null type of database/sql is one value, which
// is empty when it is not valid.
//
// # Times
//
// With no option a time is in RFC 3339. It is also read without seconds, with a space for
// its "T", and as a date, which is midnight UTC.
//
// A layout that has a clock and no numeric offset is in UTC both ways, and reads no zone's
// abbreviation but UTC and GMT. One that ends in 15:04 or 15:04:05 reads both.
//
// The option local writes a time as it is in its own location. It reads in the location
// of the field's earlier value, or for a list, of its first element. With none, as in a row,
// that is UTC. A time that the clocks skip is [ErrValue]. Without a layout, local is HTML's
// datetime-local.
//
// A struct that only embeds a time, or a pointer to one, takes these options too. With none,
// its methods count, and those of time.Time read only RFC 3339 in full.
package form
