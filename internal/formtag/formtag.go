// Package formtag reads the struct tags of package form, for it and for urlvet.
package formtag

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"
)

// A Tag is what the tags of one field say.
type Tag struct {
	Skip bool
	Name string // "" if the tag gives none

	OmitEmpty, OmitZero, Required, Rest bool

	Int      bool          // a bool is 1 or 0
	UnixUnit time.Duration // a time is a count of these, if it is not 0
	Layout   string
	Local    bool // a time is what a wall clock shows

	Delimiter          string // joins a list, if it is not ""
	Brackets, Numbered bool
}

// Parse reads the tags url, layout and del. Where options conflict, the one that
// go-querystring prefers wins.
func Parse(tags reflect.StructTag) (Tag, error) {
	text := tags.Get("url")
	name, list, _ := strings.Cut(text, ",")
	options := strings.Split(list, ",")
	has := func(option string) (found bool) {
		found = slices.Contains(options, option)
		options = slices.DeleteFunc(options, func(o string) bool { return o == option })
		return found
	}
	tag := Tag{
		Skip: text == "-", Name: name, Layout: tags.Get("layout"), Delimiter: tags.Get("del"),
		OmitEmpty: has("omitempty"), OmitZero: has("omitzero"), Required: has("required"), Rest: has("rest"),
		Int: has("int"), Local: has("local"), Brackets: has("brackets"), Numbered: has("numbered"),
	}
	if tag.Brackets {
		tag.Delimiter = ""
	}
	for _, option := range [...][2]string{{"semicolon", ";"}, {"space", " "}, {"comma", ","}} {
		if has(option[0]) {
			tag.Delimiter, tag.Brackets = option[1], false
		}
	}
	if has("unixnano") {
		tag.UnixUnit = time.Nanosecond
	}
	if has("unixmilli") {
		tag.UnixUnit = time.Millisecond
	}
	if has("unix") {
		tag.UnixUnit = time.Second
	}
	if has(""); len(options) > 0 {
		return Tag{}, fmt.Errorf("has the unknown option %q in its url tag", options[0])
	}
	tag.Numbered = tag.Numbered && tag.Delimiter == ""
	return tag, nil
}

// ErrRest is the fault of the option rest in any other place.
var ErrRest = errors.New("has the option rest, which needs a field of type url.Params in the outermost struct")

// CheckForeign returns an error for a field that has no url tag, but has one that
// another library reads forms by, or that hides it from JSON. Its author expects that
// tag to count, so reading the field under its Go name would open it to any client.
// The same goes for a field that such a library skips, if its url tag has only options.
func CheckForeign(tags reflect.StructTag) error {
	_, hasOwn := tags.Lookup("url")
	if own, _ := Parse(tags); own.Name != "" || own.Rest {
		return nil
	}
	for _, key := range [...]string{"schema", "form", "query", "json"} {
		value, ok := tags.Lookup(key)
		switch isJSON := key == "json"; {
		case !hasOwn && ok && (!isJSON || value == "-"):
			return fmt.Errorf(`has the tag %s:%q but no url tag; give it one, or url:"-" to keep clients from setting it`, key, value)
		case !isJSON && value == "-":
			return fmt.Errorf(`has the tag %s:"-" but no name in its url tag; give it one, or url:"-" to keep clients from setting it`, key)
		}
	}
	return nil
}
