package formtag

import (
	"reflect"
	"strings"
	"testing"
	"time"
)

func TestParse(t *testing.T) {
	for tags, want := range map[reflect.StructTag]Tag{
		``:                                 {},
		`url:"-"`:                          {Skip: true, Name: "-"},
		`url:"-,"`:                         {Name: "-"},
		`url:"a,omitempty,omitzero,,int"`:  {Name: "a", OmitEmpty: true, OmitZero: true, Int: true},
		`url:",required,rest"`:             {Required: true, Rest: true},
		`url:",local" layout:"15:04"`:      {Local: true, Layout: "15:04"},
		`url:",unixnano"`:                  {UnixUnit: time.Nanosecond},
		`url:",unixmilli,unixnano"`:        {UnixUnit: time.Millisecond},
		`url:",unix,unixmilli"`:            {UnixUnit: time.Second},
		`url:",brackets,numbered" del:"!"`: {Brackets: true, Numbered: true},
		`url:",numbered" del:"!"`:          {Delimiter: "!"},
		`url:",semicolon,brackets"`:        {Delimiter: ";"},
		`url:",space,semicolon"`:           {Delimiter: " "},
		`url:",comma,space,comma" del:"!"`: {Delimiter: ","},
	} {
		if got, err := Parse(tags); got != want || err != nil {
			t.Errorf("%s gives %+v, %v; want %+v", tags, got, err, want)
		}
	}
	if _, err := Parse(`url:"a,omitemtpy"`); err == nil || !strings.Contains(err.Error(), `"omitemtpy"`) {
		t.Errorf("an unknown option gives %v", err)
	}
}

func TestCheckForeign(t *testing.T) {
	for tags, isRefused := range map[reflect.StructTag]bool{
		`schema:"-"`: true, `form:"name"`: true, `query:""`: true, `json:"-"`: true,
		``: false, `json:"name"`: false, `json:"-,"`: false, `xml:"-"`: false,
		`url:"a" json:"-"`: false, `url:"" form:"a"`: false, `url:"-" schema:"a"`: false,
	} {
		if err := CheckForeign(tags); (err != nil) != isRefused || err != nil && !strings.Contains(err.Error(), string(tags)) {
			t.Errorf("%s gives %v", tags, err)
		}
	}
}

func TestCheckForeignBesideAURLTag(t *testing.T) {
	for tags, isRefused := range map[reflect.StructTag]bool{
		`url:",omitempty" schema:"-"`: true, `url:"" query:"-"`: true,
		`url:"a" schema:"-"`: false, `url:",rest" schema:"-"`: false, `url:",omitempty" json:"-"`: false,
	} {
		if err := CheckForeign(tags); (err != nil) != isRefused {
			t.Errorf("%s gives %v", tags, err)
		}
	}
}
