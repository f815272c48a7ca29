package layout

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"dicedollars/engine/graph"
)

// build joins each pair a < b for which the rule holds.
func build(spots int, joined func(a, b int) bool) *graph.Graph {
	var lines []graph.Line
	for b := range spots {
		for a := range b {
			if joined(a, b) && len(lines) < graph.MaxLines {
				lines = append(lines, graph.Line{A: graph.Spot(a), B: graph.Spot(b)})
			}
		}
	}
	g, err := graph.New(spots, lines)
	if err != nil {
		panic(err)
	}
	return g
}

func path(n int) *graph.Graph { return build(n, func(a, b int) bool { return b == a+1 }) }
func cycle(n int) *graph.Graph {
	return build(n, func(a, b int) bool { return b == a+1 || b-a == n-1 })
}
func clique(n int) *graph.Graph { return build(n, func(int, int) bool { return true }) }

func lattice(columns, rows int) *graph.Graph {
	return build(columns*rows, func(a, b int) bool { return b == a+1 && b%columns != 0 || b == a+columns })
}

func sparse(n int, chance float64) *graph.Graph {
	random := rand.New(rand.NewPCG(uint64(n), 0))
	return build(n, func(int, int) bool { return random.Float64() < chance })
}

// planar graphs must come out with no crossing at all.
var planar = map[string]*graph.Graph{
	"one spot": path(1), "two spots": path(2), "path 7": path(7), "path 200": path(200),
	"ring 5": cycle(5), "ring 20": cycle(20), "ring 31": cycle(31), "ring 200": cycle(200),
	"grid 4x3": lattice(4, 3), "grid 20x10": lattice(20, 10), "ladder": lattice(2, 10),
	"wheel":     build(9, func(a, b int) bool { return a == 0 || b == a+1 || b-a == 7 }),
	"tree":      build(31, func(a, b int) bool { return a == (b-1)/2 }),
	"triangles": build(15, func(a, b int) bool { return a/3 == b/3 }),
	"no lines":  sparse(200, 0),
}

var tangled = map[string]*graph.Graph{
	"K4": clique(4), "K7": clique(7), "K63": clique(63), "star": build(200, func(a, _ int) bool { return a == 0 }),
	"cube":      build(8, func(a, b int) bool { return a^b == 1 || a^b == 2 || a^b == 4 }),
	"big tree":  build(200, func(a, b int) bool { return a == (b-1)/3 }),
	"random 12": sparse(12, 0.3), "random 60": sparse(60, 0.04), "random 200": sparse(200, 0.1),
}

func TestSpotsStandApartOnTheStage(t *testing.T) {
	for _, graphs := range []map[string]*graph.Graph{planar, tangled} {
		for name, g := range graphs {
			points := Place(g)
			if least := min(55, 230/math.Sqrt(float64(g.Spots()))); Closest(points) < least {
				t.Errorf("%s: spots are %.1f apart, want %.1f", name, Closest(points), least)
			}
			for _, p := range points {
				if p != whole(inReach(p)) {
					t.Errorf("%s: %v is not a whole point in reach", name, p)
				}
			}
		}
	}
}

func TestSimpleShapesHaveNoCrossings(t *testing.T) {
	for name, g := range planar {
		if crossings := newDrawing(g, Place(g)).crossings(); crossings > 0 {
			t.Errorf("%s has %d crossings", name, crossings)
		}
	}
}

func TestTheSameGraphGetsTheSameDrawing(t *testing.T) {
	if g := tangled["random 60"]; !slices.Equal(Place(g), Place(g)) {
		t.Error("two layouts differ")
	}
}

func BenchmarkPlace(b *testing.B) {
	for _, g := range []*graph.Graph{tangled["random 12"], planar["grid 20x10"], tangled["star"], tangled["random 200"]} {
		b.Run(fmt.Sprintf("%d spots %d lines", g.Spots(), len(g.Lines())), func(b *testing.B) {
			for b.Loop() {
				Place(g)
			}
		})
	}
}

func ExampleFit() {
	fmt.Println(Fit([]graph.Point{{X: 0, Y: 0}, {X: 2, Y: 0}, {X: 1, Y: 1}}))
	// Output: [{-210 -105} {210 -105} {0 105}]
}

func ExamplePlace() {
	g, _ := graph.New(4, []graph.Line{{A: 0, B: 1}, {A: 1, B: 2}, {A: 2, B: 3}, {A: 3, B: 0}})
	fmt.Println(Closest(Place(g)) > 200)
	// Output: true
}
