package board

import (
	"dicedollars/app/internal/view"
	"dicedollars/engine/graph"
)

// arrows puts each arrow's head near the spot that it points at, where
// those coming in can be counted.
func (d *drawing) arrows() *view.Node {
	if d.scene.Arrows == nil {
		return nil
	}
	targets := map[graph.Line]graph.Spot{}
	for _, arrow := range d.scene.Arrows {
		targets[arrow.Ordered()] = arrow.B
	}
	var heads path
	for _, line := range d.strands {
		target, found := targets[line.Line]
		if !found {
			continue
		}
		bend := middle(d.scene.place(line.A), d.scene.place(line.B), 2*line.bow*d.scene.Radius)
		heads = heads.arrowhead(d.scene.place(line.across(target)), bend, d.scene.place(target), d.scene.Radius)
	}
	return heads.draw("arrows", lineWidth(d.scene.Radius)/3)
}

// arrowhead is a triangle on the curve that runs from one spot to another with this control point.
func (p path) arrowhead(from, bend, to graph.Point, radius float64) path {
	// In radii. The clearance leaves room for a spot's name, and for double lines to part.
	const clearance, size = 1.9, 0.6
	beforeEnd := func(share float64) graph.Point {
		a, b, c := share*share, 2*share*(1-share), (1-share)*(1-share)
		return graph.Point{X: a*from.X + b*bend.X + c*to.X, Y: a*from.Y + b*bend.Y + c*to.Y}
	}
	length := max(from.Distance(bend)+bend.Distance(to), 1)
	tipShare := min(clearance*radius/length, 0.4)
	tip, tail := beforeEnd(tipShare), beforeEnd(tipShare+min(size*radius/length, 0.2))
	wing := graph.Point{X: 0.45 * (tip.Y - tail.Y), Y: 0.45 * (tail.X - tip.X)}
	p = p.to('M', tip).to('L', graph.Point{X: tail.X + wing.X, Y: tail.Y + wing.Y}).to('L', graph.Point{X: tail.X - wing.X, Y: tail.Y - wing.Y})
	return append(p, 'Z')
}
