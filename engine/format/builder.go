package format

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"dicedollars/engine/fault"
	"dicedollars/engine/graph"
	"dicedollars/engine/layout"
)

// A builder gathers a board from a format that refers to spots by name. It
// enforces the limits as it goes, so that no input builds anything large.
type builder struct {
	Loaded
	spots []*namedSpot
	byID  map[string]*namedSpot
	lines [][2]*namedSpot
	// hasDollars is set when the input deals, even if to no spot.
	hasDollars bool
	// ownUnits is set when positions are not in the stage's units.
	ownUnits bool
}

type namedSpot struct {
	id, name string
	index    graph.Spot
	dollars  *int64
	point    *graph.Point
}

// spot finds a spot, or adds it.
func (b *builder) spot(id string) (*namedSpot, error) {
	if s := b.byID[id]; s != nil {
		return s, nil
	}
	name := norm.NFC.String(cleanName(id))
	switch {
	case b.byID[name] != nil:
		return b.byID[name], nil
	case name == "":
		return nil, fault.New("no-name", "a spot has no name")
	case len(b.spots) == graph.MaxSpots:
		return nil, errTooManySpots
	case b.byID == nil:
		b.byID = map[string]*namedSpot{}
	}
	s := &namedSpot{id: name, name: name, index: graph.Spot(len(b.spots))}
	b.spots, b.byID[name] = append(b.spots, s), s
	return s, checkName(name)
}

// declare adds a spot from a list that must name each once.
func (b *builder) declare(id string) error {
	before := len(b.spots)
	_, err := b.spot(id)
	if err == nil && len(b.spots) == before {
		return listedTwice(id)
	}
	return err
}

func (b *builder) declared(id string) (*namedSpot, error) {
	if s := b.byID[norm.NFC.String(cleanName(id))]; s != nil {
		return s, nil
	}
	return nil, fault.New("not-listed", "{name} is not in the list of spots", quote(id))
}

// declareNumbered adds spots that are known by their numbers.
func (b *builder) declareNumbered(first, count int) error {
	for s := range count {
		if err := b.declare(strconv.Itoa(first + s)); err != nil {
			return err
		}
	}
	return nil
}

func errSelfLine(s *namedSpot) error {
	return fault.New("named-self-line", "a line joins {name} to itself", quote(s.id))
}

func (b *builder) join(from, to *namedSpot, count int) error {
	switch {
	case from == to:
		return errSelfLine(from)
	case count > graph.MaxLines-len(b.lines):
		return errTooManyLines
	}
	for range count {
		b.lines = append(b.lines, [2]*namedSpot{from, to})
	}
	return nil
}

// addEdge takes two names and perhaps a number of lines. find is spot or declared.
func (b *builder) addEdge(cells []string, find func(string) (*namedSpot, error)) error {
	if len(cells) < 2 || len(cells) > 3 {
		return fault.New("not-a-line", "a line needs two spots and at most a count, not {text}", quote(strings.Join(cells, ", ")))
	}
	count, ok := 1, true
	if len(cells) == 3 {
		count, ok = parseCount(withDecimalPoint(cells[2]))
	}
	if !ok || count == 0 {
		return fault.New("bad-line-count", "the number of lines from {from} to {to} must be a whole number from 1 up, not {text}",
			quote(cells[0]), quote(cells[1]), quote(cells[2]))
	}
	from, err := find(cells[0])
	if err != nil {
		return err
	}
	to, err := find(cells[1])
	if err != nil {
		return err
	}
	return b.join(from, to, count)
}

// addDollars gives a declared spot its dollars, once.
func (b *builder) addDollars(id, text string) error {
	s, err := b.declared(id)
	if err != nil {
		return err
	}
	if s.dollars != nil {
		return fault.New("dollars-twice", "{name} is given dollars twice", quote(id))
	}
	return b.setDollars(s, text)
}

func (b *builder) setDollars(s *namedSpot, text string) error {
	dollars, err := parseDollars(text)
	s.dollars, b.hasDollars = &dollars, true
	return s.owns(err)
}

func (b *builder) addPoint(id string, coordinates []string) error {
	s, err := b.declared(id)
	if err != nil {
		return err
	}
	return s.setPoint(coordinates)
}

func (s *namedSpot) setPoint(coordinates []string) error {
	if len(coordinates) != 2 {
		return fault.New("bad-position", "the position of {name} needs an x and a y", quote(s.id))
	}
	point, err := parsePoint(coordinates[0], coordinates[1])
	s.point = &point
	return s.owns(err)
}

// owns puts the spot's name before an error in its values, if there is one.
func (s *namedSpot) owns(err error) error {
	if err == nil {
		return nil
	}
	return fault.New("at-named-spot", "{name}'s {cause}", quote(s.id), err)
}

func (b *builder) setBorrow(text string) error {
	answer := slices.Index([]string{"false", "true", "no", "yes", "0", "1"}, strings.ToLower(text))
	if answer < 0 {
		return syntaxError("borrow must be true or false, not %s", quote(text))
	}
	b.Borrow = answer%2 == 1
	return nil
}

func (b *builder) noticeArrows() {
	b.notice("arrows", "Each arrow was read as one line, and dollars move both ways along it.")
}

// sortNumbered puts spots that are all known by number in the order of those
// numbers, rather than of first mention.
func (b *builder) sortNumbered() {
	numbers := map[*namedSpot]int{}
	for _, s := range b.spots {
		number, err := strconv.Atoi(s.id)
		if err != nil {
			return
		}
		numbers[s] = number
	}
	slices.SortStableFunc(b.spots, func(s, t *namedSpot) int { return cmp.Compare(numbers[s], numbers[t]) })
	for i, s := range b.spots {
		s.index = graph.Spot(i)
	}
}

func (b *builder) finish() (Loaded, error) {
	lines := make([]graph.Line, len(b.lines))
	for i, l := range b.lines {
		lines[i] = graph.Line{A: l[0].index, B: l[1].index}
	}
	g, err := graph.New(len(b.spots), lines)
	if err != nil {
		return Loaded{}, err
	}
	b.Board.Graph = g
	b.finishNames()
	b.finishDollars()
	b.finishPoints()
	return b.Loaded, nil
}

// finishNames keeps the names, unless they only count the spots.
func (b *builder) finishNames() {
	names := make([]string, len(b.spots))
	for i, s := range b.spots {
		names[i] = s.name
		if s.name != strconv.Itoa(i+1) {
			b.Board.Names = names
		}
	}
}

func (b *builder) finishDollars() {
	if !b.hasDollars {
		return
	}
	var without []string
	b.Board.Dollars = make([]int64, len(b.spots))
	for i, s := range b.spots {
		if s.dollars == nil {
			without = append(without, s.name)
		} else {
			b.Board.Dollars[i] = *s.dollars
		}
	}
	if without != nil {
		b.notice("missing-dollars", "No dollars are given for {count} of the spots, so they start with 0: {names}.",
			len(without), quote(strings.Join(without, ", ")))
	}
}

// finishPoints leaves Points nil, for Parse to lay out, unless every spot has
// a place of its own.
func (b *builder) finishPoints() {
	const touching = 3
	var points []graph.Point
	for _, s := range b.spots {
		if s.point != nil {
			points = append(points, *s.point)
		}
	}
	if points == nil {
		return
	}
	if b.ownUnits || !onStage(points) || layout.Closest(points) < touching {
		points = layout.Fit(points)
	}
	if len(points) < len(b.spots) || layout.Closest(points) == 0 {
		b.notice("laid-out", "Not every spot has a position of its own, so the board was laid out afresh.")
		return
	}
	b.Board.Points = points
}
