package divisor_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"dicedollars/engine/divisor"
	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
	"dicedollars/engine/solve"
)

// winsByTrial tries every script in which no spot lends more than most times.
func winsByTrial(board dollar.Board, most int64) bool {
	script := make(dollar.Script, len(board.Dollars))
	for !board.After(script).Won() {
		next := slices.IndexFunc(script, func(times int64) bool { return times < most })
		if next < 0 {
			return false
		}
		clear(script[:next])
		script[next]++
	}
	return true
}

func TestArrowsShowJustTheBoardsThatCannotBeWon(t *testing.T) {
	random, lost := rand.New(rand.NewPCG(21, 0)), 0
	for range 200 {
		board := smallBoard(random, 4)
		proof := solve.WhyNot(board)
		if winsByTrial(board, 16) != (proof == nil) {
			t.Fatalf("%v on %v: trial disagrees with the proof %v", board.Dollars, board.Graph.Lines(), proof)
		}
		if proof == nil {
			continue
		}
		lost++
		checkArrows(t, board.Graph, proof.Part, proof.Dollars, slices.Concat(proof.Waves...))
		for _, q := range proof.Part {
			steps := slices.Collect(divisor.ReduceSteps(board, q))
			last := steps[len(steps)-1]
			checkArrows(t, board.Graph, proof.Part, last.Dollars, last.Burning)
		}
	}
	if lost < 50 {
		t.Errorf("only %d boards could not be won", lost)
	}
}

func checkArrows(t *testing.T, g *graph.Graph, part []graph.Spot, dollars []int64, burnt []graph.Spot) {
	t.Helper()
	arrows := divisor.Arrows(g, burnt)
	coming := make([]int64, g.Spots())
	for _, arrow := range arrows {
		coming[arrow.B]++
	}
	var total int64
	for _, spot := range part {
		total += dollars[spot]
		if dollars[spot] >= coming[spot] {
			t.Fatalf("%v with arrows %v: spot %d holds too much", dollars, arrows, spot)
		}
	}
	if genus := g.GenusOf(part); len(arrows)-len(part) != genus-1 || total >= int64(genus) {
		t.Fatalf("%v with arrows %v: the genus is %d", dollars, arrows, genus)
	}
}
