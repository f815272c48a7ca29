package format

import (
	"maps"
	"slices"
	"strconv"

	"dicedollars/engine/fault"
	"dicedollars/engine/graph"
)

// A neighbourList is what METIS and GAP write: a row for each spot in turn, which
// holds only its neighbours. A spot with none has a blank row, which is gone by now.
type neighbourList struct {
	rows []tableRow
	// owners has each row's spot. Just the spots that are someone's neighbour have a row.
	owners []int
	// first is 0 if any spot is, and else 1.
	first int
}

// neighboursOf reports false unless all is whole numbers, with a row for each spot that is named.
func neighboursOf(rows []tableRow) (neighbourList, bool) {
	named := map[int]bool{}
	for _, row := range rows {
		for _, cell := range row.cells {
			spot, ok := parseCount(cell)
			if !ok {
				return neighbourList{}, false
			}
			named[spot] = true
		}
	}
	if len(rows) == 0 || len(named) != len(rows) {
		return neighbourList{}, false
	}
	owners := slices.Sorted(maps.Keys(named))
	return neighbourList{rows: rows, owners: owners, first: min(owners[0], 1)}, true
}

// spots counts up to the last one that has a row.
func (l neighbourList) spots() int { return l.owners[len(l.owners)-1] + 1 - l.first }

// inPlace reports whether each row stands where its spot's should, blank rows included.
func (l neighbourList) inPlace() bool {
	if l.spots() == len(l.rows) {
		return true
	}
	for i, row := range l.rows {
		if row.number-l.rows[0].number != l.owners[i]-l.owners[0] {
			return false
		}
	}
	return l.rows[0].number > l.owners[0]-l.first
}

// lines requires each line to be listed from both of its ends.
func (l neighbourList) lines() ([]tableRow, error) {
	var arrows []tableRow
	for i, row := range l.rows {
		for _, cell := range row.cells {
			neighbour, _ := parseCount(cell)
			arrows = append(arrows, tableRow{row.number, []string{strconv.Itoa(l.owners[i]), strconv.Itoa(neighbour)}})
		}
		if len(arrows) > 2*graph.MaxLines {
			return nil, errTooManyLines
		}
	}
	lines, oneWay, _ := pairUp(arrows)
	if oneWay != nil {
		return nil, errOneWay(*oneWay)
	}
	return lines, nil
}

// metisHeader reads the numbers of spots and lines. A third number, unless it is 0, announces weights.
func metisHeader(row tableRow) (spots, lines int, ok bool) {
	if len(row.cells) < 2 || len(row.cells) > 3 || !row.numbered() {
		return 0, 0, false
	}
	if len(row.cells) == 3 {
		if weights, isCount := parseCount(row.cells[2]); !isCount || weights != 0 {
			return 0, 0, false
		}
	}
	spots, _ = parseCount(row.cells[0])
	lines, _ = parseCount(row.cells[1])
	return spots, lines, true
}

// readNeighbours reads a neighbourList, alone or below METIS's header.
func readNeighbours(t table) (Loaded, error) {
	top := slices.IndexFunc(t.all, tableRow.allNumbers)
	if top < 0 || top > maxTitleRows {
		return Loaded{}, errNoFit
	}
	titles, rows := t.all[:top], t.all[top:]
	loaded, err := t.start(titles).finishMETIS(rows[0], rows[1:])
	if list, ok := neighboursOf(rows); err != nil && ok && list.inPlace() {
		return t.start(titles).finishNeighbours(list, max(list.spots(), t.listed))
	}
	return loaded, err
}

func (b *builder) finishMETIS(header tableRow, rows []tableRow) (Loaded, error) {
	spots, promised, ok := metisHeader(header)
	if !ok {
		return Loaded{}, errNoFit
	}
	list, ok := neighboursOf(rows)
	if !ok || list.spots() > spots || !list.inPlace() {
		return Loaded{}, errNoFit
	}
	loaded, err := b.finishNeighbours(list, spots)
	if err == nil && len(b.lines) != promised {
		return Loaded{}, errWrongCount(header, promised, len(b.lines))
	}
	return loaded, err
}

func (b *builder) finishNeighbours(list neighbourList, spots int) (Loaded, error) {
	lines, err := list.lines()
	if err != nil {
		return Loaded{}, err
	}
	if err := b.declareNumbered(list.first, spots); err != nil {
		return Loaded{}, err
	}
	if err := b.addLines(lines); err != nil {
		return Loaded{}, err
	}
	return b.finish()
}

func errOneWay(arrow tableRow) error {
	return inRow(arrow.number, fault.New("one-way", "{from} and {to} do not list each other equally often, though other spots do",
		quote(arrow.cells[0]), quote(arrow.cells[1])))
}
