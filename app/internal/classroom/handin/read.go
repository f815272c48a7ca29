package handin

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/codes"
	"dicedollars/app/internal/classroom/document"
	"dicedollars/app/internal/text"
)

func fault(message text.Message) codes.Fault { return codes.Fault(message) }

var (
	errPageAddress = fault("This is the address of the pupil's page. Ask for the code under their list of tasks, which begins with RESULT.")
	errNoCode      = fault("There is no code in this text.")
	errNoneInFile  = document.Problem(fault("There is no result code in that file. If it is an email, open it and paste its text."))
)

// A Reading is what some files held.
type Reading struct {
	HandIns []HandIn
	// Unread names each file that gave no hand-in.
	Unread []Unread
	// NotUnicode says that some text was read as Windows-1252.
	NotUnicode bool
}

// An Unread is a file, and why nothing was taken from it.
type Unread struct {
	Name string
	Why  document.Problem
}

// FromFiles finds the hand-ins in files of any kind.
func FromFiles(files ...document.File) (r Reading) {
	for _, d := range document.Read(files...) {
		before := len(r.HandIns)
		for _, table := range d.Tables {
			for _, h := range fromTable(table) {
				if h.Fault != "" && h.Name == "" && h.Address == "" {
					h.Name = d.Name // a pupil's own file is often named after them
				}
				r.HandIns = append(r.HandIns, h)
			}
		}
		switch {
		case d.Problem != "":
			r.Unread = append(r.Unread, Unread{d.Name, d.Problem})
		case len(r.HandIns) == before:
			r.Unread = append(r.Unread, Unread{d.Name, errNoneInFile})
		case d.NotUnicode:
			r.NotUnicode = true
		}
	}
	return r
}

// FromText finds the hand-ins in pasted text, in time linear in its length.
func FromText(pasted string) []HandIn { return fromTable(document.FromText(pasted)) }

// Sound reports whether any of the hand-ins has a code that can be read.
func Sound(list []HandIn) bool {
	return slices.ContainsFunc(list, func(h HandIn) bool { return h.Fault == "" })
}

// fromTable searches all the rows as one text, since an email wraps a code over several.
func fromTable(table document.Table) (list []HandIn) {
	var all strings.Builder
	for i, row := range table {
		if len(row) > 1 {
			table[i] = codes.Rejoin(row)
		}
		all.WriteString(strings.Join(table[i], "\t") + "\n")
	}
	finds := make([][]codes.Found, len(table))
	for _, found := range codes.FindResults(all.String()) {
		row := min(found.Line, len(table)) - 1
		finds[row] = append(finds[row], found)
	}
	layout := layoutOf(table, finds)
	for i, row := range table {
		given := handedIn(row, finds[i])
		if len(given) == 0 {
			given = layout.inPlaceOfCode(row, i)
		}
		for _, h := range given {
			h.Name, h.Address, h.Time = layout.name(row), addressIn(row), layout.dates.latestIn(row)
			list = append(list, h)
		}
	}
	return list
}

func handedIn(row []string, finds []codes.Found) (list []HandIn) {
	for _, found := range finds {
		why, faulty := errors.AsType[codes.Fault](found.Err)
		switch {
		case !faulty:
			list = append(list, HandIn{Code: found.Code()})
		case len(finds) > 1:
			list = append(list, faultyHandIn(found.Excerpt, why))
		default:
			list = append(list, faultyHandIn(row[longest(row)], why))
		}
	}
	return list
}

func faultyHandIn(given string, why codes.Fault) HandIn {
	const longerThanAnyCode = 2000
	return HandIn{Code: activity.Line(given, longerThanAnyCode), Fault: why}
}

// longest is the cell that a row's code is in.
func longest(row []string) (column int) {
	for i, cell := range row {
		if len(cell) > len(row[column]) {
			column = i
		}
	}
	return column
}

// inPlaceOfCode gives a faulty hand-in for a row whose pupil gave something else.
func (l layout) inPlaceOfCode(row []string, index int) []HandIn {
	// Times and addresses tell a pupil's row from a title or a heading.
	ofPupil := len(row) > 1 && (index >= l.firstRow || addressIn(row) != "" || l.dates.latestIn(row) != 0)
	for _, cell := range row {
		// In prose, a link without a pupil is the teacher's own, quoted in a reply.
		if strings.Contains(cell, "#/activity?") && (ofPupil || strings.Contains(cell, "pupil=")) {
			return []HandIn{faultyHandIn(cell, errPageAddress)}
		}
	}
	if ofPupil && l.code > 0 && l.code < len(row) && strings.ContainsFunc(row[l.code], unicode.IsLetter) {
		return []HandIn{faultyHandIn(row[l.code], errNoCode)}
	}
	return nil
}
