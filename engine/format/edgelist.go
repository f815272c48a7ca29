package format

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"dicedollars/engine/fault"
	"dicedollars/engine/graph"
)

// Headings, in lower case with only their letters and digits.
var (
	fromHeading = pattern(`^(?:(?:source|src|from|start|tail|origin|first)(?:node|vertex|spot)?(?:id|name)?|` +
		`(?:node|vertex|spot|end|name|person|id)[1a]|u|i|v1|x1)$`)
	toHeading = pattern(`^(?:(?:target|dst|dest|destination|to|end|head|second)(?:node|vertex|spot)?(?:id|name)?|` +
		`(?:node|vertex|spot|end|name|person|id)[2b]|v|j|v2|x2)$`)
	countHeading = pattern(`^(?:weight|count|lines|edges|multiplicity|valence|w|n)$`)
	sureHeading  = pattern(`(?i)^(?:source|target|weight)$`)
	notHeading   = pattern(`[^a-z0-9]`)
)

// readEdges reads a row for each line: two spots, and perhaps a count.
func readEdges(t table) (Loaded, error) {
	b, lines, err := t.edgeRows()
	if err != nil {
		return Loaded{}, err
	}
	if c, ok := countedOf(lines); ok && c.seemsCut() && !t.chosen && !t.hasHeadings() {
		b.notice("maybe-counts", "Row {row} was read as a line. If it holds the numbers of spots and lines, the list is cut short.",
			lines[0].number)
	}
	return b.finishLines(lines, t.hasHeadings())
}

// readBothWays reads an edge list that has every line once in each direction.
func readBothWays(t table) (Loaded, error) {
	b, rows, err := t.edgeRows()
	lines, oneWay, _ := pairUp(rows)
	if err != nil || oneWay != nil || len(lines) == 0 {
		return Loaded{}, cmp.Or(err, errNoFit)
	}
	return b.finishLines(lines, t.hasHeadings())
}

// readUnweighted leaves out the third column. Unless it is chosen, that must hold
// NetworkX's keys, which count each pair's lines from 0.
func readUnweighted(t table) (Loaded, error) {
	b, rows, err := t.edgeRows()
	if err != nil {
		return Loaded{}, err
	}
	var lines []tableRow
	keys := map[[2]string]int{}
	for _, row := range rows {
		pair := [2]string{slices.Min(row.ends()), slices.Max(row.ends())}
		if !t.chosen && (len(row.cells) != 3 || row.cells[2] != strconv.Itoa(keys[pair]) || t.hasHeadings()) {
			return Loaded{}, errNoFit
		}
		keys[pair]++
		lines = append(lines, tableRow{row.number, row.ends()})
	}
	return b.finishLines(lines, true)
}

// readNumbered reads an edge list after the row numbers of R or pandas.
func readNumbered(t table) (Loaded, error) {
	rows, header := withoutRowNumbers(t.all)
	if rows == nil || header == nil && t.hasHeadings() && !t.chosen {
		return Loaded{}, errNoFit
	}
	t.all = rows
	t.titles, t.rows = splitTitles(rows)
	if header != nil && !t.hasHeadings() {
		t.rows = t.below(*header)
		t.titles = rows[:len(rows)-len(t.rows)]
	}
	return readEdges(t)
}

func (t table) hasHeadings() bool {
	_, headed := new(builder).belowHeadings(t.all)
	return headed
}

// edgeRows gives the rows that hold lines, cut down to the columns that make one.
func (t table) edgeRows() (*builder, []tableRow, error) {
	b := t.start(nil)
	if lines, headed := b.belowHeadings(t.all); headed {
		return b, lines, nil
	}
	if len(t.rows) == 0 || !t.isCSV && !t.chosen && readsAsProse(t.rows) {
		return nil, nil, errNoBoard
	}
	b = t.start(t.titles)
	switch first, rest := t.rows[0], t.rows[1:]; {
	case !apart(first, rest):
	case slices.ContainsFunc(first.cells, sureHeading().MatchString):
		return nil, nil, inRow(first.number, fault.New("half-headings", "these headings need both a source and a target column"))
	case !first.numbered() && len(rest) > 1:
		b.notice("maybe-headings", "Row {row}, {text}, was read as a line. If it holds headings, change them to source and target.",
			first.number, first.quoted())
	}
	return b, t.rows, nil
}

func (b *builder) addLines(lines []tableRow) error {
	for _, row := range lines {
		if err := b.addEdge(row.cells, b.spot); err != nil {
			return inRow(row.number, err)
		}
	}
	return nil
}

// finishLines makes the board of an edge list's rows.
func (b *builder) finishLines(lines []tableRow, headed bool) (Loaded, error) {
	lines = tidyNumbers(lines, 2)
	if err := b.addLines(lines); err != nil {
		return Loaded{}, err
	}
	if !headed && len(b.lines) > len(lines) {
		b.notice("third-column", "The third column was read as the number of lines between the two spots.")
	}
	b.noticeOddNames()
	b.noticeOddRows(lines)
	b.sortNumbered()
	return b.finish()
}

// belowHeadings finds a row that names the columns, and returns the rows below
// it with only the cells that make a line.
func (b *builder) belowHeadings(rows []tableRow) ([]tableRow, bool) {
	for i, headings := range rows[:min(len(rows), maxTitleRows)] {
		columns := columnsOf(headings.cells)
		if columns == nil || i > 0 && len(rows[0].cells) > 1 && !apart(rows[0], rows[1:]) {
			continue
		}
		var lines []tableRow
		for _, row := range rows[i+1:] {
			if !slices.Equal(row.cells, headings.cells) {
				lines = append(lines, row.pick(columns, len(headings.cells)))
			}
		}
		// "u v" may be a line like any other.
		if !apart(headings.pick(columns[:2], len(headings.cells)), lines) {
			continue
		}
		if len(slices.DeleteFunc(slices.Clone(headings.cells), func(cell string) bool { return cell == "" })) > len(columns) {
			names := strings.Join(headings.pick(columns, MaxInput).cells, ", ")
			b.notice("only-columns", "Only these columns were read: {names}.", quote(names))
		}
		return lines, true
	}
	return nil, false
}

// columnsOf finds the columns of the two spots, and of the count if there is one.
func columnsOf(headings []string) []int {
	from, to, count := -1, -1, -1
	for i, heading := range headings {
		switch heading = notHeading().ReplaceAllString(strings.ToLower(heading), ""); {
		case from < 0 && fromHeading().MatchString(heading):
			from = i
		case to < 0 && toHeading().MatchString(heading):
			to = i
		case count < 0 && countHeading().MatchString(heading):
			count = i
		}
	}
	switch {
	case from < 0 || to < 0:
		return nil
	case count < 0:
		return []int{from, to}
	}
	return []int{from, to, count}
}

// pick keeps the given columns. A row wider than the headings also keeps the
// rest, to be read as a count or refused.
func (r tableRow) pick(columns []int, width int) tableRow {
	picked := tableRow{number: r.number}
	for i, column := range columns {
		if column < len(r.cells) && (i < 2 || r.cells[column] != "") {
			picked.cells = append(picked.cells, r.cells[column])
		} else if i < 2 {
			picked.cells = append(picked.cells, "")
		}
	}
	picked.cells = append(picked.cells, r.cells[min(width, len(r.cells)):]...)
	return picked
}

// readsAsProse keeps a few stray words from loading as a board: in a list of
// lines, spots are numbers or short labels, or one comes twice.
func readsAsProse(rows []tableRow) bool {
	seen := map[string]bool{}
	for _, row := range rows {
		if len(row.cells) > 3 && !row.numbered() {
			break
		}
		if ends := row.ends(); len(ends) == 2 && (row.numbered() || len(ends[0]) == len(ends[1]) && len(ends[0]) <= 2) {
			return false
		}
		for _, end := range row.ends() {
			if seen[end] {
				return false
			}
			seen[end] = true
		}
	}
	return true
}

// tidyNumbers makes 1, 01 and 1.0 one spot, where all spots are numbers. They
// stand in the first columns.
func tidyNumbers(rows []tableRow, columns int) []tableRow {
	const longest = 9
	for _, row := range rows {
		for _, end := range row.cells[:min(columns, len(row.cells))] {
			if _, ok := parseCount(end); !ok || len(end) > longest {
				return rows
			}
		}
	}
	var tidy []tableRow
	for _, row := range rows {
		row.cells = slices.Clone(row.cells)
		tidy = append(tidy, row)
		for i, end := range row.cells[:min(columns, len(row.cells))] {
			if number, _ := parseCount(end); number < 1e9 {
				row.cells[i] = strconv.Itoa(number)
			}
		}
	}
	return tidy
}

// noticeOddNames points out what is allowed, but more likely a slip of the hand.
func (b *builder) noticeOddNames() {
	var words, twins, stems []string
	for i, s := range b.spots {
		if _, ok := parseNumber(s.id); !ok {
			words = append(words, s.id)
		}
		stems = append(stems, stem(s.id))
		for j, other := range b.spots[:i] {
			if strings.EqualFold(stems[i], stems[j]) {
				twins = []string{other.id, s.id}
			}
		}
	}
	if twins != nil {
		b.notice("similar-names", "{first} and {second} were read as two different spots.", quote(twins[0]), quote(twins[1]))
	}
	if len(words) > 0 && len(words) < len(b.spots) {
		b.notice("mixed-names", "Some spots are numbers and some are words, such as {name}. Each was read as a spot.", quote(words[0]))
	}
}

// stem is a name without the width of its letters or a sentence's closing mark.
func stem(name string) string { return strings.TrimRight(strings.Map(narrow, name), ".,;:!?。") }

// noticeOddRows does the same for a row that repeats a pair or lacks its count.
func (b *builder) noticeOddRows(lines []tableRow) {
	counted := slices.ContainsFunc(lines, func(row tableRow) bool { return len(row.cells) == 3 })
	seen := map[graph.Line]bool{}
	for _, row := range lines {
		from, _ := b.declared(row.cells[0])
		to, _ := b.declared(row.cells[1])
		pair := graph.Line{A: from.index, B: to.index}.Ordered()
		switch {
		case seen[pair]:
			b.notice("repeated-line", "Row {row} joins two spots that are already joined, so they have more than one line.", row.number)
			return
		case counted && len(row.cells) == 2:
			b.notice("no-count", "Row {row} gives no number of lines, so it was read as one line.", row.number)
			return
		}
		seen[pair] = true
	}
}
