//go:build !js

package integration

import (
	"database/sql"
	"errors"
	"path/filepath"
	"testing"

	_ "modernc.org/sqlite"

	"stdurl.example/url"
)

func TestSQLite(t *testing.T) {
	db, err := sql.Open("sqlite", filepath.Join(t.TempDir(), "links.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = db.Close() }()
	ctx := t.Context()
	if _, err := db.ExecContext(ctx, "CREATE TABLE links (id INTEGER, link TEXT)"); err != nil {
		t.Fatal(err)
	}

	stored := []url.URL{url.MustParse("HTTPS://u:p@Ex.com:0443/a%2fb?#"), url.MustParse("007"), {}}
	for id, want := range stored {
		if _, err := db.ExecContext(ctx, "INSERT INTO links VALUES (?, ?)", id, want); err != nil {
			t.Fatal(err)
		}
		fromText, fromBlob, isNull := url.LinkPath("stale"), url.LinkPath("stale"), false
		err := db.QueryRowContext(ctx, "SELECT link, CAST(link AS BLOB), link IS NULL FROM links WHERE link IS ?", want).
			Scan(&fromText, &fromBlob, &isNull)
		if err != nil || fromText != want || fromBlob != want || isNull != want.IsZero() {
			t.Errorf("%q came back as %q and %q, NULL: %v, %v", want, fromText, fromBlob, isNull, err)
		}
	}

	if _, err := db.ExecContext(ctx, "INSERT INTO links VALUES (9, ?)", url.LinkPath("..")); !errors.Is(err, url.ErrPath) {
		t.Errorf("storing the dead link gives %v, want ErrPath", err)
	}
	var rows int
	if err := db.QueryRowContext(ctx, "SELECT count(*) FROM links").Scan(&rows); err != nil || rows != len(stored) {
		t.Errorf("there are %d rows (%v), want %d", rows, err, len(stored))
	}

	for _, query := range []string{"SELECT 'a b'", "SELECT 42"} {
		u := stored[0]
		if err := db.QueryRowContext(ctx, query).Scan(&u); err == nil || u != stored[0] {
			t.Errorf("%s gives %q and %v, want an error and no change", query, u, err)
		}
	}
}
