package uritemplate

import (
	"errors"
	"fmt"
	"strconv"

	"stdurl.example/url"
)

// The causes of an [Error]. Test for one with [errors.Is].
var (
	ErrSyntax    = errors.New("invalid URI template")
	ErrValue     = errors.New("invalid value for a URI template")
	ErrAmbiguous = errors.New("the URI template cannot be matched")
)

// ErrNoMatch is what [Template.Match] returns, unwrapped, for a URL of another shape.
var ErrNoMatch = errors.New("the URL does not match the template")

// An Error says what is wrong with a template or with its variables. It never holds
// a value, so it is safe to log.
type Error struct {
	Offset int    // in bytes from 0, in the template; -1 if no byte is at fault
	Name   string // of the variable, decoded, if one is at fault
	Err    error  // the cause: ErrSyntax, ErrValue or ErrAmbiguous

	reason string
}

// Error returns the column, which is Offset+1, the name, and what to do.
func (e *Error) Error() string {
	message := e.reason
	if message == "" {
		message = fmt.Sprint(e.Err)
	}
	if e.Name != "" {
		message = "the variable " + strconv.Quote(e.Name) + " " + message
	}
	if e.Offset >= 0 {
		message = "column " + strconv.Itoa(e.Offset+1) + ": " + message
	}
	return message
}

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Err }

func syntaxError(offset int, reason string) *Error {
	return &Error{Offset: offset, Err: ErrSyntax, reason: reason}
}

// tooLongError returns an error that is both its cause and url.ErrTooLong.
func tooLongError(offset int, cause error, reason string) *Error {
	return &Error{Offset: offset, Err: errors.Join(cause, url.ErrTooLong), reason: reason}
}

func longExpansionError() *Error {
	return tooLongError(-1, ErrValue, "the expansion would be longer than 1 GiB")
}

func (p *parsed) errorAt(v *variable, cause error, reason string) *Error {
	return &Error{Offset: v.offset, Name: p.names.list[v.nameIndex], Err: cause, reason: reason}
}

// errorNear returns the error for a fault at an offset of an expansion. It names the
// variable that stands there, or else the next one, or else the last.
func (p *parsed) errorNear(spans []span, offset int, reason string) *Error {
	for i, s := range spans {
		if s.end > offset || s.start == offset || i == len(spans)-1 {
			return p.errorAt(&p.variables[i], ErrValue, reason)
		}
	}
	return &Error{Offset: -1, Err: ErrValue, reason: "the template " + reason}
}
