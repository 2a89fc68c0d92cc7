package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const chartName = "speed.svg"

// updatePage measures each row that stands under a tableHead in a file, and writes it
// there anew. So the page itself says which rows it has. Its first table is the chart.
func (t timer) updatePage(file string, jobs []namedJob, machine string, out io.Writer) error {
	page, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	sections := strings.Split(strings.ReplaceAll(string(page), "\r\n", "\n"), tableHead)
	var charted []row
	for i := 1; i < len(sections); i++ {
		table := ""
		for line := range strings.Lines(sections[i]) {
			if !strings.HasPrefix(line, "|") {
				break
			}
			r, err := t.measureAgain(line, jobs)
			if err != nil {
				return fmt.Errorf("%s: %w", file, err)
			}
			if i == 1 {
				charted = append(charted, r)
			}
			table, sections[i] = table+r.String(), sections[i][len(line):]
			_, _ = io.WriteString(out, r.String()) // it only shows progress
		}
		sections[i] = table + sections[i]
	}
	if len(charted) == 0 {
		return fmt.Errorf("%s has no rows to measure", file)
	}
	return errors.Join(os.WriteFile(file, []byte(strings.Join(sections, tableHead)), 0o600),
		os.WriteFile(filepath.Join(filepath.Dir(file), chartName), []byte(drawChart(charted, machine)), 0o600))
}

// measureAgain times the job, the input and the peer that a line of a table begins with.
func (t timer) measureAgain(line string, jobs []namedJob) (row, error) {
	cells := convert(strings.Split(line+"|||", "|"), strings.TrimSpace)
	name, input, peer := cells[1], cells[2], cells[3]
	i := slices.IndexFunc(jobs, func(j namedJob) bool { return j.name == name && j.input == input })
	if i < 0 {
		return row{}, fmt.Errorf("there is no job %q on %q; a corpus file has to be given as an argument", name, input)
	}
	rows := t.rows(jobs[i], peer)
	if len(rows) != 1 {
		return row{}, fmt.Errorf("the job %q on %q has no inputs, or no peer %q", name, input, peer)
	}
	return rows[0], nil
}
