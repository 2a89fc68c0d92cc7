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
