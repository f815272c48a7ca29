package handin

import (
	"slices"
	"strings"
	"unicode"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/codes"
	"dicedollars/app/internal/classroom/document"
)

// A layout says where a table keeps its names, times and codes.
type layout struct {
	// firstRow is the first that has a code, or the table's length.
	firstRow int
	// code is the column of every sound code, or −1 if they share none.
	code int
	// names are the columns that are headed as one. If split, they are the parts of one name.
	names []int
	split bool
	dates dateOrder
}

func layoutOf(table document.Table, finds [][]codes.Found) layout {
	l := layout{firstRow: len(table), code: -1, dates: dateOrderOf(table)}
	var columns []int
	for i, row := range table {
		if len(finds[i]) == 0 {
			continue
		}
		l.firstRow = min(l.firstRow, i)
		if finds[i][0].Err == nil {
			columns = append(columns, slices.IndexFunc(row, func(cell string) bool { return strings.Contains(cell, codes.Result) }))
		}
	}
	if len(columns) > 0 && slices.Min(columns) == slices.Max(columns) {
		l.code = columns[0]
	}
	for _, row := range table[:l.firstRow] {
		if len(row) > 1 && l.names == nil {
			l.readHeadings(row)
		}
	}
	return l
}

// These are the words, in the app's languages, of the headings that forms and LMSs put over names.
var (
	nameWords  = []string{"name", "nom", "apellido", "pupil", "student", "名", "姓", "اسم", "имя", "фамилия", "नाम"}
	lastWords  = []string{"last", "surname", "family", "nachname", "apellido", "de famille", "sobrenome", "фамилия"}
	otherWords = []string{"user", "usuario", "utilisateur", "file", "class", "mail", "code", " id", "number", "teacher"}
)

func hasAny(heading string, words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(heading, word) })
}

func (l *layout) readHeadings(row []string) {
	for column, heading := range row {
		heading = strings.ToLower(heading)
		if !hasAny(heading, nameWords) || hasAny(heading, otherWords) {
			continue
		}
		if hasAny(heading, lastWords) {
			l.names, l.split = append(l.names, column), true
		} else {
			l.names = slices.Insert(l.names, 0, column) // a given name goes before a family name
		}
	}
}

// name is the one under a heading, or else the row's first cell that looks like one.
func (l layout) name(row []string) string {
	var parts []string
	for _, column := range l.names {
		if column < len(row) && row[column] != "" && (l.split || parts == nil) {
			parts = append(parts, row[column])
		}
	}
	if i := slices.IndexFunc(row, looksLikeName); l.names == nil && len(row) > 1 && i >= 0 {
		parts = row[i : i+1]
	}
	return activity.Line(strings.Join(parts, " "), 2*activity.MaxName)
}

func looksLikeName(cell string) bool {
	return !strings.ContainsAny(cell, "0123456789@/") && strings.ContainsFunc(cell, unicode.IsLetter)
}

// addressIn gives a row's first email address.
func addressIn(row []string) string {
	for _, cell := range row {
		if _, address := CutAddress(cell); address != "" {
			return address
		}
	}
	return ""
}

// CutAddress takes the first email address out of some words, and gives it in lower case.
func CutAddress(words string) (rest, address string) {
	const around, longestAddress = " \t\r\n\u00a0,;:<>()\"", 254
	at := strings.IndexByte(words, '@')
	if at < 0 {
		return words, ""
	}
	start, end := strings.LastIndexAny(words[:at], around)+1, len(words)
	if after := strings.IndexAny(words[at:], around); after >= 0 {
		end = at + after
	}
	if start == at || !strings.Contains(words[at:end], ".") || end-start > longestAddress {
		return words, ""
	}
	return words[:start] + words[end:], strings.ToLower(strings.TrimRight(words[start:end], "."))
}
