package format

import (
	"slices"

	"dicedollars/engine/fault"
)

var errTwoGraphs = fault.New("two-graphs", "the text holds two graphs or more, so give one at a time")

// A countedList is what nauty and dgon-tools write: the numbers of spots and
// of lines, then the lines, of which a row may hold several.
type countedList struct {
	spots, promised int
	lines           []tableRow
	// lowest and highest are the least and the greatest spot that a line names.
	lowest, highest int
}

// countedOf reports false unless all is numbers, and no spot is past the count.
func countedOf(rows []tableRow) (c countedList, ok bool) {
	if len(rows) == 0 || len(rows[0].cells) != 2 || !rows[0].numbered() {
		return c, false
	}
	c.spots, _ = parseCount(rows[0].cells[0])
	c.promised, _ = parseCount(rows[0].cells[1])
	c.lowest = 1
	for _, row := range rows[1:] {
		width := 2
		if len(row.cells) == 3 {
			width = 3
		}
		for cells := range slices.Chunk(row.cells, width) {
			line := tableRow{row.number, cells}
			if len(cells) < 2 || !line.numbered() || len(c.lines) > maxRows {
				return c, false
			}
			for _, end := range line.ends() {
				number, _ := parseCount(end)
				c.lowest, c.highest = min(c.lowest, number), max(c.highest, number)
			}
			c.lines = append(c.lines, line)
		}
	}
	return c, c.highest < c.lowest+c.spots
}

// seemsCut reports whether the first row may be the counts of a list that has lost its end.
func (c countedList) seemsCut() bool {
	unlikeALine := c.promised > c.spots || c.highest < c.spots
	return len(c.lines) > 1 && c.promised > len(c.lines) && unlikeALine
}

// isCounted reports whether the first row is far likelier to hold the counts
// than a line. Below a title, the tools that write them count spots from 0.
func isCounted(rows []tableRow, titled bool) bool {
	c, ok := countedOf(rows)
	switch {
	case !ok || len(c.lines) == 0:
		return false
	case c.spots == c.promised:
		return true
	case titled && c.lowest == 0 && c.promised >= len(c.lines):
		// As a line, the row would stand apart. A whole tree is the exception.
		return c.promised > c.highest || c.promised == len(c.lines) && c.promised == c.spots-1
	}
	return c.promised == len(c.lines) && c.spots <= len(c.lines)
}

// holdsTwoGraphs reports whether one graph follows another.
func (t table) holdsTwoGraphs() bool {
	const fewestRows = 4
	return len(t.all) >= fewestRows && (t.repeatsTitle() || t.repeatsCounts())
}

// repeatsTitle finds a second title that starts as the first does, with lines before and after it.
func (t table) repeatsTitle() bool {
	word := t.all[0].cells[0]
	again := 1 + slices.IndexFunc(t.all[1:], func(row tableRow) bool { return row.cells[0] == word })
	if again <= 2 || again == len(t.all)-1 {
		return false
	}
	if !isLong(word) || t.hasHeadings() {
		return false // The word is a spot's label, or a heading.
	}
	titles, rows := splitTitles(t.all[:again])
	if len(titles) == 0 {
		return false
	}
	// Among names, the row is a line if its other end starts a later row.
	return rows[0].numbered() || !mentions(t.all[again+1:], t.all[again].cells[1:])
}

// repeatsCounts finds a whole counted list, and then another.
func (t table) repeatsCounts() bool {
	if len(t.rows) == 0 || len(t.rows[0].cells) != 2 {
		return false
	}
	lines, _ := parseCount(t.rows[0].cells[1])
	if lines < 2 || lines >= len(t.rows)-2 {
		return false // The first list is too short to tell, or leaves no room for a second.
	}
	_, rest := splitTitles(t.rows[1+lines:])
	more, _ := parseCount(rest[0].cells[len(rest[0].cells)-1])
	if more < 2 {
		return false
	}
	first, firstFits := countedOf(t.rows[:1+lines])
	second, secondFits := countedOf(rest[:1+min(more, len(rest)-1)])
	if !firstFits || !secondFits || second.promised != len(second.lines) {
		return false
	}
	// The tools that write several graphs count from 0. An edge list may fit the rest by chance.
	return first.lowest == 0 && second.lowest == 0
}

func errWrongCount(header tableRow, promised, has int) error {
	return fault.New("wrong-count", "row {row} promises {count} lines, but the list has {has}", header.number, promised, has)
}

func readCounted(t table) (Loaded, error) {
	c, ok := countedOf(t.rows)
	loneRow := len(c.lines) == 0 && len(t.titles) == 0
	switch {
	case !ok, !t.chosen && (t.hasHeadings() || loneRow):
		return Loaded{}, errNoFit
	case c.promised != len(c.lines):
		return Loaded{}, errWrongCount(t.rows[0], c.promised, len(c.lines))
	}
	b := t.start(t.titles)
	if err := b.declareNumbered(c.lowest, c.spots); err != nil {
		return Loaded{}, err
	}
	return b.finishLines(c.lines, false)
}
