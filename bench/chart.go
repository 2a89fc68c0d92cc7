package main

import (
	"fmt"
	"html"
	"runtime"
	"slices"
)

// headlines are the rows of the chart. Their first peer is net/url.
var headlines = [][2]string{
	{"Parse", "short links"}, {"Parse", "long links"}, {"Resolve, String", "references"}, {"Link", "mixed values"},
	{"Param", "1 to 7 short, key last"}, {"WithParams", "1 to 7 short, key last"}, {"ParseQuery", "1 to 7 short"},
	{"EncodeForm", "phrases"}, {"FormDecode", "phrases"},
}

func drawChart(rows []row, machine string) string {
	const left, top, barRoom, step = 240, 44, 320, 24
	ratio := func(r row) float64 { return r.timings[1].nanoseconds / r.timings[0].nanoseconds }
	var shown []row
	longest := 1.0
	for _, headline := range headlines {
		if i := slices.IndexFunc(rows, func(r row) bool { return [2]string{r.job, r.input} == headline }); i >= 0 {
			shown, longest = append(shown, rows[i]), max(longest, ratio(rows[i]))
		}
	}
	bottom := top + step*len(shown)
	svg := fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="620" height="%d" font-family="sans-serif" font-size="13">
<rect width="100%%" height="100%%" rx="6" fill="#fff"/>
<text x="16" y="26" font-weight="bold">Times as fast as net/url (%s, %s/%s, %s)</text>
`, bottom+26, runtime.Version(), runtime.GOOS, runtime.GOARCH, html.EscapeString(machine))
	for i, r := range shown {
		y, width := top+step*i, ratio(r)/longest*barRoom
		svg += fmt.Sprintf(`<text x="%d" y="%d" text-anchor="end">%s <tspan fill="#666">%s</tspan></text>
<rect x="%d" y="%d" width="%.0f" height="16" fill="#007d9c"/><text x="%.0f" y="%d">%.1f</text>
`, left-10, y+13, html.EscapeString(r.job), html.EscapeString(r.input), left, y, width, left+width+6, y+13, ratio(r))
	}
	one := left + barRoom/longest
	return svg + fmt.Sprintf(`<path d="M%.0f %dV%d" stroke="#222" stroke-dasharray="3"/>
<text x="%.0f" y="%d" text-anchor="middle" fill="#666">net/url</text>
</svg>
`, one, top-4, bottom, one, bottom+14)
}
