package format

import (
	"math"
	"regexp"
	"slices"
	"strings"
)

// maxTitleRows is how far down the headings, or the first line, may be.
const maxTitleRows = 8

// bullet is the mark or number of a word processor's list. NumPy's "0. 1." is none.
var bullet = pattern(`^[\s\x{a0}]*(?:[-–*+•◦▪‣·●\x{f0b7}]|\(?(?:\d+|[a-z])[.)])[\s\x{a0}]+(\S.*[^.])$`)

// bracketed is a row as Python, NumPy or Sage prints it: (1, 2) or [0 1 1].
var bracketed = pattern(`^\s*(?:array\()?[\[(]+([^\[\]()]*[\s,][^\[\]()]*)[\])]+,?$`)

// peel keeps the inside of each row that matches, if most rows do.
func peel(rows []string, around func() *regexp.Regexp) []string {
	peeled, matches := slices.Clone(rows), 0
	for i, row := range rows {
		if match := around().FindStringSubmatch(row); match != nil {
			peeled[i] = match[1]
			matches++
		}
	}
	if 2*matches <= len(rows) {
		return rows
	}
	return peeled
}

// trimColumns drops the empty cells that a spreadsheet leaves around a table,
// which may start further in than the titles above it.
func trimColumns(rows []tableRow) []tableRow {
	var kept []tableRow
	var indents []int
	for _, row := range rows {
		for len(row.cells) > 0 && row.cells[len(row.cells)-1] == "" {
			row.cells = row.cells[:len(row.cells)-1]
		}
		if len(row.cells) > 0 {
			kept = append(kept, row)
			indents = append(indents, slices.IndexFunc(row.cells, func(cell string) bool { return cell != "" }))
		}
	}
	if kept == nil {
		return nil
	}
	margin := slices.Min(indents)
	for i, row := range kept[:max(0, min(maxTitleRows, len(kept)-2))] {
		if _, isNumber := parseNumber(row.cells[indents[i]]); isNumber {
			break
		}
		// A title has little in it. A fuller row that sticks out is part of the table.
		if len(row.cells)-indents[i] > 2 {
			break
		}
		margin = slices.Min(indents[i+1:])
	}
	for i := range kept {
		kept[i].cells = kept[i].cells[min(margin, indents[i]):]
	}
	return kept
}

// splitTitles takes off the first rows while they cannot be lines.
func splitTitles(all []tableRow) (titles, rows []tableRow) {
	n := 0
	for n < maxTitleRows && n < len(all)-1 && isTitle(all[n], all[n+1:]) {
		n++
	}
	return all[:n], all[n:]
}

func isTitle(row tableRow, rest []tableRow) bool {
	// "Graph 2" may share a number with the list below its counts.
	if !row.allNumbers() && isCounted(rest, true) {
		return true
	}
	lastCell := row.cells[len(row.cells)-1]
	_, endsInCount := parseCount(lastCell)
	shapedAsLine := len(row.cells) == 2 || len(row.cells) == 3 && endsInCount
	wordsAboveNumbers := !row.numbered() && rest[len(rest)-1].numbered()
	return apart(row, rest) && (!shapedAsLine || wordsAboveNumbers || strings.HasSuffix(lastCell, ":"))
}

// apart reports whether the row shares no spot with the others.
func apart(row tableRow, others []tableRow) bool {
	for _, other := range others {
		for _, end := range other.ends() {
			if end != "" && slices.Contains(row.ends(), end) {
				return false
			}
		}
	}
	return true
}

// start begins a board with a notice of each title.
func (t table) start(titles []tableRow) *builder {
	b := &builder{}
	if t.preface != "" {
		b.noticeTitle(t.preface)
	}
	for _, row := range titles {
		b.notice("title-row", "Row {row}, {text}, was taken as a title, not a line.", row.number, row.quoted())
	}
	return b
}

func (l *Loaded) noticeTitle(title string) {
	l.notice("title", "{text} was taken as a title.", quote(strings.TrimSpace(title)))
}

// showsRowNumbers finds the header that R or pandas puts above a column of row numbers.
func (t table) showsRowNumbers() bool {
	_, header := withoutRowNumbers(t.all)
	switch {
	case header == nil:
		return false
	case header.cells[0] == "":
		return !t.hasHeadings()
	}
	return t.looksIndexed
}

// withoutRowNumbers takes off a first column that counts the rows, or gives nil.
// Below a header that leaves the column unnamed, the numbers may have gaps.
func withoutRowNumbers(all []tableRow) (rows []tableRow, header *tableRow) {
	top := len(all)
	for below := math.MaxInt; top > 0; top-- {
		row := all[top-1]
		number, ok := parseCount(row.cells[0])
		if !ok || number >= below || len(row.cells) < 3 || len(row.cells) != len(all[len(all)-1].cells) {
			break
		}
		below = number
	}
	if top > maxTitleRows || len(all)-top < 2 {
		return nil, nil
	}
	rows = slices.Clone(all)
	for i := top; i < len(rows); i++ {
		rows[i].cells = rows[i].cells[1:]
	}
	switch {
	case top > 0 && all[top-1].cells[0] == "":
		header, rows[top-1].cells = &all[top-1], rows[top-1].cells[1:]
	case top == 1 && len(all[0].cells) == len(rows[top].cells) && (countsRows(all[top:]) || !all[0].numbered()):
		header = &all[0]
	case !countsRows(all[top:]) || top > 0 && all[top-1].numbered():
		return nil, nil
	}
	return rows, header
}

// countsRows reports whether rising row numbers go from 0 or 1 without a gap.
func countsRows(rows []tableRow) bool {
	first, _ := parseCount(rows[0].cells[0])
	last, _ := parseCount(rows[len(rows)-1].cells[0])
	return first <= 1 && last-first == len(rows)-1
}
