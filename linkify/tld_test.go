package linkify

import (
	"strconv"
	"testing"
)

func TestTopLevelDomains(t *testing.T) {
	finds(t, Finder{Domains: true},
		"⟦a.com⟧ ⟦A.COM⟧ ⟦a.co.za⟧ ⟦a.github.io⟧ ⟦a.b.ck⟧ ⟦пример.рф⟧ ⟦a.XN--P1AI⟧ ⟦user.name⟧ ⟦www.a.invalid⟧",
		"com com. .com a.invalid a.com.invalid e.g. т.е. a.привет a.xn--a 1.5 192.0.2.1 a.com_ so...com")
}

func TestVerdictsOutliveEviction(t *testing.T) {
	for i := range 4 * len(verdicts) {
		for label, want := range map[string]bool{"com": true, "invalid": false, "x" + strconv.Itoa(i): false} {
			if isTLD(label) != want {
				t.Fatalf("after %d other labels, isTLD(%q) is %t", i, label, !want)
			}
		}
	}
}
