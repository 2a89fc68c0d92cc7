package redact_test

import (
	"strings"
	"testing"
)

func TestParametersOfURLs(t *testing.T) {
	check(t,
		"/cb?code=«c»&state=s", "?user[api_key]=«k»", "h.test?appid=«0123456789abcdef»&lang=0123456789abcde", "/?a=«0123456789abcde%66»&b=0123456789abcd%65",
		"/in?back=«%2Fr%3Ft%3DS»&page=2", "/?to=«a%40b»&cb=http://h&q=a\\b", "/?«0123456789abcdef»&debug&&token=&«a@b»", "/?a=«1;token=t;u»&b", "/?a=1&amp;sig=«S»",
		"/?«dG9rZW4xMg==»&«dG9rZW4xMnRva2VuMTJ0b2tlbjEyMzQ=»&a_parameter_with_a_longer_name=&a_parameter_with_an_even_longer_name=1",
		"/?«https://h/a?b=c»&«u:p@h?b=c»&a/b=c", "https://h/?token=«t»#top", "db://h/?password=«p#w»&a=b#c", "/?token=«a,b://c»", "db://h?a=«1;password=p#w»&b=1#c", "/?a=«b=c»#top",
		"/cb#access_token=«t»&state=s&id=«0123456789abcdef»", "/#/cb?JWT=«b»", "/#0123456789abcdef", "/#db://«u:p»@h", "/?a#id=«0123456789abcdef»",
		"/?a=1,https://«u:p»@h&id=«0123456789abcdef»", "https://h/a;code=«c»",
		"really?0123456789abcdef", "a?=0123456789abcdef", "a#id=0123456789abcdef", "id=0123456789abcdef code=550",
		`Get "http://h/?q=New York&appid=«0123456789abcdef»&lang=en&code=«c»": EOF`+"\na&code=550",
		`Get "http://h/?f={\"a\":1}\u0026id=«0123456789abcdef»": EOF`,
		"a&id=0123456789abcdef /?a=1 id=0123456789abcdef",
		"<url>https://h/?token=«a<b»</url><n>1</n>",
		"h?a=1#id=«0123456789abcdef»", "/?a=«"+strings.Repeat("%41", 16)+"»&b="+strings.Repeat("%41", 15),
	)
}

func TestLists(t *testing.T) {
	check(t,
		"PGPASSWORD=«S» psql -h db", "host=db password=«p;w» port=1\n", "db:6379,password=«pw,ssl=true»", "user=app&password=«pw»", "DB_PASSWORD=«pw»\r\n# port",
		"password = «pw» port=1", `"password" = «"p w"»`, "password = «a=b»", "password= «pw»", "password=«=pw»", "(password=«pw»), then",
		"token= user=ada", "password=", "password=\nnext", `"missing password=" x`, "key == 1, key != 2, key => 3, key := 4", "password=...",
		"curl -d 'user=ada&password=«S»&remember=1' h", "cd a&&PW=«p&w» run", "a=1&pw=«'p w'»", "a=1&pw=",
		"HEADERS=Authorization=«Basic S» auth=«bearer S» next",
	)
}

func TestQuotedValues(t *testing.T) {
	check(t,
		"password=«'p w'» port=1", `password=«'p\' a=w'» port=1`, `password=«'p\\'» port=1`, `password=«"p w"», port=1`, `password=«'it'\''s»' ls`, `password=«'a b'c» ls`,
		`{"msg":"password=«\"p \\\" w\"» failed"}`, `"password=«\"p\"»" x`, "Server=db;PWD=«{p}};a=w\\}»;Port=1", "Pwd=«'a'' b'»;Port=1",
		"password=«'never closed; a=b»\nnext", "password=«{open»\r\nnext", "password=«'open»", "password=«'open »\nnext", "KEY=«\"-----BEGIN\nabc\n-----END\"»\nnext", `password=«\»`,
	)
}

func TestListsWithSemicolons(t *testing.T) {
	check(t,
		"Password=«ab,x=cd»;Server=h", "Server=db;Pwd=«p;w»;Port=1", "server=db;password=«pw»;user id=sa", "Pwd=«pw»;Persist Security Info = no", "Pwd=«p;1=w»",
		"Server=db; Pwd=«p a=w&x»; Port=1", "Pwd=«p w»;Server=db;", "Pwd=«p w x»; Server=db", "open Server=db;Pwd=«p w.»; failed", "Pwd=«p;Aa» b=c", "Pwd=«p;a» B=c", "PWD=«p;AB» C=d", "Pwd=«p;Aa» Bb Cc Dd=e",
		"Server=db;Pwd=«p w»", "Data Source=db;Pwd=«p w»\nnext line", "open Server=db;Pwd=«S» failed", "Server=db;Pwd=«S»: timeout; retry=1", "Server=db;Pwd=«S», then",
		"a=b Server=db;Pwd=«S» failed", "Server=db;\nPort=1;Pwd=«S» failed", `a="Server;Pwd=«S» failed"`, `Failed: Server=db;Pwd=«S» today`,
		"failed; password=«S» is wrong; retry", "token=«t» user=ada msg=a;b=c", "token=«t» failed;retry later;a=b", "token=«t» failed; retry", "Pwd=«S» failed",
		"Server=db;Pwd=«p;1»;Port=1", "Pwd=«p;A»",
	)
}

func TestSecretKeys(t *testing.T) {
	check(t,
		"/?X-Amz-Signature=«a»&api%4Bey=«b»&%61uth=«c»&authorization=«a»&pwd2=«b»&credentials=«c»&client_secret=«d»&PassWord=«e»",
		"pw=«1» psw=«1» PIN=«1» otp=«1» jwt=«1» --pin=«1» sig=«1»", "/?user[pin]=«1»&api_key[]=«1»&api_key%5B0%5D=«1»&pass[a]=«1»&?sig=«1»",
		"/?keys=1&author=2&design=3&secret&keysig=5&sigauth=6&pas_s=7&spin=8&pin2=9&pin-id=1&country_code=US&zipcode=1&key[id]=1",
		"req.auth=«1» DB_PW=«1» x-otp=«1» _auth=«1» auth.user=ada /?a_b[code]=«1»",
	)
}
