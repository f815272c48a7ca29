package board

import (
	"math"
	"slices"
	"strconv"

	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/graph"
)

// badgeFont is the size of a badge's figures, before they grow.
const badgeFont = 12

// The kinds of badge, which index a badgeSet.
const (
	numberBadge = iota
	bestBadge
	countBadge
)

var badgeClasses = [...]string{numberBadge: "number", bestBadge: "best", countBadge: "count"}

// A badgeSet is one spot's badges. One with no figures is not drawn.
type badgeSet [len(badgeClasses)]badge

// A badge is placed from its spot's middle, as if the spot were at full size, with y pointing down.
type badge struct {
	Figures            string
	X, Y, Width, Scale float64
}

const badgeHeight = 18

func (b badge) draw(class string) *view.Node {
	return view.E("g.badge."+class,
		view.E("rect").Num("x", -b.Width/2).Attr("y", "-9").Num("width", b.Width).Int("height", badgeHeight).Attr("rx", "9"),
		view.E("text").Attr("y", "4.5").Text(b.Figures),
	).Attr("transform", "translate("+view.Point(b.X, b.Y)+") scale("+view.Decimal(b.Scale)+")").Attr("aria-hidden", "true")
}

// badges lays out every spot's badges, or gives nil for a scene with none. They
// are as large as is needed to read them, unless they would then cover each other.
func (s *Scene) badges() []badgeSet {
	const leastScale, shrink = 0.5, 0.1
	counted := s.Counts != nil || s.Best != nil
	if !counted && !s.Numbered {
		return nil
	}
	sets := make([]badgeSet, len(s.Board.Points))
	for spot := range sets {
		for kind, figures := range s.figures(graph.Spot(spot)) {
			sets[spot][kind] = badge{Figures: figures, Width: 10.5 + 7.5*float64(text.Width(figures))}
		}
	}
	for scale := 1 + s.badgeGrowth; counted && scale >= leastScale; scale -= shrink {
		if s.seatApart(sets, scale) {
			return sets
		}
	}
	scale := 1 + s.badgeGrowth
	if counted {
		scale = leastScale
	}
	for spot := range sets {
		for kind, b := range sets[spot] {
			sets[spot][kind] = b.seats(kind, scale)[0]
		}
	}
	return sets
}

func (s *Scene) figures(spot graph.Spot) (figures [len(badgeClasses)]string) {
	named := s.Board.Names != nil && s.Board.Names[spot] != ""
	if s.Numbered && s.Board.Dollars != nil && (!named || s.NumberAll) {
		figures[numberBadge] = strconv.Itoa(spot.Number())
	}
	var count, pairs int64
	if s.Counts != nil {
		count = s.Counts[spot]
	}
	if s.Pairs != nil {
		pairs = s.Pairs[spot]
	}
	switch {
	case pairs != 0: // "×3−1" is three lends and a borrow
		figures[countBadge] = "×" + text.Number(max(count, 0)+pairs) + text.Number(min(count, 0)-pairs)
	case count != 0 || s.Best != nil:
		figures[countBadge] = "×" + text.Number(count)
	}
	if s.Best != nil {
		figures[bestBadge] = "★" + text.Number(s.Best[spot])
	}
	return figures
}

// seats lists where a badge may sit, best first: on its own shoulder, which
// for a count is the right one, and then round the spot.
func (b badge) seats(kind int, scale float64) [6]badge {
	if kind == numberBadge && scale > 1 {
		scale = (1 + scale) / 2
	}
	x, y := max(19, scale*b.Width/2), 14+scale*badgeHeight/2
	if kind != countBadge {
		x = -x
	}
	at := func(x, y float64) badge { return badge{b.Figures, x, y, b.Width, scale} }
	return [...]badge{at(x, -y), at(x, y), at(0, -y-4), at(0, y+4), at(-x, -y), at(-x, y)}
}

// seatApart gives each badge its first seat that is clear of the other badges
// and of all dollars, and reports whether each found one.
func (s *Scene) seatApart(sets []badgeSet, scale float64) bool {
	const dollarsWidth, dollarsHeight = 30, 24
	unit := s.Radius / unitRadius
	taken := make([]box, len(sets), 3*len(sets))
	for spot, at := range s.Board.Points {
		taken[spot] = box{at, dollarsWidth * unit, dollarsHeight * unit}
	}
	for spot, at := range s.Board.Points {
		covered := func(b badge) box {
			return box{graph.Point{X: at.X + b.X*unit, Y: at.Y - b.Y*unit}, b.Width * b.Scale * unit, badgeHeight * b.Scale * unit}
		}
		for kind, b := range sets[spot] {
			if b.Figures == "" {
				continue
			}
			seats := b.seats(kind, scale)
			free := slices.IndexFunc(seats[:], func(seat badge) bool { return !covered(seat).overlapsAny(taken) })
			if free < 0 {
				return false
			}
			sets[spot][kind] = seats[free]
			taken = append(taken, covered(seats[free]))
		}
	}
	return true
}

// overlapsAny does not count boxes that only touch.
func (b box) overlapsAny(others []box) bool {
	const slack = 0.01
	for _, other := range others {
		across := math.Abs(b.centre.X-other.centre.X) < (b.width+other.width)/2-slack
		if across && math.Abs(b.centre.Y-other.centre.Y) < (b.height+other.height)/2-slack {
			return true
		}
	}
	return false
}
