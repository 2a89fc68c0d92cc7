package main

import (
	"fmt"
	"html"
	"runtime"
)

// drawChart draws a bar for each row. Their peer is net/url.
func drawChart(rows []row, machine string) string {
	const left, top, barRoom, step = 270, 44, 290, 24
	longest := 1.0
	for _, r := range rows {
		longest = max(longest, r.ratio())
	}
	bottom := top + step*len(rows)
	svg := fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="620" height="%d" font-family="sans-serif" font-size="13">
<rect width="100%%" height="100%%" rx="6" fill="#fff"/>
<text x="16" y="26" font-weight="bold">Times as fast as net/url (%s, %s/%s, %s)</text>
`, bottom+26, runtime.Version(), runtime.GOOS, runtime.GOARCH, html.EscapeString(machine))
	for i, r := range rows {
		y, width := top+step*i, r.ratio()/longest*barRoom
		svg += fmt.Sprintf(`<text x="%d" y="%d" text-anchor="end">%s <tspan fill="#666">%s</tspan></text>
<rect x="%d" y="%d" width="%.0f" height="16" fill="#007d9c"/><text x="%.0f" y="%d">%.1f</text>
`, left-10, y+13, html.EscapeString(r.job), html.EscapeString(r.input), left, y, width, left+width+6, y+13, r.ratio())
	}
	one := left + barRoom/longest
	return svg + fmt.Sprintf(`<path d="M%.0f %dV%d" stroke="#222" stroke-dasharray="3"/>
<text x="%.0f" y="%d" text-anchor="middle" fill="#666">net/url</text>
</svg>
`, one, top-4, bottom, one, bottom+14)
}
