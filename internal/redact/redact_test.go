package redact_test

import (
	"regexp"
	"strings"
	"testing"

	"stdurl.example/url/internal/redact"
)

// In an example, «…» stands around each stretch that has to be hidden.
var marked = regexp.MustCompile(`(?s)«.*?»`)

func unmark(example string) string { return strings.NewReplacer("«", "", "»", "").Replace(example) }

func check(t *testing.T, examples ...string) {
	t.Helper()
	for _, example := range examples {
		text, want := unmark(example), marked.ReplaceAllString(example, redact.Hidden)
		if got := redact.Text(text); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		} else if again := redact.Text(got); again != got {
			t.Errorf("%s is %s the second time", got, again)
		}
	}
}

func TestWords(t *testing.T) {
	check(t,
		"", " ", `"`, `""`, `\"`,
		`Get "https://h/x?token=«abc»": dial tcp: connection refused`+"\nsecond line\r\nthird",
		`{"msg":"Get \"https://h/x?token=«abc»\": EOF","url":"https://h/?key=«k»","n":1}`,
		`{"url":"https://h/?a=1\u0026token=«abc»\u0026page=2"}`,
		`{"dir":"C:\\","url":"https://h/?key=«k»","n":1}`,
		`<a href="https://h/?key=«k»">x</a> "/?key=«k»"/> "/?key=«k»"`,
		"(see https://h/?key=«k»). <https://h/?key=«k»>, `https://h/?key=«k»`; '/?key=«k»'",
		"https://h/?key=«k»\tnext\fhttps://h/?key=«k»\vlast",
		`a 5" disk at "https://h/?key=«k»": full`,
		`a " stray, then "https://h/?key=«k»": full`,
		"\"open\n"+`https://h/?key=«a".b»`,
		`"a \"b" https://h/?key=«a\".b»`,
		`https://h/?key=«a"b".c» and "https://h/?key=«a"b»"`,
		`"a="b https://h/?key=«k»".`,
		`db://«app:p"w".x»@h`, `app:«"pw"»@h`, `db://«app:"p".w»@h`,
		"run -from file:///m -to postgres://«u:S»@db/x up",
		`{"env":"A=1\nDB_PASSWORD=«S»\nHOST=db\r\npw=«S»\tPORT=1"}`,
		`err="Get https://h.test/?token=«S»\nsecond error: timeout"`,
		`err="dial\nhttps://h.test:1/@ada\nada@example.com not told"`,
		`pw=«a\nb» "pw=«a\\nb\x»" "db://«app:a\nb»@h" "\`,
		`{"body":"user=a\u0026otp=«S»"}`,
	)
}

func TestTokensInPaths(t *testing.T) {
	check(t,
		"POST https://hooks.slack.com/«services/T0/B0/Xy»?a=1 failed", "HOOKS.slack.com:443/«services/T0»#top", "https://hooks.slack.com/",
		"https://api.telegram.org/bot123:«AAF-x_y»/sendMessage", "/file/bot1:«T»?a=1",
		"https://discord.test/api/webhooks/123/«Xy-z»#a", "/webhooks/1/«T»/github",
		"https://slack.com/services/T0", "/bot:x /botany:x /bot1/x /webhooks//x /webhooks/a/x /webhooks/1 /webhooks/1/",
		"/123:x /123/x",
	)
}

func TestErrorsOfNetURL(t *testing.T) {
	check(t,
		`parse "db://app:«p»": invalid port ":«p»" after host user=ada@b.test`,
		`parse "db://app:«p/w»": invalid port ":«p»" after host`,
		`parse "db://app:«my p.»": invalid port ":«my p.»" after host`,
		`parse "db://«app:p@s:w»": invalid port ":«w»" after host`,
		`parse "db://«app:p»@h:8o/x": invalid port ":«8o»" after host`,
		`parse "db://«app:p\"/w»@h": invalid port ":«p\"»" after host`,
		`{"err":"parse \"db://app:«p»\": invalid port \":«p»\" after host"}`,
		`parse "db://«app:p%zz»@h/x": invalid URL escape "%«zz»"`,
		`parse "/a%zz": invalid URL escape "%zz"`, `invalid port "99999"`, `the port ":80"`, "invalid port",
		`parse "db://app:«p[ w»": invalid IP-literal`, `Get "db://app:«p»/w": EOF`, `password=«'invalid port ":1" '»`,
		`parse "db://app:«2024!Summer»": invalid port ":«2024!Summer»" after host`,
		`parse "db://«app:X^y@Tail»": net/url: invalid userinfo`,
		`parse "db://«app:X^y»@h/x": net/url: invalid userinfo`,
		`parse "db://«u»@h": x`,
	)
}

func TestKindsOfSecret(t *testing.T) {
	const text = "a://u@h b://u:p@h c:p@h d://u:1#p@h e://h:p /?token=t&long=0123456789abcdef f://u@h:p g://u:p@h:p"
	if got, want := redact.Passwords(text, "*"), "a://u@h b://*@h c:*@h d://* e://h:p /?token=t&long=0123456789abcdef f://u@h:p g://*@h:p"; got != want {
		t.Errorf("Passwords gives %s, want %s", got, want)
	}
	secret := ""
	for i := range len(text) {
		if redact.IsSecret(text, i) {
			secret += text[i : i+1]
		}
	}
	if want := "uu:ppu:1#p@hptuu:p"; secret != want {
		t.Errorf("the secret bytes are %s, want %s", secret, want)
	}
}
