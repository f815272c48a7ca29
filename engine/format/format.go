// Package format reads and writes Dollar Game boards: the game code, the
// compact form that links and saves hold, the chipfiring package's JSON and
// TXT, DOT, graph6, edge lists, adjacency lists and matrices, NetworkX's JSON,
// and pictures in SVG and TikZ.
//
// Reading forgives what chat, email and editors do to text. What it cannot be
// sure of, it refuses with the cause and the place, or loads with a notice.
package format

import (
	"errors"
	"math"
	"strings"

	"dicedollars/engine/dollar"
	"dicedollars/engine/fault"
	"dicedollars/engine/graph"
	"dicedollars/engine/layout"
)

// MaxInput is the most bytes that Parse reads.
const MaxInput = 1 << 20

// Loaded is what an input held.
type Loaded struct {
	// Board always has Points. Its Dollars are nil if the input has none.
	Board dollar.Board
	// Borrow is set by a link or a file that allows borrowing.
	Borrow bool
	// Notices has the English of each warning.
	//
	// Deprecated: Use Warnings, whose Text is the same.
	Notices []string
	// Warnings tell the player what was repaired or assumed.
	Warnings []*fault.Fault
	// Readings is nil, unless the text gives different boards in several ways.
	// The first is the one that was used.
	Readings []Reading
}

func (l *Loaded) notice(code, english string, values ...any) {
	l.warn(fault.New(code, english, values...))
}

func (l *Loaded) warn(notice *fault.Fault) {
	l.Notices, l.Warnings = append(l.Notices, notice.Text), append(l.Warnings, notice)
}

// Parse reads a board in any format, which it detects. Its errors are faults.
func Parse(data []byte) (Loaded, error) { return ParseAs(data, "") }

// ParseAs reads a board in one of the Readings, or detects it if that is empty.
func ParseAs(data []byte, reading Reading) (Loaded, error) {
	loaded, err := read(data, reading)
	if err != nil {
		return Loaded{}, err
	}
	loaded.Board.Points = pointsOf(loaded.Board)
	if !onStage(loaded.Board.Points) {
		loaded.Board.Points = layout.Fit(loaded.Board.Points)
		loaded.notice("resized", "Some spots were off the board, so the drawing was resized to fit.")
	}
	return loaded, nil
}

// read is ParseAs without the layout, which takes far longer.
func read(data []byte, reading Reading) (Loaded, error) {
	if len(data) > MaxInput {
		return Loaded{}, errTooLong
	}
	text, notice, err := readText(data)
	if err != nil {
		return Loaded{}, err
	}
	if strings.TrimSpace(text) == "" {
		return Loaded{}, fault.New("empty", "there is no code: the text is empty")
	}
	var loaded Loaded
	if reading == "" {
		loaded, err = detectAndParse(text)
	} else {
		loaded, err = parseChosen(text, reading)
	}
	if notice != nil {
		loaded.warn(notice)
	}
	return loaded, err
}

func detectAndParse(text string) (Loaded, error) {
	// In DOT itself a row may start with the > that ends an HTML label.
	if holds(text, "{", dotStart) {
		return parseDOT(text)
	}
	text = unquoteEmail(text)
	// Formats with names come before codes, since a name may hold anything.
	switch {
	case holds(text, ":", jsonKey):
		return parseJSON(text, "")
	case holds(text, ":", txtStart):
		return parseTXT(text)
	case holds(text, "{", dotStart):
		return parseDOT(text)
	}
	if loaded, err := parsePasted(text); !errors.Is(err, errNoBoard) {
		return loaded, err
	}
	text = insideFence(text)
	if loaded, err := parseGraph6(text); !errors.Is(err, errNoBoard) {
		return loaded, err
	}
	if err := refuseForeign(text); err != nil {
		return Loaded{}, err
	}
	if opensAsJSON(text) {
		return parseJSON(text, "")
	}
	return parseTable(text)
}

// opensAsJSON tells JSON from the lists and dictionaries that programs print in braces.
func opensAsJSON(text string) bool {
	if !jsonOpening().MatchString(text) || braceLists().MatchString(text) {
		return false
	}
	return !dictStart().MatchString(text) || strings.Contains(text, `"nodes"`)
}

func onStage(points []graph.Point) bool {
	for _, p := range points {
		if math.Abs(p.X) > graph.HalfWidth || math.Abs(p.Y) > graph.HalfHeight {
			return false
		}
	}
	return true
}

// pointsOf lays the board out if it has no positions.
func pointsOf(b dollar.Board) []graph.Point {
	if b.Points == nil {
		return layout.Place(b.Graph)
	}
	return b.Points
}
