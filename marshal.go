package url

import (
	"database/sql/driver"
	"fmt"

	"stdurl.example/url/internal/limit"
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

// UnmarshalText sets u to a copy of text, read by [Parse]. An error leaves u as
// it was.
func (u *URL) UnmarshalText(text []byte) error {
	if len(text) > limit.Text {
		return tooLongError()
	}
	return u.set(string(text))
}

func (u *URL) set(text string) error {
	parsed, err := Parse(text)
	if err == nil {
		*u = parsed
	}
	return err
}

// AppendBinary is [URL.AppendText].
func (u URL) AppendBinary(b []byte) ([]byte, error) { return u.AppendText(b) }

// MarshalBinary is [URL.MarshalText].
func (u URL) MarshalBinary() ([]byte, error) { return u.MarshalText() }

// UnmarshalBinary is [URL.UnmarshalText].
func (u *URL) UnmarshalBinary(data []byte) error { return u.UnmarshalText(data) }

// Value returns the text of u for a database, or NULL for the zero URL. The
// dead link is an error.
func (u URL) Value() (driver.Value, error) {
	if u.IsZero() || u.dead() {
		return nil, u.Err()
	}
	return u.text, nil
}

// Scan sets u to a database's text, read by [Parse], or to the zero URL for
// NULL. An error leaves u as it was.
func (u *URL) Scan(src any) error {
	switch src := src.(type) {
	case nil:
		return u.set("")
	case string:
		return u.set(src)
	case []byte:
		return u.UnmarshalText(src)
	}
	return fmt.Errorf("a URL cannot be read from a column of type %T; store it as text", src)
}
