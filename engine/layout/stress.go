package layout

import (
	"math"
	"math/rand/v2"

	"dicedollars/engine/graph"
)

// A spring wants two spots as far apart as the shortest path between them.
type spring struct {
	a, b   int32
	length float64
}

// relax draws one connected part, with lines about 1 long. It minimises stress
// by stochastic gradient descent (Zheng, Pawar and Goodman, 2018): long early
// steps unfold the graph, and ever shorter ones settle it.
func relax(g *graph.Graph, part []graph.Spot, random *rand.Rand) []graph.Point {
	const lastStep = 0.01
	springs, longest := springsOf(g, part)
	points := make([]graph.Point, len(part))
	for i := range points {
		points[i] = graph.Point{X: random.Float64(), Y: random.Float64()}
	}
	rounds := min(max(400000/(len(springs)+1), 30), 200)
	step := longest * longest
	decay := math.Pow(lastStep/step, 1/float64(rounds-1))
	for round := range rounds {
		if round%4 == 0 {
			random.Shuffle(len(springs), func(i, j int) { springs[i], springs[j] = springs[j], springs[i] })
		}
		for _, s := range springs {
			pull(&points[s.a], &points[s.b], s.length, min(step/(s.length*s.length), 1))
		}
		step *= decay
	}
	return turn(points)
}

// pull moves both points a share of the way to being length apart.
func pull(p, q *graph.Point, length, share float64) {
	dx, dy := p.X-q.X, p.Y-q.Y
	distance := math.Sqrt(dx*dx+dy*dy) + 1e-9
	move := share * (distance - length) / (2 * distance)
	p.X, p.Y, q.X, q.Y = p.X-move*dx, p.Y-move*dy, q.X+move*dx, q.Y+move*dy
}

func springsOf(g *graph.Graph, part []graph.Spot) (springs []spring, longest float64) {
	steps := make([]int, g.Spots())
	longest = 1
	for a, from := range part {
		clear(steps)
		steps[from] = 1
		for queue := []graph.Spot{from}; len(queue) > 0; queue = queue[1:] {
			for _, next := range g.Neighbours(queue[0]) {
				if steps[next] == 0 {
					steps[next], queue = steps[queue[0]]+1, append(queue, next)
				}
			}
		}
		for b, to := range part[:a] {
			length := float64(steps[to] - 1)
			springs, longest = append(springs, spring{int32(a), int32(b), length}), max(longest, length)
		}
	}
	return springs, longest
}

// turn rotates a drawing to where it takes the least room and is wider than
// tall, which squares grids and ladders up with the stage.
func turn(points []graph.Point) []graph.Point {
	best, turned, leastRoom := make([]graph.Point, len(points)), make([]graph.Point, len(points)), math.Inf(1)
	for degrees := range 180 {
		sin, cos := math.Sincos(float64(degrees) * math.Pi / 180)
		for i, p := range points {
			turned[i] = graph.Point{X: p.X*cos - p.Y*sin, Y: p.X*sin + p.Y*cos}
		}
		low, high := bounds(turned)
		if room := high.X - low.X + 1.1*(high.Y-low.Y); room < leastRoom {
			best, turned, leastRoom = turned, best, room
		}
	}
	return best
}
