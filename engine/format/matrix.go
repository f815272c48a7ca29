package format

import (
	"cmp"
	"slices"
	"strconv"

	"dicedollars/engine/fault"
)

var errNotAMatrix = fault.New("not-a-matrix",
	"an adjacency matrix needs a square of numbers with zeros down its diagonal, and the same names on its rows and columns")

// A matrix is a square of numbers at the foot of a table. A blank cell is "".
type matrix struct {
	titles, rows []tableRow
	// names come from a heading row or a first column. They are nil without either.
	names []string
	// headed says that both give the same names.
	headed    bool
	hasBlanks bool
}

// squares lists the ways to see a square in the table. Full ones come first,
// as a blank cell may also be the corner of a square's headings.
func (t table) squares() []matrix {
	wideEnough := func(row tableRow) bool { return len(row.cells) >= len(t.all)-maxTitleRows }
	if !slices.ContainsFunc(t.all, wideEnough) {
		return nil
	}
	var full, sparse []matrix
	for margin := range 2 {
		for above := range min(maxTitleRows+1, len(t.all)-1) {
			m, ok := squareAt(t.all, above, margin)
			switch {
			case !ok:
			case !m.hasBlanks:
				full = append(full, m)
			case m.headed:
				sparse = slices.Insert(sparse, 0, m)
			case !t.hasHeadings():
				sparse = append(sparse, m)
			}
		}
	}
	return append(full, sparse...)
}

// squareAt takes the square that lies below some rows, and after some columns.
func squareAt(all []tableRow, above, margin int) (matrix, bool) {
	m, size := matrix{titles: all[:above]}, len(all)-above
	if size > maxSquare {
		return m, false
	}
	short, empty := false, true
	for _, row := range all[above:] {
		entries, ok := entriesOf(row.cells[margin:], size)
		if !ok || margin > 0 && row.cells[0] == "" {
			return m, false
		}
		written := len(row.cells) - margin
		short, empty = short || written < size, empty && written == 0
		m.hasBlanks = m.hasBlanks || slices.Contains(entries[:written], "")
		m.rows = append(m.rows, tableRow{row.number, entries})
		m.names = append(m.names, row.cells[:margin]...)
	}
	if empty || !m.takeHeadings() {
		return m, false
	}
	// Blanks at a row's end have been trimmed. With no other sign of them, uneven rows are a list.
	if short && !m.hasBlanks && !m.headed {
		return m, false
	}
	m.hasBlanks = m.hasBlanks || short
	return m, true
}

// maxSquare is past the limit on spots, so that a large matrix is refused for its size.
const maxSquare = 1000

// entriesOf fills a row up with blanks. It reports false if a cell is neither a number nor blank.
func entriesOf(cells []string, size int) ([]string, bool) {
	if len(cells) > size {
		return nil, false
	}
	entries := make([]string, size)
	for i, cell := range cells {
		if cell == "" || plain(cell) == "-" {
			continue
		}
		entries[i] = withDecimalPoint(cell)
		if _, ok := parseNumber(entries[i]); !ok {
			return nil, false
		}
	}
	return entries, true
}

// takeHeadings reports whether the rows above the square are accounted for.
func (m *matrix) takeHeadings() bool {
	if last := len(m.titles) - 1; last >= 0 {
		above, size := m.titles[last], len(m.rows)
		headings := above.cells[max(0, len(above.cells)-size):]
		hasCorner := len(above.cells) > size
		switch {
		case size == 2 && hasCorner && above.allNumbers():
			return false // It is the first row of a square of three.
		case slices.Equal(headings, m.names):
			// A row of nothing but numbers may be a spot that lists all the others.
			m.titles, m.headed = m.titles[:last], !above.allNumbers()
		case m.names == nil && len(above.cells) == size:
			m.titles, m.names = m.titles[:last], headings
		case m.names != nil && hasCorner && above.cells[0] == "":
			return false
		}
	}
	repeats := len(slices.Compact(slices.Sorted(slices.Values(m.names)))) < len(m.names)
	if repeats && (tableRow{cells: m.names}).allNumbers() {
		return false // They are no names, but entries of a larger square.
	}
	return !slices.ContainsFunc(m.titles, func(row tableRow) bool { return len(row.cells) > 1 && row.numbered() })
}

// loop finds a spot whose entry on the diagonal is not 0, or gives −1.
func (m matrix) loop() int {
	for i, row := range m.rows {
		if diagonal, _ := parseNumber(row.cells[i]); diagonal != 0 {
			return i
		}
	}
	return -1
}

// matrix is the first square with nothing on its diagonal, or else the first of all.
func (t table) matrix() (m matrix, found bool) {
	squares := t.squares()
	if len(squares) == 0 {
		return m, false
	}
	sound := slices.IndexFunc(squares, func(m matrix) bool { return m.loop() < 0 })
	return squares[max(sound, 0)], true
}

// showsMatrix reports whether the table can be nothing else. A square of two may be two lines.
func (t table) showsMatrix() bool {
	if m, found := t.matrix(); found && len(m.rows) > 2 && (m.headed || m.loop() < 0) {
		return true
	}
	return t.hasEmptyCorner() && len(t.rows) == len(t.rows[0].cells)
}

// hasEmptyCorner finds a spreadsheet's matrix by its headings, whatever it holds.
func (t table) hasEmptyCorner() bool {
	const few = 3
	if len(t.rows) <= few || len(t.rows[0].cells) <= few || t.rows[0].cells[0] != "" {
		return false
	}
	return slices.EqualFunc(t.rows[0].cells[1:1+few], t.rows[1:1+few], func(name string, row tableRow) bool { return name == row.cells[0] })
}

// resemblesMatrix tells whether a table that nothing can read was meant as a matrix.
func (t table) resemblesMatrix() bool {
	if m, found := t.matrix(); found && len(m.rows) > 2 && m.symmetric() {
		return true
	}
	const widestLine = 3
	if len(t.rows) < 2 {
		return false
	}
	first := t.rows[0]
	corner, _ := parseNumber(first.cells[0])
	return len(first.cells) > widestLine && first.allNumbers() && corner == 0 && slices.Contains(first.cells[1:], first.cells[0])
}

func (m matrix) symmetric() bool {
	return m.everyPair(func(i, j int) bool { return cmp.Or(m.rows[i].cells[j], "0") == cmp.Or(m.rows[j].cells[i], "0") })
}

// everyPair reports whether something holds for each i below j.
func (m matrix) everyPair(holds func(i, j int) bool) bool {
	for j := range m.rows {
		for i := range j {
			if !holds(i, j) {
				return false
			}
		}
	}
	return true
}

// fillBlanks writes 0 in blank cells. Where one whole half is blank, it mirrors the other.
func (m matrix) fillBlanks() {
	upperBlank := m.everyPair(func(i, j int) bool { return m.rows[i].cells[j] == "" })
	lowerBlank := m.everyPair(func(i, j int) bool { return m.rows[j].cells[i] == "" })
	for i, row := range m.rows {
		for j := range row.cells {
			if upperBlank || lowerBlank {
				row.cells[j] = cmp.Or(row.cells[j], m.rows[j].cells[i])
			}
			row.cells[j] = cmp.Or(row.cells[j], "0")
		}
	}
}

// hasNegative is true of a Laplacian, whose diagonal holds no loops.
func (m matrix) hasNegative() bool {
	return !m.everyPair(func(i, j int) bool {
		entry, _ := parseNumber(m.rows[i].cells[j])
		return entry >= 0
	})
}

func readMatrix(t table) (Loaded, error) {
	m, found := t.matrix()
	if !found || m.loop() >= 0 && m.hasNegative() {
		return Loaded{}, errNotAMatrix
	}
	m.fillBlanks()
	b := t.start(m.titles)
	for s, row := range m.rows {
		name := strconv.Itoa(s + 1)
		if m.names != nil {
			name = m.names[s]
		}
		if err := b.declare(name); err != nil {
			return Loaded{}, inRow(row.number, err)
		}
	}
	if s := m.loop(); s >= 0 {
		return Loaded{}, inRow(m.rows[s].number, errSelfLine(b.spots[s]))
	}
	for i, row := range m.rows {
		for j := i + 1; j < len(m.rows); j++ {
			if err := b.joinBothWays(b.spots[i], b.spots[j], row.cells[j], m.rows[j].cells[i]); err != nil {
				return Loaded{}, inRow(row.number, err)
			}
		}
	}
	return b.finish()
}

func (b *builder) joinBothWays(from, to *namedSpot, there, back string) error {
	count, whole := parseCount(there)
	mirror, mirrorWhole := parseCount(back)
	if !whole || !mirrorWhole || count != mirror {
		return fault.New("bad-matrix",
			"the matrix must give the same whole number of lines from {from} to {to} and back, not {there} and {back}",
			quote(from.id), quote(to.id), quote(there), quote(back))
	}
	return b.join(from, to, count)
}
