package redact_test

import "testing"

func TestValidAuthorities(t *testing.T) {
	check(t,
		"postgres://«app:pw»@db:5432/x", "ssh://«git»@h/a.git", "//«u:p»@h", "see //«token»@h and href=//«u:p»@h", "db://«»@h", "://«u:p»@h",
		"db://«app@corp:p@ss»@h/x", "jdbc:postgresql://«app:pw»@db/x", "mongodb://«app:pw»@a:1,[::1]:2,c/x", "mongodb://a:1,b:65535/x", "db://[v1.a,:b]:1/x",
		"http://[::1] http://[::1]:080/ http://[::1]/a@b tcp://:80 unix:///a:b@c file:///C:/a@b file://C:/a@b FILE://c:\\x http://h:/",
		"redis://«u:p»@a:1,redis://«u:p»@b:2;redis://c:3/0|redis://«:p»@d", "https://proxy/postgres://«u:p»@db/x",
		"docker://nginx@sha256:ab docker://nginx:1.2@sha256:ab oci://«u:p»@h:5000/img@sha256:ab",
		`[x](http://h:80)and http://h:80\nnext **http://h:80** http://h:80。`,
		"sync with https://peer.test:9077 failed, tell ops@corp.test", "https://h:8443/users/ada@b.test s3://bucket/logo@2x.png",
		"db://«c:/x»@h file://«u:p»@h/x db://«»@h:x",
	)
}

func TestProperties(t *testing.T) {
	check(t,
		"jdbc:sqlserver://h:1433;user=ada@corp;password=«p:w@x»;db=x", "sqlserver://h;password=«p:w»", "sqlserver://h:1433;UserName=ada@corp",
		"sqlserver://h:1;a=b;user=ada@corp", "db://«u:p»@h:1;a=b", "db://«app:12;a=b@h/x»", "db://«app:p;a=b»@h/x", "db://«app:12;x»@h/x",
		"imap://«ada;x=*»@h", "http://h:«80;a=b»/x", "http://«app:12;a=b»@h", "http://h;password=«S»", "http://h:8080/db;user=a;password=«S»",
	)
}

func TestPortsThatAreNotValid(t *testing.T) {
	check(t,
		"db://«app:p#x»@h/x", "db://«app:/p»@h/x", "db://«app:p/w@x?y»@h/x", "db://«app:65536/x»@h", "db://«app:123456789012345678901/x»@h",
		"db://«app:1,x:y/z»@h", "db://«app:80)/x»@h", "db://«app:a://b»@h", "db://«app:p@ss://x»@h", "db://«me@corp:p/w»@h", "db://«app:p»@h:8o/x",
		"db://«db:bad/x?password=p@ss&a=b»", "db://«u:p»@h:bad/x?a=b", "mysql://«root:S»@tcp(db:3306)/x", "mysql://tcp(db:3306)/x",
		"open db://«app:my long p@ss»@h/x?key=«k» failed, tell ops@corp", "db://«app:/p w»@h", "//«u:p w»@h",
		"http://h:«port»/x failed\ntell ops@corp", `{"url":"http://h:«port»/x","user":"ada@corp"}`, "db://app:«pw» and db://«u:p»@h",
		"http://h:«99999»", "http://a:1,b:«x»", "http://h:«80x»", "http://h:«99999)x»", "http://h:«)x»", "db://c:/x",
		"//nolint:errcheck", "x //go:build by ada@corp",
		"db://«app:my pass»@h img@sha256:ab", "db://«app:my img@sha256:ab»@h", "db://h:«x» img@sha256:ab",
	)
}

func TestPasswordsInDoubt(t *testing.T) {
	check(t,
		"db://«app:2024#Xy@h/x»", "db://«app:2024/Xy@h/x». Next", "db://«app:2024?Xy@h/x»", "https://«app:2024#Xy@h/x»", "https://«u:p@ss/S@h/x»",
		"db://«app:1,x/9@h»", "db://«app:12/ab://x@h»", "db://«app:12/a+b==@h»", "db://«app:1?a=b&c@h»", "db://«app:1?a=b#c@h»", "a;b=db://«app:1/c@h»",
		"db://h:5432/x?user=«ada@corp»", "db://«u:p»@h/x;user=ada@corp", "db://«u:p»@h/x#to=«a?b@c»", "db://«u»@h/a@b", "db://h:1/a://b",
		"db://h:1/x,db://«u:p»@h/x", "db://h:1/x?cb=«http://u:p@h»", "db://h:1/img@sha256:ab?to=«a@b»",
		"db://«app:P@ss#x=1@h/x»",
		"db://h:1#x=«a@b»",
		"db://«app:1/a;b@h»", "db://«u:p@h/a://b?c=d@e»",
	)
}

func TestPasswordsWithSpaces(t *testing.T) {
	check(t,
		"db://«app:2024 Xy@h/x» failed", "db://«app:2024#a b@h»", "db://«app:2024?a b@h»", "db://«app:p@ss word@h/x»", "open mysql://«root:12 ab@tcp(db)/x»",
		"db://h:5432/x failed, tell ops@corp", "open db://h:5432 failed, tell ops@corp", "db://h failed, tell ops@corp/x", "db://h:5432 failed",
		"db://«u:p»@h failed, tell ops@corp", "db://h:1 to db://«u:p»@h/x", "open db://h:1 or root:«S»@tcp(db)/x",
		"smtp://«ada@corp.test:abcd efgh ijkl»@smtp.test:587",
		"db://«u»@h:bad/x failed, tell ops@corp",
	)
}
