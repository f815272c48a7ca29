package lab

import (
	"slices"
	"time"

	"dicedollars/engine/divisor"
	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
	"dicedollars/engine/solve"
)

// A Topic is a kind of question.
type Topic int

// The topics.
const (
	Group Topic = iota
	Gonality
	Ranks
	Equivalence
	// Raid asks where a thief would win.
	Raid
	topics = iota
)

// A Question holds all that its answer depends on, and travels to the worker.
type Question struct {
	Topic         Topic
	Spots         int
	Lines         []graph.Line
	Dollars, Kept []int64
	Rank          int
	Limit         time.Duration
}

func (q Question) same(other Question) bool {
	return q.Spots == other.Spots && q.Rank == other.Rank && slices.Equal(q.Lines, other.Lines) &&
		slices.Equal(q.Dollars, other.Dollars) && slices.Equal(q.Kept, other.Kept)
}

// Searches reports whether the answer may take long even on a small graph.
func (q Question) Searches() bool { return q.Topic == Gonality || q.Topic == Ranks }

// An Answer has the fields of its topic.
type Answer struct {
	// Trees and Factors are in digits.
	Trees   string
	Factors []string

	Placement divisor.Placement

	// Mirror is the rank of K − D. It is nil until Rank is proven.
	Rank   solve.RankRange
	Mirror *solve.RankRange

	// Script leads from the kept position. It is nil if none does.
	Script dollar.Script

	Weak []graph.Spot
}

// Work answers the question, and reports each range on the way.
func (q Question) Work(report func(Answer)) (a Answer) {
	g, _ := graph.New(q.Spots, q.Lines) // they come from a graph
	board, deadline := dollar.Board{Graph: g, Dollars: q.Dollars}, time.Now().Add(q.Limit)
	switch q.Topic {
	case Group:
		group := divisor.Jacobian(g)
		a.Trees = group.Trees.String()
		for _, factor := range group.Factors {
			a.Factors = append(a.Factors, factor.String())
		}
	case Gonality:
		progress := func(p divisor.Placement) { report(Answer{Placement: p}) }
		a.Placement = divisor.Gonality(g, divisor.GonalityOptions{Rank: q.Rank, Deadline: deadline, Progress: progress})
	case Ranks:
		a.Rank = solve.BoundRank(board, deadline, func(r solve.RankRange) { report(Answer{Rank: r}) })
		if a.Rank.Proven() {
			mirror := solve.BoundRank(Mirror(board), time.Now().Add(q.Limit), nil)
			a.Mirror = &mirror
		}
	case Equivalence:
		a.Script, _ = divisor.Between(dollar.Board{Graph: g, Dollars: q.Kept}, q.Dollars)
	case Raid:
		for spot := range graph.Spot(q.Spots) {
			robbed := board.After(nil)
			robbed.Dollars[spot]--
			if !solve.Winnable(robbed) {
				a.Weak = append(a.Weak, spot)
			}
		}
	}
	return a
}

// Mirror is the canonical position less the board's: K − D.
func Mirror(board dollar.Board) dollar.Board { return Less(divisor.Canonical(board.Graph), board) }

// Less is the board's graph with some dollars less the board's own.
func Less(dollars []int64, board dollar.Board) dollar.Board {
	left := slices.Clone(dollars)
	for spot, d := range board.Dollars {
		left[spot] -= d
	}
	board.Dollars = left
	return board
}
