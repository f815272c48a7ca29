package solve_test

import (
	"fmt"
	"time"

	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
	"dicedollars/engine/solve"
)

func triangle(a, b, c int64) dollar.Board {
	g, _ := graph.New(3, []graph.Line{{A: 0, B: 1}, {A: 1, B: 2}, {A: 2, B: 0}})
	return dollar.Board{Graph: g, Dollars: []int64{a, b, c}}
}

func ExamplePar() {
	r := solve.Par(triangle(-3, 0, 4), solve.Options{Deadline: time.Now().Add(time.Minute)})
	fmt.Println(r.Moves, r.Proven, r.Script)
	// Output: 3 true [0 1 2]
}

func ExampleReduced() {
	fmt.Println(solve.Reduced(triangle(0, 2, 2), 0))
	// Output: [4 0 0] <nil>
}

func ExampleRank() {
	fmt.Println(solve.Rank(triangle(1, 1, 1), time.Time{}))
	// Output: 2 true
}

func ExampleWhyNot() {
	proof := solve.WhyNot(triangle(1, -1, 0))
	fmt.Println(proof.At, proof.Dollars, proof.Waves)
	// Output: 1 [1 -1 0] [[1] [2] [0]]
}
