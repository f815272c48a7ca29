package format

import (
	"slices"
	"strings"

	"dicedollars/engine/fault"
	"dicedollars/engine/graph"
)

// A table is a text in rows and cells, less its bullets, brackets and comments.
type table struct {
	// all is the titles and then the rows.
	all, titles, rows []tableRow
	// preface is the words before a list in brackets.
	preface string
	// listed is the number of entries in that list, empty ones included.
	listed int
	// hasColons is set where each row is a spot, a colon and its neighbours.
	hasColons, hasComments, isCSV bool
	// looksIndexed is set by the quoted numbers of R, and the indented header of pandas.
	looksIndexed bool
	// chosen is set when the user has said which reading to use.
	chosen bool
}

func (t table) below(row tableRow) []tableRow {
	return t.all[1+slices.IndexFunc(t.all, func(other tableRow) bool { return other.number == row.number }):]
}

// A tableRow is a row that holds something.
type tableRow struct {
	number int
	cells  []string
}

func (r tableRow) ends() []string { return r.cells[:min(2, len(r.cells))] }

func (r tableRow) quoted() string { return quote(strings.Join(r.cells, " ")) }

func (r tableRow) numbered() bool {
	return !slices.ContainsFunc(r.ends(), func(cell string) bool { _, ok := parseCount(cell); return !ok })
}

func (r tableRow) allNumbers() bool {
	return !slices.ContainsFunc(r.cells, func(cell string) bool { _, ok := parseNumber(cell); return !ok })
}

const (
	// maxRows leaves room for titles and headings among a row for each line.
	maxRows = 2 * graph.MaxLines
	// maxRowBytes is far more than two names and a spreadsheet's other columns need.
	maxRowBytes = 10000
)

var (
	// tableFiller is a comment, Excel's hint, or the rule under a heading.
	tableFiller = pattern(`^(?:#(?:\D|$)|%|//|"?sep=.?"?$|[-–—=|:+,;"\s]*$)`)
	// hashName starts a row of data, not a comment: #1, or a spreadsheet's #N/A.
	hashName  = pattern(`^#[^\s,;]+[,;\t]\S`)
	openQuote = pattern(`(?:^|[,;\t]) *"(?:[^"]|"")*$`)
	// edgeData is what NetworkX writes after a line.
	edgeData = pattern(`[\s,]\{(?:.*['"]weight['"]: ?([^,}]+))?.*\}$`)
	arrow    = pattern(`\s*(?:<?-+>|--+|[–—→↔]|\s-\s)\s*`)
	colonRow = pattern(`^\s*(?:[^\t,;:"]+|"[^"]*" ?):(?:[\s\x{a0}][^:]*)?$`)
	// In spacedDecimals the commas separate nothing: 0,00 1,00.
	spacedDecimals = pattern(`^ *(?:[^\s,;]+ +)?\d+,0+(?: +\d+,0+)+$`)
	separators     = []string{"\t", ";", ",", "|", "arrow", " ", "-"}
)

// readTable splits a text into cells, by whichever separator it uses.
func readTable(text string) (table, error) {
	t := table{
		isCSV:       strings.ContainsAny(text, ",;\t") && !strings.Contains(text, " "), // A sentence has a space after its comma.
		hasComments: strings.HasPrefix(text, "#"),
	}
	list, err := unroll(text)
	if err != nil {
		return t, err
	}
	rows, texts, err := readRows(list.rows)
	if err != nil {
		return t, err
	}
	texts = peel(peel(texts, bullet), bracketed)
	t.preface, t.listed = list.preface, list.entries
	t.hasColons, t.looksIndexed = hasColons(texts), looksIndexed(texts)
	separator := separatorOf(texts)
	if t.hasColons {
		separator = " "
		if slices.ContainsFunc(texts, func(row string) bool { return colonRow().MatchString(row) && strings.Contains(row, ",") }) {
			separator = ","
		}
	}
	for i, row := range texts {
		if t.hasColons {
			rows[i].cells = splitColonRow(row, separator)
		} else {
			rows[i].cells = splitRow(row, separator)
		}
	}
	t.all = trimColumns(rows)
	t.titles, t.rows = splitTitles(t.all)
	return t, nil
}

func looksIndexed(rows []string) bool {
	if len(rows) < 2 {
		return false
	}
	fromR := strings.HasPrefix(rows[1], `"1"`)
	fromPandas := strings.HasPrefix(rows[0], "  ") && len(rows[0]) == len(rows[1])
	return fromR || fromPandas
}

// hasColons reports whether all rows but a title are like "A: B, C".
func hasColons(rows []string) bool {
	if len(rows) > 2 {
		rows = rows[1:]
	}
	return (len(rows) > 1 || len(rows) == 1 && strings.Contains(rows[0], ": [")) &&
		!slices.ContainsFunc(rows, func(row string) bool { return !colonRow().MatchString(row) })
}

// readRows gives the rows that hold something, without cells yet, and their texts.
func readRows(text string) ([]tableRow, []string, error) {
	var rows []tableRow
	var texts []string
	for next := 1; text != ""; {
		number := next
		row, rest, _ := strings.Cut(text, "\n")
		next++
		switch trimmed := strings.TrimSpace(plain(row)); {
		case trimmed == "", tableFiller().MatchString(trimmed) && !hashName().MatchString(trimmed):
			text = rest
			continue
		case len(row) > maxRowBytes:
			return nil, nil, errNoBoard
		case len(rows) == maxRows:
			return nil, nil, errTooManyLines
		case strings.Count(row, `"`)%2 == 1 && openQuote().MatchString(row):
			end := quotedRowEnd(text)
			if end < 0 {
				return nil, nil, fault.New("open-quote", "row {row} stops early, or its quote is never closed: {text}", number, quote(row))
			}
			row, rest = text[:end], strings.TrimPrefix(text[end:], "\n")
			next += strings.Count(row, "\n")
		case !strings.Contains(row, `"`):
			row, _, _ = strings.Cut(row, " # ")
		}
		rows, texts, text = append(rows, tableRow{number: number}), append(texts, strings.TrimRight(row, " ;")), rest
	}
	return rows, texts, nil
}

// quotedRowEnd finds the end of a row with line breaks inside a quoted cell, as
// spreadsheets write it. It is −1 if the quote is not closed soon.
func quotedRowEnd(text string) int {
	quoted := false
	for i := range min(len(text), maxRowBytes) {
		quoted = quoted != (text[i] == '"')
		if !quoted && (i+1 == len(text) || text[i+1] == '\n') {
			return i + 1
		}
	}
	return -1
}

// separatorOf picks the first separator that most rows have, or else the one
// that the most rows have.
func separatorOf(rows []string) string {
	if len(rows) > 1 && holds(rows[len(rows)-1], ",0", spacedDecimals) {
		return " "
	}
	best, bestCount := ",", 0
	for _, separator := range separators {
		count := 0
		for _, row := range rows {
			if separates(row, separator) {
				count++
			}
		}
		if 2*count > len(rows) {
			return separator
		}
		if count > bestCount {
			best, bestCount = separator, count
		}
	}
	return best
}

func separates(row, separator string) bool {
	if _, lone := parseNumber(row); lone {
		// Among tabs, it is a matrix's row whose other cells are blank.
		return separator == "\t" && strings.Contains(row, separator)
	}
	return len(splitRow(strings.TrimSpace(row), separator)) > 1
}

func splitRow(row, separator string) []string {
	if holds(row, "}", edgeData) {
		data, weight := edgeData().FindStringSubmatchIndex(row), ""
		if data[2] >= 0 {
			weight = row[data[2]:data[3]]
		}
		row = row[:data[0]+1] + weight
	}
	switch separator {
	case "arrow":
		row, separator = arrow().ReplaceAllString(row, "\t"), "\t"
	case " ":
		row = strings.Join(strings.Fields(row), " ")
	}
	return splitCells(row, rune(separator[0]))
}

// splitColonRow gives a spot and its neighbours, or a title as one cell.
func splitColonRow(row, separator string) []string {
	if !colonRow().MatchString(row) {
		return []string{cleanName(row)}
	}
	at := strings.LastIndex(row, ":")
	neighbours := strings.ReplaceAll(strings.Trim(row[at+1:], " \u00a0\t[]"), ";", separator)
	return append(splitCells(row[:at], ','), splitRow(neighbours, separator)...)
}
