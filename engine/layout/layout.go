// Package layout finds places on the stage for the spots of a graph.
package layout

import (
	"math"
	"math/rand/v2"

	"dicedollars/engine/graph"
)

// Spot centres stay this far inside the stage, so that whole spots show.
const (
	reachX = graph.HalfWidth - 30
	reachY = graph.HalfHeight - 30
)

// Place lays the graph out at whole-number points of the stage, with the spots
// well apart and few crossings. The same graph always gets the same drawing.
func Place(g *graph.Graph) []graph.Point {
	random := rand.New(rand.NewPCG(1, 1))
	// Small graphs can afford many tries, and are where one crossing shows most.
	tries := min(max(60000/(g.Spots()*g.Spots()+4*len(g.Lines())), 1), 8)
	best := newDrawing(g, ring(g.Spots()))
	// With most pairs joined, no drawing is clearer than the ring.
	if n := g.Spots(); 3*len(best.lines) > n*(n-1) && n > 4 && Closest(best.points) >= best.gap {
		return best.points
	}
	bestScore := best.score()
	for range tries {
		d := newDrawing(g, packParts(g, random))
		d.tidy(random, tidyWork/tries)
		if tries == 1 {
			return d.points
		}
		if score := d.score(); score < bestScore {
			best, bestScore = d, score
		}
	}
	return best.points
}

// ring suits a cycle and a very dense graph, and no line passes through a spot.
func ring(spots int) []graph.Point {
	points := make([]graph.Point, spots)
	for i := range points {
		points[i].X, points[i].Y = math.Sincos(math.Pi * float64(2*i+spots%2-1) / float64(spots))
	}
	return stretch(points)
}

// Fit centres a drawing and scales it to fill the stage, keeping its shape.
func Fit(points []graph.Point) []graph.Point { return fit(points, 1) }

// stretch is Fit that gives up a little of the shape for more room.
func stretch(points []graph.Point) []graph.Point { return fit(points, 1.25) }

func fit(points []graph.Point, distortion float64) []graph.Point {
	const tiny = 1e-12
	low, high := bounds(points)
	across, up := 2*reachX/max(high.X-low.X, tiny), 2*reachY/max(high.Y-low.Y, tiny)
	across, up = min(across, up*distortion), min(up, across*distortion)
	fitted := make([]graph.Point, len(points))
	for i, p := range points {
		fitted[i] = whole(graph.Point{X: (p.X - (low.X+high.X)/2) * across, Y: (p.Y - (low.Y+high.Y)/2) * up})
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
