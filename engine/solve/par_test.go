package solve_test

import (
	"math/rand/v2"
	"testing"

	"dicedollars/engine/dollar"
	"dicedollars/engine/solve"
)

// checkedPar also checks every report on the way against the final result.
func checkedPar(t *testing.T, board dollar.Board, options solve.Options) solve.Result {
	t.Helper()
	var reports []solve.Result
	options.Progress = func(r solve.Result) { reports = append(reports, r) }
	result := solve.Par(board, options)
	if !result.Winnable {
		return result
	}
	for i, r := range reports {
		checkWins(t, board, options.Rule, r.Script)
		if r.Moves != r.Script.Moves() || r.Floor > r.Moves || r.Proven != (r.Floor == r.Moves) {
			t.Fatalf("%+v contradicts itself", r)
		}
		if i == 0 {
			continue
		}
		if before := reports[i-1]; r.Moves > before.Moves || r.Floor < before.Floor || r.Moves-r.Floor == before.Moves-before.Floor {
			t.Fatalf("%+v is no progress from %+v", r, before)
		}
	}
	if last := reports[len(reports)-1]; last.Moves != result.Moves || last.Floor != result.Floor {
		t.Fatalf("the last report is %+v, but the result %+v", last, result)
	}
	return result
}

func TestParMatchesBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 3000 {
		board := smallBoard(random, 6)
		_, winnable := borrowOneByOne(board)
		for _, rule := range rules {
			r := checkedPar(t, board, solve.Options{Rule: rule})
			if r.Winnable != winnable || r.Proven != winnable || r.Moves < 40 && winsWithin(board, rule, r.Moves-1) {
				t.Fatalf("rule %d, %v on %v: %+v", rule, board.Dollars, board.Graph.Lines(), r)
			}
		}
	}
}
