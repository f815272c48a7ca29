package format

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"dicedollars/engine/graph"
	"dicedollars/engine/layout"
)

// A sketch gathers a board from a format that refers to spots by name. It
// enforces the limits as it goes, so that no input builds anything large.
type sketch struct {
	Loaded
	spots []*sketchSpot
	byID  map[string]*sketchSpot
	lines [][2]*sketchSpot
	// hasDollars is set when the input deals, even if to no spot.
	hasDollars bool
	// ownUnits is set when positions are not in the stage's units.
	ownUnits bool
}

type sketchSpot struct {
	id, name string
	index    graph.Spot
	dollars  *int64
	point    *graph.Point
}

// spot finds a spot, or adds it.
func (k *sketch) spot(id string) (*sketchSpot, error) {
	if s := k.byID[id]; s != nil {
		return s, nil
	}
	name := composeAccents(cleanName(id))
	switch {
	case k.byID[name] != nil:
		return k.byID[name], nil
	case name == "":
		return nil, errors.New("a spot has no name")
	case len(k.spots) == graph.MaxSpots:
		return nil, errTooManySpots
	case k.byID == nil:
		k.byID = map[string]*sketchSpot{}
	}
	s := &sketchSpot{id: name, name: name, index: graph.Spot(len(k.spots))}
	k.spots, k.byID[name] = append(k.spots, s), s
	return s, checkName(name)
}

// declare adds a spot from a list that must name each once.
func (k *sketch) declare(id string) error {
	before := len(k.spots)
	_, err := k.spot(id)
	if err == nil && len(k.spots) == before {
		return fmt.Errorf("the spot %s is listed twice", quote(id))
	}
	return err
}

func (k *sketch) declared(id string) (*sketchSpot, error) {
	if s := k.byID[composeAccents(cleanName(id))]; s != nil {
		return s, nil
	}
	return nil, fmt.Errorf("%s is not in the list of spots", quote(id))
}

func (k *sketch) join(a, b *sketchSpot, count int) error {
	switch {
	case a == b:
		return fmt.Errorf("a line joins %s to itself", quote(a.id))
	case count > graph.MaxLines-len(k.lines):
		return errTooManyLines
	}
	for range count {
		k.lines = append(k.lines, [2]*sketchSpot{a, b})
	}
	return nil
}

// addEdge takes two names and perhaps a number of lines. find is spot or declared.
func (k *sketch) addEdge(cells []string, find func(string) (*sketchSpot, error)) error {
	if len(cells) < 2 || len(cells) > 3 {
		return fmt.Errorf("a line needs two spots and at most a count, not %s", quote(strings.Join(cells, ", ")))
	}
	count, ok := 1, true
	if len(cells) == 3 {
		count, ok = parseCount(cells[2])
	}
	if !ok || count == 0 {
		return fmt.Errorf("the number of lines from %s to %s must be a whole number from 1 up, not %s",
			quote(cells[0]), quote(cells[1]), quote(cells[2]))
	}
	a, err := find(cells[0])
	if err != nil {
		return err
	}
	b, err := find(cells[1])
	if err != nil {
		return err
	}
	return k.join(a, b, count)
}

// addDollars gives a declared spot its dollars, once.
func (k *sketch) addDollars(id, text string) error {
	s, err := k.declared(id)
	if err != nil {
		return err
	}
	if s.dollars != nil {
		return fmt.Errorf("%s is given dollars twice", quote(id))
	}
	return k.setDollars(s, text)
}

func (k *sketch) setDollars(s *sketchSpot, text string) error {
	dollars, err := parseDollars(quote(s.id), text)
	s.dollars, k.hasDollars = &dollars, true
	return err
}

func (k *sketch) addPoint(id string, coordinates []string) error {
	s, err := k.declared(id)
	if err != nil {
		return err
	}
	return s.setPoint(coordinates)
}

func (s *sketchSpot) setPoint(coordinates []string) error {
	if len(coordinates) != 2 {
		return fmt.Errorf("the position of %s needs an x and a y", quote(s.id))
	}
	point, err := parsePoint(quote(s.id), coordinates[0], coordinates[1])
	s.point = &point
	return err
}

// sortNumbered puts spots that are all known by number in the order of those
// numbers, rather than of first mention.
func (k *sketch) sortNumbered() {
	numbers := make([]int, len(k.spots))
	for i, s := range k.spots {
		var err error
		if numbers[i], err = strconv.Atoi(s.id); err != nil {
			return
		}
	}
	sorted := make([]*sketchSpot, len(k.spots))
	for i, s := range k.spots {
		s.index = 0
		for j, other := range numbers {
			if other < numbers[i] || other == numbers[i] && j < i {
				s.index++
			}
		}
		sorted[s.index] = s
	}
	k.spots = sorted
}

func (k *sketch) finish() (Loaded, error) {
	lines := make([]graph.Line, len(k.lines))
	for i, l := range k.lines {
		lines[i] = graph.Line{A: l[0].index, B: l[1].index}
	}
	var err error
	if k.Board.Graph, err = graph.New(len(k.spots), lines); err != nil {
		return Loaded{}, err
	}
	k.finishNames()
	k.finishDollars()
	k.finishPoints()
	return k.Loaded, nil
}

// finishNames keeps the names, unless they only count the spots.
func (k *sketch) finishNames() {
	names := make([]string, len(k.spots))
	for i, s := range k.spots {
		if names[i] = s.name; s.name != strconv.Itoa(i+1) {
			k.Board.Names = names
		}
	}
}

func (k *sketch) finishDollars() {
	if !k.hasDollars {
		return
	}
	var without []string
	k.Board.Dollars = make([]int64, len(k.spots))
	for i, s := range k.spots {
		if s.dollars == nil {
			without = append(without, s.name)
		} else {
			k.Board.Dollars[i] = *s.dollars
		}
	}
	if without != nil {
		k.notice("No dollars are given for %d of the spots, so they start with 0: %s.", len(without), quote(strings.Join(without, ", ")))
	}
}

// finishPoints leaves Points nil, for Parse to lay out, unless every spot has
// a place of its own.
func (k *sketch) finishPoints() {
	const touching = 3
	var points []graph.Point
	for _, s := range k.spots {
		if s.point != nil {
			points = append(points, *s.point)
		}
	}
	if points == nil {
		return
	}
	if k.ownUnits || !onStage(points) || layout.Closest(points) < touching {
		points = layout.Fit(points)
	}
	if len(points) < len(k.spots) || layout.Closest(points) == 0 {
		k.notice("Not every spot has a position of its own, so the board was laid out afresh.")
		return
	}
	k.Board.Points = points
}
