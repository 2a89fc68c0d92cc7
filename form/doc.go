// Package form writes a struct as the parameters of a query or a form body, and
// reads them back.
//
//	type ListOptions struct {
//		Labels []string  `url:"labels,comma,omitempty"`
//		Since  time.Time `url:"since,omitempty"`
//		Page   int       `url:"page,omitempty"`
//	}
//
// The tags are those of github.com/google/go-querystring. The tag url gives the
// key, or "-" to skip the field, and then any of these options:
//
//	omitempty                  leave out false, 0, nil, an empty text or list, and what IsZero
//	required                   Unmarshal needs the key, with a value
//	rest                       this url.Params field has all the other parameters
//	int                        a bool is 1 or 0
//	unix, unixmilli, unixnano  a time is a number
//	comma, space, semicolon    a list is one value, joined by that
//	brackets, numbered         a list is a[]=x&a[]=y, or a0=x&a1=y
//
// The tag layout gives a time's layout, and del a list's delimiter.
//
// A nested struct is user[addr][city], a map m[key], and a slice of structs
// items[0][name]. The fields of an embedded struct count as the outer one's, unless
// it has none that are exported: then it is a field named after its type.
//
// A value is written by EncodeValues as go-querystring defines it, or else by
// MarshalText, or else, unless it is a struct or a list, by String, or else as
// [url.Text] does. It is read by UnmarshalText, or else as its underlying type.
// time.Time, time.Duration and net/url's URL work too.
//
// A type is examined once. All functions are safe for concurrent use.
package form
