// Package layout finds places on the stage for the spots of a graph.
package layout

import (
	"math"

	"dicedollars/engine/graph"
)

// Spot centres stay this far inside the stage, so that whole spots show.
const (
	reachX = graph.HalfWidth - 30
	reachY = graph.HalfHeight - 30
)

// Place lays the graph out at whole-number points of the stage.
func Place(g *graph.Graph) []graph.Point {
	return Fit(ring(g.Spots()))
}

func ring(spots int) []graph.Point {
	points := make([]graph.Point, spots)
	for i := range points {
		points[i].X, points[i].Y = math.Sincos(2 * math.Pi * float64(i) / float64(spots))
	}
	return points
}

// Fit centres a drawing and scales it to fill the stage, keeping its shape.
func Fit(points []graph.Point) []graph.Point {
	low, high := bounds(points)
	scale := 2 / max((high.X-low.X)/reachX, (high.Y-low.Y)/reachY, 1e-12)
	fitted := make([]graph.Point, len(points))
	for i, p := range points {
		fitted[i] = whole(graph.Point{X: (p.X - (low.X+high.X)/2) * scale, Y: (p.Y - (low.Y+high.Y)/2) * scale})
	}
	return fitted
}

// whole rounds through int, which has no −0 to show up in a game code.
func whole(p graph.Point) graph.Point {
	return graph.Point{X: float64(int(math.Round(p.X))), Y: float64(int(math.Round(p.Y)))}
}

func bounds(points []graph.Point) (low, high graph.Point) {
	low, high = points[0], points[0]
	for _, p := range points {
		low = graph.Point{X: min(low.X, p.X), Y: min(low.Y, p.Y)}
		high = graph.Point{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
	}
	return low, high
}

// Closest is the least distance between two points, infinite if there are fewer.
func Closest(points []graph.Point) float64 {
	closest := math.Inf(1)
	for i, p := range points {
		for _, q := range points[:i] {
			closest = min(closest, squareDistance(p, q))
		}
	}
	return math.Sqrt(closest)
}

func squareDistance(p, q graph.Point) float64 {
	return (p.X-q.X)*(p.X-q.X) + (p.Y-q.Y)*(p.Y-q.Y)
}
