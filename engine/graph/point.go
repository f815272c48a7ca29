package graph

import "math"

// The stage that spots stand on reaches this far from its centre.
const (
	HalfWidth  = 240
	HalfHeight = 180
)

// A Point is a place on the stage, with y pointing up.
type Point struct{ X, Y float64 }

// Distance is the straight distance to q.
func (p Point) Distance(q Point) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }
