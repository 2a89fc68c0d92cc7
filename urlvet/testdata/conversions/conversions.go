package conversions

import . "stdurl.example/url"

type name string

func reported(s string, n name, scheme Scheme) {
	_ = Host(s)        // want `the conversion to Host skips the check; call CheckHost`
	_ = (Scheme)(s)    // want `the conversion to Scheme skips the check; call CheckScheme`
	_ = Host(n)        // want `skips the check`
	_ = Host(scheme)   // want `skips the check`
	_ = Host("a." + s) // want `skips the check`
}

func nearMisses(s string, host Host, segments []string) {
	_ = Host("example.com")
	_ = Host(host)
	_ = string(host)
	_ = name(s)
	_ = Path(segments)
}

func onlySomeAreSure(u URL, checked, other, withDefault string, secure bool) {
	scheme, bad := "http", "http"
	if _, err := CheckHost(checked); err == nil && secure {
		scheme, bad, withDefault = "https", "https://", "example.com"
	}
	var unset string
	_ = u.WithScheme(Scheme(scheme)).WithHost(Host(checked)).WithHost(Host(u.Host())).WithScheme(Scheme(u.Scheme()))
	_ = Scheme(bad)       // want `skips the check`
	_ = Scheme(checked)   // want `skips the check`
	_ = Host(other)       // want `skips the check`
	_ = Host(withDefault) // want `skips the check`
	_ = Host(unset)       // want `skips the check`
}
