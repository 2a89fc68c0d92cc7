package form_test

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"stdurl.example/url"
	"stdurl.example/url/form"
	"stdurl.example/url/internal/testutil/measure"
)

// A Heavy takes 64 KiB, and can be asked for in a few bytes.
type Heavy struct {
	N       int64            `url:"n,omitempty"`
	Padding [64<<10 - 8]byte `url:"-"`
}

// numberedQuery repeats a parameter, with a new number for its "%d" each time.
func numberedQuery(format string, count int) string {
	var b strings.Builder
	for i := range count {
		b.WriteString(strings.ReplaceAll(format, "%d", strconv.Itoa(i)) + "&")
	}
	return b.String()
}

func TestMemoryIsBounded(t *testing.T) {
	for format, v := range map[string]any{
		"a=%d":           holding[[]Heavy](``, nil),
		"a[%d][n]=1":     holding[[]*Heavy](``, nil),
		"a[k%d][n]=1":    holding[map[string]Heavy](``, nil),
		"a[%d][k][n]=1":  holding[[]map[string]Heavy](``, nil),
		"a[%d][n]=2":     holding[[]struct{ *Heavy }](``, nil),
		"a[k%d][0][n]=1": holding[map[string][]Heavy](``, nil),
	} {
		query := numberedQuery(format, 2000) // 125 MiB
		var err error
		used := measure.Bytes(func() { err = form.Unmarshal(query, v) })
		if !errors.Is(err, url.ErrTooLong) || used > 35<<20 {
			t.Errorf("%s gives %.80v, and takes %d MiB", format, err, used>>20)
		}
	}
}

func TestTheBudgetGrowsWithTheText(t *testing.T) {
	const fit = 512 // in 32 MiB
	type rows struct {
		Rows []Heavy
		Note string
		Rest url.Params `url:",rest"`
	}
	for _, c := range []struct {
		value rows
		want  error
	}{
		{rows{Rows: make([]Heavy, fit+1)}, nil},
		{rows{Rows: make([]Heavy, fit+2)}, url.ErrTooLong},
		{rows{Rows: make([]Heavy, fit+2), Note: strings.Repeat("x", 4<<10)}, nil},
		{rows{Rows: make([]Heavy, fit+1), Rest: slices.Repeat(url.Params{{}}, 3000)}, url.ErrTooLong},
	} {
		query := numberedQuery("Rows[%d]=", len(c.value.Rows)) + "Note=" + c.value.Note + strings.Repeat("&=", len(c.value.Rest)*2)
		params, _ := url.ParseQuery(query)
		_, err := form.Marshal(&c.value)
		for _, err := range []error{err, form.Unmarshal(query, new(rows)), form.UnmarshalParams(params, new(rows))} {
			if !errors.Is(err, c.want) {
				t.Errorf("%d rows in %d bytes give %v, want %v", len(c.value.Rows), len(query), err, c.want)
			}
		}
	}
}

func TestMarshalCountsPointersAndMaps(t *testing.T) {
	shared := new(Heavy)
	isNotWritten(t, ``, slices.Repeat([]*Heavy{shared}, 600), url.ErrTooLong, "")
	isNotWritten(t, ``, slices.Repeat([]map[int]Heavy{{1: {}}}, 300), url.ErrTooLong, "")
	roundTrips(t, ``, make([]map[int]Heavy, 600), strings.TrimSuffix(numberedQuery("A[%d]=", 600), "&"))
}
