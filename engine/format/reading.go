package format

import (
	"cmp"
	"errors"
	"slices"

	"dicedollars/engine/fault"
)

// A Reading names one way to read a text, such as "adjacency".
type Reading string

const (
	asEdges      Reading = "edges"
	asCounted    Reading = "counted"
	asMatrix     Reading = "matrix"
	asUnweighted Reading = "unweighted"
	asAdjacency  Reading = "adjacency"
	asNumbered   Reading = "numbered"
	asBothWays   Reading = "both-ways"
	asNeighbours Reading = "neighbours"
	asJSON       Reading = "json"
)

// errNoFit is how a reader declines a text that does not have its shape.
var errNoFit = errors.New("no fit")

// tableReaders stand in the order in which they are preferred.
var tableReaders = []struct {
	reading Reading
	meaning string
	read    func(table) (Loaded, error)
}{
	{asEdges, "an edge list, with a row for each line", readEdges},
	{asCounted, "an edge list below its numbers of spots and lines", readCounted},
	{asMatrix, "an adjacency matrix", readMatrix},
	{asUnweighted, "an edge list whose keys or weights are left out", readUnweighted},
	{asAdjacency, "an adjacency list, with each spot before its neighbours", readAdjacency},
	{asNumbered, "an edge list with row numbers", readNumbered},
	{asBothWays, "an edge list that gives each line in both directions", readBothWays},
	{asNeighbours, "a row of neighbours for each spot in turn, as METIS and GAP write", readNeighbours},
}

// Readings lists what ParseAs takes.
func Readings() []Reading {
	readings := []Reading{"code", asJSON, "txt", "dot", "graph6"}
	for _, r := range tableReaders {
		readings = append(readings, r.reading)
	}
	return readings
}

func (r Reading) meaning() string {
	for _, reader := range tableReaders {
		if reader.reading == r {
			return reader.meaning
		}
	}
	return "JSON whose weights are numbers of lines"
}

// parseChosen reads a text in one way only.
func parseChosen(text string, chosen Reading) (Loaded, error) {
	unquoted := unquoteEmail(text)
	loaded, err := Loaded{}, errNoFit
	switch isJSON := holds(unquoted, ":", jsonKey); {
	case chosen == "code":
		loaded, err = parsePasted(unquoted)
	case chosen == "graph6":
		loaded, err = parseGraph6(insideFence(unquoted))
	case chosen == "txt":
		loaded, err = parseTXT(unquoted)
	case chosen == "dot" && holds(text, "{", dotStart):
		loaded, err = parseDOT(text)
	case chosen == "dot" && holds(unquoted, "{", dotStart):
		loaded, err = parseDOT(unquoted)
	case isJSON && (chosen == asJSON || chosen == asUnweighted):
		loaded, err = parseJSON(unquoted, chosen)
	case !isJSON:
		loaded, err = parseTableAs(insideFence(unquoted), chosen)
	}
	if errors.Is(err, errNoFit) || errors.Is(err, errNoBoard) {
		err = fault.New("no-fit", `the text does not fit the format "{reading}"`, chosen)
	}
	return loaded, err
}

// parseTableAs reads rows and cells in the way that the user has chosen.
func parseTableAs(text string, chosen Reading) (Loaded, error) {
	t, err := readTable(text)
	if err != nil {
		return Loaded{}, err
	}
	t.chosen = true
	return t.readAs(chosen)
}

func (t table) readAs(reading Reading) (Loaded, error) {
	for _, reader := range tableReaders {
		if reader.reading == reading {
			return reader.read(t)
		}
	}
	return Loaded{}, errNoFit
}

// parseTable reads rows and cells in their evident way, and names the others that fit.
func parseTable(text string) (Loaded, error) {
	t, err := readTable(text)
	if err != nil {
		return Loaded{}, err
	}
	if t.holdsTwoGraphs() {
		return Loaded{}, errTwoGraphs
	}
	evident := t.evidentReading()
	loaded, refusal := t.readAs(evident)
	fits := t.otherFits(evident)
	if refusal == nil {
		fits = slices.Insert(fits, 0, fit{evident, loaded})
	} else {
		fits = t.standIns(evident, fits)
	}
	if len(fits) == 0 {
		return Loaded{}, t.cause(evident, refusal)
	}
	if used := fits[0].reading; used != asEdges {
		fits[0].notice("read-as", `The text was read as "{reading}": {meaning}.`, used, used.meaning())
	}
	return firstOf(fits), nil
}

// evidentReading is the shape that a table shows beyond doubt, or else an edge list.
func (t table) evidentReading() Reading {
	switch {
	case t.hasColons:
		return asAdjacency
	case t.showsMatrix():
		return asMatrix
	case t.showsRowNumbers():
		return asNumbered
	case isCounted(t.rows, len(t.titles) > 0) && !t.hasHeadings():
		return asCounted
	}
	return asEdges
}

// otherFits tries the readings that are worth offering beside the evident one.
func (t table) otherFits(evident Reading) (fits []fit) {
	if t.hasColons {
		return nil
	}
	for _, reader := range tableReaders {
		// Many readers take a matrix or a counted list by chance, but the one for neighbours is too strict to.
		worthOffering := evident == asEdges || reader.reading == asEdges || reader.reading == asNeighbours
		if reader.reading == evident || !worthOffering {
			continue
		}
		if loaded, err := reader.read(t); err == nil {
			fits = append(fits, fit{reader.reading, loaded})
		}
	}
	return fits
}

// standIns keeps the fits that may be used when the evident reading has failed.
// A text that shows its shape is not read as another because it is damaged.
func (t table) standIns(evident Reading, fits []fit) []fit {
	if evident == asEdges && len(fits) > 0 && t.standsAlone(fits[0].reading) {
		return fits
	}
	return slices.DeleteFunc(fits, func(f fit) bool { return f.reading != asNeighbours })
}

// cause says why nothing could read the table.
func (t table) cause(evident Reading, refusal error) error {
	if evident == asEdges && t.resemblesMatrix() {
		_, err := readMatrix(t)
		return cmp.Or(err, refusal)
	}
	if errors.Is(refusal, errNoFit) {
		return errNoBoard
	}
	return refusal
}

// standsAlone reports whether a reading is sure enough to be used for a table
// that is no edge list. Prose, and a damaged edge list, fit some by chance.
func (t table) standsAlone(reading Reading) bool {
	switch reading {
	case asAdjacency:
		return t.isPlainAdjacency()
	case asNumbered:
		return !slices.ContainsFunc(t.rows, tableRow.allNumbers)
	}
	return true
}

// A fit is what one reading makes of a text.
type fit struct {
	reading Reading
	Loaded
}

// firstOf keeps the first fit, and names the others that give another graph.
func firstOf(fits []fit) Loaded {
	loaded := fits[0].Loaded
	readings := []Reading{fits[0].reading}
	seen := []string{fits[0].lineSet()}
	for _, other := range fits[1:] {
		if !slices.Contains(seen, other.lineSet()) {
			readings, seen = append(readings, other.reading), append(seen, other.lineSet())
			loaded.Readings = readings
			loaded.notice("also-fits", `The text also fits "{reading}", which gives another board: {meaning}.`,
				other.reading, other.reading.meaning())
		}
	}
	return loaded
}

// lineSet is the same for two fits with as many spots and the same lines.
func (f fit) lineSet() string {
	b := f.Board
	b.Dollars = make([]int64, b.Graph.Spots())
	return b.Key()
}
