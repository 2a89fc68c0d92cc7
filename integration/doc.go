// Package integration tests the library with a real database and as a
// dependency. It is a module of its own, to keep the library's go.mod short.
package integration
