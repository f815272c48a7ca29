package board

import (
	"math"
	"strconv"

	"dicedollars/app/internal/view"
	"dicedollars/engine/graph"
)

// A path is SVG path data. SVG's y points down, and the stage's up.
type path []byte

func (p path) to(command byte, at graph.Point) path {
	// Tenths are fine enough, and whole numbers are much quicker to write.
	p = strconv.AppendInt(append(p, command), int64(math.Round(at.X*pathScale)), 10)
	return strconv.AppendInt(append(p, ' '), int64(math.Round(-at.Y*pathScale)), 10)
}

const pathScale = 10

func (p path) draw(class string, width float64) *view.Node {
	return view.E("path."+class).Attr("d", string(p)).Attr("transform", "scale(.1)").Num("stroke-width", width*pathScale)
}

// A strand is a line as drawn. Lines that join the same two spots fan out.
type strand struct {
	graph.Line
	// bow is how far the middle stands aside, in radii.
	bow float64
}

func strandsOf(g *graph.Graph) []strand {
	if g == nil {
		return nil
	}
	const gap, widestFan = 0.55, 3.0
	total, drawn := map[graph.Line]int{}, map[graph.Line]int{}
	for _, line := range g.Lines() {
		total[line.Ordered()]++
	}
	strands := make([]strand, len(g.Lines()))
	for i, line := range g.Lines() {
		line = line.Ordered()
		count := float64(total[line])
		strands[i] = strand{line, (float64(drawn[line]) - (count-1)/2) * min(gap, widestFan/count)}
		drawn[line]++
	}
	return strands
}

func (s strand) touches(spot graph.Spot) bool { return s.A == spot || s.B == spot }

// across is the other end from a spot that the strand touches.
func (s strand) across(spot graph.Spot) graph.Spot { return s.A + s.B - spot }

// middle is the point halfway from a to b, stood aside by the distance.
func middle(a, b graph.Point, aside float64) graph.Point {
	aside /= max(a.Distance(b), 1)
	return graph.Point{X: (a.X+b.X)/2 + (a.Y-b.Y)*aside, Y: (a.Y+b.Y)/2 + (b.X-a.X)*aside}
}

func (p path) strand(s strand, a, b graph.Point, radius float64) path {
	if s.bow == 0 {
		return p.to('M', a).to('L', b)
	}
	// A curve reaches halfway to its control point.
	return p.to('M', a).to('Q', middle(a, b, 2*s.bow*radius)).to(' ', b)
}

func lineWidth(radius float64) float64 { return radius / 7 }

// stillLines is every line but those of a spot being dragged.
type stillLines struct {
	Graph  *graph.Graph
	Points []graph.Point
	Radius float64
	Except graph.Spot
}

func (l stillLines) Draw() *view.Node {
	var lines path
	for _, s := range strandsOf(l.Graph) {
		if !s.touches(l.Except) {
			lines = lines.strand(s, l.Points[s.A], l.Points[s.B], l.Radius)
		}
	}
	return lines.draw("lines", lineWidth(l.Radius))
}

// litLines shows where a spot's coins would go: its lines and its neighbours.
func (d *drawing) litLines(spot graph.Spot) *view.Node {
	var lines, ends path
	for _, line := range d.strands {
		if line.touches(spot) {
			lines = lines.strand(line, d.scene.place(line.A), d.scene.place(line.B), d.scene.Radius)
			ends = ends.dot(d.scene.place(line.across(spot)))
		}
	}
	return view.E("g", ends.draw("neighbours", 2.55*d.scene.Radius), lines.draw("lines.lit", 1.5*lineWidth(d.scene.Radius)))
}

// dot is a disc as wide as the path's stroke.
func (p path) dot(at graph.Point) path { return append(p.to('M', at), "h.1"...) }

// fireLines are those that touch a spot on fire.
func (d *drawing) fireLines() *view.Node {
	var lines path
	alight := func(spot graph.Spot) bool { return d.scene.Marks[spot] == Burning || d.scene.Marks[spot] == Burnt }
	if len(d.scene.Marks) > 0 {
		for _, line := range d.strands {
			if alight(line.A) || alight(line.B) {
				lines = lines.strand(line, d.scene.place(line.A), d.scene.place(line.B), d.scene.Radius)
			}
		}
	}
	return lines.draw("lines.fire", 1.8*lineWidth(d.scene.Radius))
}
