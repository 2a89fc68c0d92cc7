package redact_test

import "testing"

func TestUserAndPassword(t *testing.T) {
	check(t,
		"app:«pw»@db/x", "app@corp:«p:w@x»@db:1/x", "dsn=app:«pa=ss»@db", "app:«2024/Xy»@db", "ada.l:«2024»@db", "u:«/pw»@h", `corp/ada:«pw»@h corp\ada:«pw»@h`,
		`:«pw»@h a=:«pw»@h ":«pw»@h" ':«pw»@h'`, `dsn:"app:«pw»@h" dsn:\"app:«pw»@h\" app:«<pw»@h`, "sip:ada:«S»@h", "app:«pw»@h/x?to=«a@b»",
		"app:«p?a=b@h»", "app:«pw»@h,db://«u:p»@h", "https://h/a,app:«pw»@h", "15:04:05,app:«pw»@h", "u01:«12:3x»@h u01:«1x:34»@h u0x:«12:34»@h u01:«12345»@h",
		`app:«\<p»@h app:«\'p»@h`,
	)
}

func TestColonsThatFollowNoUser(t *testing.T) {
	check(t,
		"error: no mail for ada@b.test: code=550", "mailto:ada@b.test SIP:a@b cid:logo@b.test pkg:npm/x@1.0", "git@h:team/app.git", "app:@h a:@b?c=«d@e»",
		"/a:b@c ./a:b@c path=/a=b:c@d https://h/a:b@c", `C:\Users\ada@corp D:/a@b c:\a@b`, "nginx:1.2@sha256:ab", "localhost:80/u/ada@b h.test:80/@ada",
		`{"to":"ada@b.test","n":1,"cc":["a@b"]} {'to':'a@b','n':1,'c':x@y}`, `To:<ada@b.test> to:[a@b] to:'a@b' (to:"a@b")`,
		"2027-01-02T15:04:05.5+02:00,ada@b.test", "GET:/a?to=«ada@b» db:80/a?to=«ada@b»", "url:https://h/@ada", "mongodb://a,b:1/x?to=«a@b»", "1:2",
		"{Name:ada Email:ada@b.test} map[userEmail:ada@b.test] from:a@b To:c@d",
	)
}

func TestMySQLDriver(t *testing.T) {
	check(t,
		"/bin/app --dsn root:«S»@tcp(db)/x", "news:«S»@tcp(db:3306)/news", "root:«a://b@c?d=e»@unix(/a.sock)/x?to=«a@b»", "/x/root:«S»@tcp(db)",
		"news:«my pass»@tcp(db:3306)/news", "root:«a b:c d»@tcp(db)/x", "error: open root:«my long pass»@tcp(db:3306)/x: refused",
		"at user:ada with root:«S»@tcp(db)/x", "at user:ada 09:30 root@tcp(db)/x", "ERROR:root:cannot open app:«S»@tcp(db)/x", "jdbc:db://h and root:«S»@tcp(db)",
		"main.go:12 open root@tcp(db)/x", "09:30 open root@tcp(db)/x", "a :b root@tcp(db)/x", "root:@tcp(db)/x", "user:ada\nroot@tcp(db)", "user:ada failed",
		`open "root:«\"S»@tcp(db)/x"`,
		"root:x db://«u»@tcp(db) y@tcp(db)", "at root:x :y z@tcp(db)",
	)
}
