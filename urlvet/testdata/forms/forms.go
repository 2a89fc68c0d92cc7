package forms

import (
	"database/sql"
	"mime/multipart"
	"net/http"
	"sync"
	"time"

	"stdurl.example/url"
	"stdurl.example/url/form"
)

type filter struct {
	State string     `url:"state,omitemtpy"`
	Rest  url.Params `url:",rest"`
}

type options struct {
	Filters []*filter
	Skipped filter `url:"-"`
	Others  string `url:",rest"`
}

type account struct {
	Name    string `schema:"name"`
	IsAdmin bool   `json:"-"`
	Address struct {
		City string `form:"city"`
	} `url:"address"`
	*paging
	sync.Mutex `url:",unknown"`
}

type paging struct{ Page int }

type deep struct{ nested }

type nested struct {
	Size int `query:"size"`
}

type ported struct{ deep }

type sound struct {
	Since time.Time      `url:"since,unix,omitempty"`
	At    time.Time      `url:"at,local,omitzero"`
	Name  sql.NullString `url:"name" form:"name"`
	Email string         `json:"email"`
	Hash  string         `url:"-" json:"-"`
	Price money
	Rest  url.Params `url:",rest"`
	Next  *sound     `url:"-"`
	other int        `url:",unknown"`
	cache *paging    `json:"-"`
	paging
	sync.Mutex `json:"-"`
	*ring
}

type ring struct{ *ring }

type money struct {
	Cents int `json:"-"`
}

func (*money) UnmarshalText([]byte) error { return nil }

func reported(text string, params url.Params, value sound, pointer *sound) {
	form.Marshal(options{})            // want `the field State has the unknown option "omitemtpy"` `the field Rest has the option rest` `the field Others has the option rest`
	form.Unmarshal(text, new(account)) // want `the field Name has the tag schema:"name" but no url tag` `IsAdmin has the tag json:"-"` `City has the tag form:` `paging is an embedded pointer`
	form.Unmarshal(text, &ported{})    // want `Size has the tag query:`

	form.Unmarshal(text, value)                  // want `a form is read into a pointer to a struct, not into forms.sound`
	form.UnmarshalParams(params, sound{})        // want `not into forms.sound`
	form.Unmarshal(text, &pointer)               // want `not into \*\*forms.sound`
	form.Unmarshal(text, params)                 // want `not into url.Params`
	form.Unmarshal(text, new(map[string]string)) // want `not into \*map`
	form.Unmarshal(text, nil)                    // want `not into untyped nil`
	form.UnmarshalParams(params, value)          // want `not into forms.sound`
}

func nearMisses[T any](text string, unknown any, generic T, both func() (string, *sound)) {
	form.Unmarshal(text, new(sound))
	form.Unmarshal(text, unknown)
	form.Unmarshal(text, generic)
	form.Unmarshal(text, &generic)
	form.Unmarshal(both())
	form.Marshal(account{})
	form.Marshal(ported{})
}

func handler(r *http.Request) {
	var upload struct {
		Files []*multipart.FileHeader `url:"file"`
	}
	form.UnmarshalRequest(r, &upload)
	form.UnmarshalRequest(r, upload)      // want `not into struct`
	form.UnmarshalRequest(r, new(ported)) // want `Size has the tag query:`
	_ = upload.Files
}

type event struct {
	time.Time `url:",unix,bogus"`
}

func withMethods() {
	form.Marshal(event{}) // want `the field Time has the unknown option`
}

type withText struct {
	Name string `json:"-"`
}

func (withText) MarshalText() ([]byte, error) { return nil, nil }

type extra struct {
	Rest url.Params `url:",rest"`
}

func onlyTheOutermostStructIsSpecial(text string) {
	form.Unmarshal(text, new(withText)) // want `the field Name has the tag json`
	form.Marshal(struct{ extra }{})
	form.Marshal(struct { // want `the field Rest has the option rest`
		extra `url:"extra"`
	}{})
}

type endless []endless

func typesThatEndTheWalk(text string) {
	form.Marshal(struct{ List endless }{})
	form.Unmarshal(text, new(struct{ Paging *paging }))
}
