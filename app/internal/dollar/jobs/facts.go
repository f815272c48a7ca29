package jobs

import (
	"time"

	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/worker"
	"dicedollars/engine/solve"
)

// Findings are what Explain tells of a board.
type Findings struct {
	// Proof is nil for a board that can be won.
	Proof     *solve.Proof
	Rank      int64
	RankExact bool
}

// Facts finds whether a board can be won, and then its rank.
var Facts = worker.Define("facts", func(setup saves.Setup, report func(Findings)) Findings {
	const rankLimit = 4 * time.Second
	board := setup.Parsed()
	found := Findings{Proof: solve.WhyNot(board)}
	if found.Proof == nil {
		report(found)
		found.Rank, found.RankExact = solve.Rank(board, time.Now().Add(rankLimit))
	}
	return found
})
