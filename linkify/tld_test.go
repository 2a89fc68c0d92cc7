package linkify

import "testing"

func TestTopLevelDomains(t *testing.T) {
	finds(t, Finder{Domains: true},
		"⟦a.com⟧ ⟦A.COM⟧ ⟦a.co.za⟧ ⟦a.github.io⟧ ⟦a.b.ck⟧ ⟦пример.рф⟧ ⟦a.XN--P1AI⟧ ⟦user.name⟧ ⟦www.a.invalid⟧",
		"com com. .com a.invalid a.com.invalid e.g. т.е. a.привет a.xn--a 1.5 192.0.2.1 a.com_ so...com")
}
