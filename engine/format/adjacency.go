package format

import (
	"slices"
	"unicode/utf8"

	"dicedollars/engine/graph"
)

// adjacencyRows gives back the titles that are rows of the list: a first row is
// often its longest, or a spot alone.
func (t table) adjacencyRows() (titles, rows []tableRow) {
	for i, title := range t.titles {
		if !slices.ContainsFunc(title.cells, isLong) || mentions(t.rows, title.cells[1:]) && !t.rows[0].allNumbers() {
			return t.all[:i], tidyNumbers(t.all[i:], maxRowBytes)
		}
	}
	return t.titles, tidyNumbers(t.rows, maxRowBytes)
}

// isLong tells a word from a number or a short label.
func isLong(name string) bool {
	_, isNumber := parseCount(name)
	return !isNumber && utf8.RuneCountInString(name) > 2
}

// mentions reports whether any row starts with one of the names.
func mentions(rows []tableRow, names []string) bool {
	return slices.ContainsFunc(rows, func(row tableRow) bool { return slices.Contains(names, row.cells[0]) })
}

// isPlainAdjacency tells a list from prose, and from an edge list that is cut
// or has odd weights: every spot has a row, or short labels fill uneven rows.
func (t table) isPlainAdjacency() bool {
	_, rows := t.adjacencyRows()
	heads, widest, narrowest := map[string]bool{}, 0, maxRowBytes
	for _, row := range rows {
		heads[row.cells[0]] = true
		widest, narrowest = max(widest, len(row.cells)), min(narrowest, len(row.cells))
	}
	complete, short := true, true
	for _, row := range rows {
		for _, name := range row.cells {
			complete, short = complete && heads[name], short && !isLong(name)
		}
	}
	if widest < 3 {
		return complete && t.hasComments // NetworkX starts its lists with comments.
	}
	uneven, mayBeWeighted := narrowest < widest, widest == 3 && rows[0].allNumbers()
	return complete || short && uneven && !mayBeWeighted
}

// readAdjacency reads a row for each spot, with its neighbours. Every line is
// listed from both of its ends, or every line from one.
func readAdjacency(t table) (Loaded, error) {
	titles, rows := t.adjacencyRows()
	if len(rows) == 0 {
		return Loaded{}, errNoFit
	}
	certain := t.chosen || t.hasColons
	if !certain && (len(rows) < 2 || t.hasHeadings() || mixesKinds(rows)) {
		return Loaded{}, errNoFit
	}
	b := t.start(titles)
	var arrows []tableRow
	heads := map[string]bool{}
	for _, row := range rows {
		if heads[row.cells[0]] {
			return Loaded{}, inRow(row.number, listedTwice(row.cells[0]))
		}
		heads[row.cells[0]] = true
		for _, name := range row.cells {
			if _, err := b.spot(name); err != nil {
				return Loaded{}, inRow(row.number, err)
			}
		}
		for _, neighbour := range row.cells[1:] {
			arrows = append(arrows, tableRow{row.number, []string{row.cells[0], neighbour}})
		}
		if len(arrows) > 2*graph.MaxLines {
			return Loaded{}, errTooManyLines
		}
	}
	// "Name: Sam" above "Class: 7" is a form.
	linksHeads := slices.ContainsFunc(arrows, func(a tableRow) bool { return heads[a.cells[1]] })
	isForm := t.hasColons && isLong(rows[0].cells[0]) && !linksHeads
	if isForm && !t.chosen {
		return Loaded{}, errNoFit
	}
	lines, oneWay, anyBack := pairUp(arrows)
	switch {
	case oneWay == nil:
	case !anyBack:
		lines = arrows
	default:
		return Loaded{}, errOneWay(*oneWay)
	}
	if err := b.addLines(lines); err != nil {
		return Loaded{}, err
	}
	b.sortNumbered()
	return b.finish()
}

// mixesKinds finds weights among names: numbers beside words, or a fraction.
func mixesKinds(rows []tableRow) bool {
	_, counting := parseCount(rows[0].cells[0])
	return slices.ContainsFunc(rows, func(row tableRow) bool {
		return slices.ContainsFunc(row.cells, func(name string) bool {
			_, isCount := parseCount(name)
			_, isNumber := parseNumber(name)
			return isCount != counting || isNumber != counting
		})
	})
}

// pairUp matches each row with one that goes back the other way, and keeps the
// first of each pair. oneWay is a row that has no match.
func pairUp(rows []tableRow) (lines []tableRow, oneWay *tableRow, anyBack bool) {
	waiting := map[[3]string]int{}
	key := func(row tableRow) (cells [3]string) {
		copy(cells[:], row.cells)
		return cells
	}
	for _, row := range rows {
		there := key(row)
		if back := [3]string{there[1], there[0], there[2]}; waiting[back] > 0 && back != there {
			waiting[back]--
			anyBack = true
		} else {
			waiting[there]++
			lines = append(lines, row)
		}
	}
	if at := slices.IndexFunc(lines, func(row tableRow) bool { return waiting[key(row)] > 0 }); at >= 0 {
		oneWay = &lines[at]
	}
	return lines, oneWay, anyBack
}
