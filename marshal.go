package url

import (
	"database/sql/driver"
	"encoding/json"
	"fmt"
	"strings"

	"stdurl.example/url/internal/limit"
	"stdurl.example/url/internal/locate"
	"stdurl.example/url/internal/trim"
)

// AppendText appends the text of u to b. The dead link is an error.
func (u URL) AppendText(b []byte) ([]byte, error) {
	if u.dead() {
		return b, u.Err()
	}
	return append(b, u.text...), nil
}

// MarshalText returns the text of u, which is how JSON, XML and flags hold it.
// The dead link is an error.
func (u URL) MarshalText() ([]byte, error) {
	if u.dead() {
		return nil, u.Err()
	}
	return []byte(u.text), nil
}

// UnmarshalText sets u to a copy of text. An error leaves u as it was.
//
// So that one link does not fail a whole document, it repairs what has only one reading.
// It trims the ends as [ParseLenient] does, maps a host outside ASCII, and after the
// authority escapes bytes outside ASCII, "[", "]", "|", "^" and a second "#". All else is
// an error of [Parse]. Outside web URLs, it makes no repair if an "@" comes after a port,
// as in "db://app:5/é@h", because the port may be the start of a password.
func (u *URL) UnmarshalText(text []byte) error { return u.unmarshal(text, parseReceived) }

func (u *URL) unmarshal(text []byte, parse func(string) (URL, error)) error {
	if limit.Exceeded(len(text)) {
		return tooLongError()
	}
	return u.set(parse(string(text)))
}

func (u *URL) set(parsed URL, err error) error {
	if err == nil {
		*u = parsed
	}
	return err
}

// AppendBinary is [URL.AppendText].
func (u URL) AppendBinary(b []byte) ([]byte, error) { return u.AppendText(b) }

// MarshalBinary is [URL.MarshalText].
func (u URL) MarshalBinary() ([]byte, error) { return u.MarshalText() }

// UnmarshalBinary sets u to a copy of data, read by [Parse].
func (u *URL) UnmarshalBinary(data []byte) error { return u.unmarshal(data, Parse) }

// Value returns the text of u for a database, or NULL for the zero URL. The
// dead link is an error.
func (u URL) Value() (driver.Value, error) {
	if u.IsZero() || u.dead() {
		return nil, u.Err()
	}
	return u.text, nil
}

// Scan sets u to a database's text, read as [URL.UnmarshalText] does, or to the
// zero URL for NULL. An error leaves u as it was.
func (u *URL) Scan(src any) error {
	switch src := src.(type) {
	case nil:
		return u.set(URL{}, nil)
	case string:
		return u.set(parseReceived(src))
	case []byte:
		return u.UnmarshalText(src)
	}
	return fmt.Errorf("a URL cannot be read from a column of type %T; store it as text", src)
}

// MarshalText returns [Port.String].
func (p Port) MarshalText() ([]byte, error) { return p.append([]byte{}), nil }

// UnmarshalText reads a number, or nothing for no port, between any white space.
// An error leaves p as it was.
func (p *Port) UnmarshalText(text []byte) error {
	digits, start := trim.Typed(string(text))
	return p.read(digits, start)
}

// UnmarshalJSON reads a number, or a string as [Port.UnmarshalText] does. It reads {},
// which the first release stored for every port, as no port, and null leaves p as it was.
func (p *Port) UnmarshalJSON(data []byte) error {
	switch value := strings.Join(strings.Fields(string(data)), ""); {
	case value == "null":
		return nil
	case value == "{}":
		return p.read("", 0)
	case !strings.HasPrefix(value, `"`):
		return p.read(string(data), 0)
	}
	var text string
	if err := json.Unmarshal(data, &text); err != nil {
		return err
	}
	return p.UnmarshalText([]byte(text))
}

// MarshalBinary is [Port.MarshalText].
func (p Port) MarshalBinary() ([]byte, error) { return p.MarshalText() }

// UnmarshalBinary reads exactly what [Port.MarshalBinary] writes.
func (p *Port) UnmarshalBinary(data []byte) error { return p.read(string(data), 0) }

func (p *Port) read(digits string, offset int) error {
	if err := checkPortText(digits); err != nil {
		return err.shifted(offset)
	}
	n, _ := locate.ReadPort(digits)
	*p = Port{uint16(n), digits != ""}
	return nil
}
