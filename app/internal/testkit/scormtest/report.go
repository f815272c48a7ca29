package scormtest

import (
	"html"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Report is the Interactions report of the whole class, heading first. As in
// Moodle, the responses stand by their place, without their IDs.
func (m *Moodle) Report() [][]string {
	m.lock.Lock()
	defer m.lock.Unlock()
	responses := 0
	for _, record := range m.records {
		for record["cmi.interactions."+strconv.Itoa(responses)+".id"] != "" {
			responses++
		}
	}
	heading := []string{"Name", "Email address", "Attempt", "Started on", "Last accessed on", "Score", "Dice & Dollars"}
	for i := range responses {
		heading = append(heading, "Response "+strconv.Itoa(i))
	}
	rows := [][]string{heading}
	for _, pupil := range slices.Sorted(maps.Keys(m.records)) {
		const when = "5 January 2027, 9:15 AM"
		record := m.records[pupil]
		address, score := strings.ToLower(strings.ReplaceAll(pupil, " ", "."))+"@school.example", record["cmi.core.score.raw"]
		row := []string{pupil + " Pupil", address, "1", when, when, score, score}
		for i := range responses {
			row = append(row, html.EscapeString(record["cmi.interactions."+strconv.Itoa(i)+".student_response"]))
		}
		rows = append(rows, row)
	}
	return rows
}
