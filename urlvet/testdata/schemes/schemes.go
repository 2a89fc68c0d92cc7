package schemes

import (
	neturl "net/url"
	"strings"

	"stdurl.example/url"
	"stdurl.example/url/mirror"
)

const secure = "https"

func reported(u url.URL) []bool {
	switch u.Scheme() { // want `or switch on strings.ToLower`
	case "", "http":
	}
	changed := u.Normalize()
	changed = u
	return []bool{
		u.Scheme() == "https",          // want `Scheme keeps its case, .*; use SchemeIs`
		secure != u.Join("a").Scheme(), // want `use SchemeIs`
		changed.Scheme() == "https",    // want `use SchemeIs`
	}
}

func nearMisses(u url.URL, std *neturl.URL) []bool {
	switch u.Scheme() {
	case "":
	}
	var normal = u.Normalize()
	seed, _ := mirror.ParseSeed("example.com")
	return []bool{
		u.SchemeIs("https"),
		u.Scheme() == "",
		u.Scheme() < "m",
		u.Normalize().Scheme() == "https",
		normal.Scheme() == "https",
		seed.Scheme() == "https",
		strings.ToLower(u.Scheme()) == "https",
		std.Scheme == "https",
	}
}

func normalizedInPlace(u url.URL) bool {
	u = u.Normalize()
	return u.Scheme() == "https"
}
