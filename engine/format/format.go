// Package format reads and writes Dollar Game boards: the game code, the
// compact form that links and saves hold, the chipfiring package's JSON and
// TXT, DOT, graph6, edge lists, and an SVG picture.
//
// Reading forgives what chat, email and editors do to text. What it cannot be
// sure of, it refuses with the cause and the place, or loads with a notice.
package format

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
	"dicedollars/engine/layout"
)

// MaxInput is the most bytes that Parse reads.
const MaxInput = 1 << 20

var (
	errTooLong      = errors.New("the input is larger than the limit of 1 MB")
	errTooManySpots = fmt.Errorf("the board has more than %d spots", graph.MaxSpots)
	errTooManyLines = errors.New("the board has more than 2,000 lines")
	errNoBoard      = errors.New("there is no code or board in this text: use a game code, a link, JSON, TXT, DOT, graph6 or a list of lines")
)

// Loaded is what an input held.
type Loaded struct {
	// Board always has Points. Its Dollars are nil if the input has none.
	Board dollar.Board
	// Borrow is set by a link that allows borrowing.
	Borrow bool
	// Notices are sentences for the player about what was mended or assumed.
	Notices []string
}

func (l *Loaded) notice(format string, values ...any) {
	l.Notices = append(l.Notices, fmt.Sprintf(format, values...))
}

// Parse reads a board in any format, which it detects.
func Parse(data []byte) (Loaded, error) {
	if len(data) > MaxInput {
		return Loaded{}, errTooLong
	}
	text, err := Text(data)
	if err != nil {
		return Loaded{}, err
	}
	if strings.TrimSpace(text) == "" {
		return Loaded{}, errors.New("there is no code: the text is empty")
	}
	loaded, err := detectAndParse(text)
	if err != nil {
		return Loaded{}, err
	}
	loaded.Board.Points = pointsOf(loaded.Board)
	if !onStage(loaded.Board.Points) {
		loaded.Board.Points = layout.Fit(loaded.Board.Points)
		loaded.notice("Some spots were off the board, so the drawing was resized to fit.")
	}
	return loaded, nil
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
		return parseJSON(text)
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
	if jsonOpening().MatchString(text) && !bracePairs().MatchString(text) {
		return parseJSON(text)
	}
	return parseEdgeList(text)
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
