// Package board draws spots, lines and flying coins, and turns pointers and
// keys into gestures. It knows no rules.
package board

import (
	"math"
	"slices"

	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
)

// None stands for no spot.
const None graph.Spot = -1

// unitRadius is the radius that spots are drawn at, before they are scaled.
const unitRadius = 26

// A Mark singles a spot out. Its value is a CSS class.
type Mark string

// The marks.
const (
	Hinted  Mark = "hinted"
	Chosen  Mark = "chosen"
	Burning Mark = "burning"
	Burnt   Mark = "burnt"
	// Needy spots are short of money, which only the Paying ones can send.
	Needy  Mark = "needy"
	Paying Mark = "paying"
	// Spare spots moved too often.
	Spare Mark = "spare"
)

// A CountKind says what the badges count, for their spoken form.
type CountKind int

// The kinds of count.
const (
	SoFar CountKind = iota
	Planned
	ToGo
)

// A Scene is all that a Surface shows. Its slices must never change in place:
// the same slice means the same picture.
type Scene struct {
	// Board may have no Graph, when it has no spots, and no Dollars.
	Board  dollar.Board
	Radius float64
	// Counts, if set, puts a badge on each spot whose count is not zero.
	Counts    []int64
	CountsAre CountKind
	// Pairs, if set, adds to Counts the lends that a borrow undid.
	Pairs []int64
	// Best, if set, puts a second badge beside the first, and both show zeros.
	Best  []int64
	Marks map[graph.Spot]Mark
	// Arrows, if set, point from A to B along the lines that join those spots.
	Arrows []graph.Line
	// Numbered labels the spots that have no name.
	Numbered bool
	// NumberAll labels those with a name too.
	NumberAll bool
	// Faces makes spots look worried in debt, and glad out of it.
	Faces bool
	// Lit colours a won board in, in this Hue, which is an angle on the colour wheel.
	Lit bool
	Hue int
	// WholeStage shows all of the stage, not only the part that has spots.
	WholeStage bool
	// Held, if set, is a spot being dragged, or a ghost if its Spot is None.
	Held *Held
	// Thread, if set, is a line being drawn from its Spot.
	Thread *Held
	// badgeGrowth keeps counts legible where spots are drawn small.
	badgeGrowth float64
}

// Held is something that follows the pointer.
type Held struct {
	Spot graph.Spot
	At   graph.Point
}

func (s *Scene) place(spot graph.Spot) graph.Point {
	if s.Held != nil && s.Held.Spot == spot {
		return s.Held.At
	}
	return s.Board.Points[spot]
}

// RadiusFor is the largest radius that keeps spots apart. One pair far closer
// than the rest may overlap, rather than shrink every spot to a dot.
func RadiusFor(points []graph.Point) float64 {
	const least, most = 3, 36
	if len(points) < 2 {
		return most
	}
	nearest := make([]float64, len(points))
	for i, p := range points {
		nearest[i] = math.Inf(1)
		for j, q := range points {
			square := (p.X-q.X)*(p.X-q.X) + (p.Y-q.Y)*(p.Y-q.Y)
			if j != i && square < nearest[i] {
				nearest[i] = square
			}
		}
	}
	slices.Sort(nearest)
	gap := math.Sqrt(max(nearest[0], nearest[len(nearest)/2]/9))
	// Crowded spots take most of the gap; well-spaced ones leave their lines showing.
	return max(least, min(unitRadius, 0.42*gap), min(most, 0.32*gap))
}

// A box is a part of the stage.
type box struct {
	centre        graph.Point
	width, height float64
}

func boxAround(points []graph.Point, margin float64) box {
	if len(points) == 0 {
		return box{}
	}
	low, high := points[0], points[0]
	for _, p := range points {
		low = graph.Point{X: min(low.X, p.X), Y: min(low.Y, p.Y)}
		high = graph.Point{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
	}
	return box{graph.Point{X: (low.X + high.X) / 2, Y: (low.Y + high.Y) / 2}, high.X - low.X + 2*margin, high.Y - low.Y + 2*margin}
}

// frame is what shows when the board is not zoomed.
func (s *Scene) frame() box {
	if s.WholeStage {
		// A narrow window crops the stage's unused sides, to keep spots big
		// enough for a finger.
		reach := 150.0
		for _, p := range s.Board.Points {
			reach = max(reach, math.Abs(p.X))
		}
		return box{width: 2 * (reach + unitRadius), height: 2 * (graph.HalfHeight + unitRadius)}
	}
	frame := boxAround(s.Board.Points, (1.65+0.7*max(0, s.badgeGrowth-0.4))*s.Radius)
	if s.Best != nil { // room for two badges side by side
		frame.width += s.badgeGrowth * 1.5 * s.Radius
	}
	return frame
}

// growthIn is how much larger badges must be drawn, from 0 to 1, for their
// figures to be legible in a window of this size.
func (s Scene) growthIn(width, height float64) float64 {
	const legible, steps = 13.0, 10 // pixels
	if width == 0 || s.Radius == 0 {
		return 0
	}
	frame := s.frame()
	pixels := badgeFont * s.Radius / unitRadius * min(width/frame.width, height/frame.height)
	return math.Ceil(steps*min(1, max(0, legible/pixels-1))) / steps
}
